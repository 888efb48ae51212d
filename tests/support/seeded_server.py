"""`deckhands serve`, but with seeded deals."""

from functools import partial

from deckhands.cli import main
from deckhands.server import hall

if __name__ == "__main__":
    hall.Hall = partial(hall.Hall, seed=1)
    main()
