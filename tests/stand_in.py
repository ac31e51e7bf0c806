"""A stand-in for GitHub on loopback, over a real bare repository.

Each request and reply is checked against GitHub's published OpenAPI description.
"""

import base64
import json
import re
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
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
        self.also = {}
        self.page_size, self.has_pages = 100, True
        self.on_request = lambda method, path: None
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stamp(self):
        self.time.advance(seconds=2)
        return self.time.now.strftime("%Y-%m-%dT%H:%M:%SZ")

    def open(self, login, body, **more):
        number = len(self.items) + 1
        item = {"number": number, "state": "open", "user": {"login": login}, "body": body}
        self.items[number] = item | {"created_at": self.stamp(), **more}
        return number

    def say(self, number, login, body):
        comment = {"id": len(self.comments) + 1, "user": {"login": login}, "body": body}
        self.comments.append((number, comment | {"created_at": self.stamp()}))
        return self.comments[-1][1]

    def reply_to(self, number):
        [own] = [c for n, c in self.comments if n == number and c["user"]["login"] == BOT]
        return own["body"]

    def answer(self, method, path, query, data, number=None, name=None):
        pulls = [each for each in self.items.values() if "head" in each]
        match method, path:
            case "GET", "":
                return {"default_branch": "main", "has_issues": True}
            case "GET", "/pages":
                return {"html_url": "https://club.example/war/"} if self.has_pages else None
            case "GET", "/pulls":
                return [each for each in pulls if each["state"] == query["state"]]
            case "GET", "/issues":
                found = [i for i in self.items.values() if query["state"] in ("all", i["state"])]
                found = [i for i in found if query.get("creator") in (None, i["user"]["login"])]
                return [self.as_issue(each) for each in reversed(found)]
            case "POST", "/issues":
                return self.items[self.open(BOT, data["body"], title=data["title"])]
            case "PATCH", "/issues/{issue_number}" | "/pulls/{pull_number}":
                self.items[number] |= data
                return self.items[number]
            case "GET", "/issues/{issue_number}/comments":
                return [comment for n, comment in self.comments if n == number]
            case "GET", "/issues/{issue_number}/events" | "/pulls/{pull_number}/reviews":
                return self.also.get((number, path.rpartition("/")[2]), [])
            case "POST", "/issues/{issue_number}/comments":
                return self.say(number, BOT, data["body"])
            case "PATCH", "/issues/comments/{comment_id}":
                self.comments[number - 1][1].update(data)
                return self.comments[number - 1][1]
            case "GET", "/pulls/{pull_number}/files":
                head = self.items[number]["head"]["sha"]
                lines = git(
                    self.repository, "diff", "--name-status", "--no-renames", f"main...{head}"
                )
                status = {"A": "added", "M": "modified", "D": "removed"}
                return [
                    {"status": status[each[0]], "filename": each[2:]} for each in lines.splitlines()
                ]
            case "GET", "/git/trees/{tree_sha}":
                rows = (
                    each.split(None, 4)
                    for each in git(self.repository, "ls-tree", "-rl", name).splitlines()
                )
                return {
                    "tree": [
                        {"mode": m, "type": t, "sha": s, "size": int(n), "path": p}
                        for m, t, s, n, p in rows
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
                assert url.query == "wait=true"
                site.discord.append(json.loads(body))
                self.send(200, b"{}")
            else:
                self.api(url, json.loads(body) if body else None)
        except ConnectionError:
            pass
        except Exception as error:
            site.faults.append(f"{self.command} {self.path}: {error!r}"[:2000])
            self.send(400, b"{}")

    do_POST = do_PATCH = do_GET

    def api(self, url, data):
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
        status = "201" if self.command == "POST" else "200"
        schema = resolved(operation["responses"][status])["content"]["application/json"]["schema"]
        check(schema, value := completed(schema, value))
        self.send(int(status), json.dumps(value).encode(), headers)

    def send(self, status, body, headers=None):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
