"""From a game file's keys to the setup."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from itertools import product
from pathlib import Path
from string import ascii_uppercase

from attrs import evolve, field

from turnlog import BadInput, FileFormat, Files, Translation, at_key, frozen
from turnlog.geometry.hexes import Edge
from turnlog_battletech.formats.armoury import Armoury
from turnlog_battletech.formats.game_file_boards import TypedBoards, read_boards
from turnlog_battletech.formats.game_file_sides import Sides
from turnlog_battletech.formats.game_file_units import UnitKeys, lasting
from turnlog_battletech.formats.input_checks import plain_name, within
from turnlog_battletech.model.board import Board
from turnlog_battletech.model.design import Design
from turnlog_battletech.model.mech import Move
from turnlog_battletech.model.setup import Condition, Layout, Position, Setup, Unit
from turnlog_battletech.model.systems import Systems
from turnlog_battletech.plugin import battletech, hidden_units

MOST_UNITS = 100
MOST_TURNS = 9_999
_LANCES = {
    "attacker": ("Warhammer", "Hunchback", "Phoenix Hawk", "Jenner"),
    "defender": ("Marauder", "Griffin", "Hatchetman", "Firestarter"),
}


@frozen
class ForceKeys:
    file: str
    side: str


@frozen
class Keys:
    """A scenario gives its own map and units as the two defaults, which any others replace."""

    boards: TypedBoards = ()
    hexes: Mapping[str, int | str] | None = None
    size: tuple[int, int] | None = None
    units: tuple[UnitKeys, ...] = ()
    forces: tuple[ForceKeys, ...] = ()
    designs: str = ""
    home: Mapping[str, Edge] = field(factory=dict)
    teams: Mapping[str, tuple[str, ...]] = field(factory=dict)
    players: Mapping[str, str] = field(factory=dict)
    exits: tuple[Edge, ...] = ()
    forced_withdrawal: bool = False
    left_out: tuple[str, ...] = ()
    last_turn: int = 0
    position: Position | None = None
    default_boards: tuple[str, ...] = ("winter-pass",)
    default_units: tuple[UnitKeys, ...] = tuple(
        UnitKeys(design, side) for side, lance in _LANCES.items() for design in lance
    )


@battletech.setup
def read_setup(keys: Keys, files: Files) -> Setup:
    if not 0 <= keys.last_turn <= MOST_TURNS:
        raise BadInput(f"last-turn: it must be from 1 to {MOST_TURNS}")
    board, layout = _board(keys, files)
    armoury = Armoury(files.plugins())
    units = _with_ids(list(_units(keys, files, armoury)))
    sides = Sides.of((unit.side for unit in units), keys.teams)
    units = [evolve(unit, side=sides.side(unit.side)) for unit in units]
    if slip := sides.misspelt():
        files.warn(slip)
    for unit in units:
        files.take_on(*armoury.suppliers(unit.design))
    if any(unit.hidden for unit in units):
        files.take_on(hidden_units)
    position = keys.position
    if position:
        if not 1 <= position.turn <= MOST_TURNS:
            raise BadInput(f"position.turn: it must be from 1 to {MOST_TURNS}")
        if position.initiative:
            with at_key("position.initiative"):
                position = evolve(position, initiative=sides.team(position.initiative))

    def check(unit: Unit) -> None:
        with within(f"unit {unit.id}"):
            _check_alive(unit)
            _check_place(unit, units, board)
            _check_moment(unit, position)

    files.each("units", units[: len(keys.units)], check)
    for unit in units[len(keys.units) :]:
        check(unit)
    if len(keys.left_out) > MOST_UNITS:
        raise BadInput(f"left-out lists at most {MOST_UNITS} things")
    with at_key("home"):
        homes = sides.homes(keys.home)
    with at_key("players"):
        players = sides.players(keys.players)
    return Setup(
        board,
        sides.names,
        tuple(map(_with_stance, units)),
        homes,
        keys.exits,
        keys.last_turn,
        position,
        teams=sides.teams,
        players=players,
        layout=layout,
        forced_withdrawal=keys.forced_withdrawal,
        left_out=tuple(plain_name(what, "each of left-out") for what in keys.left_out),
    )


def _read_mms(text: str, folder: Path | None, files: Files) -> Translation:
    from turnlog_battletech.formats.megamek.scenario import read_mms

    return read_mms(text, folder, files)


battletech.supply(FileFormat(".mms", _read_mms))


def _board(keys: Keys, files: Files) -> tuple[Board, Layout | None]:
    # The readers are slow to import, and a replay or an audit needs none of them.
    from turnlog_battletech.maps import sketch

    if keys.hexes is not None or keys.size:
        if keys.boards:
            raise BadInput("`hexes` and `size` take the place of a map: leave out `boards`")
        return sketch(keys.hexes or {}, keys.size), None
    with at_key("boards"):
        return read_boards(keys.boards or keys.default_boards, files)


def _units(keys: Keys, files: Files, armoury: Armoury) -> Iterator[Unit]:
    from turnlog_battletech.files import load_design, load_force
    from turnlog_battletech.formats.megamek.mtf_folder import MtfFolder

    def read(name: str) -> bytes:
        return files.read(name).encode()

    def own_designs() -> Iterable[tuple[str, str]]:
        return files.read_folder(keys.designs, ".mtf") if keys.designs else ()

    library = MtfFolder(files.read_library(".mtf"), armoury)
    folders = (MtfFolder(own_designs(), armoury), library)

    def named(name: str) -> Design:
        """An .mtf that is not beside the game file may be among its `designs`."""
        absent = name.lower().endswith(".mtf") and not files.exists(name)
        found = folders[0].find(name[:-4]) if absent else None
        return found or load_design(name, read, armoury, folders)

    typed = keys.units if keys.units or keys.forces else keys.default_units
    _check_count(len(typed) + len(keys.forces))

    def built(unit: UnitKeys) -> Unit:
        with within(f"unit {unit.id[:20]}") if unit.id else nullcontext():
            unit.check_start(bool(keys.position))
            design = armoury.checked(unit.loaded(named(unit.design)))
            return Unit(
                *(unit.id.strip(), unit.side.strip(), design, unit.gunnery, unit.piloting),
                *(unit.condition(design), unit.hex or "", unit.facing or "N", unit.enters),
                ramming=unit.ramming,
                pilot=plain_name(unit.pilot, "a pilot's name"),
                random_damage=unit.random_damage,
                hidden=unit.hidden,
            )

    yield from files.each("units", typed, built)
    for force in keys.forces:
        folder = ((name, text.encode()) for name, text in own_designs())
        veterans, warnings = load_force(force.file, read, folder, armoury, library)
        for warning in warnings:
            files.warn(warning)
        for v in veterans:
            condition = Condition(
                *(v.armour, v.rear_armour, v.structure, v.shots),
                *(v.hit_slots, v.lost, v.breached, v.pilot_hits),
            )
            skills, pilot = (v.gunnery, v.piloting), plain_name(v.pilot, "a pilot's name")
            yield Unit("", force.side.strip(), v.design, *skills, condition, pilot=pilot)


def _check_count(units: int) -> None:
    if units > MOST_UNITS:
        raise BadInput(f"a game has at most {MOST_UNITS} units, not {units}")


def unit_letters() -> Iterator[str]:
    return ("".join(word) for n in (1, 2) for word in product(ascii_uppercase, repeat=n))


def _with_ids(units: list[Unit]) -> list[Unit]:
    """A unit with no id gets the next free letter."""
    _check_count(len(units))
    taken = [unit.id.upper() for unit in units if unit.id]
    for index, unit in enumerate(units):
        with at_key("units", index):
            _check_id(unit.id, units[:index])
    free = (id for id in unit_letters() if id not in taken)
    return [unit if unit.id else evolve(unit, id=next(free)) for unit in units]


def _check_id(id: str, earlier: list[Unit]) -> None:
    if len(id) > 60 or not id.isprintable() or '"' in id or re.fullmatch(r"[0-9]{3,}", id):
        raise BadInput(f"{id[:60]!r} cannot be an id: keep it short, and unlike a hex")
    if id and any(unit.id.upper() == id.upper() for unit in earlier):
        raise BadInput(f"two units have the id {id}")


def _systems(unit: Unit) -> Systems:
    condition = unit.condition
    return Systems(unit.design, condition.hit_slots, condition.lost, condition.breached)


def _with_stance(unit: Unit) -> Unit:
    """A 'Mech with no gyro or no legs can only be lying down."""
    systems = _systems(unit)
    if set(unit.design.legs) - set(systems.lost) and not systems.gyro_destroyed:
        return unit
    return evolve(unit, condition=evolve(unit.condition, prone=True))


