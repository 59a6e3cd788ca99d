"""Makes plugins look installed, to this process and to those that it starts."""

import os
from pathlib import Path

ROOT = Path(__file__).parents[3]


def install(monkeypatch, folder, points):
    """`points` maps each entry point's name to its `module:attribute`."""
    distribution = "_".join(["fixture", *points]).replace("-", "_")
    info = folder / f"{distribution}-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {distribution}\nVersion: 1\n")
    lines = (f"{name} = {target}" for name, target in points.items())
    (info / "entry_points.txt").write_text("\n".join(["[turnlog]", *lines]))
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", f"{folder}{os.pathsep}{ROOT}", prepend=os.pathsep)
