"""B hides in the woods of 0506, four hexes north of A.

Clockwise from north, 0506 touches 0505, 0605, 0606, 0507, 0406 and 0405.
"""

import pytest

import turnlog
from tests.plugins.battletech.table import battle, foe, game_file, mech, play
from turnlog import BadInput, Declared, GameFile, to_json
from turnlog.testing import check, given
from turnlog_battletech import (
    AttackDeclared,
    Battle,
    Hold,
    Setup,
    Stay,
    UnitDisplaced,
    UnitMoved,
    UnitRevealed,
)

WOODS = dict.fromkeys(("0506", "0507", "1203", "1204"), "light woods")
LURKER = foe("0506", hidden=True)


def ambush(phase="movement", *units, hexes=None, **keys):
    hexes = {"0506": "light woods", "1203": "light woods", **(hexes or {})}
    return battle(phase, *(units or (mech(), LURKER)), hexes=hexes, **keys)


def told(trial, seat):
    return " ".join(line.text for line in turnlog.report(trial.game.seen_by(seat)))


def test_a_game_with_no_hidden_unit_has_no_secrets():
    assert not battle("movement", mech(), foe()).game.has_secrets


@pytest.mark.parametrize("seat", ["attacker", None])
def test_an_enemy_is_not_told_where_it_is_for_a_whole_turn(seat):
    trial = play(ambush(), "stay A", "stay B", "hold A", "hold B")
    seen = trial.game.seen_by(seat)
    assert trial.game.view.turn == 2
    assert "B stays hidden." in told(trial, seat)
    assert (seen[Battle].units["B"].hex, seen[Setup].units[1].hex) == ("", "")
    events = [to_json(entry.event) for entry in seen.entries()]
    assert "0506" not in str([events, turnlog.terms(seen), turnlog.text_map(seen.view)])


def test_its_own_team_sees_it():
    friend = mech("1010", id="C") | {"side": "ally"}
    trial = ambush(
        "movement",
        mech(),
        LURKER,
        friend,
        teams={"home": ["defender", "ally"]},
        position={"initiative": "home"},
    )
    for seat in ("defender", "ally"):
        assert trial.game.seen_by(seat)[Battle].units["B"].hex == "0506"


def test_moving_reveals_it():
    trial = play(ambush(), "stay A", "walk B L")
    trial.then(UnitRevealed, unit="B", hex="0506", how="acts")
    assert "B breaks cover in 0506, facing S." in told(trial, "attacker")
    assert trial.game.seen_by("attacker")[Battle].units["B"].facing == "SE"


@pytest.mark.parametrize("order", ["fire B at A", "hold B twist left"])
def test_firing_or_twisting_reveals_it(order):
    play(ambush("weapon"), "hold A", order).then(UnitRevealed, unit="B", how="acts")


def test_a_refused_order_does_not_reveal_it():
    trial = play(ambush(), "stay A")
    trial.refuses("walk B F9")
    assert trial[Battle].units["B"].hidden


def test_it_cannot_be_shot_at_until_it_has_fired():
    trial = ambush("weapon", position={"initiative": "attacker"})
    play(trial, "fire B at A", "fire A at B with AC20").then(AttackDeclared, unit="A", target="B")
    assert ambush("weapon").refuses("fire A at B").reason == "B is not an enemy on the map"


def test_an_enemy_that_ends_its_move_next_to_it_finds_it():
    trial = play(ambush(), "walk A F3")
    trial.then(UnitRevealed, unit="B", how="next-to", by="A")
    trial.then(Declared, statement="B might make a pointblank shot as it is found")


def test_an_enemy_two_hexes_away_or_one_that_only_passes_does_not():
    play(ambush(), "walk A F2").never(UnitRevealed)
    trial = play(ambush("movement", mech("0607"), LURKER), "walk A F3")  # by 0606 and 0605
    trial.never(UnitRevealed)
    assert trial[Battle].units["A"].hex == "0604"


def test_an_enemy_that_walks_into_it_stops_in_the_hex_before():
    trial = ambush()
    assert trial.game.seen_by("attacker").preview("run A F5").refusal is None
    play(trial, "run A F5").then(UnitRevealed, unit="B", how="in-the-way", by="A")
    a = trial[Battle].units["A"]
    assert (a.hex, a.move.mode, a.move.hexes, trial[Battle].waiting) == ("0507", "run", 3, ("B",))


def test_a_route_is_not_plotted_round_it():
    play(ambush("movement", mech("0507"), LURKER), "walk A 0505").never(UnitMoved)


def test_an_enemy_that_lands_on_it_shoves_it_on():
    trial = play(ambush("movement", mech(design="phoenix hawk"), LURKER), "jump A 0506")
    trial.then(UnitRevealed, unit="B", how="in-the-way")
    trial.then(UnitDisplaced, unit="B", hex="0505")
    assert trial[Battle].units["A"].hex == "0506"


def test_a_death_from_above_by_way_of_its_hex_shoves_it_on():
    units = mech("0508", design="phoenix hawk"), LURKER, foe("0505", id="C", shut_down=True)
    trial = play(ambush("movement", *units), "dfa A at C from 0506")
    trial.then(UnitRevealed, unit="B", how="in-the-way")
    assert len({unit.hex for unit in trial[Battle].on_map()}) == 3