def _check_alive(unit: Unit) -> None:
    systems = _systems(unit)
    if systems.broken("cockpit") or systems.broken("engine") >= 3:
        raise BadInput("that damage destroys it: leave it out")


def _check_place(unit: Unit, units: list[Unit], board: Board) -> None:
    if not unit.hex:
        c = unit.condition
        if c.prone or c.stuck or c.shut_down or c.unconscious or c != lasting(c):
            raise BadInput("a stance or this turn's actions need a hex and a facing")
    elif unit.hex not in board:
        raise BadInput(f"{unit.hex} is off the map, which is {board.width} by {board.height}")
    elif board[unit.hex].impassable:
        raise BadInput(f"{unit.hex} is impassable")
    elif others := [other.id for other in units if other.hex == unit.hex and other is not unit]:
        raise BadInput(f"{others[0]} is in {unit.hex} too")


def _check_moment(unit: Unit, position: Position | None) -> None:
    condition, phase = unit.condition, position.phase if position else "initiative"
    if phase in ("initiative", "movement") and condition.move != Move():
        raise BadInput(f"it cannot have moved before the {phase} phase")
    if phase in ("initiative", "movement", "weapon") and (
        condition.fired or condition.torso != "front" or condition.outside_heat
    ):
        raise BadInput(f"it cannot have twisted, fired or been fired on before the {phase} phase")
    if phase == "end" and condition.outside_heat:
        raise BadInput("the Heat Phase is over: count `outside-heat` in its `heat`")
    if unit.ramming and phase not in ("weapon", "physical"):
        raise BadInput("`ramming` is for a position in the weapon or physical phase")
