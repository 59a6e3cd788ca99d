"""However a file is mangled, it loads or is refused with a printable message."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.plugins.battletech.files.support import sample
from turnlog import BadInput
from turnlog_battletech.files import load_boards, load_design, load_force

LOADERS = {
    "marten.mtf": load_design,
    "marten.toml": load_design,
    "ford.board": lambda name, read: load_boards([name], read),
    "ford.toml": lambda name, read: load_boards([name], read),
    "lance.mul": lambda name, read: load_force(name, read, [("m", sample("marten.mtf").encode())]),
}
junk = st.text('0159-:;"<>=[]. \n\x1bé', max_size=6)


@pytest.mark.parametrize("name", LOADERS)
@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.integers(0, 1999), st.integers(0, 12), junk)
def test_a_mangled_file_never_gives_a_traceback(name, start, cut, inserted):
    text = sample(name)
    start %= len(text)
    try:
        LOADERS[name](name, lambda _: (text[:start] + inserted + text[start + cut :]).encode())
    except BadInput as error:
        assert str(error).startswith(name) and str(error).isprintable()
