"""The static site's driver, with a dict for IndexedDB. Each driver is one tab."""

import json

import pytest
from static_site.rehearsal import Database
from support.scenes import lies
from support.servers import eventually

from deckhands.standalone.driver import Driver, _WorkerRunner
from deckhands.table.bot_runner import BotJob, Bots


class QuotaExceededError(Exception):
    name = "QuotaExceededError"


class Browser(Database):
    is_full = False

    async def write(self, prefix, follows, entries):
        if self.is_full:
            raise QuotaExceededError
        return await super().write(prefix, follows, entries)


class Tab:
    def __init__(self, browser):
        self.driver, self.frames = Driver(browser, seed=1), []

    async def ask(self, verb, url, body=None, token=""):
        replies, sent = [], body if isinstance(body, bytes) else json.dumps(body).encode()
        await self.driver.request(verb, url, token, sent, lambda *reply: replies.append(reply))
        return replies[0]

    async def open_table(self):
        ticket = json.loads((await self.ask("POST", "/tables", {"name": "Ann"}))[1])
        await self.sit(ticket)
        return ticket

    async def sit(self, ticket):
        url, self.frames = f"/tables/{ticket['code']}/socket", []
        self.channel = self.driver.open(url, lambda frame: self.frames.append(json.loads(frame)))
        await self.channel.take(json.dumps({"type": "hello", "token": ticket["token"]}))

    async def do(self, kind, **fields):
        await self.channel.take(json.dumps({"type": kind, "id": (own := str(fields)), **fields}))
        return await eventually(lambda: next((f for f in self.frames if f.get("id") == own), None))


async def test_a_tab_that_has_not_noticed_another_cannot_write():
    browser = Browser()
    first, second = Tab(browser), Tab(browser)
    await second.sit(await first.open_table())
    assert (await second.do("add_person", name="Bob"))["type"] == "ack"
    kept = dict(browser.entries)
    assert (await first.do("add_person", name="Cy"))["type"] == "refusal"
    assert (first.frames[-1]["type"], first.frames[-1]["reason"]) == ("goodbye", "stale")
    assert browser.entries == kept


@pytest.mark.parametrize("holds", [True, False])
async def test_bots_think_before_the_position_is_shown_only_if_they_hold_the_table(holds):
    match = lies().play("card rumor").match
    job = BotJob(match, {0: "normal"}, Bots(match.game), (), 1)
    job.holds_the_table = holds
    await _WorkerRunner().run_bots(job, lambda: None)
    assert job.finished == holds
    await eventually(lambda: job.finished)


async def test_with_no_room_nothing_is_changed_but_a_record_can_be_taken_away():
    tab = Tab(browser := Browser())
    ticket = await tab.open_table()
    await tab.do("start", match=0)
    await tab.do("abandon", match=1)
    browser.is_full, tab = True, Tab(browser)
    path = f"/tables/{ticket['code']}/matches/1/record"
    status, record = await tab.ask("GET", path, token=ticket["token"])
    assert (status, b'"Ann"' in record) == (200, True)
    await tab.sit(ticket)
    assert "no room left" in (await tab.do("add_person", name="Bob"))["text"]


async def test_damage_is_explained_and_left_as_it_is():
    ticket = await Tab(browser := Browser()).open_table()
    browser.entries[f"tables/{ticket['code']}/data"] = "{"
    kept, tab = dict(browser.entries), Tab(browser)
    await tab.sit(ticket)
    assert (tab.frames[-1]["reason"], browser.entries) == ("unreadable", kept)


async def test_a_file_past_the_limit_is_refused_in_the_readers_language():
    status, refusal = await Tab(Browser()).ask("POST", "/packs/read?language=es", b" " * 2**22)
    assert (status, "mazo" in json.loads(refusal)["text"]) == (413, True)
