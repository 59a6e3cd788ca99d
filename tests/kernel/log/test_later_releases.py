"""The same plugin in two releases: the second changes an outcome and grows an event."""

from attrs import frozen

import turnlog
from tests.kernel.games import audited, edited, lines_of, loaded, log_of, records_of
from turnlog import Erratum, Plugin, Step, hooks
from turnlog.log.records import Upgrade


@frozen
class Score:
    pass


@frozen
class Wave:
    pass


def release(revision):
    errata = [Erratum(2, ("darts.score",), "A dart scores 2, not 1.")] * (revision - 1)
    darts = Plugin("darts", scenario=True, errata=errata)
    if revision == 1:

        @frozen
        class Scored:
            points: int
    else:
        darts.ruling("board", "Which board.", {"cork": "Cork.", "paper": "Paper."})

        @frozen
        class Scored:
            points: int
            bonus: int = 0

    @darts.event
    @frozen
    class Waved:
        hands: int

    darts.event(Scored)
    darts.on(hooks.seats)(lambda game: {"me": "me"})
    darts.on(hooks.to_act)(lambda game: "me")

    @darts.command("score")
    @darts.rule("score")
    def score(game: Step, command: Score) -> None:
        """A dart scores."""
        game.emit(Scored(revision))

    @darts.command("wave")
    @darts.rule("wave")
    def wave(game: Step, command: Wave) -> None:
        """A player waves."""
        game.emit(Waved(1))

    return darts


OLD, NEW = release(1), release(2)


def game_of(plugin, *lines):
    game = turnlog.start(plugin)
    for line in lines:
        game.do(line)
    return game


def test_an_old_log_replays_unchanged():
    (entry,) = loaded(game_of(OLD, "score"), plugins=[NEW]).entries()
    assert turnlog.to_json(entry.event) == {"points": 1, "bonus": 0}


def test_a_difference_under_an_erratum_is_rules_differ_and_quotes_it():
    result = audited(game_of(OLD, "wave", "score"), [NEW])
    assert (result.verdict, result.findings[0].seq) == ("rules-differ", 2)
    assert "A dart scores 2, not 1." in result.findings[0].message


def test_an_erratum_excuses_no_other_rule():
    assert audited(edited(game_of(OLD, "wave"), 1, hands=3), [NEW]).verdict == "rules-broken"


def test_relabelling_an_event_with_the_changed_rule_excuses_nothing():
    lines = lines_of(edited(game_of(OLD, "wave"), 1, hands=3))
    lines[-1]["rule"] = "darts.score"
    assert audited(log_of(lines), [NEW]).verdict == "rules-broken"


def test_a_newer_release_appends_an_upgrade_and_is_held_to_its_own_rules():
    old = game_of(OLD, "wave")
    game = loaded(old, plugins=[NEW])
    game.do("score")
    assert bytes(game).startswith(bytes(old))
    (upgrade,) = (record for record in records_of(game) if type(record) is Upgrade)
    assert upgrade.rulings == {"board": "cork"}
    assert audited(game, [NEW]).verdict == "clean"
    assert audited(edited(game, 2, points=1), [NEW]).verdict == "rules-broken"
    assert audited(game, [OLD]).verdict == "plugin-missing"
    assert log_of(lines_of(game)) == bytes(game)


def test_posing_as_an_older_revision_is_unverified_not_clean():
    lines = lines_of(edited(game_of(NEW, "score"), 1, points=60))
    lines[0]["plugins"][0]["revision"] = 1
    result = audited(log_of(lines), [NEW])
    assert result.verdict == "rules-differ"
    assert "unverified, not innocent" in result.trust


def test_a_revision_never_falls():
    lines = lines_of(game_of(NEW))
    fall = {"plugins": [{"name": "darts", "revision": 1}], "rulings": {}, "types": [], "rules": []}
    assert audited(log_of([*lines, {"record": "upgrade", **fall}]), [NEW]).verdict == "rules-broken"
