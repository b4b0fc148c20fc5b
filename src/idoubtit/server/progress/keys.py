"""A player's key, which is also their recovery code. The database has its hash, and rows sealed by it."""

import hmac
import re
import secrets
import unicodedata
import zlib
from base64 import b64decode, b64encode
from textwrap import wrap

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

# Crockford's base 32, which leaves out the letters that are mistaken for digits. A code holds 125 bits.
_LETTERS, _LENGTH = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", 25
# A Russian keyboard's letters that look the same are taken too.
_MISTAKES = str.maketrans("OILАВЕКМНОРСТУХ", "011ABEKMH0PCTYX")
_NONCE_BYTES = 12


class Key:
    def __init__(self, code: str) -> None:
        self.code = code
        self.hash = self._digest("owner")
        self.tag = self._digest("tag")[:8]
        """Tells a device's copy from another, and opens nothing."""
        self._cipher = AESGCM(self._derived("seal"))

    @classmethod
    def new(cls) -> "Key":
        return cls("".join(secrets.choice(_LETTERS) for _ in range(_LENGTH)))

    @classmethod
    def read(cls, typed: str) -> "Key | None":
        """As people type or paste it: in any case, with any spacing, or in its link."""
        text = unicodedata.normalize("NFKC", typed.rpartition("#code=")[2]).upper().translate(_MISTAKES)
        code = re.sub(r"[\W_]", "", text)
        return cls(code) if len(code) == _LENGTH and set(code) <= set(_LETTERS) else None

    @property
    def spelled(self) -> str:
        return "-".join(wrap(self.code, 5))

    def _derived(self, purpose: str) -> bytes:
        # The code is long and random, so a plain HMAC is as good as a slow hash.
        return hmac.digest(self.code.encode(), purpose.encode(), "sha256")

    def _digest(self, purpose: str) -> str:
        return b64encode(self._derived(purpose)[:18]).decode()

    def name_hash(self, shelf: str, name: str) -> str:
        """A row's name may hold a table's code."""
        return self._digest(f"row {shelf} {name}")

    def seal(self, plain: bytes) -> str:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        return b64encode(nonce + self._cipher.encrypt(nonce, zlib.compress(plain), None)).decode()

    def open(self, body: str) -> bytes | None:
        """`None` if the row is damaged."""
        try:
            sealed = b64decode(body)
            return zlib.decompress(self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None))
        except (InvalidTag, ValueError):
            return None
