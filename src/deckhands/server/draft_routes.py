"""The routes that keep the editor's drafts. A draft is named only by the secret of a link to it."""

import asyncio
import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from math import ceil
from typing import Final, TypeVar

import msgspec
from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response

from deckhands.games import find_game
from deckhands.games.pack_fields import MOST_CARDS
from deckhands.packs.drafts import Draft
from deckhands.packs.notes import without_notes
from deckhands.protocol.bodies import DraftLink, DraftLinks, DraftSaved, KeptDraft, NewDraft
from deckhands.protocol.codec import decode_body, encode
from deckhands.protocol.refusals import RefusedError
from deckhands.server.door import Door, address_of
from deckhands.server.exchange import Endpoint, body_of, json_reply, qr_rows, token_in
from deckhands.server.rations import RationsByAddress
from deckhands.storage import drafts
from deckhands.storage.drafts import StoredDraft
from deckhands.storage.errors import StorageError
from deckhands.table.codes import hashed, new_token

T = TypeVar("T")

_BLOCK: Final = (
    32 * 1024
)  # towards the limits, a draft counts once for each of these that it begins
_DAY: Final = timedelta(days=1)
_BETWEEN_MARKS: Final = timedelta(hours=1)  # so that reading a draft is seldom a write


class DraftRoutes:
    def __init__(self, door: Door) -> None:
        self._door = door
        self._store, self._limits = door.hall.store, door.hall.limits
        self._new_drafts = RationsByAddress(
            self._limits.new_drafts, _DAY.total_seconds(), "new drafts", door.hall.clock
        )

    def endpoints(self) -> list[tuple[str, str, Endpoint]]:
        return [
            ("POST", "/drafts", self._add),
            ("GET", "/draft", self._open),
            ("PUT", "/draft", self._save),
            ("DELETE", "/draft", self._delete),
            ("GET", "/draft/links", self._links),
            ("PUT", "/draft/links/shared", self._share),
            ("DELETE", "/draft/links/shared", self._stop_sharing),
            ("POST", "/draft/links/private", self._replace_links),
        ]

    async def _add(self, request: Request) -> Response:
        game, data, blocks = await self._draft_in(request)
        await self._make_room(request, blocks)
        token = new_token()
        await self._write(lambda sql: drafts.add(sql, hashed(token), game, data, blocks))
        return json_reply(NewDraft(token, 1), 201)

    async def _open(self, request: Request) -> Response:
        stored, token = await self._find(request)
        try:
            draft = msgspec.json.decode(stored.data, type=Draft)
        except msgspec.DecodeError:
            text = "this draft is damaged, or was saved by a later version of Deckhands"
            raise RefusedError("unreadable", text) from None
        if datetime.now(UTC) - stored.used_at > _BETWEEN_MARKS:
            with suppress(RefusedError):  # it can be read even while nothing can be written
                await self._write(lambda sql: drafts.mark_as_used(sql, stored.owner_hash))
        is_owner = hashed(token) == stored.owner_hash
        shown = draft if is_owner else without_notes(draft)
        changed_at = stored.changed_at.isoformat(timespec="milliseconds")
        return json_reply(KeptDraft(shown, stored.revision, changed_at, is_owner))

    async def _save(self, request: Request) -> Response:
        stored, _ = await self._find_own(request)
        follows = request.query_params.get("follows", "")
        if not follows.isdecimal():
            raise RefusedError("malformed", "`follows` must be the revision that was changed")
        game, data, blocks = await self._draft_in(request)
        if game != stored.game:
            raise RefusedError("illegal", "a draft cannot change its game: keep it as a new one")
        stale = RefusedError("stale", "this draft has been changed elsewhere: read it again")
        if follows != str(stored.revision):
            raise stale
        await self._make_room(request, blocks - stored.blocks)
        if not await self._write(
            lambda sql: drafts.save(sql, stored.owner_hash, stored.revision, data, blocks)
        ):
            raise stale
        return json_reply(DraftSaved(stored.revision + 1))

    async def _delete(self, request: Request) -> Response:
        stored, _ = await self._find_own(request)
        await self._write(lambda sql: drafts.remove(sql, stored.owner_hash))
        return Response(status_code=204)

    async def _links(self, request: Request) -> Response:
        stored, token = await self._find_own(request)
        site, salt = self._door.site_for(request), stored.share_salt

        def link(label: str, secret: str) -> DraftLink:
            url = f"{site.base}/cards/{stored.game}#{label}={secret}"
            return DraftLink(url, qr_rows(url))

        def links() -> DraftLinks:
            shared = link("shared", _share_token(token, salt)) if salt else None
            private = link("private-do-not-share", token)
            return DraftLinks(private, shared, site.reach, self._limits.draft_days)

        return json_reply(await asyncio.to_thread(links))

    async def _share(self, request: Request) -> Response:
        stored, token = await self._find_own(request)
        salt = secrets.token_hex(16)
        share_hash = hashed(_share_token(token, salt))
        await self._write(lambda sql: drafts.share(sql, stored.owner_hash, salt, share_hash))
        return await self._links(request)

    async def _stop_sharing(self, request: Request) -> Response:
        stored, _ = await self._find_own(request)
        await self._write(lambda sql: drafts.revoke(sql, stored.owner_hash, stored.owner_hash))
        return Response(status_code=204)

    async def _replace_links(self, request: Request) -> Response:
        """Whoever had the private link could see the shared one, so that ends too."""
        stored, _ = await self._find_own(request)
        token = new_token()
        if not await self._write(lambda sql: drafts.revoke(sql, stored.owner_hash, hashed(token))):
            raise self._no_such_draft()
        return json_reply(NewDraft(token, stored.revision))

    async def _find(self, request: Request) -> tuple[StoredDraft, str]:
        token = token_in(request)
        with self._door.guessing(request, with_token=True):
            stored = await self._read(lambda sql: drafts.find(sql, hashed(token)))
            if stored is None:
                raise self._no_such_draft()
        return stored, token

    async def _find_own(self, request: Request) -> tuple[StoredDraft, str]:
        stored, token = await self._find(request)
        if hashed(token) != stored.owner_hash:
            raise RefusedError("forbidden", "only a draft's private link can do that")
        return stored, token

    def _no_such_draft(self) -> RefusedError:
        return RefusedError(
            "bad_token",
            "no draft has this link. It may be cut short or revoked, or its draft may have been "
            f"deleted, as happens after {self._limits.draft_days} days unused",
        )

    async def _draft_in(self, request: Request) -> tuple[str, str, int]:
        """Its game, its text as it is stored, and its size in blocks."""
        content = await body_of(request, self._limits, self._limits.draft, "a draft that is kept")
        draft = decode_body(content, Draft)
        if len(draft.cards) > MOST_CARDS:
            raise RefusedError("too_large", f"a draft holds at most {MOST_CARDS} cards")
        game = find_game(draft.game).id
        data = encode(msgspec.structs.replace(draft, game=game))
        return game, data.decode(), ceil(len(data) / _BLOCK)

    async def _make_room(self, request: Request, more_blocks: int) -> None:
        """A draft that does not grow is always saved, however full the server is."""
        if more_blocks <= 0:
            return
        self._new_drafts.check(address_of(request))
        if await self._read(drafts.blocks_in_use) + more_blocks > self._limits.drafts:
            raise RefusedError("full", "this server has no room for more drafts")
        for _ in range(more_blocks):
            self._new_drafts.take(address_of(request))

    async def _read(self, query: Callable[[Connection], T]) -> T:
        try:
            return await self._store.read(query)
        except StorageError:
            raise RefusedError("unavailable", "the server cannot read its database") from None

    async def _write(self, change: Callable[[Connection], T]) -> T:
        try:
            return await self._store.transact(change)
        except StorageError:
            raise RefusedError("not_saved", "the server cannot save just now") from None


def _share_token(owner_token: str, salt: str) -> str:
    """Made from the owner's secret, so that the owner can see it again though it is not stored."""
    digest = hmac.digest(owner_token.encode(), salt.encode(), "sha256")
    return urlsafe_b64encode(digest[:24]).decode()
