"""Drafts that the server keeps: their links, limits, backups and expiry."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partial

import pytest
from support.clients import http
from support.databases import on_both
from support.servers import Clock, eventually, server_here

NOTE = "For me alone \x00 船"
DRAFT = {
    "game": "sea-of-lies",
    "name": "Zoë's box",
    "rules": {"goal": "nine?"},
    "cards": [{"name": "Cook", "feat": "gian 2", "notes": NOTE}],
    "format": "1",
}


def call(url, method, path, token=None, body=None):
    return http(f"{url}/api/v1{path}", body, method, token)[:2]


def add(ask, draft=DRAFT):
    status, made = ask("POST", "/drafts", body=draft)
    assert status == 201, made
    return made["token"]


def share(ask, token):
    return ask("PUT", "/draft/links/shared", token)[1]["shared"]["url"].partition("#shared=")[2]


def of_size(kilobytes):
    return DRAFT | {"cards": [{"notes": "x" * 1024 * kilobytes}]}


@pytest.mark.slow
@on_both
def test_a_draft_outlasts_the_server_and_a_friend_reads_it_without_its_notes(serve, database):
    server = serve("--log-format", "json")
    ask = partial(call, server.url)
    token = add(ask)
    friend = share(ask, token)
    assert share(ask, token) == friend
    links = ask("GET", "/draft/links", token)[1]
    assert links["private"]["url"] == f"{server.url}/cards/sea-of-lies#private-do-not-share={token}"
    changed = DRAFT | {"name": "Changed"}
    assert ask("PUT", "/draft?follows=1", token, changed) == (200, {"revision": 2})
    server.stop()

    ask = partial(call, serve().url)
    seen = ask("GET", "/draft", friend)[1]
    stripped = changed | {"cards": [{"name": "Cook", "feat": "gian 2"}]}
    assert (seen["draft"], seen["owner"]) == (stripped, False)
    for method, path, body in [
        ("PUT", "/draft?follows=2", stripped),
        ("DELETE", "/draft", None),
        ("GET", "/draft/links", None),
        ("PUT", "/draft/links/shared", None),
        ("DELETE", "/draft/links/shared", None),
        ("POST", "/draft/links/private", None),
    ]:
        assert ask(method, path, friend, body)[0] == 403
    kept = ask("GET", "/draft", token)[1]
    assert (kept["draft"], kept["revision"], kept["owner"]) == (changed, 2, True)
    age = datetime.now(UTC) - datetime.fromisoformat(kept["changed_at"])
    assert abs(age.total_seconds()) < 1800
    stored = repr(database.sql("SELECT * FROM drafts")) + "".join(server.log)
    assert "Changed" in stored
    assert token not in stored
    assert friend not in stored


@on_both
def test_each_link_can_be_revoked_for_good(serve, database):
    ask = partial(call, serve().url)
    token, bystander = add(ask), add(ask)
    first = share(ask, token)
    assert ask("DELETE", "/draft/links/shared", token)[0] == 204
    assert ask("GET", "/draft/links", token)[1]["shared"] is None
    second = share(ask, token)
    assert [ask("GET", "/draft", one)[0] for one in (first, second)] == [401, 200]

    renewed = ask("POST", "/draft/links/private", token)[1]["token"]
    assert [ask("GET", "/draft", one)[0] for one in (token, second, None)] == [401] * 3
    assert ask("PUT", "/draft?follows=1", token, DRAFT)[0] == 401
    assert ask("GET", "/draft", renewed)[1]["draft"] == DRAFT
    assert ask("DELETE", "/draft", renewed)[0] == 204
    assert "no draft has this link" in ask("GET", "/draft", renewed)[1]["text"].lower()
    assert ask("GET", "/draft", bystander)[0] == 200
    assert len(database.sql("SELECT * FROM drafts")) == 1


@pytest.mark.slow
@on_both
def test_of_saves_that_follow_one_revision_one_counts_even_across_processes(serve, database):
    asks = [partial(call, serve().url) for _ in range(2)]
    token = add(asks[0])

    def save(number):
        return asks[number % 2]("PUT", "/draft?follows=1", token, DRAFT | {"name": str(number)})[0]

    with ThreadPoolExecutor(8) as threads:
        statuses = list(threads.map(save, range(8)))
    assert sorted(statuses) == [200] + [409] * 7
    assert asks[1]("GET", "/draft", token)[1]["draft"]["name"] == str(statuses.index(200))


def test_bad_input_is_refused_in_words_and_changes_nothing(serve, database):
    ask = partial(call, serve().url)
    token = add(ask)
    for path, body, status, words in [
        ("/draft", DRAFT, 400, "follows"),
        ("/draft?follows=" + "9" * 5000, DRAFT, 409, "changed elsewhere"),
        ("/draft?follows=1", b"\xff", 400, "understood"),
        ("/draft?follows=1", DRAFT | {"cards": [{"swords": 1}]}, 400, "cards"),
        ("/draft?follows=1", DRAFT | {"game": "chess"}, 422, "chess"),
        ("/draft?follows=1", DRAFT | {"game": "sunken-crown"}, 422, "its game"),
        ("/draft?follows=1", DRAFT | {"cards": [{}] * 501}, 413, "500 cards"),
    ]:
        found, refusal = ask("PUT", path, token, body)
        assert (found, words in refusal["text"]) == (status, True), refusal
    assert ask("GET", "/draft", token)[1]["draft"] == DRAFT
    database.sql("UPDATE drafts SET data = '{'")
    assert "damaged" in ask("GET", "/draft", token)[1]["text"]


def test_a_full_server_still_saves_a_draft_that_does_not_grow(serve):
    ask = partial(call, serve("--limit", "drafts=3,draft=100000").url)
    token = add(ask)
    assert "at most 100000 bytes" in ask("POST", "/drafts", body=of_size(100))[1]["text"]
    large = add(ask, of_size(40))
    assert "no room" in ask("POST", "/drafts", body=DRAFT)[1]["text"]
    assert ask("PUT", "/draft?follows=1", token, of_size(40))[1]["reason"] == "full"
    assert ask("PUT", "/draft?follows=1", token, of_size(20))[0] == 200
    ask("DELETE", "/draft", large)
    assert ask("PUT", "/draft?follows=2", token, of_size(70))[0] == 200


async def test_an_address_has_a_limit_on_new_drafts_which_growth_counts_towards(database):
    async with server_here(database, clock := Clock(), new_drafts=3) as (_, url):
        ask = partial(asyncio.to_thread, call, url)
        token = (await ask("POST", "/drafts", body=DRAFT))[1]["token"]
        assert (await ask("PUT", "/draft?follows=1", token, of_size(70)))[0] == 200
        assert "Too many new drafts" in (await ask("POST", "/drafts", body=DRAFT))[1]["text"]
        assert (await ask("PUT", "/draft?follows=2", token, DRAFT))[0] == 200
        clock.now += 12 * 3600
        assert (await ask("POST", "/drafts", body=DRAFT))[0] == 201


async def test_a_token_and_a_rate_are_checked_before_any_costly_work(database):
    async with server_here(database, Clock(), new_drafts=1, drafts=1, draft=2000) as (_, url):
        ask = partial(asyncio.to_thread, call, url)
        token = (await ask("POST", "/drafts", body=DRAFT))[1]["token"]
        assert (await ask("PUT", "/draft?follows=1", token, of_size(3)))[0] == 413
        assert (await ask("PUT", "/draft?follows=1", "a guess", of_size(3)))[0] == 401
        assert (await ask("POST", "/drafts", body=DRAFT))[0] == 429  # though it is full as well


@pytest.mark.slow
def test_a_save_that_cannot_be_written_is_not_acknowledged(serve, database):
    ask = partial(call, serve().url)
    token = add(ask)
    database.sql("UPDATE drafts SET used_at = '2001-01-01 00:00:00.000000'")
    with database.locked():
        assert ask("PUT", "/draft?follows=1", token, of_size(1))[1]["reason"] == "not_saved"
        assert ask("GET", "/draft", token)[1]["draft"] == DRAFT


@pytest.mark.slow
@on_both
async def test_only_drafts_that_nobody_opens_expire(serve, database):
    server = serve()
    ask = partial(call, server.url)
    opened, shared, *unused = (add(ask) for _ in range(25))
    friend = share(ask, shared)
    database.sql("UPDATE drafts SET used_at = '2001-01-01 00:00:00.000000'")
    assert [ask("GET", "/draft", token)[0] for token in (opened, friend)] == [200, 200]
    server.stop()
    server = serve("--log-format", "json")
    await eventually(lambda: len(database.sql("SELECT game FROM drafts")) == 2)
    statuses = [call(server.url, "GET", "/draft", one)[0] for one in (opened, shared, unused[0])]
    assert statuses == [200, 200, 401]


@pytest.mark.slow
@on_both
def test_a_backup_has_the_drafts_and_no_restore_overwrites_any(
    serve, run, database, new_database, tmp_path
):
    ask = partial(call, serve().url)
    friend = share(ask, token := add(ask))
    before = [ask("GET", "/draft", one) for one in (token, friend)]
    assert run("backup", file := tmp_path / "copy", "--database", database.where).exit_code == 0
    assert "has drafts in it" in run("restore", file, "--database", database.where).stderr
    other = new_database("postgresql" if hasattr(database, "path") else "sqlite", "restored")
    assert run("restore", file, "--database", other.where).exit_code == 0
    ask = partial(call, serve(database=other).url)
    assert [ask("GET", "/draft", one) for one in (token, friend)] == before
    assert share(ask, token) == friend
    assert json.loads(other.sql("SELECT data FROM drafts")[0][0]) == DRAFT
