"""The part of GitHub's REST API that the recorder uses."""

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from warledger.load import limits
from warledger.recorder.web import RateLimited, Response, Web

BOT = "github-actions[bot]"
API_VERSION = "2026-03-10"
_LONGEST_BODY = 60_000
_UPLOADS = (
    "https://user-images.githubusercontent.com/",
    "https://private-user-images.githubusercontent.com/",
)
_STORAGE = "https://github-production-user-asset-6210df.s3.amazonaws.com/"


@dataclass
class GitHub:
    web: Web
    repository: str
    token: str
    api: str = "https://api.github.com"
    server: str = "https://github.com"
    _limited: RateLimited | None = field(default=None, init=False)

    def _call(self, method: str, url: str, data: Any = None) -> Response:
        """Once a rate limit has outlasted the wait, nothing more is sent: that risks a ban."""
        if self._limited:
            raise self._limited
        headers = {
            "Authorization": f"Bearer {self.token}",
            "Accept": "application/vnd.github+json",
            "X-GitHub-Api-Version": API_VERSION,
        }
        try:
            return self.web.call(method, url, data, headers, self._is_the_api)
        except RateLimited as error:
            self._limited = error
            raise

    def _is_the_api(self, url: str) -> bool:
        return url.startswith(f"{self.api}/")

    def _url(self, path: str) -> str:
        return f"{self.api}/repos/{self.repository}{path}"

    def get(self, path: str) -> Any:
        return self._call("GET", self._url(path)).json()

    def send(self, method: str, path: str, **data: str) -> Any:
        if len(data.get("body", "")) > _LONGEST_BODY:
            data["body"] = data["body"][:_LONGEST_BODY].rpartition("\n")[0] + "\n\n…cut short."
        return self._call(method, self._url(path), data).json()

    def each(self, path: str) -> Iterator[Any]:
        """Every item of a list, over all its pages."""
        url = f"{self._url(path)}{'&' if '?' in path else '?'}per_page=100"
        while self._is_the_api(url):
            response = self._call("GET", url)
            yield from response.json()
            url = response.next_page

    def blob(self, sha: str) -> bytes:
        return base64.b64decode(self.get(f"/git/blobs/{sha}")["content"])

    def _is_an_upload(self, url: str) -> bool:
        places = (f"{self.server}/user-attachments/", *_UPLOADS)
        return url.startswith(places) and ".." not in url

    def attachments_in(self, text: str) -> list[str]:
        """Files uploaded to GitHub itself. Other addresses are never fetched."""
        urls = re.findall(r"https?://[\w./:?=&~-]+", text, re.ASCII)
        return [url for url in dict.fromkeys(urls) if self._is_an_upload(url)]

    def attachment(self, url: str) -> bytes:
        def allowed(target: str) -> bool:
            return self._is_an_upload(target) or target.startswith(_STORAGE)

        return self.web.call("GET", url, may_redirect=allowed, limit=limits.PHOTO_BYTES).body


def login_of(item: Any) -> str:
    """GitHub names a deleted account `ghost`."""
    return str(item["user"]["login"]) if item["user"] else "ghost"


def is_ours(item: Any) -> bool:
    """Whether the workflow's own token wrote this comment or issue."""
    return login_of(item) == BOT
