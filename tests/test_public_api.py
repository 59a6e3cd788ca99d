"""The public surface only grows, and only on purpose. Our plugins use nothing else."""

import ast

import pytest

from tests.public_api import KERNEL, PACKAGES, RELEASED, ROOT, broken, surface


@pytest.fixture(scope="module")
def now():
    return surface()


def test_all_that_was_released_still_stands(now):
    assert broken(RELEASED.read_text().splitlines(), now) == []


def test_nothing_becomes_public_by_accident(now):
    assert RELEASED.read_text().splitlines() == now, "run python -m tests.public_api"


@pytest.mark.parametrize(
    ("today", "breaks"),
    [("f a b= c=", False), ("f a b= c", True), ("f a b", True), ("f a", True), ("g a b=", True)],
)
def test_only_a_new_parameter_with_a_default_is_no_break(today, breaks):
    assert bool(broken(["f a b="], [today])) == breaks


@pytest.mark.parametrize("package", PACKAGES)
def test_a_plugin_imports_only_public_names_from_other_packages(package, now):
    public = {line.split()[0] for line in now}
    public |= {name.rpartition(".")[0] for name in public} | set(KERNEL)
    imported = {
        f"{node.module}.{alias.name}"
        for path in (ROOT / "plugins" / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("turnlog")
        if node.module.partition(".")[0] != package
        for alias in node.names
    }
    assert "turnlog.Plugin" in imported
    assert imported - public == set()
