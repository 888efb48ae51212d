"""Where the terminal keeps its saved games, its tickets and its language."""

import os
from pathlib import Path
from typing import Final

from platformdirs import user_data_path

HOME_VARIABLE: Final = "DECKHANDS_HOME"


def data_folder() -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or user_data_path("deckhands", appauthor=False))
