"""Writing a file so that no one ever finds half of it."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, text: str) -> None:
    """The old file stays whole until the new one is, and passes on its permissions.

    Only a process that is killed outright leaves its draft behind.
    """
    target = Path(os.path.realpath(path))  # or a link would be replaced, and its file left behind
    draft = target.parent / f".{target.name[:50]}.{secrets.token_hex(4)}.tmp"
    try:
        with draft.open("w", encoding="utf-8") as file:
            with suppress(OSError):  # there may be no old file, or no permissions on this disk
                shutil.copymode(target, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
