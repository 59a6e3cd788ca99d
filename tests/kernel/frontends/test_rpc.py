import io
import json
from itertools import count

import pytest

import turnlog
from turnlog.frontends.rpc import serve


def request(method, number=1, **params):
    return {"jsonrpc": "2.0", "id": number, "method": method, "params": params}


def exchange(*messages):
    lines = (m if isinstance(m, bytes) else json.dumps(m).encode() for m in messages)
    replies = io.StringIO()
    serve(io.BytesIO(b"\n".join(lines)), replies)
    return [json.loads(line) for line in replies.getvalue().splitlines()]


def session(*calls):
    """Starts game 1, with red to shoot, and gives the reply to each call."""
    start = request("start", text='scenario = "duel"\ndice = "table"\n---\ndraw red')
    numbers = count(2)
    return exchange(start, *(request(name, next(numbers), **params) for name, params in calls))


GAME = {"game": 1}


def test_an_offer_can_be_previewed_and_given_as_a_line_or_as_fields(site):
    started, offers, preview, shot, ducked, rolled = session(
        ("offers", GAME),
        ("preview", GAME | {"line": "shoot at 3"}),
        ("submit", GAME | {"command": "Shoot", "fields": {"paces": 5}, "by": "red"}),
        ("submit", GAME | {"line": "duck"}),
        ("submit", GAME | {"command": "Roll", "fields": {"values": [8]}}),
    )
    assert started["result"]["awaited"] == ["red"]
    (offer,) = offers["result"]
    assert offer["parameters"] == {"paces": {"kind": "range", "low": 5, "high": 20}}
    assert offer["examples"][0] == {
        "command": "Shoot",
        "fields": {"paces": 5},
        "line": "shoot at 5",
    }
    assert preview["result"]["refusal"]["rule"] == "duel.shoot"
    assert shot["result"]["question"]["options"] == ["stand", "duck"]
    assert "needs 8" in ducked["result"]["question"]["text"]
    assert rolled["result"]["events"][1]["text"] == "blue is hit, and has 1 wounds."


def test_a_refusal_names_its_rule_and_a_stale_command_the_new_head(site):
    head = session()[0]["result"]["head"]
    _, refused, shot, stale, status = session(
        ("submit", GAME | {"line": "shoot at 3", "head": head}),
        ("submit", GAME | {"line": "shoot", "head": head}),
        ("submit", GAME | {"line": "duck", "head": head}),
        ("status", GAME),
    )
    reason = "duellists stand 5 to 20 paces apart"
    assert refused["error"]["data"] == {"kind": "refused", "reason": reason, "rule": "duel.shoot"}
    assert (stale["error"]["code"], stale["error"]["data"]["kind"]) == (2, "stale")
    assert stale["error"]["data"]["head"] == shot["result"]["head"] == status["result"]["head"]


def test_a_subscriber_hears_each_event_until_it_unsubscribes(site):
    replies = session(
        ("subscribe", GAME),
        ("submit", GAME | {"line": "shoot"}),
        ("unsubscribe", GAME),
        ("submit", GAME | {"line": "duck"}),
    )
    assert [r["params"]["type"] for r in replies if r.get("method") == "event"] == ["Fired"]


def test_a_log_goes_out_and_comes_back_as_a_file_or_as_base64(cli):
    started, dumped, *_, played = session(
        ("dump", GAME),
        ("save", GAME | {"path": "g"}),
        ("resume", {"path": "g"}),
        ("submit", {"game": 2, "line": "shoot"}),
    )
    assert turnlog.load("g").head == played["result"]["head"]
    log = dumped["result"]
    loaded, audited = exchange(request("load", log=log), request("audit", log=log))
    assert loaded["result"]["head"] == audited["result"]["head"] == started["result"]["head"]


