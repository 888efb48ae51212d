"""The server's side of the pack editor, and packs of every kind at a table."""

import asyncio
import json
import threading
from contextlib import closing
from http.client import HTTPConnection
from urllib.request import urlopen

import psutil
import pytest
from support.clients import http
from support.servers import PATIENCE, Clock, eventually, server_here

from deckhands.games import GAMES
from deckhands.packs.exporting import MEDIA_TYPES, exported
from deckhands.packs.loading import house_pack
from deckhands.server.balance import seconds_for_one
from deckhands.server.work_queues import WorkQueue
from deckhands.service import editor
from deckhands.service.editor import preview
from deckhands.service.limits import Limits


def test_a_draft_is_previewed_exported_and_read_back(serve):
    api = f"{serve().url}/api/v1"
    draft = http(f"{api}/workshops/sea-of-lies")[1]["house"]
    draft["cards"][1] |= {"feat": "gian 2", "rumor": "Steal two crew from the poorest."}
    preview = http(f"{api}/packs/preview", draft)[1]
    (problem,) = preview["review"]["problems"]
    assert (problem["card"], problem["field"], problem["did_you_mean"]) == (2, "feat", "gain 2")
    sketch = preview["sketches"][1]
    assert sketch["face"]["lines"][1]["text"] == "Steal 2 crew from the poorest rival."
    assert sketch["recipes"]["rumor"]["options"][0][0]["step"] == "steal N from the poorest"
    assert http(f"{api}/packs/export?as=a4", draft)[0] == 422
    for kind in MEDIA_TYPES:
        file = http(f"{api}/packs/export?as={kind}", draft)[1]
        assert http(f"{api}/packs/read", file)[1]["draft"] == draft


def test_bad_requests_are_refused_in_words(serve):
    api, draft = f"{serve().url}/api/v1", {"game": "sea-of-lies"}
    for reply, status, words in (
        (http(f"{api}/workshops/chess"), 422, "chess"),
        (http(f"{api}/packs/preview", {"game": "chess"}), 422, "chess"),
        (http(f"{api}/packs/preview", draft | {"cards": [{"swords": 1}]}), 400, "swords|cards"),
        (http(f"{api}/packs/export?as=pdf", draft), 400, "xlsx"),
        (http(f"{api}/packs/export?as=csv", draft | {"cards": [{}] * 501}), 422, "at most 500"),
        (http(f"{api}/packs/read", b"name,swords,feat,power\nAl,1,gain 1,9"), 422, "power"),
        (http(f"{api}/packs/read", b"PK\x03\x04"), 422, "damaged"),
    ):
        assert reply[0] == status
        assert any(word in reply[1]["text"] for word in words.split("|"))


def test_a_table_takes_every_kind_of_file(serve, database):
    server = serve()
    api = f"{server.url}/api/v1"
    ticket = http(f"{api}/tables", {"name": "Ann"})[1]
    for kind in MEDIA_TYPES:
        data = {**house_pack(GAMES["sunken-crown"]).data, "name": kind}
        address = f"{api}/tables/{ticket['code']}/pack"
        assert http(address, exported(data, kind), "PUT", ticket["token"])[0] == 204
    stored = [json.loads(data)["name"] for (data,) in database.sql("SELECT data FROM packs")]
    assert sorted(stored) == sorted(MEDIA_TYPES)


def checking(server, query=""):
    """A check of the house pack that has begun: its reply, and its process."""
    api = f"{server.url}/api/v1"
    draft = json.dumps(http(f"{api}/workshops/sea-of-lies")[1]["house"]).encode()
    reply = urlopen(f"{api}/packs/balance{query}", draft, timeout=PATIENCE)
    assert json.loads(reply.readline())["progress"] < 1
    return reply, psutil.Process(server.process.pid).children()


