"""The workload on PyPI's `eventsourcing`: one aggregate on SQLite, with its defaults."""

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from tests.benchmarks.workload import UNITS


class Battle(Aggregate):
    def __init__(self):
        self.turn = 0
        self.places = dict.fromkeys(UNITS, 0)
        self.damage = dict.fromkeys(UNITS, 0)

    @event("TurnStarted")
    def start_turn(self, turn):
        self.turn = turn

    @event("DiceRolled")
    def roll(self, purpose, faces):
        pass

    @event("Moved")
    def move(self, unit, place):
        self.places[unit] = place

    @event("Damaged")
    def hurt(self, unit, points):
        self.damage[unit] += points


def _application(path):
    return Application(
        env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}
    )


def record(script, path):
    battle, application = Battle(), _application(path)
    for unit, target, first, second in script:
        battle.start_turn(battle.turn + 1)
        battle.roll("move", list(first))
        battle.move(unit, battle.places[unit] + sum(first))
        battle.roll("damage", list(second))
        battle.hurt(target, sum(second))
    application.save(battle)
    application.close()
    return battle.id


def replay(path, battle_id):
    application = _application(path)
    battle = application.repository.get(battle_id)
    application.close()
    return {"turn": battle.turn, "places": battle.places, "damage": battle.damage}
