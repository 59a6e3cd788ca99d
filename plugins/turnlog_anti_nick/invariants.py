"""What holds in every game with snow. `turnlog plugin check snow` tries these after each move."""

from collections import Counter

from turnlog import Game, TurnStarted
from turnlog.geometry.hexes import neighbours
from turnlog_anti_nick import events as e
from turnlog_anti_nick.state import Snow, ground
from turnlog_battletech import Battle


def snow_runs_downhill_and_stops_after_three_flat_hexes(game: Game) -> None:
    board = game[Battle].board
    for ran in _avalanches(game):
        flats = {ran.hex: 0}
        for each in ran.covered[1:]:
            above = [h for h in neighbours(each.hex) if h in flats and board[h].level >= each.level]
            crossed = [flats[hex] + (board[hex].level <= 0) for hex in above]
            assert each.flat in crossed, f"the snow has no way down to {each.hex}"
            assert each.flat < 3, f"the snow covers a fourth level-0 hex, {each.hex}"
            flats[each.hex] = each.flat


def nobody_is_swept_uphill_or_from_beyond_the_snow(game: Game) -> None:
    board, covered = game[Battle].board, set[str]()
    for event in (entry.event for entry in game.entries()) if game[Snow].spent else ():
        if isinstance(event, e.AvalancheRan):
            covered = {each.hex for each in event.covered}
        elif isinstance(event, e.UnitSwept):
            assert event.origin in covered and event.destination in neighbours(event.origin), event
            assert board[event.destination].level <= board[event.origin].level, event


def avalanches_start_high_from_turn_six_and_never_in_mud(game: Game) -> None:
    for entry, view in game.walk():
        if isinstance(entry.event, e.AvalancheTriggered):
            hex = entry.event.hex
            assert view.turn >= 6 and view[Battle].board[hex].level >= 3, entry.event
            assert hex not in view[Snow].mud, entry.event


def no_hill_slides_twice(game: Game) -> None:
    board, slid = game[Battle].board, set[str]()
    for ran in _avalanches(game):
        assert ran.hex not in slid, f"the hill at {ran.hex} slid twice"
        summit = [ran.hex]
        for hex in summit:
            summit += [h for h in board.neighbours(hex) if board[h].level >= 3 and h not in summit]
        slid.update(summit)


def each_turn_has_one_weather(game: Game) -> None:
    rolls: Counter[int] = Counter()
    for entry, view in game.walk():
        if isinstance(entry.event, TurnStarted | e.WeatherRolled):
            rolls[view.turn] += isinstance(entry.event, e.WeatherRolled)
    for turn, count in rolls.items():
        awaited = turn == game.view.turn and game.question is not None
        assert count == 1 or (count == 0 and awaited), f"turn {turn} has {count} weather rolls"


def mud_stays_mud(game: Game) -> None:
    for melted in game.events(e.HexMelted):
        assert ground(game.view, melted.hex) == "mud", melted


def _avalanches(game: Game) -> list[e.AvalancheRan]:
    return game.events(e.AvalancheRan) if game[Snow].spent else []
