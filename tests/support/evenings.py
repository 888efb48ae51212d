"""Three players at a real server, and the check that nothing they were told was lost."""

import asyncio

import deckhands
from deckhands.client.http_requests import download_record, join_table, open_table, use_pack
from deckhands.protocol.commands import Start
from support.clients import Autoplayer
from support.scenes import short_crown
from support.servers import eventually


async def three_players(stack, url, game="sunken-crown", seed=0, playing=True, **options):
    host = await asyncio.to_thread(open_table, url, "Ann", game=game, clocks="off")
    if game == "sunken-crown":
        await asyncio.to_thread(use_pack, host, short_crown(2).encode())
    guests = [await asyncio.to_thread(join_table, host.link, name) for name in ("Bob", "Cy")]
    players = []
    for number, ticket in enumerate([host, *guests]):
        player = Autoplayer(ticket, f"{seed} {number}", **options)
        player.is_playing = playing
        players.append(await stack.enter_async_context(player))
    await players[0].connection.send(Start(0))
    await eventually(lambda: all(player.update for player in players))
    return host, players


async def finish(players, ticket, tmp_path):
    """Plays on to the end, and checks the record against all that the players were told."""
    for player in players:
        player.is_playing = True
        await player.move()
    await eventually(lambda: all(player.is_done for player in players))
    (tmp_path / "record.toml").write_bytes(await asyncio.to_thread(download_record, ticket, 1))
    match = deckhands.load_match(tmp_path / "record.toml")
    assert match.over
    for player in players:
        assert player.events == match.events(player.update.seat)
        assert_kept(player, [move.text for move in match.moves])
    return match


def assert_kept(player, stored):
    """Each acknowledged move is there, in order. Only a contest can be outrun."""
    moves = iter(stored)
    assert all(move in moves for move in player.acknowledged if not move.endswith("contests"))
