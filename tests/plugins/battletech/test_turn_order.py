import turnlog_battletech as bt
from tests.plugins.battletech.table import FAR_FOE, battle, foe, mech, moving, play, unit, wounds
from turnlog import TurnStarted


def test_initiative_is_rolled_again_on_a_tie_and_the_loser_acts_first():
    dice = {"initiative attacker": [7, 9], "initiative defender": [7, 4]}
    trial = battle("initiative", mech(), FAR_FOE, dice=dice)
    trial.then(bt.InitiativeWon, side="attacker")
    assert "defender" in trial.refuses("stay A", "battletech.activation").reason


def test_eight_against_five_act_singly_twice_and_then_two_for_one():
    many = [mech(f"{n:02}17", id=f"A{n}") for n in range(1, 9)]
    few = [foe(f"{n:02}01", id=f"B{n}") for n in range(1, 6)]
    trial, order = battle("movement", *many, *few), ""
    while trial[bt.Battle].phase == "movement":
        state = trial[bt.Battle]
        id = state.ready(state.side_to_act)[0].id
        order += id[0]
        play(trial, f"stay {id}")
    assert order == "AB" + "AB" + "AAB" * 3


def test_the_phases_come_in_order():
    trial = play(
        battle("movement", mech(), foe()), *["stay A", "stay B"], *["hold A", "hold B"] * 2
    )
    phases = [event.phase for event in trial.events(bt.PhaseStarted)]
    assert phases == ["weapon", "physical", "heat", "end", "initiative", "movement"]
    trial.then(TurnStarted, turn=2)


def test_a_unit_acts_once_in_a_phase_and_only_as_the_phase_allows():
    trial = battle("movement", mech(), mech("0101", id="C"), FAR_FOE, foe("1617", id="D"))
    assert "weapon phase" in trial.refuses("fire A at B").reason
    play(trial, "stay A", "stay B")
    assert "yet to act: C" in trial.refuses("walk A F").reason


def test_nothing_is_rolled_until_all_have_declared():
    trial = play(battle("weapon", mech(), foe()), "fire A at B with AC20")
    trial.never(bt.AttackMade)


def test_a_destroyed_mech_still_makes_the_attack_it_declared_and_is_removed_afterwards():
    trial = battle("weapon", mech(), foe())
    play(trial, "fire A at B with AC20", "fire B at A with SL", location_B=12)
    trial.then(bt.UnitDestroyed, unit="B")
    assert wounds(trial, "A") == [("CT", 3)]
    assert unit(trial, "B").status == "destroyed"


def test_weapon_damage_counts_in_the_same_turns_physical_attacks():
    trial = battle("weapon", mech(armour={"RA": 0}), foe())
    play(trial, "hold A", "fire B at A with SL", location=3, critical=8, slot=1)
    assert "shoulder" in trial.refuses("punch A at B with right").reason


def test_a_twist_ends_with_the_turn():
    trial = play(battle("weapon", mech(), FAR_FOE), "hold A twist left")
    assert unit(trial).torso_facing == "NW"
    assert unit(play(trial, "hold B")).torso_facing == "N"


def test_a_unit_that_fell_in_its_move_finishes_before_another_starts():
    trial = play(moving({"0509": "rubble"}, mech("0101", id="C")), "run A F2", piloting=2)
    assert "`stay A`" in trial.refuses("walk C F", "battletech.activation").reason
