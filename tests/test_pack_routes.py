"""The server's side of the pack editor, and packs of every kind at a table."""

import json
from urllib.request import urlopen

import psutil
from support.clients import http
from support.servers import PATIENCE

from deckhands.games import GAMES
from deckhands.packs.exporting import MEDIA_TYPES, exported
from deckhands.packs.pack_files import house_pack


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


def checking(server):
    """A check of the house pack that has begun: its reply, and its process."""
    api = f"{server.url}/api/v1"
    draft = json.dumps(http(f"{api}/workshops/sea-of-lies")[1]["house"]).encode()
    reply = urlopen(f"{api}/packs/balance", draft, timeout=PATIENCE)
    assert json.loads(reply.readline())["progress"] < 1
    return reply, psutil.Process(server.process.pid).children()


def test_a_check_of_the_balance_that_runs_out_of_time_reports_on_its_games_so_far(serve):
    reply, _ = checking(serve("--limit", "balance-games=1000000000,balance-seconds=1"))
    with reply:
        balance = json.loads(reply.readlines()[-1])["balance"]
    assert "was stopped before all" in balance["about"]
    assert all(one["low"] <= one["win_rate"] <= one["high"] for one in balance["standings"])
    assert balance["page"].startswith("<!doctype html>")


def test_a_check_runs_alone_and_behind_the_tables_and_ends_when_its_client_leaves(serve):
    server = serve("--limit", "balance-games=1000000000")
    api, (reply, (worker,)) = f"{server.url}/api/v1", checking(server)
    draft = http(f"{api}/workshops/sea-of-lies")[1]["house"]
    assert worker.nice() == 19
    assert http(f"{api}/packs/balance", draft)[0] == 429
    assert http(f"{api}/packs/balance", draft | {"cards": []})[0] == 422
    reply.close()
    worker.wait(PATIENCE)


def test_a_check_whose_process_dies_says_so(serve):
    reply, (worker,) = checking(serve("--limit", "balance-games=1000000000"))
    worker.kill()
    with reply:
        assert "try deckhands lab" in json.loads(reply.readlines()[-1])["error"]
