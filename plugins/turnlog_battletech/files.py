"""What a game file names: a built-in design or map, or a player's own file.

The caller fetches the files, so nothing here touches a disk. Readers that few games need are
imported where they are used.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from turnlog import BadInput
from turnlog_battletech import catalogue
from turnlog_battletech.formats.armoury import Armoury
from turnlog_battletech.formats.design_toml import read_design
from turnlog_battletech.formats.megamek.mtf import read_mtf
from turnlog_battletech.formats.megamek.mtf_folder import MtfFolder
from turnlog_battletech.maps import read_map
from turnlog_battletech.model.board import Board, join
from turnlog_battletech.model.design import Design
from turnlog_battletech.model.names import shown

if TYPE_CHECKING:
    from turnlog_battletech.formats.megamek.force import Finder, Veteran

Read = Callable[[str], bytes]


def load_design(
    name: str, read: Read, armoury: Armoury | None = None, folders: Sequence[MtfFolder] = ()
) -> Design:
    """The design in an .mtf or .toml file, or the one of that name: built in, or in `folders`."""
    armoury = armoury or Armoury()
    if name.lower().endswith(".mtf"):
        return read_mtf(_text(read(name)), name, armoury)
    if name.lower().endswith(".toml"):
        return read_design(_text(read(name)), name, armoury)
    if built_in := catalogue.find_design(name, armoury):
        return built_in
    for folder in folders:
        if found := folder.find(name):
            return found
    for folder in folders:
        if nearest := folder.nearest(name):
            raise BadInput(f"there is no design '{shown(name)}': did you mean {nearest}?")
    try:
        return catalogue.design(name, armoury)  # which refuses it, with a hint of its own
    except BadInput as error:
        if all(folder.empty for folder in folders):
            raise
        raise BadInput(f"none of your .mtf files is '{shown(name)}', and {error}") from None


def load_boards(names: Sequence[str], read: Read) -> tuple[Board, tuple[str, ...]]:
    """Those .board files, .toml files and built-in maps, joined west to east, and warnings."""
    loaded = {name: load_board(name, read) for name in dict.fromkeys(names)}
    warnings = tuple(warning for _, warning in loaded.values() if warning)
    return join([loaded[name][0] for name in names]), warnings


def load_force(
    name: str,
    read: Read,
    designs: Iterable[tuple[str, bytes]] = (),
    armoury: Armoury | None = None,
    library: MtfFolder | None = None,
) -> tuple[tuple["Veteran", ...], tuple[str, ...]]:
    """The 'Mechs of a .mul file, and warnings. `designs` is the .mtf files to look among."""
    from turnlog_battletech.formats.megamek.force import muster
    from turnlog_battletech.formats.megamek.mul import read_mul

    armoury = armoury or Armoury()
    entries, left_out = read_mul(_text(read(name)), name)
    folder = MtfFolder(((file, _text(data)) for file, data in designs), armoury)
    finders: list[Finder] = [
        folder.find,
        partial(catalogue.find_design, armoury=armoury, in_full=True),
    ]
    if library:
        finders.append(library.find)
    veterans, warnings = muster(entries, finders, armoury, name)
    return veterans, left_out + warnings


def load_board(name: str, read: Read) -> tuple[Board, str | None]:
    """One map, and a warning if it has anything that is not played."""
    if name.lower().endswith(".board"):
        from turnlog_battletech.formats.megamek.board import read_board

        return read_board(_text(read(name)), name)
    if name.lower().endswith(".toml"):
        return read_map(_text(read(name)), name), None
    return catalogue.board(name), None


def _text(data: bytes) -> str:
    # Some real files have stray bytes in their prose, which nothing reads.
    return data.decode("utf-8-sig", errors="replace")
