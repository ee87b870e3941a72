"""Keep the user's key, and any password in a server's URL, out of files and messages."""

import re
from collections.abc import Sequence

# A URL may hold a password, or a key as a parameter.
_SECRET_IN_URL = re.compile(r"(?://[^/@]*:|=)([^/@&]+)")
_LOGIN_OR_QUERY = re.compile(r"(?<=//)[^/@]*@|\?.*")
_SHORTEST_SECRET = 8
# No reply has one of these by chance: a provider's prefix, a great length, or letters mixed with digits.
_CREDENTIAL = re.compile(r"sk-|\S{24}|(?=\S*[0-9])(?=\S*[A-Za-z])\S{12}")


class Redactor:
    """Replaces the secrets of one connection with "[key]"."""

    def __init__(self, key: str, url: str) -> None:
        candidates = (key, *_SECRET_IN_URL.findall(url))
        self._secrets = [secret for secret in candidates if len(secret) >= _SHORTEST_SECRET]
        self._credentials = [secret for secret in self._secrets if _CREDENTIAL.match(secret)]

    def redact_error(self, text: str) -> str:
        """Return an error message without any of the secrets."""
        return _redact(text, self._secrets)

    def redact_reply(self, text: str) -> str:
        """Return a reply without the secrets that look like credentials.

        A placeholder key such as "anything" stays, since it is a word that a reply may well use.
        """
        return _redact(text, self._credentials)


def without_login_or_query(url: str) -> str:
    """Return a URL without the parts that may hold a secret."""
    return _LOGIN_OR_QUERY.sub("", url)


def _redact(text: str, secrets: Sequence[str]) -> str:
    """Return a text that can be stored: without these secrets, and without half an emoji."""
    for secret in secrets:
        text = text.replace(secret, "[key]")
    return text.encode("utf-8", "replace").decode()
