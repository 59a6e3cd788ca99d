"""The checks that every plugin should pass, over games that Hypothesis chooses."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count

from attrs import evolve

import turnlog
from turnlog import BadInput, GameFile, Manual, Plugin, PluginError, frozen
from turnlog.testing import subjects
from turnlog.testing.elsewhere import Played, check_elsewhere
from turnlog.testing.inspection import Fault, Inspection, Invariant
from turnlog.testing.players import Player
from turnlog.testing.script import Script, line_for
from turnlog.testing.secrecy import check_secrecy
from turnlog.testing.shrinking import shrunk

# Effort is counted in commands and not in seconds, so that a check always gives the same result.
_WORK = 10_000
_GAMES = 30
_LONGEST_GAME = 5_000
_WILDNESS = (0, 30, 100)


@frozen
class Checked:
    """How much a plugin was tried. `unseen` has its events that no game recorded.

    `secrets` counts those that were changed to see whether another seat could tell.
    """

    plugin: str
    scenario: str
    games: int
    moves: int
    commands: int
    processes: int
    invariants: tuple[str, ...]
    unseen: tuple[str, ...]
    secrets: int = 0


def check(
    plugin: str | Plugin,
    game: str | GameFile | None = None,
    *,
    invariants: Iterable[Invariant] = (),
    plugins: Iterable[Plugin] = (),
    games: int | None = None,
    moves: int | None = None,
    processes: int = 5,
) -> Checked:
    """Play games with a plugin, and raise a `Fault`, which is an AssertionError, at the first.

    `game` is a game file or its text. An invariant takes the `Game` after each move, and asserts or
    returns False. `games` and `moves` (for each game) bound the effort. `processes` is how many
    fresh interpreters play the games again. `plugins` need not be installed.
    """
    if (games is not None and games < 1) or (moves is not None and moves < 1) or processes < 0:
        raise BadInput("a check needs at least one game and one move")
    subject = subjects.loaded(plugin) if isinstance(plugin, str) else plugin
    at_hand = (*plugins, *([] if isinstance(plugin, str) else [plugin]))
    try:
        file = subjects.game_for(subject, game, at_hand)
        file, manual = _declared(subject, file, at_hand)
    except PluginError as error:
        raise Fault("declarations", str(error)) from error
    held = (*subjects.shipped_invariants(subject), *invariants)
    season = _Season(at_hand, held, moves, _WORK if games is None else None)
    try:
        _for_chosen_games(season.play, file, manual, games or _GAMES)
    except Fault as fault:
        small = fault if fault.check == "finishes" else shrunk(fault, at_hand, held)
        raise small from small.__cause__
    secrets = sum(
        check_secrecy(played.script, at_hand, setups=number == 0)
        for number, played in enumerate(season.played if season.has_secrets else ())
    )
    check_elsewhere(season.played, at_hand, processes)
    return Checked(
        subject.name,
        file.scenario,
        len(season.played),
        sum(len(played.script.lines) for played in season.played),
        season.work,
        processes,
        tuple(getattr(invariant, "__name__", "?") for invariant in held),
        tuple(cls.__name__ for cls in manual.events[subject.name] if cls not in season.seen),
        secrets,
    )


def _declared(
    subject: Plugin, file: GameFile, at_hand: Sequence[Plugin]
) -> tuple[GameFile, Manual]:
    """The game with the subject in it, once the declarations are found to fit together."""
    known = {p.name: p for plugin in at_hand for p in _with_required(plugin)}
    scenario, *add_ons = (known.get(name, name) for name in (file.scenario, *file.add_ons))
    if subject not in turnlog.manual(scenario, add_ons).plugins:
        file = evolve(file, add_ons=(*file.add_ons, subject.name))
    manual = turnlog.manual(scenario, [*add_ons, subject])
    file = evolve(file, seed=file.seed or 0)
    for rule in (rule for erratum in subject.errata for rule in erratum.rules):
        if rule not in manual.rules:
            raise Fault("rule-ids", f"an erratum names {rule}, but no plugin declares it")
    return file, manual


def _with_required(plugin: Plugin) -> list[Plugin]:
    return [plugin, *(p for required in plugin.requires for p in _with_required(required))]


def _for_chosen_games(
    play: Callable[[Script, Player], None], file: GameFile, manual: Manual, games: int
) -> None:
    """The first game is the plainest: seeded dice, the default rulings, and bots throughout."""
    from hypothesis import HealthCheck, Phase, Verbosity, given, settings
    from hypothesis import strategies as st

    # A file's own moves were typed for its own dice and rulings.
    fixed = bool(file.moves)
    readings = {r.name: st.sampled_from(list(r.readings)) for r in manual.rulings if not fixed}
    faults: list[Fault] = []
    numbers = count()

    @settings(
        max_examples=games,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @given(st.integers(0, 2**32), st.fixed_dictionaries({}, optional=readings))
    def one_game(seed: int, rulings: Mapping[str, str]) -> None:
        # The dice mode and the style of play take turns, so that even three games try them all.
        number = next(numbers)
        varied = evolve(
            file,
            seed=seed,
            dice="table" if number % 2 else "seeded",
            rulings={**rulings, **file.rulings},
        )
        player = Player(seed + number, _WILDNESS[number % len(_WILDNESS)])
        try:
            if not faults:
                play(Script(file if fixed else varied), player)
        except Fault as fault:  # Hypothesis would play it again, and call a `random` plugin flaky
            faults.append(fault)

    one_game()
    if faults:
        raise faults[0]


class _Season:
    def __init__(
        self,
        plugins: Sequence[Plugin],
        invariants: Sequence[Invariant],
        moves: int | None,
        most_work: int | None,
    ) -> None:
        self.played: list[Played] = []
        self.seen: set[type] = set()
        self.work = 0
        self.has_secrets = False
        self._plugins, self._invariants = plugins, invariants
        self._moves, self._most_work = moves, most_work

    def play(self, script: Script, player: Player) -> None:
        if self._most_work and self.work > self._most_work and len(self.played) >= len(_WILDNESS):
            return
        inspection = Inspection(script, self._plugins, self._invariants)
        game = inspection.game
        heads = [game.head]
        for number in range(self._moves or _LONGEST_GAME):
            if game.result:
                break
            with inspection.watching():
                line = line_for(game, *player.move(game, number))
            inspection.play(line)
            heads.append(game.head)
        if not game.result and self._moves is None:
            raise Fault("finishes", f"the bots play {_LONGEST_GAME} moves without an end", script)
        inspection.finish()
        self.played.append(Played(inspection.script, player, tuple(heads)))
        self.seen.update(type(entry.event) for entry in game.entries())
        self.work += inspection.work
        self.has_secrets = game.has_secrets
