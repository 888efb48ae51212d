"""Work for other processes, which must be able to import it."""

import os
import time


def slowly(numbers):
    time.sleep(0.01 * len(numbers))
    return list(numbers)


def die_once(mark, at, numbers):
    if at in numbers and not mark.exists():
        mark.write_text(str(os.getpid()))
        os.kill(os.getpid(), 9)
    return list(numbers)
