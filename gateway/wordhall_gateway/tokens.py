"""Signed, expiring tokens. A player's id is public; only the token acts for them."""

from typing import NamedTuple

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
    def __init__(self, secret: str, clock: Clock) -> None:
        if len(secret) < _SHORTEST_SECRET:
            raise UserError(f"WORDHALL_TOKEN_SECRET needs at least {_SHORTEST_SECRET} characters")
        self._secret = secret
        self._clock = clock

    def issue(self, player: str) -> Token:
        expires_at = self._clock() + TOKEN_LASTS
        claims = {"sub": player, "exp": expires_at // SECOND}
        return Token(jwt.encode(claims, self._secret, _ALGORITHM), expires_at)

    def verify(self, token: str) -> str:
        """The id of the token's player."""
        try:
            claims = jwt.decode(
                token,
                self._secret,
                [_ALGORITHM],
                # Expiry is checked below, against our own clock.
                options={"require": ["sub", "exp"], "verify_exp": False},
            )
        except jwt.InvalidTokenError:
            raise BadToken("The token is not valid") from None
        if claims["exp"] * SECOND <= self._clock():
            raise BadToken("The token has expired")
        return str(claims["sub"])
