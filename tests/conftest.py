import functools
import shutil
import threading
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import HealthCheck, settings

import turns
from club import Club
from support import DEMOS, ROOT, warledger, write
from warledger.recorder import web
from warledger.write import clock

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No test writes into the cache of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        folder = str(tmp_path_factory.mktemp("cache"))
        patch.setenv("XDG_CACHE_HOME", folder)
        patch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", folder)
        yield


@pytest.fixture(autouse=True)
def own_surroundings(monkeypatch, tmp_path_factory):
    """No test sees the keys of whoever runs it, or takes itself for a CI job."""
    home = str(tmp_path_factory.getbasetemp() / "home")
    monkeypatch.setattr("click.get_app_dir", lambda name: home)
    for name in ("ACTIONS", "REPOSITORY", "STEP_SUMMARY", "OUTPUT", "TOKEN", "SHA", "EVENT_PATH"):
        monkeypatch.delenv(f"GITHUB_{name}", raising=False)
    for name in ("WARLEDGER_KEY", "DISCORD_WEBHOOK"):
        monkeypatch.delenv(name, raising=False)


class Clock:
    def __init__(self):
        self.now = datetime(2026, 11, 2, 19, tzinfo=UTC)

    def advance(self, **span):
        self.now += timedelta(**span)


@pytest.fixture
def time(monkeypatch):
    stopped = Clock()
    monkeypatch.setattr(clock, "now", lambda: stopped.now)
    return stopped


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def phone(browser, hosting):
    """A page that fails the test on any error in its console. `serve` hosts a folder for it."""
    context = browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True)
    page, errors = context.new_page(), []
    page.set_default_timeout(15_000)
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    with ExitStack() as servers:
        page.serve = functools.cache(lambda folder: servers.enter_context(hosting(folder)))
        page.stop_serving = servers.close
        yield page
        context.close()
    assert not errors


@pytest.fixture(scope="session")
def demos(tmp_path_factory):
    """The folder of the site of campaign-data/, which has every ruleset."""
    out = tmp_path_factory.mktemp("demos") / "site"
    warledger("build", ROOT / "campaign-data", "--out", out)
    return out


@pytest.fixture
def fresh(tmp_path):
    def start(ruleset, rosters=False, sealed=False):
        folder = tmp_path / "war"
        warledger("init", folder, "--ruleset", ruleset, "--campaign-only")
        config = (folder / "campaign.yaml").read_text("utf-8") + "repository: club/war\n"
        write(
            folder,
            {"campaign.yaml": config if sealed else config.replace("sealed_orders: true", "")},
        )
        if rosters:
            shutil.copytree(folder / "examples", folder / "log", dirs_exist_ok=True)
        return folder

    return start


@pytest.fixture
def demo(tmp_path):
    def copy(ruleset):
        folder = shutil.copytree(DEMOS[ruleset], tmp_path / "war")
        config = (folder / "campaign.yaml").read_text("utf-8") + "\nrepository: club/war\n"
        return write(folder, {"campaign.yaml": config})

    return copy


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def hosting():
    @contextmanager
    def host(folder):
        handler = functools.partial(Quiet, directory=folder)
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}"
            server.shutdown()

    return host


@pytest.fixture
def club(tmp_path, time):
    made = Club(tmp_path, time)
    yield made
    made.github.shutdown()
    made.github.server_close()


@pytest.fixture
def war(club):
    """The club, playing a campaign in turns that has a key and a deadline."""
    turns.found(club.own, more="deadline_days: 4")
    club.push()
    return club


@pytest.fixture
def crew(club):
    """The club, playing the starter ruleset. Its runs build no site, which keeps them short."""
    club.builds_the_site = False
    return club.found()


@pytest.fixture
def no_waiting(monkeypatch):
    """The seconds that requests would have waited before being sent again."""
    waits = []
    monkeypatch.setattr(web, "sleep", waits.append)
    return waits
