"""HTTP with patience for busy servers."""

import json
import time
from collections.abc import Callable, Mapping
from http.client import HTTPException, HTTPMessage
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

_TRIES, _LONGEST_WAIT, _TIMEOUT = 5, 90.0, 30


class WebError(Exception):
    """Its message never holds the address, which may be a secret."""

    def __init__(self, status: int, why: str = "") -> None:
        super().__init__(f"HTTP {status} {why}".strip() if status else why)
        self.status = status


class Reply(NamedTuple):
    body: bytes
    headers: HTTPMessage

    def json(self) -> Any:
        return json.loads(self.body or b"null")


class _Redirects(HTTPRedirectHandler):
    def __init__(self, allowed: Callable[[str], bool]) -> None:
        self._allowed = allowed

    def redirect_request(
        self, req: Any, fp: Any, code: int, msg: str, headers: Any, newurl: str
    ) -> Any:
        if not self._allowed(newurl):
            raise WebError(code, "to a host that is not allowed")
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def call(
    method: str,
    url: str,
    data: Any = None,
    headers: Mapping[str, str] | None = None,
    may_redirect: Callable[[str], bool] = lambda url: False,
    limit: int = 50_000_000,
) -> Reply:
    """A POST is sent again only after a rate limit, since one that failed may have been done."""
    body = None if data is None else json.dumps(data).encode()
    sent = {"User-Agent": "warledger", "Content-Type": "application/json", **(headers or {})}
    opener = build_opener(_Redirects(may_redirect))
    for attempt in range(1, _TRIES + 1):
        wait = None if method == "POST" else 0.1 * 3**attempt
        try:
            with opener.open(Request(url, body, sent, method=method), timeout=_TIMEOUT) as reply:
                content = reply.read(limit + 1)
                if len(content) > limit:
                    raise WebError(413, "too large")
                return Reply(content, reply.headers)
        except HTTPError as error:
            with error:
                asked = _asked_to_wait(error)
            wait = asked if asked is not None or error.code < 500 else wait
            failure = WebError(error.code, str(error.reason))
        except (OSError, HTTPException) as error:
            failure = WebError(0, f"No reply ({type(error).__name__})")
        if wait is None or wait > _LONGEST_WAIT or attempt == _TRIES:
            break
        time.sleep(wait)
    raise failure


def _asked_to_wait(error: HTTPError) -> float | None:
    headers = error.headers
    try:
        if error.code not in (403, 429):
            return None
        if headers["Retry-After"]:
            return float(headers["Retry-After"])
        if headers["X-RateLimit-Remaining"] == "0":
            return max(float(headers["X-RateLimit-Reset"]) - time.time(), 0.0)
        return float(json.loads(error.read(10_000))["retry_after"])
    except (ValueError, KeyError, TypeError):
        return 60.0 if error.code == 429 else None
