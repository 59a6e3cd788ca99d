"""An audit loads no `lazy` or `drawing` module, so one may hold nothing that bears on play."""

import sys
from types import SimpleNamespace

import pytest

import turnlog
from tests.kernel.duel import duel
from turnlog import Plugin, PluginError

IMPORTS = "from turnlog import TurnStarted, frozen, hooks\nfrom house_plugin import house\n"
RULE = '@house.on(hooks.start)\n@house.rule("omen")\ndef omen(game):\n    """An omen."""'
EVENT = "@house.event\n@frozen\nclass omen: pass"
REDUCER = "@house.reducer\ndef omen(state, event: TurnStarted): return state"
NARRATOR = "@house.narrator\ndef omen(game, event: TurnStarted): return 'Dawn.'"


@pytest.fixture
def late(tmp_path, monkeypatch):
    def add_on(kind, source):
        house = Plugin("house", requires=[duel], **{kind: ["house_late"]})
        (tmp_path / "house_late.py").write_text(IMPORTS + source)
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.setitem(sys.modules, "house_plugin", SimpleNamespace(house=house))
        return house

    yield add_on
    sys.modules.pop("house_late", None)


@pytest.mark.parametrize(
    ("kind", "source"),
    [("lazy", RULE), ("lazy", EVENT), ("lazy", REDUCER), ("drawing", RULE), ("drawing", NARRATOR)],
)
def test_what_would_come_too_late_is_refused_by_name(late, kind, source):
    house = late(kind, source)
    with pytest.raises(PluginError, match=f"omen cannot be in a `{kind}` module"):
        turnlog.manual(turnlog.start("duel", add_ons=[house], plugins=[duel]))


def test_a_narrator_may_be_lazy(late):
    game = turnlog.start("duel", seed=1, add_ons=[late("lazy", NARRATOR)], plugins=[duel])
    assert "Dawn." in [line.text for line in turnlog.report(game)]
