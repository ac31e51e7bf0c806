"""A stand-in for GitHub on loopback, over a real bare repository.

Each request and reply is checked against GitHub's published OpenAPI description.
"""

import base64
import json
import re
import subprocess
import threading
from collections import Counter, defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from jsonschema import Draft4Validator

from support import git

API = json.loads((Path(__file__).parent / "fixtures/github-api.json").read_bytes())
BOT = "github-actions[bot]"
TOKEN = "a-token-for-tests"


def resolved(node):
    while "$ref" in node:
        _, _, group, name = node["$ref"].split("/")
        node = API["components"][group][name]
    return node


def as_json_schema(node):
    """OpenAPI 3.0 says `nullable` where JSON Schema has a type."""
    if isinstance(node, list):
        return [as_json_schema(each) for each in node]
    if not isinstance(node, dict):
        return node
    schema = {key: as_json_schema(value) for key, value in node.items() if key != "nullable"}
    return {"anyOf": [{"type": "null"}, schema]} if node.get("nullable") is True else schema


COMPONENTS = as_json_schema(API["components"])


def check(schema, value):
    Draft4Validator(as_json_schema(schema) | {"components": COMPONENTS}).validate(value)


def completed(schema, value=...):
    """The value, with a placeholder for each required key that it leaves out."""
    schema = resolved(schema)
    if value is None or (value is ... and schema.get("nullable")):
        return None
    for key in ("oneOf", "anyOf", "allOf"):
        if key in schema and "properties" not in schema:
            return completed(schema[key][0], value)
    if "properties" in schema:
        given = {} if value is ... else value
        keys = [*given, *schema.get("required", ())]
        return {key: completed(schema["properties"][key], given.get(key, ...)) for key in keys}
    if schema.get("type") == "array":
        return [] if value is ... else [completed(schema["items"], each) for each in value]
    blank = {"string": "x", "integer": 1, "number": 1, "boolean": False, "object": {}}
    return schema.get("enum", [blank.get(schema.get("type"))])[0] if value is ... else value


