from base64 import b64decode, b64encode

import turnlog
from tests.kernel.frontends.test_rpc import GAME, exchange, request, session
from tests.kernel.games import played

DISPUTE = 'scenario = "duel"\ndice = "table"\n---\ndraw red\nshoot\nduck\nroll 8\n'
DISPUTE += "claim blue passes to-hit"


def results(*calls):
    replies = exchange(*(request(name, **params) for name, params in calls))
    assert [reply["error"] for reply in replies if "error" in reply] == []
    return [reply["result"] for reply in replies]


def test_bots_finish_a_branch_and_leave_its_game_alone(site):
    branch = {"game": 2}
    *_, hint, misspelt, played, status = session(
        ("branch", GAME | {"seed": 1}),
        ("bot", branch),
        ("play_bots", branch | {"seats": ["rde"]}),
        ("play_bots", branch),
        ("status", GAME),
    )
    assert hint["result"]["by"] == "red"
    assert "there is no seat 'rde'" in misspelt["error"]["message"]
    assert played["result"]["result"] and not status["result"]["result"]


def test_a_branch_is_played_by_its_number_and_has_no_log(site):
    branch = {"game": 2}
    *_, rolled, state, dumped, closed, status = session(
        ("branch", GAME),
        ("submit", branch | {"command": "Shoot"}),
        ("submit", branch | {"line": "duck"}),
        ("submit", branch | {"line": "roll 8"}),
        ("state", branch),
        ("dump", branch),
        ("close", branch),
        ("status", GAME),
    )
    assert rolled["result"]["events"][1]["text"] == "blue is hit, and has 1 wounds."
    assert state["result"]["state"]["duel"]["wounds"] == {"red": 0, "blue": 1}
    assert "is a branch" in dumped["error"]["message"]
    assert (closed["result"], status["result"]["awaited"]) == (None, ["red"])


def test_legal_moves_and_odds(site):
    _, legal, sample, beyond, odds, words = session(
        ("legal_moves", GAME),
        ("sample_moves", GAME | {"count": 3, "offers": [0]}),
        ("legal_moves", GAME | {"offers": [1]}),
        ("odds", GAME | {"line": "shoot", "rollouts": 40}),
        ("words", GAME | {"command": "Shoot", "fields": {"paces": 6}}),
    )
    assert (len(legal["result"]), len(sample["result"])) == (16, 3)
    assert beyond["error"]["data"]["kind"] == "bad-input"
    assert odds["result"]["rollouts"] == 40
    assert odds["result"]["chances"][0]["words"] == "blue passes to-hit"
    assert words["result"] == "shoot at 6"


def test_a_dispute_is_heard_judged_and_played_under_another_ruling(site):
    (hearing,), (judgement,), fouls, whatif, other, reasons, text, lines, terms = results(
        ("hear", {"text": DISPUTE}),
        ("judge", GAME),
        ("fouls", GAME),
        ("whatif", GAME | {"rulings": {"ducking": "two"}}),
        ("state", {"game": 2}),
        ("reasons", GAME),
        ("game_file_of", GAME),
        ("mendable", GAME),
        ("terms", GAME),
    )
    assert (hearing["judgements"], hearing["game"]["game"], fouls) == ([judgement], 1, [])
    assert (judgement["decision"], judgement["rulings"]) == ("right", ["ducking=two"])
    assert reasons[whatif["seq"] - 1]["type"] == "DiceRolled"
    assert other["state"]["duel"]["wounds"]["blue"] == 0
    assert "roll 8" in text
    assert (lines[0]["line"], terms) == ("roll 8", [])


def test_a_game_is_drawn_as_parts_a_picture_and_a_page():
    _, parts, svg, page = results(
        ("start", {"scenario": "hells-highway", "seed": 1}),
        ("scene", GAME),
        ("picture", GAME | {"at": 1}),
        ("page", GAME),
    )
    assert {"Tabletop", "Region", "Sheet"} <= {part["type"] for part in parts}
    assert " at 0x" not in str(parts)
    assert svg.startswith("<svg") and "event 1 of" in svg
    assert page.lower().startswith("<!doctype html>")


def test_logs_are_exported_compared_and_played_in_batches(site, tmp_path):
    log = b64encode(bytes(played())).decode()
    lines = list(turnlog.export_log(bytes(played())))
    exported, imported, diff, batch, _, twin, finished, first, luck, key = results(
        ("export_log", {"log": log}),
        ("import_log", {"lines": lines}),
        ("diff", {"first": log, "second": log}),
        ("simulate", {"scenario": "duel", "seeds": [1, 2, 3], "logs": True}),
        ("start", {"text": DISPUTE}),
        ("copy", GAME),
        ("play_bots", {"game": 2}),
        ("status", GAME),
        ("luck", {"games": [1]}),
        ("create_key", {"path": str(tmp_path / "key")}),
    )
    assert (exported, imported, diff["same"], batch["tally"]["games"]) == (lines, log, True, 3)
    assert turnlog.audit(b64decode(batch["games"][0]["log"])).verdict == "clean"
    assert finished["result"] and (first["head"], first["result"]) == (twin["head"], None)
    assert "red" in [side["side"] for side in luck]
    assert key == turnlog.Key.open(tmp_path / "key").public


def test_a_preview_on_the_command_line_has_the_odds(cli):
    cli("new duel --seed 1 -o g.replay")
    assert "Odds from 1000 rollouts" in cli("do g.replay shoot --preview").out.replace(",", "")
    assert cli("do g.replay shoot --preview --json").json["odds"]["rollouts"] == 1000
