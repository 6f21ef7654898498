"""Signed, expiring tokens. A player's id is public; only the token acts for them."""

import contextlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import jwt

from wordhall_chassis.clock import DAY, SECOND, Clock
from wordhall_chassis.errors import UserError

TOKEN_LASTS = 365 * DAY
_SHORTEST_SECRET = 32
_ALGORITHM = "HS256"


class BadToken(UserError):
    pass


class Token(NamedTuple):
    text: str
    expires_at: int


class Tokens:
    def __init__(self, secret: str, clock: Clock, others: Sequence[str] = ()) -> None:
        """`secret` signs. Tokens that the `others` signed are accepted too."""
        if len(secret) < _SHORTEST_SECRET:
            raise UserError(f"WORDHALL_TOKEN_SECRET needs at least {_SHORTEST_SECRET} characters")
        if any(len(other) < _SHORTEST_SECRET for other in others):
            raise UserError(
                f"each of WORDHALL_OTHER_TOKEN_SECRETS needs at least {_SHORTEST_SECRET} characters"
            )
        self._secret = secret
        self._others = others
        self._clock = clock

    def issue(self, player: str) -> Token:
        expires_at = self._clock() + TOKEN_LASTS
        claims = {"sub": player, "exp": expires_at // SECOND}
        return Token(jwt.encode(claims, self._secret, _ALGORITHM), expires_at)

    def verify(self, token: str) -> str:
        """The id of the token's player."""
        claims = self._claims(token)
        if claims["exp"] * SECOND <= self._clock():
            raise BadToken("The token has expired")
        return str(claims["sub"])

    def _claims(self, token: str) -> dict[str, Any]:
        for secret in (self._secret, *self._others):
            with contextlib.suppress(jwt.InvalidTokenError):
                return jwt.decode(
                    token,
                    secret,
                    [_ALGORITHM],
                    # Expiry is checked against our own clock.
                    options={"require": ["sub", "exp"], "verify_exp": False},
                )
        raise BadToken("The token is not valid")
