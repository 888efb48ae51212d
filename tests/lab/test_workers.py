"""Many games on many workers: the results never depend on who played them."""

import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest
from distributed import Client
from support.chores import die_once, slowly
from support.clusters import local_cluster

from deckhands.lab import workers
from deckhands.lab.workers import Workers

COMMANDS = [
    "simulate crown --bots easy,random --games 20",
    "ladder lies --bots random,normal --games 40",
    "lab crown --bots random --games 19 --set sunsets=2",
]


def numbers_of(run, command, *options):
    found = json.loads(run(*command.split(), "--seed", 3, "--json", *options).stdout)
    return found | {"seconds": 0}


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with local_cluster(tmp_path_factory.mktemp("dask")) as started:
        yield started


@pytest.mark.parametrize("command", COMMANDS)
def test_processes_and_a_cluster_give_what_one_process_does(run, dask, command, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_TO_START", 0)
    alone = numbers_of(run, command, "--jobs", 1)
    assert numbers_of(run, command, "--jobs", 3) == alone
    assert numbers_of(run, command, "--scheduler", dask.scheduler_address) == alone


def test_a_dask_worker_that_is_killed_loses_nothing(dask, tmp_path):
    with Client(dask, set_as_default=False) as client:
        before = set(client.run(os.getpid).values())
    with Workers(scheduler=dask.scheduler_address) as crew:
        batches = list(crew.run(partial(die_once, tmp_path / "died", 30), 200))
    assert [number for batch in batches for number in batch] == list(range(200))
    assert int((tmp_path / "died").read_text()) in before


def test_a_process_that_is_killed_is_reported_in_words(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_TO_START", 0)
    with Workers(2) as crew:
        batches = list(crew.run(partial(die_once, tmp_path / "died", 30), 200))
    assert (batches[0], crew.stopped, "ended from outside" in crew.mishap) == ([0], True, True)


@pytest.mark.parametrize("loss", ["scheduler", "workers"])
def test_a_cluster_that_is_lost_leaves_the_games_so_far(tmp_path, monkeypatch, loss):
    monkeypatch.setattr(workers, "_PATIENCE_WITH_LOSSES", 0.05)
    done = []
    with (
        local_cluster(tmp_path, processes=False) as dask,
        Workers(scheduler=dask.scheduler_address) as crew,
    ):
        for batch in crew.run(slowly, 10**9):
            if not done:
                dask.close() if loss == "scheduler" else dask.scale(0)
            done += batch
    assert (done[0], "cluster was lost" in crew.mishap) == (0, True)


def test_a_scheduler_that_is_not_there_is_reported_in_words(run, monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE", 0.2)
    result = run("simulate", "lies", "--scheduler", "nonsense://127.0.0.1:0")
    assert (result.exit_code, "no Dask scheduler answers" in result.stderr) == (1, True)


def test_a_stop_keeps_the_first_results_without_a_gap(monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_TO_START", 0)
    done = []
    with Workers(2) as crew:
        for batch in crew.run(slowly, 10**9):
            done += batch
            crew.stopped = len(done) > 20
    assert done == list(range(len(done)))


# The command presses Ctrl-C at its own process group, once some games are in.
CTRL_C = """
import os, signal, sys
from deckhands.cli import main
from deckhands.lab.workers import Workers

def run(self, work, count, run=Workers.run):
    for number, batch in enumerate(run(self, work, count)):
        yield batch
        if number == 4:
            os.killpg(0, signal.SIGINT)

Workers.run = run
main(sys.argv[1:])
"""


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="Windows has no process groups")
@pytest.mark.parametrize("command", ["simulate", "lab"])
def test_ctrl_c_reports_on_the_games_that_were_finished(run, command):
    options = f"{command} lies --players 4 --bots random --seed 1 --json --jobs 2 --games".split()
    ended = subprocess.run(
        [sys.executable, "-c", CTRL_C, *options, str(10**9)],
        capture_output=True,
        text=True,
        start_new_session=True,
    )
    report = json.loads(ended.stdout)
    assert (ended.returncode, ended.stderr.count("\n")) == (130, 1), ended.stderr
    whole = json.loads(run(*options, report["games"]).stdout)
    if command == "lab":
        assert report["tables"] == [one for one in whole["tables"] if one["id"] != "skill"]
    else:
        assert report["wins"] == whole["wins"]
