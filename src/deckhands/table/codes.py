"""Makes and parses table codes, which people share, and makes and hashes devices' secret tokens."""

import base64
import hashlib
import secrets
import unicodedata
from typing import Final

# No digits and no vowels, so nothing looks alike and nothing spells a word.
_LETTERS: Final = "BCDFHJKMNPRSTVWXZ"
_LENGTH: Final = 5


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def tidy_code(typed: str) -> str | None:
    """The code in what someone typed, or None if it cannot be one."""
    code = "".join(unicodedata.normalize("NFKC", typed).replace("-", " ").split()).upper()
    return code if len(code) == _LENGTH and set(code) <= set(_LETTERS) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_for(key: str | None, code: str) -> str:
    """The same key gives the same token, so a client that joins twice is one device."""
    if key is None:
        return new_token()
    return base64.urlsafe_b64encode(hashlib.sha256(f"{code} {key}".encode()).digest()[:24]).decode()


def hashed(token: str) -> str:
    """A token is too random to guess, so it needs no salt and no slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
