"""A replay frees the steps behind it, and works them out again if anything looks back."""

from pathlib import Path

import pytest

import turnlog
from tests.kernel.duel import duel
from tests.kernel.games import loaded, records_of, shortened
from turnlog.engine.registry import finder
from turnlog.log.fold import Fold
from turnlog.log.trail import back_from

REPLAYS = Path(__file__).parents[3] / "replays"


def steps(fold):
    return [
        (link.states, link.seq, link.commands, link.turn, link.rows)
        for link in back_from(fold.last)
    ]


@pytest.mark.parametrize("path", sorted(REPLAYS.glob("*/slips*.replay")), ids=lambda p: p.stem)
def test_a_loaded_game_has_the_steps_of_a_fold_that_kept_them_all(path):
    log = path.read_bytes()
    header, *records = records_of(log)
    fold = Fold(header, finder())
    for count, record in enumerate(records, 1):
        fold.take(record)
        if count % 7 == 0 or count == len(records):
            game = turnlog.load(shortened(log, len(records) - count))
            assert steps(game._history.fold) == steps(fold)


@pytest.mark.parametrize("claims", [0, 1, 61, 62, 63, 64, 130])
def test_a_line_can_be_taken_back_however_many_claims_have_followed_it(claims):
    game = turnlog.start(duel, {"lives": 9}, seed=1)
    before = game.view.to_act
    game.do("shoot")
    for _ in range(claims):
        game.do("claim red is hit")
    ours, theirs = loaded(game), game
    for each in (ours, theirs):
        each.do("take-back")
    assert ours.question is None
    assert ours.view.to_act == before
    assert bytes(ours) == bytes(theirs) == bytes(loaded(ours))
