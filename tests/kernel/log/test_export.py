import json

import pytest

import turnlog
from tests.kernel.games import audited, edited, lines_of, log_of, played, signed, typed
from turnlog import BadInput

GAME = played(seed=2, lives=2)


def _signed_game():
    game, _ = signed()
    for line in ("shoot", "duck", "claim red is hit", "overrule to-hit passes because x", "object"):
        game.do(line.replace("passes", "fails") if _hit(game) else line)
    return game


def _hit(game):
    return any(roll.passed for roll in game.events(turnlog.DiceRolled))


@pytest.mark.parametrize(
    "game", [GAME, typed("draw red", "overrule Wounded seat=red because x"), _signed_game()]
)
def test_an_unedited_export_imports_to_the_same_bytes(game):
    assert log_of(lines_of(game)) == bytes(game)


def test_event_lines_and_only_they_have_seq_type_and_data():
    lines = lines_of(GAME)
    events = [line for line in lines if {"seq", "type", "data"} & line.keys()]
    assert [line["seq"] for line in events] == list(range(1, GAME.seq + 1))
    assert events[0] == {
        "seq": 1,
        "plugin": "turnlog",
        "type": "TurnStarted",
        "data": {"turn": 1},
        "rule": "duel.bag",
        "cause": None,
        "step": 2,
    }


def _changes(value):
    if isinstance(value, bool):
        return [not value, int(value)]
    if isinstance(value, int):
        return [value + 1, str(value), value + 0.5, None]
    if isinstance(value, str):
        return [value + "x", 7]
    return [[*value, 1] if isinstance(value, list) else "x"]


def test_the_first_finding_is_the_event_that_was_edited():
    last_of_each_type = {line["type"]: line for line in lines_of(GAME) if "seq" in line}
    for line in last_of_each_type.values():
        edits = [{k: new} for k, old in line["data"].items() for new in _changes(old)]
        for edit in (*edits, {"extra": 1}):
            result = audited(edited(GAME, line["seq"], **edit))
            assert (result.verdict, result.findings[0].seq) == ("rules-broken", line["seq"]), edit


def test_the_audit_goes_on_from_the_recorded_state_after_a_finding():
    first, *_, last = (e.seq for e in GAME.entries() if e.type == "Fired")
    result = audited(edited(edited(GAME, first, paces=4), last, paces=4))
    assert [finding.seq for finding in result.findings] == [first, last]
    assert "paces is 4, but the rules give" in result.findings[0].message


def test_an_event_that_its_reducer_cannot_take_stops_the_audit():
    seq = next(e.seq for e in GAME.entries() if e.type == "Wounded")
    findings = audited(edited(GAME, seq, seat="green")).findings
    assert [finding.seq for finding in findings] == [seq, seq]
    assert "the audit stops here" in findings[-1].message


def test_leaving_out_any_line_is_found():
    lines = lines_of(GAME)
    for number, line in enumerate(lines):
        if "seq" in line:
            assert audited(log_of(lines[:number] + lines[number + 1 :])).verdict == "rules-broken"


def test_an_export_as_editors_save_it_imports_the_same():
    lines = [json.dumps(line, sort_keys=True) + "  \r\n" for line in lines_of(GAME)]
    assert turnlog.import_log(["\n", *lines, "\r\n"]) == bytes(GAME)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "line 3: this is not JSON"),
        ("[]", "line 3: each line must be a JSON object"),
        ("[" * 100_000, "line 3"),
        ('{"a":' * 40 + "1" + "}" * 40, "line 3: data may be nested at most 32 deep"),
        ('{"seq": 1}', "line 3: the key 'plugin' is missing"),
        ('{"record": "header"}', "line 3: a record of the kind 'header' cannot stand here"),
        ('{"seq": 1, "plugin": "duel", "type": "Won", "data": {}}', "lists no type 'duel Won'"),
    ],
    ids=range(7),
)
def test_a_bad_line_is_named(line, message):
    with pytest.raises(BadInput, match=message):
        turnlog.import_log([*list(turnlog.export_log(bytes(GAME)))[:2], line])
