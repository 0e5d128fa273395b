"""Writing a file so that no one ever finds half of it."""

import os
from pathlib import Path


def write_whole(path: Path, text: str) -> None:
    """The old file stays whole until the new one is."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from None
