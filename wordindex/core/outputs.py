"""Writing a file so that it is never half written, and never takes the place of one that the user still needs."""

import os
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from errno import EACCES
from pathlib import Path

from wordindex.core.errors import InputError
from wordindex.core.messages import Message


@contextmanager
def replacing(path: Path, scratch: Path) -> Iterator[None]:
    """The block writes `scratch`, which is beside `path`, and takes its place if the block ends normally."""
    try:
        yield
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, scratch)
            _keep_owner(path, scratch)
        os.replace(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


def write_file(file: str, content: bytes, field: str | None = None) -> None:
    """A link is followed, and stays. A pipe or a device, such as /dev/stdout, is simply written to."""
    with _explaining(file, field):
        if os.path.exists(file) and not os.path.isfile(file):
            Path(file).write_bytes(content)
            return
        path = Path(os.path.realpath(file))
        if path.exists() and not os.access(path, os.W_OK):  # A rename would pass over that.
            raise PermissionError(EACCES, os.strerror(EACCES))
        scratch = path.with_name(f".wordindex-{uuid.uuid4().hex[:12]}")
        with replacing(path, scratch):
            scratch.write_bytes(content)


def refuse_to_lose(file: str, why_kept: Callable[[Path], Message | None], field: str) -> None:
    """`why_kept` says why an earlier file is worth more than the new one. An empty file has nothing to lose."""
    with _explaining(file, field):
        path = Path(file)
        if path.is_file() and path.stat().st_size and (cause := why_kept(path)):
            template = "{file} {cause}, so it was left alone[; name another file, or give <force> to replace it]."
            raise InputError.of("bad_file", template, field, file=file, cause=cause)


@contextmanager
def _explaining(file: str, field: str | None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        template = "Cannot write {file} ({cause})."
        raise InputError.of("unwritable_file", template, field, file=file, cause=error.strerror) from None


def _keep_owner(path: Path, scratch: Path) -> None:
    """Root may keep both, and anyone else the group if they are in it. Windows has neither."""
    status = path.stat()
    for owner in (-1, status.st_uid) if hasattr(os, "chown") else ():
        with suppress(OSError):
            os.chown(scratch, owner, status.st_gid)
