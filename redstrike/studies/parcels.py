"""All that a worker needs, as bytes: the scenarios whole, and the user's code."""

import pickle
import sys
import zlib
from collections.abc import Sequence
from importlib.machinery import PathFinder
from importlib.metadata import version
from types import ModuleType

import attrs
import cloudpickle  # type: ignore[import-untyped, unused-ignore]

from redstrike.loading.parts import from_saved
from redstrike.studies.design import StudyError
from redstrike.studies.entrants import is_users_file, told
from redstrike.studies.matches import Match


def pack(matches: Sequence[Match], *, remote: bool) -> bytes:
    """A module of the user's goes in the parcel unless the worker can import it."""
    plain = [
        attrs.asdict(match, recurse=False) | {"scenario": match.scenario.to_dict()}
        for match in matches
    ]
    registered = cloudpickle.list_registry_pickle_by_value()
    carried = [
        module
        for name, module in list(sys.modules.items())
        if _is_users(name, module) and name not in registered
        if remote or not PathFinder.find_spec(name.partition(".")[0])
    ]
    try:
        for module in carried:
            cloudpickle.register_pickle_by_value(module)
        content = cloudpickle.dumps(plain)
    except Exception as error:
        raise StudyError(f"an agent or a house rule can't go to a worker: {told(error)}") from error
    finally:
        for module in carried:
            cloudpickle.unregister_pickle_by_value(module)
    return zlib.compress(pickle.dumps((version("redstrike"), content)), level=1)


def _is_users(name: str, module: object) -> bool:
    if not isinstance(module, ModuleType) or module.__name__ != name:
        return False
    file = vars(module).get("__file__") or ""
    return file.endswith(".py") and is_users_file(file)


def unpack(parcel: bytes) -> list[Match]:
    release, content = pickle.loads(zlib.decompress(parcel))
    if release != (own := version("redstrike")):
        raise StudyError(f"it has redstrike {own}, and the study needs {release}")
    return [
        Match(**each | {"scenario": from_saved(each["scenario"])}) for each in pickle.loads(content)
    ]
