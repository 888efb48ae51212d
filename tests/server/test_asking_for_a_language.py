"""A client gets the language that it names in the address, and English if it names none."""

import asyncio
import json

from support.clients import Gathering, http, socket_url
from support.servers import Clock, server_here
from websockets.asyncio.client import connect


async def test_replies_and_frames_are_worded_for_each_caller(database):
    async with server_here(database, Clock()) as (_, url), Gathering(url) as gathering:

        async def refusal(query, **headers):
            path = f"{url}/api/v1/tables/ZZZZZ{query}"
            return (await asyncio.to_thread(http, path, **headers))[1]["text"]

        async def frame(kind, code, token):
            async with connect(f"{socket_url(url, code)}?language=pt") as socket:
                await socket.send(json.dumps({"type": "hello", "token": token}))
                async for text in socket:
                    if (found := json.loads(text))["type"] == kind:
                        return found
            return None

        assert await refusal("?language=pt-BR") == "Nenhuma mesa tem esse código."
        assert await refusal("", accept_language="pt-BR") == "No table has that code."
        assert await refusal("?language=tlh") == "No table has that code."

        teller, *_ = await gathering.match("Ann", "Bob", "Cy")
        code, token = teller.ticket["code"], teller.ticket["token"]
        assert (await frame("update", code, token))["status"] == "Sua vez."
        assert teller.latest("update")["status"] == "Your move."
        assert "não tem lugar na mesa" in (await frame("goodbye", code, "wrong"))["text"]


async def test_the_page_is_sent_only_its_own_catalogues(database):
    async with server_here(database, Clock()) as (_, url):
        paths = "pt-BR/web", "pt-BR/table", "tlh/web", "..%2Fen/web"
        replies = [await asyncio.to_thread(http, f"{url}/locales/{one}.ftl") for one in paths]
    assert [status for status, *_ in replies] == [200, 404, 404, 404]
    assert b"web-and = { $others } e { $last }" in replies[0][1]
