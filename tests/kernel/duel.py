"""A tiny game with a bag and an interrupt, and an add-on for it."""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from turnlog import (
    Luck,
    Modifier,
    Offer,
    Plugin,
    Question,
    Range,
    Refusal,
    Step,
    TurnStarted,
    View,
    hooks,
)

duel = Plugin("duel", "Two duellists, and a bag that says who shoots next.", scenario=True)
SEATS = ("red", "blue")
DUCKING = duel.ruling(
    "ducking", "What ducking is worth.", {"one": "+1 to be hit.", "two": "+2 to be hit."}
)


@frozen
class Position:
    wounds: Mapping[str, int] = field(factory=dict)


@duel.setup
@frozen
class Setup:
    lives: int = 2
    position: Position | None = None


@duel.state
@frozen
class Duel:
    bag: tuple[str, ...] = ()
    shooter: str | None = None
    wounds: Mapping[str, int] = field(factory=lambda: dict.fromkeys(SEATS, 0))


@duel.event
@frozen
class Activated:
    seat: str


@duel.event
@frozen
class Fired:
    seat: str
    paces: int


@duel.event
@frozen
class Wounded:
    seat: str


@frozen
class Shoot:
    paces: int = 10


@duel.reducer
def fill_bag(state: Duel, event: TurnStarted) -> Duel:
    return evolve(state, bag=SEATS * 2)


@duel.reducer
def activate(state: Duel, event: Activated) -> Duel:
    bag = list(state.bag)
    bag.remove(event.seat)
    return evolve(state, bag=tuple(bag), shooter=event.seat)


@duel.reducer
def finish(state: Duel, event: Fired) -> Duel:
    return evolve(state, shooter=None)


@duel.reducer
def wound(state: Duel, event: Wounded) -> Duel:
    return evolve(state, wounds={**state.wounds, event.seat: state.wounds[event.seat] + 1})


@duel.query
def to_hit(game: View, shooter: str, paces: int) -> Modifier | None:
    """What makes a shot harder."""


@duel.on(hooks.seats)
def seats(game: View) -> Mapping[str, str]:
    return {seat: seat for seat in SEATS}


@duel.on(hooks.start)
def start(game: Step) -> None:
    position = game[Setup].position or Position()
    for seat, wounds in position.wounds.items():
        for _ in range(wounds):
            game.emit(Wounded(seat))


@duel.on(hooks.to_act)
def to_act(game: View) -> str | None:
    return game[Duel].shooter


@duel.on(hooks.advance)
@duel.rule("bag")
def draw_shooter(game: Step) -> None:
    """Each turn the bag holds two tokens a side, and whoever is drawn shoots."""
    if not game[Duel].bag:
        game.emit(TurnStarted(game.turn + 1))
    game.emit(Activated(game.draw("shooter", game[Duel].bag)))


@duel.command("shoot|fire [at {paces}]")
@duel.rule("shoot", rulings=[DUCKING])
def shoot(game: Step, command: Shoot) -> None:
    """A shot from 5 to 20 paces hits on 7, and the target may duck first."""
    if not 5 <= command.paces <= 20:
        raise Refusal("duellists stand 5 to 20 paces apart")
    target = SEATS[game.actor == "red"]
    game.emit(Fired(game.actor, command.paces))
    needs = [Modifier(7, "pistol"), *to_hit(game, game.actor, command.paces)]
    if game.choose("duck", ["stand", "duck"], by=target, prompt="Stand or duck?") == "duck":
        needs.append(Modifier(2 if game.ruling(DUCKING) == "two" else 1, "ducking"))
    if game.check("to-hit", needs, by=game.actor, about=target).passed:
        hurt(game, target)


@duel.rule("wound")
def hurt(game: Step, seat: str) -> None:
    """A hit wounds, and whoever has no life left loses."""
    game.emit(Wounded(seat))
    if game[Duel].wounds[seat] >= game[Setup].lives:
        game.end(SEATS[seat == "red"], {s: game[Duel].wounds[SEATS[s == "red"]] for s in SEATS})


@duel.on(hooks.offers)
def offers(game: View, seat: str) -> Offer:
    return Offer(Shoot, seat, (Shoot(5), Shoot(20)), {"paces": Range(5, 20)})


@duel.on(hooks.bot)
def bot(game: View, question: Question | None, luck: Luck) -> object:
    return "duck" if question else Shoot(5 + luck.below(16))


@duel.narrator
def wounded(game: View, event: Wounded) -> str:
    return f"{event.seat} is hit, and has {game[Duel].wounds[event.seat]} wounds."


mist = Plugin("mist", "Long shots are harder.", requires=[duel])


@mist.on(to_hit)
@mist.rule("far")
def far(game: View, paces: int) -> Modifier | None:
    """Beyond 10 paces, mist adds 1."""
    return Modifier(1, "mist") if paces > 10 else None


duel.claim("{seat} is hit", Wounded)
duel.claim("{seat} is unhurt", Wounded, never=True)