def test_a_friend_that_is_pushed_into_it_reveals_it():
    trial = ambush("physical", mech("0508"), LURKER, foe("0507", id="C"))
    assert "B" not in trial[Battle].waiting
    play(trial, "push A C", "hold C").then(UnitRevealed, unit="B", how="disturbed")


@pytest.mark.parametrize("ground", ["heavy woods", "rough", "rubble", "water 2", "mud"])
def test_it_hides_in_cover(ground):
    assert ambush(hexes={"0506": ground})[Battle].units["B"].hidden


@pytest.mark.parametrize("ground", [0, "pavement", "water 1", "light woods, road N"])
def test_it_cannot_hide_in_the_open(ground):
    with pytest.raises(BadInput, match="nothing to hide in at 0506"):
        ambush(hexes={"0506": ground})


@pytest.mark.parametrize("keys", [{"heat": 5}, {"moved": "walk"}, {"hex": None, "facing": None}])
def test_a_position_cannot_hide_a_unit_that_has_given_itself_away_or_is_absent(keys):
    with pytest.raises(BadInput, match="a hidden unit"):
        ambush("weapon", mech(), LURKER | keys)


def deploying(hexes, *units):
    units = units or (mech(None, None), foe(None, None, hidden=True))
    home = {"attacker": "north", "defender": "north"}
    return given(game_file(hexes=hexes, units=units, home=home))


def test_it_deploys_in_secret_and_only_in_cover():
    trial = deploying({"0502": "light woods", "0903": "rough"})
    if trial.game.awaited == ("attacker",):
        trial.when("deploy A 0101 S")
    assert "that has cover" in trial.refuses("deploy B 0601 S").reason
    trial.when("deploy B 0502 S")
    assert "0502" not in told(trial, "attacker")
    assert "0502" in told(trial, "defender")


def test_with_no_cover_in_its_zone_it_is_not_hidden():
    deploying({}).when("deploy A 0101 S").then(UnitRevealed, unit="B", how="no-cover")


def test_an_enemy_that_deploys_on_it_finds_it_and_deploys_again():
    lurker = foe("0502", hidden=True, deployed=True)
    trial = deploying({"0502": "light woods"}, mech(None, None), lurker)
    trial.when("deploy A 0502 S").then(UnitRevealed, unit="B", how="in-the-way")
    assert trial[Battle].waiting == ("A",)


def test_a_bot_plays_the_same_wherever_it_is():
    def move(hex, **keys):
        return turnlog.bot_move(ambush("movement", mech(), foe(hex, **keys)).game, "attacker")

    assert move("0506", hidden=True) == move("1203", hidden=True)
    assert move("0506") != move("1203")


def test_a_bot_lies_in_wait_until_an_enemy_is_near():
    far = ambush("movement", mech("0516"), LURKER)
    assert turnlog.bot_move(play(far, "stay A").game, "defender") == Stay("B")
    assert turnlog.bot_move(play(far, "stay B", "hold A").game, "defender") == Hold("B")
    near = play(ambush("weapon"), "hold A")
    assert turnlog.bot_move(near.game, "defender").target == "A"


def test_it_passes_the_conformance_kit_with_its_place_changed():
    units = (
        mech("0516", deployed=True),
        LURKER | {"deployed": True},
        foe(None, None, id="C", hidden=True),
    )
    hexes = WOODS | dict.fromkeys(("0202", "0302", "0215", "0216", "0316"), "rough")
    text = game_file(hexes=hexes, units=units)
    assert check("hidden-units", text, games=1, moves=8, processes=0).secrets >= 2


@pytest.mark.parametrize("seed", range(2))
def test_bots_finish_a_game_that_then_audits(seed):
    units = [
        {"design": "jenner", "side": side, "hidden": True} for side in ("attacker", "defender")
    ]
    game = GameFile.parse(game_file(units=units)).start(seed=seed)
    turnlog.play_bots(game)
    assert game.events(UnitRevealed)
    assert turnlog.audit(bytes(game.seen_by("attacker"))).findings == ()


@pytest.mark.parametrize(
    ("phase", "own", "idle", "other"),
    [
        ("movement", "stay A", Stay("B"), "walk B 0101"),
        ("weapon", "hold A", Hold("B"), "fire B at A"),
    ],
)
def test_in_its_enemys_branch_it_can_only_lie_low(phase, own, idle, other):
    ahead = turnlog.branch(ambush(phase).game.seen_by("attacker"), seed=1)
    ahead.do(own)
    assert turnlog.legal_moves(ahead) == [idle]
    with pytest.raises(turnlog.Refusal, match="does not know where B hides"):
        ahead.do(other)
    ahead.submit(idle)


def test_bots_play_out_a_seats_branch_without_finding_it():
    game = ambush(**{"last-turn": 2}).game
    ahead = turnlog.branch(game.seen_by("attacker"), seed=1)
    turnlog.play_bots(ahead)
    assert (ahead.result.winner, ahead[Battle].units["B"].hex, game.result) == (None, "", None)
