"""Who a guest is. A person is a proven key with a login name; anyone else has a rejoin code."""

import hashlib
import secrets
from dataclasses import dataclass

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


@dataclass(frozen=True)
class Identity:
    login: str
    address: str
    key: str | None = None
    """The fingerprint of a key whose signature was checked."""

    @property
    def person(self) -> str | None:
        return _digest(f"{self.key}\n{self.login}") if self.key else None

    @property
    def mark(self) -> str:
        """What a ban goes by. Without a key there is only the address."""
        return _digest(self.key or self.address)

    @property
    def address_hash(self) -> str:
        return _digest(self.address)


def new_rejoin_code() -> str:
    letters = "".join(secrets.choice(_ALPHABET) for _ in range(8))
    return f"{letters[:4]}-{letters[4:]}"


def code_hash(code: str) -> str:
    """What a room keeps of a rejoin code, however it was typed."""
    return _digest("".join(filter(str.isalnum, code)).upper())


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
