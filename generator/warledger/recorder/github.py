"""The part of GitHub's REST API that the recorder uses."""

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from warledger.load import limits
from warledger.recorder import web

BOT = "github-actions[bot]"
_LONGEST_BODY = 60_000
_UPLOADS = (
    "https://user-images.githubusercontent.com/",
    "https://private-user-images.githubusercontent.com/",
)
_STORAGE = "https://github-production-user-asset-6210df.s3.amazonaws.com/"


@dataclass(frozen=True)
class GitHub:
    repository: str
    token: str
    api: str = "https://api.github.com"
    server: str = "https://github.com"

    def _call(self, method: str, url: str, data: Any = None) -> web.Reply:
        headers = {
            "Authorization": f"Bearer {self.token}",
            "Accept": "application/vnd.github+json",
            "X-GitHub-Api-Version": "2022-11-28",
        }
        return web.call(method, url, data, headers, self._is_the_api)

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
            reply = self._call("GET", url)
            yield from reply.json()
            following = re.search(r'<([^>]+)>; rel="next"', reply.headers.get("Link", ""))
            url = following[1] if following else ""

    def blob(self, sha: str) -> bytes:
        return base64.b64decode(self.get(f"/git/blobs/{sha}")["content"])

    def _is_an_upload(self, url: str) -> bool:
        places = (f"{self.server}/user-attachments/assets/", *_UPLOADS)
        return url.startswith(places) and ".." not in url

    def attachments_in(self, text: str) -> list[str]:
        """Pictures uploaded to GitHub itself. Other addresses are never fetched."""
        urls = re.findall(r"https?://[\w./:?=&~-]+", text, re.ASCII)
        return [url for url in dict.fromkeys(urls) if self._is_an_upload(url)]

    def attachment(self, url: str) -> bytes:
        def allowed(target: str) -> bool:
            return self._is_an_upload(target) or target.startswith(_STORAGE)

        return web.call("GET", url, may_redirect=allowed, limit=limits.PHOTO_BYTES).body


def is_ours(item: Any) -> bool:
    """Whether the workflow's own token wrote this comment or issue."""
    return bool(item["user"] and item["user"]["login"] == BOT)
