"""Prints each dependency that users can get, pinned to its lower bound, for `make test-lowest`."""

import sys
import tomllib
from pathlib import Path

PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"
NOT_FOR_USERS = "dev", "bench"


def main() -> None:
    project = tomllib.loads(PYPROJECT.read_text("utf-8"))["project"]
    requirements = project["dependencies"]
    for extra, more in project["optional-dependencies"].items():
        if extra not in NOT_FOR_USERS:
            requirements += more
    for requirement in requirements:
        if ">=" not in requirement:
            sys.exit(f"pyproject.toml gives no lower bound for {requirement}")
        print(requirement.replace(">=", "==", 1))


if __name__ == "__main__":
    main()
