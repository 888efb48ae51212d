"""Saves, opens and shares the editor's drafts. A draft is found only by the secret in a link."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from math import ceil
from typing import Final, NamedTuple, TypeAlias

import msgspec

from deckhands.games import find_game
from deckhands.games.pack_fields import MOST_CARDS
from deckhands.packs.drafts import Draft
from deckhands.packs.notes import without_notes
from deckhands.protocol.bodies import DraftSaved, KeptDraft, NewDraft
from deckhands.protocol.codec import decode_body
from deckhands.protocol.refusals import RefusedError
from deckhands.service.limits import Limits
from deckhands.service.store import (
    DraftStore,
    StorageError,
    StoredDraft,
    refusing_failed_reads,
    refusing_failed_writes,
)
from deckhands.table.codes import hashed, new_token
from deckhands.text.message import message
from deckhands.text.wording import encode

Charge: TypeAlias = Callable[[int], None]
"""Counts a number of new blocks against the caller's rate limit, and raises if it is over."""

_BLOCK: Final = 32 * 1024  # bytes; the limits count a draft's size in blocks, rounded up
_BETWEEN_MARKS: Final = timedelta(hours=1)  # so that reading a draft is seldom a write


class DraftSecrets(NamedTuple):
    """The secrets in a draft's two links. `shared` is None while the draft is not shared."""

    game: str
    private: str
    shared: str | None


class Drafts:
    def __init__(self, store: DraftStore, limits: Limits) -> None:
        self._store, self._limits = store, limits

    async def add(self, content: bytes, charge: Charge) -> NewDraft:
        game, data, blocks = _as_stored(content)
        await self._make_room(blocks, charge)
        token = new_token()
        with refusing_failed_writes():
            await self._store.add(hashed(token), game, data, blocks)
        return NewDraft(token, 1)

    async def open(self, token: str) -> KeptDraft:
        stored = await self._find(token)
        try:
            draft = msgspec.json.decode(stored.data, type=Draft)
        except msgspec.DecodeError:
            text = message("refusal-draft-damaged")
            raise RefusedError("unreadable", text) from None
        if datetime.now(UTC) - stored.used_at > _BETWEEN_MARKS:
            with suppress(StorageError):  # it can be read even while nothing can be written
                await self._store.mark_as_used(stored.owner_hash)
        is_owner = hashed(token) == stored.owner_hash
        shown = draft if is_owner else without_notes(draft)
        changed_at = stored.changed_at.isoformat(timespec="milliseconds")
        return KeptDraft(shown, stored.revision, changed_at, is_owner)

    async def check_owner(self, token: str) -> None:
        await self._find_own(token)

    async def save(self, token: str, follows: str, content: bytes, charge: Charge) -> DraftSaved:
        stored = await self._find_own(token)
        if not follows.isdecimal():
            raise RefusedError("malformed", "`follows` must be the revision that was changed")
        game, data, blocks = _as_stored(content)
        if game != stored.game:
            raise RefusedError("illegal", message("refusal-draft-game"))
        if follows == str(stored.revision):
            await self._make_room(blocks - stored.blocks, charge)
            with refusing_failed_writes():
                if await self._store.save(stored.owner_hash, stored.revision, data, blocks):
                    return DraftSaved(stored.revision + 1)
        raise RefusedError("stale", message("refusal-draft-changed"))

    async def delete(self, token: str) -> None:
        stored = await self._find_own(token)
        with refusing_failed_writes():
            await self._store.remove(stored.owner_hash)

    async def links(self, token: str) -> DraftSecrets:
        stored = await self._find_own(token)
        salt = stored.share_salt
        return DraftSecrets(stored.game, token, _share_token(token, salt) if salt else None)

    async def share(self, token: str) -> DraftSecrets:
        stored, salt = await self._find_own(token), secrets.token_hex(16)
        with refusing_failed_writes():
            await self._store.share(stored.owner_hash, salt, hashed(_share_token(token, salt)))
        return await self.links(token)

    async def stop_sharing(self, token: str) -> None:
        stored = await self._find_own(token)
        with refusing_failed_writes():
            await self._store.revoke(stored.owner_hash, stored.owner_hash)

    async def replace_links(self, token: str) -> NewDraft:
        """Replaces the private link, and revokes the shared one, which its holder could see."""
        stored, new = await self._find_own(token), new_token()
        with refusing_failed_writes():
            if not await self._store.revoke(stored.owner_hash, hashed(new)):
                raise self._no_such_draft()
        return NewDraft(new, stored.revision)

    async def _find(self, token: str) -> StoredDraft:
        with refusing_failed_reads():
            stored = await self._store.find(hashed(token))
        if stored is None:
            raise self._no_such_draft()
        return stored

    async def _find_own(self, token: str) -> StoredDraft:
        stored = await self._find(token)
        if hashed(token) != stored.owner_hash:
            raise RefusedError("forbidden", message("refusal-draft-not-owner"))
        return stored

    def _no_such_draft(self) -> RefusedError:
        return RefusedError(
            "bad_token",
            message("refusal-no-such-draft", days=self._limits.draft_days),
        )

    async def _make_room(self, more_blocks: int, charge: Charge) -> None:
        """A draft that does not grow is always saved, however full the server is."""
        if more_blocks <= 0:
            return
        charge(0)  # a caller who is already over the limit costs no query
        with refusing_failed_reads():
            in_use = await self._store.blocks_in_use()
        if in_use + more_blocks > self._limits.drafts:
            raise RefusedError("full", message("refusal-drafts-full"))
        charge(more_blocks)


def _as_stored(content: bytes) -> tuple[str, str, int]:
    """A draft's game, its text, and its size in blocks."""
    draft = decode_body(content, Draft)
    if len(draft.cards) > MOST_CARDS:
        raise RefusedError("too_large", message("refusal-draft-cards", most=MOST_CARDS))
    game = find_game(draft.game).id
    data = encode(msgspec.structs.replace(draft, game=game))
    return game, data.decode(), ceil(len(data) / _BLOCK)


def _share_token(owner_token: str, salt: str) -> str:
    """Derived from the owner's secret, so that it can be shown again without being stored."""
    digest = hmac.digest(owner_token.encode(), salt.encode(), "sha256")
    return urlsafe_b64encode(digest[:24]).decode()
