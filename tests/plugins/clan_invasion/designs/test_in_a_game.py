"""How a game comes by its designs, and by the plugins that they need."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from attrs import evolve

import turnlog
from tests.corpus import REPLAYS
from tests.plugins.battletech.files.support import sample
from tests.plugins.clan_invasion.designs.support import design_text
from turnlog import BadInput, Plugin
from turnlog.scene.binders import bound
from turnlog.scene.drawing import Group
from turnlog.scene.pen import Pen
from turnlog_battletech import Battle, WeaponType, battletech
from turnlog_battletech.model import equipment
from turnlog_battletech.present.record_sheet import record_sheet

LANCE = WeaponType("LANCE", "heat lance", "energy", 6, 9, 0, (1, 2, 4), 2, 70)


def started(design, unit=None, **options):
    units = [{"design": design, **(unit or {})}, {"design": "wasp", "side": "defender"}]
    keys = {"designs": options.pop("designs")} if "designs" in options else {}
    return turnlog.start("battletech", {"units": units, **keys}, seed=1, **options)


def first(game):
    return game.view[Battle].units["A"]


def names(game):
    return [plugin.name for plugin in game.plugins]


@pytest.fixture
def own(tmp_path):
    def start(*lines, unit=None, plugins=(), **items):
        (tmp_path / "mule.toml").write_text(design_text(*lines, **items))
        return started("mule.toml", unit, folder=tmp_path, plugins=plugins)

    return start


def lances(record):
    plugin = Plugin("lances", requires=[battletech])
    plugin.supply(record)
    return plugin


def test_an_introductory_game_takes_nothing_on():
    assert names(started("archer")) == ["battletech"]


def test_a_design_brings_the_plugin_that_it_needs():
    game = started("Timber Wolf Prime")
    assert names(game) == ["battletech", "clan-invasion"]
    assert first(turnlog.Game(bytes(game))) == first(game)


@pytest.mark.parametrize("scenario", ["battletech", "anti-nick"])
def test_the_plugin_is_a_term_of_the_game_and_its_place_among_the_others_is_not(scenario):
    units = [{"design": "nova"}, {"design": "wasp", "side": "defender"}]
    terms = turnlog.terms(turnlog.start(scenario, {"units": units}))
    about_rules = [term.message for term in terms if not term.message.startswith("the force")]
    assert about_rules == ["the add-on clan-invasion is in play"]


def test_a_scenario_has_the_last_word_over_a_plugin_that_a_design_brings():
    units = [{"design": "nova"}, {"design": "wasp", "side": "defender"}]
    game = turnlog.start("anti-nick", {"units": units})
    assert names(game) == ["battletech", "clan-invasion", "snow", "anti-nick"]


def test_four_legs_or_special_ammunition_alone_bring_it(own):
    assert "clan-invasion" in names(own("quad = true"))
    assert "clan-invasion" in names(started("archer", {"ammo": {"LRM20": "Narc"}}))


def test_ammunition_that_no_plugin_has_is_refused():
    with pytest.raises(BadInput, match="no rules for LRM 20 swarm ammunition"):
        started("archer", {"ammo": {"LRM20": "swarm"}})


def test_a_strangers_weapon_brings_the_strangers_plugin(own):
    game = own(LT="heat lance", plugins=[lances(LANCE)])
    assert names(game) == ["battletech", "lances"]
    assert first(game).design.weapons[0].type == LANCE


def test_a_log_keeps_the_numbers_that_its_weapons_were_played_with(own):
    log = bytes(own(LT="heat lance", plugins=[lances(LANCE)]))
    later = lances(evolve(LANCE, slots=3, damage=5))
    assert first(turnlog.Game(log, [later])).design.weapons[0].type.damage == 9


def test_the_terms_list_a_stored_weapon_that_is_not_as_in_the_tables(own):
    log = bytes(own(LT="heat lance", plugins=[lances(LANCE)]))

    def terms(record):
        return [term.message for term in turnlog.terms(turnlog.Game(log, [lances(record)]))]

    edited = 'unit A\'s Mule: its "heat lance" is not as in the tables: damage is 9, not 5'
    assert set(terms(evolve(LANCE, damage=5))) - set(terms(LANCE)) == {edited}


def test_the_terms_list_equipment_whose_rules_the_game_has_left_out(monkeypatch):
    monkeypatch.setattr(turnlog.Files, "take_on", lambda *_: None)
    listed = [term.message for term in turnlog.terms(started("Executioner"))]
    assert any(message.endswith("the game has no rules for its MASC") for message in listed)


def test_a_built_in_clan_design_departs_from_nothing():
    assert [t for t in turnlog.terms(started("Executioner")) if "unit A" in t.message] == []


def test_a_misspelt_key_is_named_before_the_fault_that_it_causes():
    units = [{"design": "adder", "hex": "0101", "faceing": "N"}]
    with pytest.raises(BadInput, match="faceing: unknown key"):
        turnlog.start("battletech", {"units": units})


def test_an_old_log_loads_and_is_clean_after_a_weapons_slot_count_has_changed(tmp_path):
    copy = shutil.copytree(Path(equipment.__file__).parents[1], tmp_path / "turnlog_battletech")
    table = copy / "model" / "equipment.py"
    assert "(3, 6, 9), 1, 46" in table.read_text()
    table.write_text(table.read_text().replace("(3, 6, 9), 1, 46", "(3, 6, 9), 2, 46"))
    script = (
        "import sys, turnlog; from turnlog_battletech.model.equipment import INTRODUCTORY;"
        "print(INTRODUCTORY['ML'].slots, turnlog.audit(sys.argv[1]).verdict)"
    )
    command = [sys.executable, "-c", script, REPLAYS / "format-1" / "anti-nick-seeded.replay"]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "2 clean\n"


def test_a_quads_legs_may_be_typed_as_its_record_sheet_has_them(own):
    unit = {"armour": {"fll": 3}, "lost": ["RRL"], "criticals": ["FRL foot"]}
    mech = first(own("quad = true", unit=unit))
    assert (mech.armour["LA"], mech.systems.lost, mech.systems.hit) == (3, ("RL",), (("RA", 3),))


def rows(mech):
    (drawn := Group()).arrange(Pen(None, {}), record_sheet(mech, False, mech.side, ""))
    (sheet,) = bound(drawn.drawing["sheets"])
    return {section.title: section.rows for section in sheet.sections}


def test_the_record_sheet_shows_a_quad_and_its_equipment(own):
    frame = ("quad = true", "clan = true", "double-sinks = true")
    items = {"FLL": "MPL", "LT": "ECM suite, DHS, targeting computer", "RT": "AMS, AMS ammo"}
    sheet = rows(first(own(*frame, unit={"criticals": ["LT ECM", "LT DHS"]}, **items)))
    assert [gauge.name for gauge in sheet["Armour"][0].rows[0] if gauge] == ["FLL", "HD", "FRL"]
    assert [(row.name, row.text, row.struck) for row in sheet["Weapons"]] == [
        (
            "MPL (FLL)",
            "Clan medium pulse laser · damage 7 · heat 4 · 4/8/12 · −2 to hit · targeting computer",
            False,
        ),
        ("AMS (RT)", "Clan anti-missile system · heat 1", False),
    ]
    assert [(row.name, row.text, row.struck) for row in sheet["Equipment"]] == [
        ("ECM suite", "LT · reach 6", True),
        ("Targeting computer", "LT", False),
        ("CASE", "RT", False),
    ]
    assert sheet["Heat"][1].text == "9 of 10, double: 18 heat"


@pytest.fixture
def install(tmp_path):
    """Laid out as MegaMek's is: the designs are in a zip, deep in a folder."""
    folder = tmp_path / "megamek" / "data" / "mekfiles"
    folder.mkdir(parents=True)
    clan = sample("marten.mtf", ("model:", "clanname:Pine Stalker\nmodel:"))
    with zipfile.ZipFile(folder / "unit_files.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("meks/3050/x.MTF", clan)
        archive.writestr("__MACOSX/meks/3050/._x.MTF", "\0")
        archive.writestr("meks/junk.mtf", "\0\xff")
    return tmp_path / "megamek"


@pytest.mark.parametrize("name", ["Pine Stalker MTN-1", "marten mtn1"])
def test_a_design_is_found_by_name_in_the_users_library(install, name):
    turnlog.set_library([install])
    assert first(started(name)).design.name == "Marten (Pine Stalker) MTN-1"


def test_a_design_is_found_in_the_zip_that_the_game_file_names(install):
    game = started("Marten MTN-1", folder=install, designs="data/mekfiles/unit_files.zip")
    assert first(game).tons == 45


def test_a_force_finds_its_designs_in_the_library(install):
    turnlog.set_library([install])
    (install / "lance.mul").write_text(sample("lance.mul"))
    setup = {"forces": [{"file": "lance.mul", "side": "attacker"}]}
    assert first(turnlog.start("battletech", setup, folder=install)).tons == 45


def test_a_near_miss_in_the_library_is_offered_and_not_taken(install):
    turnlog.set_library([install])
    with pytest.raises(BadInput, match=r"did you mean Marten \(Pine Stalker\) MTN-1"):
        started("Pine Stalker MTN-2")


@pytest.mark.parametrize("half", ["mtn-1", "Pine Stalker", "marten"])
def test_half_a_name_in_the_library_is_offered_in_full(install, half):
    turnlog.set_library([install])
    with pytest.raises(BadInput, match=r"did you mean Marten \(Pine Stalker\) MTN-1"):
        started(half)


def test_an_unknown_name_says_that_the_library_was_searched(install):
    turnlog.set_library([install])
    with pytest.raises(BadInput, match=r"none of your \.mtf files is 'Zaku'"):
        started("Zaku")


def test_a_library_that_has_gone_is_named_and_stops_no_game_of_built_in_designs(install):
    turnlog.set_library([install])
    install.rename(install.with_name("moved"))
    assert first(started("adder")).tons == 35
    with pytest.raises(BadInput, match="megamek, which is gone"):
        started("Marten MTN-1")


def test_a_damaged_zip_is_named(install):
    archive = next(install.rglob("*.zip"))
    archive.write_bytes(archive.read_bytes()[:-30])
    with pytest.raises(BadInput, match=r"unit_files\.zip cannot be unpacked"):
        started("Marten MTN-1", folder=install, designs=".")


def test_a_design_with_a_picture_of_some_megabytes_loads(tmp_path):
    (tmp_path / "m.mtf").write_text(f"{sample('marten.mtf')}\nfluffimage:{'A' * 6_000_000}\n")
    assert first(started("m.mtf", folder=tmp_path)).tons == 45


def test_a_force_that_megamek_saved_with_its_own_design_loads(shared):
    setup = {"forces": [{"file": "embedded.mul", "side": "attacker"}]}
    game = turnlog.start("battletech", setup, folder=shared / "cases")
    assert (first(game).design.name, first(game).gunnery) == ("Otter OT-1", 3)
