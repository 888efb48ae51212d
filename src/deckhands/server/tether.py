"""Runs a program until our standard input closes, so that it ends even if its server is killed."""

import os
import signal
import subprocess
import sys
import threading


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then lets go
    program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def end_with_the_server() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.kill()

    threading.Thread(target=end_with_the_server, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(main())
