"""HTTP that waits for busy servers, and follows only the redirects that it is allowed to."""

import json
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from time import sleep, time
from typing import Any, NamedTuple

import httpx

_TRIES, _MOST_REDIRECTS, _LONGEST_WAIT = 5, 5, 90.0
_WAIT_WHEN_LIMITED = 60.0
_LONGEST_ERROR = 10_000


class WebError(Exception):
    """Its message never holds the address, which may be a secret."""

    def __init__(self, status: int, why: str, body: bytes = b"") -> None:
        super().__init__(f"HTTP {status} {why}".strip() if status else why)
        self.status, self.body = status, body

    @property
    def may_pass(self) -> bool:
        return self.status == 0 or self.status >= 500


class RateLimited(WebError):
    def __init__(self, status: int, wait: float) -> None:
        super().__init__(status, "rate limit")
        self.wait = wait

    @property
    def may_pass(self) -> bool:
        return True


class Response(NamedTuple):
    body: bytes
    next_page: str

    def json(self) -> Any:
        return json.loads(self.body or b"null")


class Web:
    def __init__(self) -> None:
        self._client = httpx.Client(timeout=30, headers={"User-Agent": "warledger"})

    def close(self) -> None:
        self._client.close()

    def call(
        self,
        method: str,
        url: str,
        data: Any = None,
        headers: Mapping[str, str] | None = None,
        may_redirect: Callable[[str], bool] = lambda url: False,
        limit: int = 50_000_000,
    ) -> Response:
        """A POST is sent again only after a rate limit: one that failed may have been done."""
        request = self._client.build_request(method, url, json=data, headers=headers)
        waited = 0.0
        for attempt in range(1, _TRIES):
            try:
                return self._send(request, may_redirect, limit)
            except RateLimited as error:
                if (waited := waited + error.wait) > _LONGEST_WAIT:
                    raise
                sleep(error.wait)
            except WebError as error:
                if method == "POST" or not error.may_pass:
                    raise
                sleep(0.1 * 3**attempt)
        return self._send(request, may_redirect, limit)

    def _send(
        self, request: httpx.Request, may_redirect: Callable[[str], bool], limit: int
    ) -> Response:
        try:
            for _ in range(_MOST_REDIRECTS):
                with closing(self._client.send(request, stream=True)) as response:
                    if response.next_request is None:
                        return _read(response, limit)
                request = response.next_request
                if not may_redirect(str(request.url)):
                    break
        except httpx.UnsupportedProtocol:
            raise WebError(400, "that is not an address") from None
        except httpx.HTTPError as error:
            raise WebError(0, f"No reply ({type(error).__name__})") from None
        raise WebError(response.status_code, "to an address that is not allowed")


def _read(response: httpx.Response, limit: int) -> Response:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > limit:
            raise WebError(413, "too large")
    if response.is_success:
        return Response(bytes(body), response.links.get("next", {}).get("url", ""))
    said = bytes(body[:_LONGEST_ERROR])
    if (wait := _time_to_wait(response, said)) is not None:
        raise RateLimited(response.status_code, wait)
    raise WebError(response.status_code, response.reason_phrase, said)


def _time_to_wait(response: httpx.Response, body: bytes) -> float | None:
    """None unless this is a rate limit. GitHub's secondary limits may name no time."""
    headers = response.headers
    if response.status_code not in (403, 429):
        return None
    with suppress(ValueError, KeyError, TypeError):
        if "Retry-After" in headers:
            return float(headers["Retry-After"])
        if headers.get("X-RateLimit-Remaining") == "0":
            return max(float(headers["X-RateLimit-Reset"]) - time(), 0.0)
        return float(json.loads(body)["retry_after"])
    is_limit = response.status_code == 429 or b"rate limit" in body.lower()
    return _WAIT_WHEN_LIMITED if is_limit else None
