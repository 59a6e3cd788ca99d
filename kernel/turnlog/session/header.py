"""From a scenario and its setup keys to the header of a log."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, get_args

from turnlog.engine.kernel import kernel
from turnlog.engine.plugin import Plugin
from turnlog.engine.registry import finder
from turnlog.engine.rulebook import DiceMode, Rulebook, Settings, combined, in_order
from turnlog.log.records import FORMAT, Header, Revision
from turnlog.log.type_table import type_names
from turnlog.session import stored_setup
from turnlog.session.files import Files
from turnlog.session.on_demand import demanded
from turnlog.session.setups import read_setups, suppliers
from turnlog.session.stray_keys import advised
from turnlog.values import limits
from turnlog.values.errors import BadInput
from turnlog.values.names import folded
from turnlog.values.packing import check_loggable, record_of
from turnlog.values.reading import BadValue
from turnlog.values.toml import read_toml


def plugins_of(
    scenario: str | Plugin, add_ons: Iterable[str | Plugin] = (), plugins: Iterable[Plugin] = ()
) -> tuple[Plugin, ...]:
    """The plugins of such a game, in order. `plugins` are at hand without being installed."""
    find = finder(plugins)
    first, *others = (find(p) if isinstance(p, str) else p for p in (scenario, *add_ons))
    return combined(first, others)


def new_header(
    scenario: str | Plugin,
    setup: Mapping[str, Any] | None = None,
    *,
    dice: DiceMode = "seeded",
    seed: int | None = None,
    rulings: Mapping[str, str] | None = None,
    add_ons: Iterable[str | Plugin] = (),
    folder: str | Path | None = None,
    plugins: Iterable[Plugin] = (),
    signed: bool = False,
    umpire: bool = False,
) -> tuple[Header, tuple[Plugin, ...], list[str]]:
    """The header, the plugins that it names, and the warnings from reading the setup."""
    if dice not in get_args(DiceMode):
        raise BadInput(f"dice must be one of {', '.join(get_args(DiceMode))}")
    if seed is not None and (type(seed) is not int or not 0 <= seed <= limits.LARGEST_NUMBER):
        raise BadInput(f"the seed must be from 0 to {limits.LARGEST_NUMBER}")
    at_hand = tuple(plugins)
    main = finder(at_hand)(scenario) if isinstance(scenario, str) else scenario
    members = plugins_of(main, add_ons, at_hand)
    warnings: list[str] = []
    if setup and stored_setup.KEY in setup:
        listed, setups, position = stored_setup.read_stored(setup, finder((*at_hand, *members)))
        if strays := [plugin.name for plugin in members if plugin not in listed]:
            raise BadInput(f"stored.plugins: it must list {', '.join(strays)}")
        members = in_order(listed)
    else:
        keys = with_defaults(setup or {}, members)
        members = in_order([*members, *demanded(members, keys)])
        files = Files(
            None if folder is None else Path(folder),
            (p.data for p in reversed(members) if p.data),
            partial(suppliers, members, at_hand),
        )
        try:
            members, setups = read_setups(members, keys, files)
        except BadValue as error:
            raise advised(error, members, setup or {}) from None
        position, warnings = "position" in map(folded, keys), files._warnings
    book = Rulebook(members, Settings(rulings=rulings or {}))
    setup_classes = (plugin._setup.cls for plugin in members if plugin._setup)
    for cls in (*setup_classes, *(c for (p, _), c in book.types.items() if p != kernel.name)):
        check_loggable(record_of(cls))
    header = Header(
        format=FORMAT,
        scenario=main.name,
        plugins=tuple(Revision(plugin.name, plugin.revision) for plugin in members),
        rulings=book.readings,
        dice=dice,
        seed=seed,
        position=position,
        setup=setups,
        types=type_names(book),
        rules=tuple(book.rules),
        signed=signed or umpire or dice == "sealed",
        umpire=umpire,
    )
    return header, members, warnings


def with_defaults(setup: Mapping[str, Any], plugins: Iterable[Plugin]) -> dict[str, Any]:
    defaults: dict[str, Any] = {}
    for plugin in plugins:
        given = plugin._defaults or {}
        if isinstance(given, str):
            given = read_toml(Files(plugin.data, ()).read(given))
        defaults |= {folded(key): value for key, value in given.items()}
    typed = set(map(folded, setup))
    return {key: value for key, value in defaults.items() if key not in typed} | dict(setup)
