from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples"
REAL = Path(__file__).parents[5] / "shared" / "megamek"

needs_real_files = pytest.mark.skipif(not REAL.is_dir(), reason="MegaMek's own files are absent")


def sample(name, *changes):
    """A sample's text, with each (old, new) change made once."""
    text = (SAMPLES / name).read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def read_real(path):
    return (REAL / path).read_bytes()