class StandIn(ThreadingHTTPServer):
    def __init__(self, repository, time):
        super().__init__(("127.0.0.1", 0), Handler)
        self.repository, self.time = repository, time
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.items, self.comments, self.uploads, self.discord = {}, [], {}, []
        self.requests, self.faults, self.troubles = [], [], []
        self.events, self.reviews, self.dispatches = defaultdict(list), defaultdict(list), []
        self.page_size, self.has_pages, self.schedule = 100, True, "active"
        self.notifications = []
        """Comments as they were first posted, since an edit notifies nobody."""
        self.checks_replies = True
        """A test with a thousand issues would spend minutes on that."""
        self.is_forum, self.comment_ids = False, count(1)
        self.on_request = lambda method, path: None
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stamp(self):
        self.time.advance(seconds=2)
        return self.time.now.strftime("%Y-%m-%dT%H:%M:%SZ")

    def open(self, login, body, **more):
        number, now = len(self.items) + 1, self.stamp()
        item = {"number": number, "state": "open", "user": {"login": login}, "body": body}
        self.items[number] = item | {"title": "Ours", "created_at": now, "updated_at": now, **more}
        return number

    def change(self, number, **keys):
        item, now = self.items[number], self.stamp()
        if keys.get("state", item["state"]) != item["state"]:
            event = "closed" if keys["state"] == "closed" else "reopened"
            self.events[number].append({"event": event, "created_at": now})
        item |= keys | {"updated_at": now}
        return item

    def say(self, number, login, body):
        now = self.change(number)["updated_at"]
        comment = {"id": next(self.comment_ids), "user": {"login": login}, "body": body}
        self.comments.append((number, comment | {"created_at": now, "updated_at": now}))
        self.notifications.append((number, self.time.now, body))
        return self.comments[-1][1]

    def review(self, number, login, state, body=""):
        review = {"id": next(self.comment_ids), "user": {"login": login}, "body": body}
        when = self.change(number)["updated_at"]
        self.reviews[number].append(review | {"state": state, "submitted_at": when})

    def reword(self, comment, body):
        """GitHub does not promise that this shows in the issue's own time of change."""
        comment |= {"body": body, "updated_at": self.stamp()}
        return comment

    def delete(self, comment):
        self.comments = [each for each in self.comments if each[1] is not comment]

    def replies_to(self, number):
        return [c["body"] for n, c in self.comments if n == number and c["user"]["login"] == BOT]

    def reply_to(self, number):
        return self.replies_to(number)[-1]

    def notice_merges(self):
        """A pull request is merged once its head can be reached from the default branch."""
        pulls = [e for e in self.items.values() if "head" in e and e["state"] == "open"]
        commits = git(self.repository, "rev-list", "main").split() if pulls else ()
        for pull in (each for each in pulls if each["head"]["sha"] in commits):
            self.change(pull["number"], state="closed")
            self.events[pull["number"]].append({"event": "merged", "created_at": self.stamp()})

    def answer(self, method, path, query, data, number=None, name=None):
        pulls = [each for each in self.items.values() if "head" in each]
        match method, path:
            case "GET", "":
                return {"default_branch": "main", "has_issues": True}
            case "GET", "/pages":
                return {"html_url": "https://club.example/war/"} if self.has_pages else None
            case "GET", "/actions/workflows/{workflow_id}":
                return {"state": self.schedule} if name == "hourly.yml" else None
            case "POST", "/actions/workflows/{workflow_id}/dispatches":
                self.dispatches.append((name, data["ref"]))
                return {}
            case "GET", "/pulls":
                return [each for each in pulls if each["state"] == query["state"]]
            case "GET", "/issues":
                found = [i for i in self.items.values() if query["state"] in ("all", i["state"])]
                found = [i for i in found if i["updated_at"] >= query.get("since", "")]
                counts = Counter(number for number, _ in self.comments)
                return [self.as_issue(i) | {"comments": counts[i["number"]]} for i in found[::-1]]
            case "POST", "/issues":
                return self.items[self.open(BOT, data["body"], title=data["title"])]
            case "PATCH", "/issues/{issue_number}" | "/pulls/{pull_number}":
                return self.change(number, **data)
            case "GET", "/issues/{issue_number}/comments":
                return [comment for n, comment in self.comments if n == number]
            case "GET", "/issues/comments":
                return [
                    comment | {"issue_url": f"{self.url}/repos/club/war/issues/{number}"}
                    for number, comment in self.comments
                    if comment["updated_at"] >= query["since"]
                ]
            case "GET", "/issues/{issue_number}/events":
                return self.events[number]
            case "GET", "/pulls/{pull_number}/reviews":
                return self.reviews[number]
            case "POST", "/issues/{issue_number}/comments":
                return self.say(number, BOT, data["body"])
            case "PATCH", "/issues/comments/{comment_id}":
                found = (comment for _, comment in self.comments if comment["id"] == number)
                return next((self.reword(comment, data["body"]) for comment in found), None)
            case "GET", "/pulls/{pull_number}/files":
                commits = f"main...{self.items[number]['head']['sha']}"
                lines = git(
                    self.repository, "diff", "--raw", "--no-abbrev", "--no-renames", commits
                )
                status = {"A": "added", "M": "modified", "D": "removed"}
                rows = (each.split(None, 5)[3:] for each in lines.splitlines())
                return [{"sha": s, "status": status[how], "filename": f} for s, how, f in rows]
            case "GET", "/git/trees/{tree_sha}":
                lines = git(self.repository, "ls-tree", "-rl", name).splitlines()
                return {
                    "tree": [
                        {"mode": m, "type": t, "sha": s, "size": int(n), "path": p}
                        for m, t, s, n, p in (each.split(None, 4) for each in lines)
                    ]
                }
            case "GET", "/git/blobs/{file_sha}":
                blob = subprocess.check_output(
                    ["git", "cat-file", "blob", name], cwd=self.repository
                )
                return {"content": base64.encodebytes(blob).decode(), "encoding": "base64"}

    @staticmethod
    def as_issue(item):
        issue = {key: value for key, value in item.items() if key not in ("head", "base")}
        return issue | ({"pull_request": {}} if "head" in item else {})


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        site, url = self.server, urlsplit(self.path)
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        site.requests.append((self.command, url.path))
        try:
            site.on_request(self.command, url.path)
            if site.troubles and site.troubles[0][0](self.command, url.path):
                self.send(*site.troubles.pop(0)[1:])
            elif url.path.startswith("/user-attachments/"):
                assert self.headers["Authorization"] is None
                self.send(*site.uploads[url.path])
            elif url.path == "/webhook":
                self.webhook(dict(parse_qsl(url.query)), json.loads(body))
            else:
                self.api(url, json.loads(body) if body else None)
        except ConnectionError:
            pass
        except Exception as error:
            site.faults.append(f"{self.command} {self.path}: {error!r}"[:2000])
            self.send(400, b"{}")

    do_POST = do_PATCH = do_GET

    def webhook(self, query, data):
        assert query["wait"] == "true"
        assert re.fullmatch(r"DiscordBot \(http\S+, [\d.]+\)", self.headers["User-Agent"])
        assert len(data["content"]) <= 2000
        if self.server.is_forum and not ("thread_id" in query or "thread_name" in data):
            self.send(400, b'{"code": 220001}')
        else:
            self.server.discord.append(data)
            self.send(200, b'{"channel_id": "7"}')

    def api(self, url, data):
        assert self.headers["X-GitHub-Api-Version"] == API["api_version"]
        assert self.headers["Authorization"] == f"Bearer {TOKEN}"
        template, operation, last = next(
            (template, methods[self.command.lower()], match.groups()[-1])
            for template, methods in API["paths"].items()
            if (match := re.fullmatch(re.sub(r"\{\w+\}", "([^/]+)", template), url.path))
            and self.command.lower() in methods
        )
        query = dict(parse_qsl(url.query))
        declared = {p["name"]: p["schema"] for p in map(resolved, operation["parameters"])}
        for name, value in query.items():
            check(declared[name], int(value) if declared[name]["type"] == "integer" else value)
        if data is not None:
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            check(schema | {"additionalProperties": False}, data)
            assert len(data.get("body", "")) <= 65_536
        path = template.removeprefix("/repos/{owner}/{repo}")
        value = self.server.answer(
            self.command, path, query, data, last.isdigit() and int(last), last
        )
        if value is None:
            self.send(404, b"{}")
            return
        headers = {}
        if isinstance(value, list):
            size, page = self.server.page_size, int(query.get("page", 1))
            if len(value) > size * page:
                following = f"{self.server.url}{url.path}?{urlencode(query | {'page': page + 1})}"
                headers["Link"] = f'<{following}>; rel="next"'
            value = value[size * (page - 1) : size * page]
        status = "201" if "201" in operation["responses"] else "200"
        schema = resolved(operation["responses"][status])["content"]["application/json"]["schema"]
        if self.server.checks_replies:
            check(schema, value := completed(schema, value))
        self.send(int(status), json.dumps(value).encode(), headers)

    def send(self, status, body, headers=None):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
