"""Add-ons that a game takes on because its setup has their keys."""

from collections.abc import Collection, Iterable, Sequence

from turnlog.engine.plugin import Plugin
from turnlog.engine.rulebook import in_order
from turnlog.values.names import folded
from turnlog.values.packing import record_of


def spare_keys(plugins: Sequence[Plugin]) -> dict[Plugin, set[str]]:
    """Each plugin that is there on demand, with those of its keys that no other plugin reads.

    So a scenario keeps a key of its own, even if such an add-on gains one of that name.
    """
    optional = [
        member
        for plugin in plugins
        for member in in_order(plugin._on_demand)
        if member not in in_order([plugin])
    ]
    taken = keys_of(plugin for plugin in plugins if plugin not in optional)
    return {plugin: keys_of([plugin]) - taken for plugin in optional}


def demanded(plugins: Sequence[Plugin], keys: Collection[str]) -> list[Plugin]:
    """The add-ons that these top-level keys call for."""
    spare, given = spare_keys(plugins), set(map(folded, keys))
    return [
        add_on
        for plugin in plugins
        for add_on in plugin._on_demand
        if any(given & spare.get(member, set()) for member in in_order([add_on]))
    ]


def keys_of(plugins: Iterable[Plugin]) -> set[str]:
    classes = (plugin._typed_setup for plugin in plugins if plugin._typed_setup)
    return {folded(name).strip("-") for cls in classes for name in record_of(cls).fields}
