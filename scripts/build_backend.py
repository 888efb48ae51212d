"""A setuptools backend that requires mypyc only for wheels, so an editable install is quick."""

import os
import platform

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403

# mypyc reads the types of numpy and msgspec. Each release of it compiles a little differently.
_COMPILER = ["mypy>=2.5,<2.6", "msgspec>=0.19", "numpy>=2.0"]


def get_requires_for_build_wheel(  # type: ignore[no-redef]
    config_settings: dict[str, str | list[str] | None] | None = None,
) -> list[str]:
    is_pure = os.environ.get("DECKHANDS_PURE") == "1"
    can_compile = platform.python_implementation() == "CPython" and not is_pure
    return build_meta.get_requires_for_build_wheel(config_settings) + _COMPILER * can_compile
