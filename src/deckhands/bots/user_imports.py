"""Imports a user's code as it was when the run began, in whichever process plays it.

Python would keep a module for the life of a Dask worker, read an edited file in a process that
starts late, and give two bots the same `helpers.py`. So each bot's source is read once, travels
with it, and is imported apart from any other's. Installed libraries are imported as usual.
"""

import secrets
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from hashlib import blake2s
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from threading import RLock
from types import CodeType, ModuleType
from typing import ClassVar, Final, NamedTuple

_running: Final[ContextVar["UserCode | None"]] = ContextVar("user_code", default=None)
_swapping: Final = RLock()


class _File(NamedTuple):
    path: Path
    source: bytes


class UserCode:
    """A user's bot file or module, named from `folder`, and the user's modules that it imports."""

    _in_place: ClassVar["UserCode | None"] = None  # whose modules are in `sys.modules`

    def __init__(self, source: str, folder: Path, run: str = "") -> None:
        self._identity = source, folder, run or secrets.token_hex(8)
        self.file = folder / source if source.endswith(".py") else None
        self._root = self.file.parent if self.file else folder
        digest = blake2s(bytes(folder / source)).hexdigest()[:12]
        self._name = f"own_bot_{digest}" if self.file else source
        self._files: dict[str, _File] = {}
        self._names: set[str] = set()  # of those files, and of the folders that are their packages
        self._set_aside: dict[str, ModuleType] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return _received, self._identity, dict(self._files)

    def __setstate__(self, files: dict[str, _File]) -> None:
        self._files = files | self._files

    @property
    def is_read(self) -> bool:
        return bool(self._files)

    def module(self) -> ModuleType:
        with _swapping, self.running():
            if self.file and self._name not in self._files:
                self._files[self._name] = _File(self.file, self.file.read_bytes())
            invalidate_caches()
            return import_module(self._name)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Wrap every call of the user's code in this, since a function may import too."""
        with _swapping:
            if UserCode._in_place is not self:
                self._take_place_of(UserCode._in_place)
        before = _running.set(self)
        try:
            yield
        finally:
            _running.reset(before)

    def spec_for(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        """None for a module that Python should import in its own way."""
        if name not in self._files:
            if (spec := _usual_spec(name, path)) is None or not self._is_users(spec):
                return None
            self._names.add(name)
            if spec.origin is None:  # a package that is only a folder
                return None
            self._files[name] = _File(Path(spec.origin), Path(spec.origin).read_bytes())
        self._names.add(name)
        file = self._files[name]
        return spec_from_file_location(name, file.path, loader=_Loader(name, file))

    def _is_users(self, spec: ModuleSpec) -> bool:
        package = spec.name.partition(".")[0]
        if spec.origin is not None and not isinstance(spec.loader, SourceFileLoader):
            return False  # compiled, and so never imported twice
        if package != spec.name:
            return package in self._names
        if package in sys.stdlib_module_names:
            return False
        folder = Path(next(iter(spec.submodule_search_locations or [spec.origin or ""]))).parent
        is_installed = folder != self._root and any(folder.glob("*.dist-info"))
        return not is_installed or package == self._name.partition(".")[0]

    def _take_place_of(self, other: "UserCode | None") -> None:
        if other is None:
            sys.meta_path.insert(0, _Finder())
        else:
            names = [name for name in other._names if name in sys.modules]
            other._set_aside = {name: sys.modules.pop(name) for name in names}
            with suppress(ValueError):
                del sys.path[~sys.path[::-1].index(str(other._root))]  # the entry that we added
        sys.modules.update(self._set_aside)
        sys.path.append(str(self._root))  # last, so that no file there hides one of our imports
        UserCode._in_place = self


@lru_cache(maxsize=16)
def _received(source: str, folder: Path, run: str) -> UserCode:
    """Unpickles a `UserCode`. It is cached, so a worker imports the code once in each run."""
    return UserCode(source, folder, run)


def _usual_spec(name: str, path: Sequence[str] | None) -> ModuleSpec | None:
    finders = (finder for finder in sys.meta_path if not isinstance(finder, _Finder))
    return next(filter(None, (finder.find_spec(name, path) for finder in finders)), None)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return code.spec_for(name, path) if (code := _running.get()) else None


class _Loader(SourceFileLoader):
    """Loads the saved source. A .pyc file could miss an edit made within a second of the last."""

    def __init__(self, name: str, file: _File) -> None:
        super().__init__(name, str(file.path))
        self._source = file.source

    def get_code(self, fullname: str | None) -> CodeType:
        return self.source_to_code(self._source, self.path)
