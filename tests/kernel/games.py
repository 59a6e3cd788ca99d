"""Games of the toy plugin, and ways to tamper with them."""

import json
from io import BytesIO

import turnlog
from tests.kernel.duel import duel, mist
from turnlog import GameFile, Key
from turnlog.log.frames import framed, read_log
from turnlog.log.matching import respond
from turnlog.log.records import Input, decoded, encoded
from turnlog.log.seals import to_sign
from turnlog.values.packing import pack

TOYS = [duel, mist]


def typed(*moves, setup="", plugins=TOYS, **options):
    """A duel with table dice."""
    text = "\n".join(['scenario = "duel"', 'dice = "table"', setup, "---", *moves])
    return GameFile.parse(text).start(plugins=plugins, **options)


def played(seed=1, lives=3, **options):
    game = turnlog.start(duel, {"lives": lives}, seed=seed, **options)
    turnlog.play_bots(game)
    return game


def audited(log, plugins=TOYS, **options):
    return turnlog.audit(bytes(log), plugins=plugins, **options)


def loaded(log, *keys, plugins=TOYS):
    game = turnlog.load(bytes(log), plugins=plugins)
    for key in keys:
        game.sign_with(key)
    return game


def signed(dice="sealed", umpire=False, lives=50):
    """A game that every seat has joined, which holds all the keys."""
    game = turnlog.start(duel, {"lives": lives}, dice=dice, signed=True, umpire=umpire)
    keys = {seat: Key() for seat in game.vacant}
    for seat, key in keys.items():
        game.join(key, seat)
    return game, keys


def lines_of(log):
    return [json.loads(line) for line in turnlog.export_log(bytes(log))]


def log_of(lines):
    return turnlog.import_log(map(json.dumps, lines))


def edited(log, seq, **data):
    lines = lines_of(log)
    next(line for line in lines if line.get("seq") == seq)["data"].update(data)
    return log_of(lines)


def frames_of(log):
    return list(read_log(BytesIO(bytes(log))))


def records_of(log):
    return [decoded(frame.body) for frame in frames_of(log)]


def shortened(log, records):
    """Without its last few records."""
    log = bytes(log)
    head = frames_of(log)[-1 - records].head
    return log[: log.index(head) + len(head)]


def forged(log, record, key=None):
    """With one more record, as a client with no scruples would write it."""
    log, body = bytes(log), encoded(record)
    return log + framed(log[-32:], body, key._sign(to_sign(log[-32:], body)) if key else b"")


def forged_input(game, given, by, key=None):
    """With the events that the rules give for an input, whoever may or may not give it."""
    fold = game._history.fold
    steps, question = respond(fold, fold.mark_for(given, by))
    record = Input(by, fold.type_table.number(given), pack(given), steps, question)
    return forged(game, record, key)
