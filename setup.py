"""Compiles the engine with mypyc where it can. All else about the package is in pyproject.toml.

An editable install is never compiled, since a stale library would hide edits. Nor is any install
with DECKHANDS_PURE=1. With DECKHANDS_PURE=0, a failure to compile is an error.
"""

import os
import platform
import sys
from pathlib import Path
from typing import Any

from setuptools import setup
from setuptools.command.build_ext import build_ext

# No module here may define a class that users subclass, or a type that msgspec decodes.
COMPILED = {
    "core": "build game match moves pack rng seats state turn_order",
    "games/sea_of_lies": (
        "by_hand cards declarations effects event_log game moves position rules trail"
    ),
    "games/sunken_crown": (
        "aims by_hand cards challenge effects event_log game legal_moves moves position "
        "powers resolution rules sampling steps"
    ),
    "bots": "features float_sums normal playout seat",
    "bots/sea_of_lies": "easy evaluation features payoffs",
    "bots/sunken_crown": "appraisal easy endgame features move_rater odds position_features search",
    "lab": "simulate",
    "adapters": "episodes rows turns",
    "adapters/writers": "sea_of_lies sunken_crown writer",
}
MYPY_FLAGS = ["--follow-imports=silent", "--ignore-missing-imports"]
# Floats must round as Python's do, so that both builds play the same games.
UNIX_FLAGS = ["-ffp-contract=off"]
LINUX_FLAGS = ["-fno-semantic-interposition", "-fno-plt", "--param=max-inline-insns-auto=60"]
PURE = os.environ.get("DECKHANDS_PURE", "")


def give_up(error: BaseException) -> None:
    if PURE == "0":
        raise error
    print(f"Deckhands stays in pure Python, since it cannot be compiled: {error}")


class AllOrNothing(build_ext):
    """The modules are shims round one library, so some of them are worse than none."""

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            give_up(error)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


def extensions() -> list[Any]:
    is_wanted = PURE != "1" and {"bdist_wheel", "build_ext"} & set(sys.argv)
    if not is_wanted or platform.python_implementation() != "CPython":
        return []
    files = [
        f"src/deckhands/{folder}/{name}.py"
        for folder, names in COMPILED.items()
        for name in names.split()
    ]
    try:
        from mypyc.build import mypycify

        modules = mypycify(
            [*MYPY_FLAGS, *files],
            opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"),
            debug_level="0",
            group_name="deckhands._engine",
        )
    except (ImportError, SystemExit) as error:
        give_up(error)
        return []
    for module in modules:
        module.extra_compile_args += UNIX_FLAGS * (os.name == "posix")
        module.extra_compile_args += LINUX_FLAGS * (sys.platform == "linux")
    return modules


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
