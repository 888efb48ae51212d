"""`deckhands serve`, but with seeded deals."""

from functools import partial

from deckhands.cli import main
from deckhands.server import startup

if __name__ == "__main__":
    startup.Server = partial(startup.Server, seed=1)
    main()
