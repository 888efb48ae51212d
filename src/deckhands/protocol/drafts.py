"""The bodies of the routes that keep drafts."""

from msgspec import Struct

from deckhands.packs.drafts import Draft
from deckhands.protocol.messages import Reach


class NewDraft(Struct, frozen=True):
    """The `token` is the secret of its private link. The server cannot tell it again."""

    token: str
    revision: int


class KeptDraft(Struct, frozen=True):
    """Unless the token is the `owner`'s, the draft has no notes."""

    draft: Draft
    revision: int
    changed_at: str  # in ISO 8601
    owner: bool


class DraftSaved(Struct, frozen=True):
    revision: int


class DraftLink(Struct, frozen=True):
    url: str
    qr: tuple[str, ...]  # its QR code's rows, with "1" for a dark square


class DraftLinks(Struct, frozen=True):
    """The server keeps the draft until nobody has opened it for so many `days`."""

    private: DraftLink
    shared: DraftLink | None
    reach: Reach
    days: int
