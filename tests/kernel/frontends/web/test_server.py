"""`view` and `serve`, without a browser."""

import json
import re
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

import turnlog
from tests.kernel.duel import Fired
from tests.kernel.scene.meadow import played
from tests.kernel.scene.reading import words
from turnlog.frontends.web import site


def fetch(url, name="", body=None, query=None, **headers):
    address = urlsplit(url)
    connection = HTTPConnection(address.hostname, address.port)
    data = body if body is None or isinstance(body, bytes) else json.dumps(body)
    path = f"/{name}?{address.query if query is None else query}"
    connection.request("GET" if data is None else "POST", path, data, headers)
    with connection.getresponse() as response:
        answer = response.status, response.read().decode()
    connection.close()
    return answer


def call(url, name, **body):
    return json.loads(fetch(url, name, body)[1])


@pytest.fixture
def game():
    return played("draw red")


@pytest.mark.parametrize(
    "wrong",
    [
        {"query": ""},
        {"query": "token=sesam"},
        {"query": "token=%C3%A9"},
        {"Host": "table.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://table.example"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_without_the_token_or_from_elsewhere_nothing_is_shown_or_played(serve, game, wrong):
    url, order = serve(game), {"line": "shoot", "head": game.head}
    assert fetch(url, **wrong)[0] == fetch(url, "do", order, **wrong)[0] == 403
    assert not game.events(Fired)
    assert fetch(url, "do", order, Origin=url.split("/?")[0])[0] == 200
    assert game.events(Fired)


def test_the_table_listens_on_loopback_alone():
    with site.listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_an_order_for_an_earlier_position_is_refused(serve, game):
    url, head = serve(game), game.head
    call(url, "do", line="shoot", head=head)
    assert "moved on" in call(url, "do", line="duck", head=head)["error"]
    assert game.question.purpose == "duck"


@pytest.mark.parametrize("body", [b"", b"[", b'{"line": 7}', b'{"line": "\xff"}', b" " * 70_000])
def test_a_request_that_cannot_be_read_gets_a_message(serve, game, body):
    assert "request" in json.loads(fetch(serve(game), "do", body)[1])["error"]


@pytest.mark.parametrize(
    "edit", [{"switch": 9}, {"button": 0, "pick": ["a", "b"]}, {"line": "dance"}]
)
def test_a_plan_for_what_is_not_on_offer_gets_a_message(serve, game, edit):
    assert "there is no" in call(serve(game), "plan", head=game.head, edit=edit)["error"]


def test_a_plan_previews_and_records_nothing(serve, game):
    url, head = serve(game), game.head
    assert "5 to 20" in call(url, "plan", head=head, edit={"line": "shoot at 3"})["refusal"]
    assert "Stand or duck?" in str(call(url, "plan", head=head, edit={"switch": 0})["story"])
    assert game.head == head


def test_a_bot_answers_for_its_seat(serve, game):
    status = call(serve(game, ["blue"]), "do", line="shoot", head=game.head)["status"]
    assert status["question"]["purpose"] == "to-hit"


def test_serve_prints_its_address_and_a_restart_loses_nothing(tmp_path):
    turnlog.start("bolt-action", seed=1).save(log := tmp_path / "game.replay")
    urls, heads = [], []
    for _ in range(2):
        command = [sys.executable, "-m", "turnlog", "serve", str(log)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                urls.append(url := process.stdout.readline().split()[-1])
                heads.append(call(url, "look")["head"])
                heads.append(call(url, "do", line="ready", head=heads[-1])["head"])
            finally:
                process.send_signal(signal.SIGTERM)
    assert heads[0] != heads[1] == heads[2] != heads[3] == turnlog.load(log).head
    assert urls[0] == urls[1]  # so a tab that is open carries on


def test_serve_says_when_its_port_is_taken(cli, shot):
    with site.listen(0) as taken:
        cli(f"serve shot.replay --port {taken.getsockname()[1]}").refused("cannot listen on port")


def test_view_writes_what_the_name_ends_in(cli, shot, tmp_path):
    starts = {"a.html": b"<!doctype html>", "a.SVG": b"<svg", "a.png": b"\x89PNG"}
    for name, start in starts.items():
        assert cli(f"view shot.replay -o {name} --at 4").status == 0
        assert (tmp_path / name).read_bytes().startswith(start)
    assert "duel · turn 1 · event 4 of 7" in words((tmp_path / "a.SVG").read_bytes())
    cli("view shot.replay -o a.html").refused("--force")
    assert cli("view shot.replay -o a.html --force").status == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("-o b.pdf", ".html, .svg or .png"),
        ("-o b.html --at 99", "no event 99"),
        ("-o b.html --around red", "for a picture"),
        ("-o b.svg --around green", "unit on the board"),
    ],
)
def test_view_writes_nothing_when_it_refuses(cli, shot, tmp_path, options, message):
    cli(f"view shot.replay {options}").refused(message)
    assert not list(tmp_path.glob("b.*"))


def test_an_audit_imports_no_scene_and_no_server(tmp_path):
    turnlog.start("anti-nick", seed=1).save(log := tmp_path / "game.replay")
    command = [sys.executable, "-X", "importtime", "-m", "turnlog", "audit", str(log)]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "turnlog_battletech.model.reducers" in imports
    assert not re.findall(r"\S*(?:scene|starlette|uvicorn)\S*", imports)


def test_each_verb_of_an_offer_has_its_own_button(serve):
    units = [
        {"id": "A", "side": "attacker", "design": "Hunchback", "hex": "0403", "facing": "N"},
        {"id": "B", "side": "defender", "design": "Hunchback", "hex": "0402", "facing": "S"},
    ]
    position = {"phase": "physical", "initiative": "defender"}
    game = turnlog.start("battletech", {"size": [8, 8], "units": units, "position": position})
    url = serve(game)
    offers = call(url, "offers", head=call(url, "look")["head"])["offers"]
    verbs = [offer["label"] for offer in offers if not offer["minor"]]
    assert {"hold", "punch", "kick", "push"} == set(verbs)
    plan = call(url, "plan", head=game.head, edit={"switch": verbs.index("kick")})
    assert plan["line"].startswith("kick A at B")