def test_a_game_can_be_read_in_every_way(site):
    _, state, report, why, parsed, bot, rules, schema = (
        reply["result"]
        for reply in session(
            ("state", GAME | {"at": 1}),
            ("report", GAME),
            ("explain", GAME | {"seq": 3}),
            ("parse", GAME | {"line": "FIRE at 7"}),
            ("bot", GAME),
            ("rules", {"scenario": "duel", "add_ons": ["mist"]}),
            ("schema", {"scenario": "duel"}),
        )
    )
    assert state["state"]["duel"]["shooter"] is None
    assert (report[0]["text"], why["chain"][-1]["rule"]) == ("Turn 1", "duel.bag")
    assert (parsed["fields"], bot["by"]) == ({"paces": 7}, "red")
    assert rules["rules"][-1]["id"] == "mist.far"
    assert "Shoot" in schema["commands"]


@pytest.mark.parametrize(
    ("message", "code"),
    [
        (b"{", -32700),
        (b"\xff", -32700),
        (b"[" * 100_000, -32700),
        (b'{"jsonrpc": "2.0", "id": NaN, "method": "scenarios"}', -32700),
        ([], -32600),
        ({"id": 1, "method": "scenarios"}, -32600),
        (request("scenarios", [1]), -32600),
        (request("_game", number=1), -32601),
        (request("fly"), -32601),
        (request("status"), -32602),
        (request("status", game="1"), -32602),
        (request("status", game=1, gmae=1), -32602),
        (request("status") | {"params": 3}, -32602),
        (request("load", log="not base64!"), -32602),
        (request("status", game=9), 3),
        (request("load"), 3),
        (request("load", path="absent.replay"), 3),
        (request("start", scenario="duel", setup={"lifes": 1}), 3),
    ],
    ids=lambda value: str(value)[:60],
)
def test_a_bad_message_gets_its_error_and_the_server_goes_on(site, message, code):
    failed, started = exchange(message, request("start", scenario="duel"))
    assert failed["error"]["code"] == code
    assert started["result"]["game"] == 1


def test_batches_notifications_and_positional_params_follow_the_standard(site):
    start = {"jsonrpc": "2.0", "method": "start", "params": ["duel"]}
    ((status, invalid),) = exchange(start, [start], b"", [request("status", "a", game=2), start, 1])
    assert (status["id"], status["result"]["game"]) == ("a", 2)
    assert (invalid["id"], invalid["error"]["code"]) == (None, -32600)


def test_a_message_over_the_limit_is_one_error(site, monkeypatch):
    monkeypatch.setattr("turnlog.frontends.rpc.protocol._LONGEST_MESSAGE", 100)
    failed, started = exchange(b"x" * 350, request("start", scenario="duel"))
    assert (failed["error"]["code"], started["result"]["game"]) == (-32600, 1)


def test_the_command_serves_stdin(cli):
    ran = cli("rpc", json.dumps(request("start", scenario="duel")) + "\r\n")
    assert (ran.status, ran.json["result"]["scenario"]) == (0, "duel")


def test_an_umpire_keeps_sealed_dice_and_a_fork_leaves_its_parent_alone(site):
    *_, waiting, begun, audited, forked, _, status = exchange(
        request("start", scenario="duel", dice="sealed", umpire=True),
        request("join", game=1, seats=["umpire"]),
        request("join", game=1, seats=["red"]),
        request("join", game=1, seats=["blue"]),
        request("audit", game=1),
        request("fork", game=1),
        request("submit", game=2, line="shoot"),
        request("status", game=1),
    )
    assert waiting["result"]["vacant"] == ["blue"]
    assert [event["type"] for event in begun["result"]["events"]][:2] == ["TurnStarted", "Drawn"]
    assert audited["result"]["keys"]["blue"] == begun["result"]["public"]
    assert (forked["result"]["game"], status["result"]["head"]) == (2, begun["result"]["head"])


def test_an_umpire_with_a_key_file_releases_what_players_wait_for(cli):
    turnlog.start("duel", dice="sealed", umpire=True).save("g")
    turnlog.Key.create("umpire.key")
    exchange(
        request("resume", path="g"), request("join", game=1, seats=["umpire"], key="umpire.key")
    )
    turnlog.resume("g").join(turnlog.Key(), "red", "blue")
    waiting, signing, released = exchange(
        request("resume", path="g"),
        request("sign_with", game=1, key="umpire.key"),
        request("release", game=1),
    )
    assert waiting["result"]["awaited"] == signing["result"] == ["umpire"]
    assert released["result"]["events"][0]["type"] == "Drawn"
