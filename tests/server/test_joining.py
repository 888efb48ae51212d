"""The ways to a table over HTTP: addresses, joining twice, a new device, and its pack."""

import asyncio
import re

import pytest
from support.clients import Gathering, http
from support.scenes import CASES
from support.servers import Clock, eventually, server_here

import deckhands
from deckhands import online
from deckhands.protocol.bodies import Ticket
from deckhands.server.addresses import Site

KEY = "a-key-that-is-long-enough"
NOTE = "For you alone"


async def call(*arguments, **options):
    return (await asyncio.to_thread(http, *arguments, **options))[:2]


async def test_joining_twice_with_one_key_gives_one_person_and_one_ticket(database):
    async with server_here(database, Clock()) as (_, url), Gathering(url) as gathering:
        (ann,) = await gathering.table("Ann")
        code, wish = ann.ticket["code"], {"name": "Bob", "key": KEY}
        first, second = await asyncio.gather(
            *(gathering.post(f"/tables/{typed}/join", wish) for typed in (code, code.lower()))
        )
        bob = await gathering.enter(second)
        assert first == second
        assert [person["name"] for person in bob.latest("table")["people"]] == ["Ann", "Bob"]
        status, refusal = await call(f"{url}/api/v1/tables/{code}/join", wish | {"key": "short"})
        assert (status, "$.key" in refusal["text"]) == (400, True)


async def test_a_link_moves_a_seat_once_and_its_secret_is_not_stored(database):
    async with server_here(database, Clock()) as (_, url), Gathering(url) as gathering:
        (ann,) = await gathering.match("Ann")
        table, token = f"{url}/api/v1/tables/{ann.ticket['code']}", ann.ticket["token"]
        links = f"{table}/people/{ann.latest('table')['you'][0]}/link"
        assert (await call(links, method="POST"))[0] == 401
        assert (await call(f"{table}/people/x/link", method="POST", token=token))[0] == 404
        cancelled = (await call(links, method="POST", token=token))[1]["link"].split("#move=")[1]
        assert (await call(links, method="DELETE", token=token))[0] == 204
        assert (await call(f"{table}/join", {"move": cancelled}))[0] == 401

        shared, secret = (await call(links, method="POST", token=token))[1]["link"].split("#move=")
        assert (shared, secret in str(database.rows())) == (ann.ticket["link"], False)
        replies = [await call(f"{table}/join", {"move": secret, "key": KEY}) for _ in range(2)]
        assert replies[0] == replies[1]
        tablet = await gathering.enter(replies[0][1])
        await eventually(lambda: ann.closed and tablet.latest("update"))
        assert tablet.latest("update")["view"]["hand"] == ann.latest("update")["view"]["hand"]
        status, refusal = await call(f"{table}/join", {"move": secret})
        assert (status, "used or cancelled" in refusal["text"]) == (401, True)


async def test_notes_go_back_to_their_owner_and_into_no_record(database):
    text = (CASES / "sea-of-lies" / "pack.toml").read_text("utf-8")
    pack = text.replace("[[cards]]", f'[[cards]]\nnotes = "{NOTE}"').encode()
    async with server_here(database, Clock()) as (_, url), Gathering(url) as gathering:
        ann, bob = await gathering.table("Ann", "Bob")
        table = f"{url}/api/v1/tables/{ann.ticket['code']}"
        hers, his = ann.ticket["token"], bob.ticket["token"]
        assert (await call(f"{table}/pack", token=hers))[0] == 404
        assert (await call(f"{table}/pack", pack, "PUT", hers))[0] == 204
        await ann.do("start", match=0)
        await ann.do("abandon", match=1)
        assert NOTE in str(await call(f"{table}/pack", token=hers))
        assert (await call(f"{table}/pack", token=his))[0] == 403
        await ann.do("pass_host", person=bob.latest("table")["you"][0])
        for address in ("pack", "matches/1/record"):
            status, body = await call(f"{table}/{address}", token=his)
            assert (status, "Parrot" in str(body), NOTE in str(body)) == (200, True, False)
        assert NOTE not in str(bob.frames)
        assert NOTE in str(database.rows()["packs"])


async def test_an_upload_is_answered_with_its_remarks(database):
    text = (CASES / "sea-of-lies" / "pack.toml").read_text("utf-8")
    pack = text.replace("The Parrot", "O Capitão").encode("cp1252")
    async with server_here(database, Clock()) as (_, url), Gathering(url) as gathering:
        (ann,) = await gathering.table("Ann")
        address = f"{url}/api/v1/tables/{ann.ticket['code']}/pack"
        assert (await call(address, pack, "PUT", ann.ticket["token"]))[0] == 204
        with pytest.warns(deckhands.PackWarning, match="Capitão"):
            await asyncio.to_thread(online.use_pack, Ticket(**ann.ticket), pack)
        status, body = await call(f"{address}?remarks=true", pack, "PUT", ann.ticket["token"])
        assert (status, "Capitão" in body["remarks"][0]["text"]) == (200, True)


@pytest.mark.parametrize(("host", "base"), [("b:1", "http://b:1"), ("stranger", "http://a:1")])
def test_links_use_whichever_of_the_servers_addresses_their_asker_came_by(host, base):
    site = Site("http://a:1", "home-network", ("http://b:1",)).as_reached_by(host)
    assert (site.base, {site.base, *site.other_bases}) == (base, {"http://a:1", "http://b:1"})


@pytest.mark.parametrize(
    ("path", "status"),
    [("/T/BKTRM", 200), ("/t/BKTRM/", 200), ("/t/a%2Fb/c", 200), ("/nowhere/at/all", 404)],
)
async def test_any_wrong_address_gets_the_page_and_its_files(database, path, status):
    async with server_here(database, Clock()) as (_, url):
        got, page = await call(url + path)
        script = re.search(r'src="((?:\.\./)*)static/', page.decode())[1]
        assert (got, script.count("/")) == (status, path.count("/") - 1)
        assert (await call(f"{url}/api/v1{path}"))[1]["reason"] == "not_found"
