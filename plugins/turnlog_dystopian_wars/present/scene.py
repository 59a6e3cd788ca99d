"""The sea and the fleets as a picture."""

from collections.abc import Iterator, Mapping

from turnlog import View, hooks, plural
from turnlog.geometry.tabletop import Point, degrees, inches, project
from turnlog.scene import (
    Gauge,
    Label,
    Look,
    Note,
    Part,
    Region,
    Rim,
    Row,
    Section,
    Sheet,
    Shown,
    Tabletop,
    Token,
    Trail,
    once,
)
from turnlog_dystopian_wars.model import events as e
from turnlog_dystopian_wars.model.designs import Design
from turnlog_dystopian_wars.model.setup import Setup
from turnlog_dystopian_wars.model.state import Battle, Model
from turnlog_dystopian_wars.plugin import dystopian_wars

_SEA = "#5795bd"
_ISLAND = Look("island", "#a9bf7e", "trees", "#ecdcae", 6)
_WAKE = Look("course", line="#123252", width=2.5, dashed=True)
_ATTACK = Look("attack", line="#c2261c", width=2.5)
_FORCED = Look("displaced", line="#17202b", width=4)


@dystopian_wars.on(hooks.scene)
def scene(game: View, shown: Shown) -> list[Part]:
    battle, setup = game[Battle], game[Setup]
    parts: list[Part] = [
        Tabletop(setup.table.width, setup.table.depth, _SEA, "swell"),
        once(_chart, setup),
        once(_fleets, battle.models, battle.disordered, setup),
        *_action(battle, shown.since(e.SquadronActivated, e.PhaseStarted)),
        Note("Phase", battle.phase),
    ]
    return parts + ([Note("Active", battle.active.squadron)] if battle.active else [])


def _chart(setup: Setup) -> Iterator[Part]:
    yield from (Region(island.area, _ISLAND) for island in setup.islands)
    yield Rim("south", setup.sides[0], setup.sides[0])
    yield Rim("north", setup.sides[1], setup.sides[1])


def _action(battle: Battle, lately: Shown) -> Iterator[Part]:
    def place(model: str) -> list[Point]:
        at = battle.models[model].at
        return [at] if at else []

    yield from (Trail(paused.path, _WAKE) for paused in lately.all(e.ModelPaused))
    yield from (Trail(moved.path, _WAKE) for moved in lately.all(e.ModelMoved))
    for attack in lately.all(e.AttackDeclared):
        for firer in dict.fromkeys(model for model, _ in attack.weapons):
            yield Trail(place(firer) + place(attack.target), _ATTACK)
    for pushed in lately.all(e.ModelDisplaced):
        if pushed.to:
            yield Trail([project(pushed.to, pushed.towards, -pushed.distance), pushed.to], _FORCED)
    match lately.event:
        case e.HitsTaken(model, hits):
            yield from (Label(at, plural(hits, "hit"), "call-out") for at in place(model))
        case e.CriticalSuffered(model, critical):
            yield from (Label(at, critical, "call-out") for at in place(model))


def _fleets(models: Mapping[str, Model], disordered: tuple[str, ...], setup: Setup) -> list[Part]:
    return [
        once(_model, model, setup.designs[model.design], model.squadron in disordered)
        for model in models.values()
    ]


def _model(model: Model, design: Design, disordered: bool) -> Iterator[Part]:
    level = [] if model.level == design.levels[0] else [model.level]
    flags = {"disordered": disordered, "slow": model.slow, "not yet due": model.awaited}
    conditions = [*level, *model.effects, *(flag for flag, holds in flags.items() if holds)]
    status = model.fate or ", ".join(conditions)
    sections = list(_sections(model, design))
    out, destroyed = model.fate is not None, model.fate == "destroyed"
    yield Sheet(model.id, sections, model.side, model.design, status, out, destroyed)
    if model.at and model.fate != "withdrawn":
        yield Token(
            model.id,
            model.side,
            model.at,
            group=model.squadron,
            form="wing" if model.aloft else "hull",
            heading=model.heading,
            radius=model.radius,
            badges=conditions,
            strength=model.hp / design.hp,
            faded=model.under_water,
            out=model.fate is not None,
        )


def _sections(model: Model, design: Design) -> Iterator[Section]:
    gauges = [Gauge("Hull points", max(model.hp, 0), design.hp)]
    if design.ap:
        gauges.append(Gauge("Assault points", model.ap, design.ap))
    facts = {
        "Squadron": model.squadron + (", with the commodore" if model.commodore else ""),
        "Kind": f"{design.size} {design.kind}, {design.points} points",
        "Place": f"{model.at}, heading {degrees(model.heading)}" if model.at else "",
        "Level": model.level,
        "DR / CR": f"{design.dr} / {design.cr}",
        "AA / CC / IR": f"{design.aa} / {design.cc} / {design.ir}",
        "Move / minimum": f"{inches(design.move)} / {inches(design.minimum)}",
        "Turning": f"{design.template} template, limit {inches(design.turn_limit)}",
    }
    yield Section("Model", [*gauges, *(Row(*fact) for fact in facts.items() if fact[1])])
    weapons = [Row(w.name, f"{w.arc}, dice {'/'.join(map(str, w.dice))}") for w in design.weapons]
    yield Section("Weapons", weapons)
