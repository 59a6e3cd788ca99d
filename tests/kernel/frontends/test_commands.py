import json
import subprocess
import sys
from pathlib import Path

import pytest

import turnlog
from tests.kernel.frontends.installing import install
from turnlog.frontends.cli.app import COMMANDS
from turnlog.frontends.cli.output import harmless

NAMES = [name for group in COMMANDS.values() for name in group]


def test_help_lists_every_command(cli):
    ran = cli("--help")
    assert ran.status == 0
    assert all(f" {name} " in ran.out for name in NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_each_command_has_help(cli, name):
    ran = cli(f"{name} --help")
    assert ran.status == 0
    assert f"turnlog {name}" in ran.out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("audti x", "did you mean audit?"),
        ("--nonsense", "--nonsense"),
        ("new duel", "--output"),
        ("new duel -o g --seed many", "many"),
        ("new duel -o g --seed -1", "the seed must be from 0"),
        ("new duel -o g --dice loaded", "loaded"),
        ("new duel -o g --ruling ducking", "NAME=READING"),
        ("new duel -o g --ruling ducking=three", "three"),
        ("new duel -o g --with fog", "plugin 'fog'"),
        ("new dule -o g", "did you mean duel?"),
        ("new absent.game -o g", "absent.game: No such file"),
        ("new duel -o absent/g", "absent/g: No such file"),
        ("replay absent", "absent: No such file"),
        ("export absent", "absent: No such file"),
        ("import absent -o g", "absent: No such file"),
        ("import absent -o nowhere/g", "there is no folder nowhere"),
        ("export absent -o nowhere/g", "there is no folder nowhere"),
        ("view absent -o nowhere/g.html", "there is no folder nowhere"),
        ("simulate duel -o nowhere/g", "there is no folder nowhere"),
        ("audit", "at least one log"),
        ("audit .", "no .replay file"),
        ("simulate duel --games 0", "--games must be from 1"),
        ("simulate duel --games 2 --jobs 0", "--jobs"),
        ("simulate duel --games 9 --ruling x=y", "no ruling 'x'"),
    ],
)
def test_bad_input_is_one_message_and_writes_nothing(cli, tmp_path, line, words):
    cli(line).refused(words)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["new duel", "simulate duel", "import -"])
def test_nothing_is_replaced_without_force(cli, shot, command):
    export = cli("export shot.replay").out
    Path("kept").write_text("mine")
    cli(f"{command} -o kept", export).refused("--force")
    assert Path("kept").read_text() == "mine"
    assert cli(f"{command} -o kept --force", export).status == 0
    assert turnlog.audit("kept").verdict == "clean"


def test_a_new_game_has_a_seed_only_if_one_is_given(cli):
    Path("d.game").write_text('scenario = "duel"')
    assert cli("new duel -o g --json").json["seed"] is None
    assert cli("new d.game -o h --json").json["seed"] is None
    assert cli("new duel -o i --seed 5 --json").json["seed"] == 5


def test_a_folder_does_not_hide_the_scenario_of_its_name(cli):
    Path("duel").mkdir()
    assert cli("new duel -o g").status == 0


def test_new_takes_rulings_add_ons_and_dice(cli):
    cli("new duel -o g --ruling ducking=two --with mist --dice table")
    game = turnlog.load("g")
    assert (game.rulings, game.dice) == ({"ducking": "two"}, "table")
    assert [plugin.name for plugin in game.plugins] == ["duel", "mist"]


def test_do_takes_a_line_whole_or_as_words_and_says_what_a_roll_needs(cli):
    cli("new duel -o g --dice table")
    cli("do g 'draw red'")
    assert cli("do g shoot at 12 --json").json["awaited"] == ["blue"]
    assert "roll 2D6 for to-hit (blue); needs 8 (7 pistol, +1 ducking)" in cli("do g duck").out


def test_a_refusal_or_a_preview_leaves_the_log_alone(cli, shot):
    cli("do shot.replay draw blue")
    before = shot.read_bytes()
    cli("do shot.replay shoot at 3").refused("5 to 20 paces apart (duel.shoot)")
    cli("do shot.replay shoot --by red").refused("it is for blue to act")
    cli(f"do shot.replay shoot --head {'0' * 64}").refused("moved on")
    cli("do shot.replay shoot at 3 --preview").refused("5 to 20 paces")
    assert "Stand or duck?" in cli("do shot.replay shoot --preview").out
    assert shot.read_bytes() == before


def test_replay_numbers_its_lines_for_explain(cli, shot):
    assert "    7  blue is hit, and has 1 wounds." in cli("replay shot.replay").out
    assert cli("replay shot.replay --json").json["report"][-1]["seq"] == 7
    out = cli("explain shot.replay 7").out
    for words in (
        "> red: shoot at 12",
        "needs 9, rolls 9 (4+5): passes",
        "+1 mist  [mist.far]",
        "mist.far: Beyond 10 paces, mist adds 1.",
        "ducking: What ducking is worth. Played as one: +1 to be hit.",
    ):
        assert words in out
    assert [r["seq"] for r in cli("explain shot.replay 7 --json").json["chain"]] == [4, 5, 6, 7]
    cli("explain shot.replay 99").refused("no event 99")


