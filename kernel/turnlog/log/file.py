"""A log on disk. Nothing is acknowledged before it is synced."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from turnlog.core.errors import BadInput
from turnlog.log.frames import HASH_BYTES

_LOCK_SECONDS = 60


@contextmanager
def reported(path: Path) -> Iterator[None]:
    """Turns the system's complaint about a file into one that names it."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror or error}") from error


def write_new(path: Path, data: bytes, *, force: bool = False, private: bool = False) -> None:
    """The whole file appears at once, or not at all. It replaces another only with `force`."""
    from tempfile import TemporaryDirectory

    with reported(path):
        if not force and os.path.lexists(path):
            raise BadInput(f"{path} already exists; use --force to replace it")
        with TemporaryDirectory(prefix=".turnlog-", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600 if private else 0o666)
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(path)
        _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    from filelock import FileLock

    with reported(path), FileLock(f"{path.resolve()}.lock", timeout=_LOCK_SECONDS):
        yield


@contextmanager
def opened_after(path: Path, size: int, head: bytes) -> Iterator[BinaryIO]:
    """The file, positioned after the part that is already known."""
    with reported(path), path.open("rb") as stream:
        stream.seek(size - HASH_BYTES)
        if stream.read(HASH_BYTES) != head:
            raise BadInput(f"{path} was cut or replaced since it was read")
        yield stream


def append(path: Path, size: int, frames: bytes) -> Path | None:
    """Write after the first `size` bytes. A torn tail goes to a side file, which is returned."""
    with reported(path), path.open("r+b", buffering=0) as stream:
        stream.seek(size)
        aside = _set_aside(path, tail) if (tail := stream.read()) else None
        stream.truncate(stream.seek(size))
        try:
            while frames:
                frames = frames[stream.write(frames) :]
            os.fsync(stream.fileno())
        except OSError:
            stream.truncate(size)
            raise
    return aside


def _set_aside(path: Path, tail: bytes) -> Path:
    names = (path.with_name(f"{path.name}.torn-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    write_new(aside, tail)
    return aside