def test_a_check_of_the_balance_that_runs_out_of_time_reports_on_its_games_so_far(serve):
    reply, _ = checking(serve("--limit", "balance-games=1000000000,balance-seconds=1"))
    with reply:
        balance = json.loads(reply.readlines()[-1])["balance"]
    assert "as many as there was time for" in balance["about"]
    assert all(one["low"] <= one["win_rate"] <= one["high"] for one in balance["standings"])
    assert balance["page"].startswith("<!doctype html>")


@pytest.mark.slow
def test_a_check_of_the_balance_answers_in_its_owners_language(serve):
    reply, _ = checking(serve("--limit", "balance-games=5"), "?language=pt-BR")
    with reply:
        balance = json.loads(reply.readlines()[-1])["balance"]
    assert balance["about"].startswith("Os bots de nível normal jogaram 5 partidas")
    assert balance["page"].startswith('<!doctype html><html lang="pt-BR">')


@pytest.mark.slow
def test_a_check_runs_alone_and_behind_the_tables_and_ends_when_its_client_leaves(serve):
    server = serve("--limit", "balance-games=1000000000,balance-queue=2")
    api, (reply, (worker,)) = f"{server.url}/api/v1", checking(server)
    draft = http(f"{api}/workshops/sea-of-lies")[1]["house"]
    assert worker.nice() == 10
    body = json.dumps(draft).encode()
    second, third = (urlopen(f"{api}/packs/balance", body, timeout=PATIENCE) for _ in range(2))
    assert [json.loads(one.readline())["place"] for one in (second, third)] == [1, 2]
    assert psutil.Process(server.process.pid).children() == [worker]
    assert http(f"{api}/packs/balance", draft)[0] == 429
    assert http(f"{api}/packs/balance", draft | {"cards": []})[0] == 422
    second.close()
    assert any(json.loads(line)["place"] == 1 for line in third)
    reply.close()
    worker.wait(PATIENCE)
    with third:
        assert any(json.loads(line)["games"] for line in third)


def test_checks_share_the_time_while_others_wait():
    assert [seconds_for_one(Limits(), checks) for checks in (1, 2, 40)] == [90, 45, 15]


async def test_nothing_waits_behind_previews_and_abandoned_ones_are_dropped(database, monkeypatch):
    computed, may_finish, asked = [], threading.Event(), []

    def held_preview(draft, plays):
        computed.append(draft.name)
        assert plays or may_finish.wait(PATIENCE)
        return preview(draft, False)

    async def noted_run(self, work, run=WorkQueue.run):
        asked.append(asyncio.current_task())
        return await run(self, work)

    monkeypatch.setattr(editor, "preview", held_preview)
    monkeypatch.setattr(WorkQueue, "run", noted_run)
    async with server_here(database, Clock()) as (_, url):

        async def ask_for_preview(name):
            connection = HTTPConnection(url.removeprefix("http://"), timeout=PATIENCE)
            body, before = json.dumps({"game": "sea-of-lies", "name": name}), len(asked)
            connection.request("POST", "/api/v1/packs/preview", body)
            await eventually(lambda: len(asked) > before)
            return connection

        first, gone, last = [await ask_for_preview(name) for name in ("first", "gone", "last")]
        gone.close()
        await eventually(asked[1].done)
        trial = "packs/preview?plays=true", {"game": "sea-of-lies", "name": "trial"}
        export = "packs/export?as=toml", {"game": "sea-of-lies"}
        for path, body in [("lessons/sea-of-lies", {}), export, trial, trial]:
            assert (await asyncio.to_thread(http, f"{url}/api/v1/{path}", body))[0] == 200
        may_finish.set()
        for connection in (first, last):
            with closing(connection):
                assert (await asyncio.to_thread(connection.getresponse)).status == 200
    assert computed == ["first", "trial", "last"]


def test_a_check_whose_process_dies_says_so(serve):
    reply, (worker,) = checking(serve("--limit", "balance-games=1000000000"))
    worker.kill()
    with reply:
        assert "try deckhands lab" in json.loads(reply.readlines()[-1])["error"]