def test_state_is_shown_at_any_event(cli, shot):
    assert cli("state shot.replay --json").json["state"]["duel"]["wounds"]["blue"] == 1
    assert cli("state shot.replay --at 6 --json").json["state"]["duel"]["wounds"]["blue"] == 0
    assert "wounds: {blue 1, red 0}" in cli("state shot.replay").out
    cli("state shot.replay --at 99").refused("no event 99")


@pytest.mark.parametrize("line_end", ["\r\n\r\n", "\r"])
def test_an_export_comes_back_as_the_same_bytes_however_it_was_saved(cli, shot, line_end):
    export = cli("export shot.replay").out
    Path("e").write_bytes(export.replace("\n", line_end).encode("utf-8-sig"))
    cli("import e -o back")
    assert Path("back").read_bytes() == shot.read_bytes()
    cli("import - -o other", export.encode("utf-16")).refused("line 1: this is not UTF-8")


def edited(cli, kind, **data):
    lines = cli("export shot.replay").lines
    next(line for line in lines if line.get("type") == kind)["data"].update(data)
    assert cli("import - -o edited.replay", "\n".join(map(json.dumps, lines))).status == 0


def test_an_audit_names_the_edited_event(cli, shot):
    clean = cli("audit shot.replay --json")
    assert (clean.status, clean.json["verdict"], clean.json["findings"]) == (0, "clean", [])
    assert {"file", "verdict", "head", "trust", "findings", "unproved"} <= clean.json.keys()
    edited(cli, "Fired", paces=6)
    ran = cli("audit edited.replay --json")
    assert (ran.status, ran.json["verdict"]) == (1, "rules-broken")
    assert ran.json["findings"][0].items() >= {"seq": 4, "rule": "duel.shoot"}.items()
    assert "event 4: " in cli("audit edited.replay").out
    assert cli(f"audit shot.replay --head {clean.json['head']}").status == 0
    assert cli(f"audit shot.replay --head {'0' * 64} --json").json["verdict"] == "altered"


@pytest.mark.parametrize("terminal", [False, True])
@pytest.mark.parametrize("line", ["replay {}", "explain {} 5", "audit {}", "play {}"])
def test_text_from_a_log_stays_text(cli, shot, monkeypatch, line, terminal):
    edited(cli, "ChoiceMade", option="[red]:smile:\x1b]0;title\x07\nforged")
    monkeypatch.setattr(type(sys.stdout), "isatty", lambda self: terminal, raising=False)
    out = cli(line.format("edited.replay")).out
    assert "[red]:smile:" in out
    assert not any(mark in out for mark in ("\x1b]", "\x07", "\nforged"))


def test_control_characters_are_spelt_out():
    assert harmless("é\x9b\u202e\r\ud800") == r"é\x9b\u202e\r\ud800"


def test_a_broken_plugin_is_named_and_breaks_no_other_game(cli, site, monkeypatch):
    (site / "cracked.py").write_text("1 / 0")
    install(monkeypatch, site, {"cracked": "cracked:plugin"})
    listed = {plugin["name"]: plugin for plugin in cli("scenarios --json").json}
    assert "ZeroDivisionError" in listed["cracked"]["error"]
    assert (listed["duel"]["scenario"], listed["mist"]["requires"]) == (True, ["duel"])
    assert "cracked does not load" in cli("scenarios").out
    assert cli("simulate duel").status == 0
    cli("simulate duel --with cracked").refused("cracked does not load")


def test_rules_lists_ids_commands_and_rulings(cli):
    out = cli("rules duel --with mist").out
    assert all(w in out for w in ("mist.far", "shoot|fire [at PACES]", "one (default)"))
    assert cli("rules duel --json").json["rulings"][0]["default"] == "one"
    assert "(game: Step, seat: str) -> None" in cli("rules duel --signatures").out


def test_diagnostics_are_silent_unless_asked_for(cli, shot):
    assert "verdict=clean" in cli("audit shot.replay --verbose").err
    assert cli("audit shot.replay").err == ""


def test_ctrl_c_leaves_no_traceback(cli, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(turnlog, "installed", interrupted)
    ran = cli("scenarios")
    assert (ran.status, ran.err) == (130, "")


def test_a_closed_pipe_leaves_no_traceback(shot):
    command = [sys.executable, "-m", "turnlog", "export", "shot.replay"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_an_audit_imports_nothing_slow(shot):
    slow = {"rich", "prompt_toolkit", "structlog", "shapely", "hypothesis", "multiprocessing"}
    script = "import sys, turnlog.frontends.cli as c; c.main(); print(*sys.modules)"
    out = subprocess.check_output([sys.executable, "-c", script, "audit", "shot.replay"], text=True)
    assert "clean" in out
    assert not slow & set(out.splitlines()[-1].split())
