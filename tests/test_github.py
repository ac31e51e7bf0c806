"""The recorder against what GitHub and Discord document: limits, merges and deployments."""

import re
import tomllib

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from club import fenced
from support import FIGHT, NEWS, ROOT, commit, git, hiring, photo, write
from warledger.recorder.inbox import STRANGERS_A_RUN

SECONDARY_LIMIT = b'{"message": "You have exceeded a secondary rate limit."}'


def battle(day):
    return FIGHT.replace("2026-01-05", f"2026-01-05 {day // 60 + 1}:{day % 60:02}").replace(
        "injury: 1", "injury: 6"
    )


@pytest.mark.parametrize("strangers_send", ["issues", "pull requests"])
def test_an_idle_run_makes_few_requests_and_no_commit(crew, strangers_send):
    github = crew.github
    github.checks_replies = False
    for number in range(50):
        crew.issue("ana-gh", battle(number))
        crew.pull_request("ben-gh", {f"log/{number}.yaml": battle(number + 50)})
    pull = {key: github.items[2][key] for key in ("head", "base")}
    for number in range(1000):
        more = pull if strangers_send == "pull requests" else {}
        github.open(f"stranger-{number}", fenced(NEWS), **more)
    github.open("mallory", "```yaml\nkind: x\n" + "```a\n" * 13_000)
    crew.record()
    assert len(github.comments) == 100 + STRANGERS_A_RUN
    assert "mallory is not a player" in github.reply_to(len(github.items))
    for _ in range(2):
        refs, github.requests = git(crew.origin, "show-ref", "--heads"), []
        crew.record()
        assert len(github.requests) <= 30
        assert {method for method, _ in github.requests} == {"GET"}
    assert git(crew.origin, "show-ref", "--heads") == refs


class TestAPullRequest:
    def test_of_one_clean_entry_is_merged_at_the_head_that_was_judged(self, crew):
        number = crew.pull_request("ana-gh", {"log/hire.yaml": hiring("Ox")})
        head, before = crew.github.items[number]["head"]["sha"], crew.head()
        crew.record()
        assert git(crew.origin, "log", "-1", "--format=%P", "main").split() == [before, head]
        assert crew.is_merged(number)
        assert "accepted" in crew.entry("log/hire.yaml")

    def test_that_is_pushed_to_during_the_run_gives_only_what_was_judged(self, crew, time):
        number = crew.pull_request("ana-gh", {"log/hire.yaml": hiring("Ox")})

        def push_again(method, path):
            if path.endswith("/reviews"):
                crew.github.on_request = lambda *_: None
                crew.pull_request("ana-gh", {"log/hire.yaml": hiring("Ram")}, number=number)

        crew.github.on_request = push_again
        crew.record()
        crew.record()
        assert "Ram" not in git(crew.origin, "log", "-p", "main")
        assert "Nothing more was taken in" in crew.github.reply_to(number)

    @pytest.mark.parametrize("flaw", ["photo", "removed file", "closing words", "in its body"])
    def test_with_anything_else_is_taken_in_without_its_commits(self, crew, flaw):
        def prepare(fork):
            if flaw == "removed file":
                commit(write(fork, {"images/home.jpg": photo(located=True)}))
                (fork / "images/home.jpg").unlink()
            elif flaw == "closing words":
                commit(fork, "Closes #9")
                write(fork, {"log/n.yaml": NEWS + "story: More\n"})

        files = {"log/n.yaml": NEWS} | ({"images/a.jpg": photo()} if flaw == "photo" else {})
        body = "fixes #9" if flaw == "in its body" else None
        number = crew.pull_request("ana-gh", files, body, prepare=prepare)
        crew.record()
        assert (crew.is_accepted(number), crew.is_merged(number)) == (True, False)
        assert crew.github.items[number]["state"] == "closed"

    def test_that_is_a_draft_waits_for_nothing_and_holds_up_nothing(self, crew):
        number = crew.pull_request("ana-gh", {"log/hire.yaml": hiring("Ox")})
        crew.github.change(number, draft=True)
        crew.record()
        assert crew.github.comments == []
        crew.github.change(number, draft=False)
        crew.record()
        assert crew.is_accepted(number)


def test_the_site_is_published_by_a_run_on_the_new_head(club):
    club.found().issue("ana-gh", NEWS)
    workflow = "club/war/.github/workflows/recorder.yml@refs/heads/main"
    club.env |= {"GITHUB_SHA": club.head(), "GITHUB_WORKFLOW_REF": workflow}
    club.record()
    assert club.github.dispatches == [("recorder.yml", "main")]
    club.env["GITHUB_SHA"] = club.head()
    club.record()
    assert len(club.github.dispatches) == 1
    assert (club.folder / "output").read_text().split() == ["deploy=false", "deploy=true"]
    assert "A quiet week" in (club.site / "index.html").read_text("utf-8")


def test_a_secondary_limit_is_waited_out_for_a_minute(crew, no_waiting):
    number = crew.issue("ana-gh", NEWS)
    crew.github.troubles = [(lambda method, _: method == "POST", 403, SECONDARY_LIMIT)]
    crew.record()
    assert no_waiting == [60]
    assert crew.is_accepted(number)


def test_while_a_limit_lasts_nothing_more_is_sent(crew, no_waiting):
    numbers = [crew.issue("ana-gh", f"{NEWS}story: Part {n}\n") for n in range(3)]
    crew.github.troubles = [(lambda method, _: method == "POST", 403, SECONDARY_LIMIT)] * 2
    assert "rate limit" in crew.record(status=1)
    assert [method for method, _ in crew.github.requests[-3:]] == ["GET", "POST", "POST"]
    crew.record()
    assert all(map(crew.is_accepted, numbers))


def test_the_organisers_hear_that_the_schedule_is_off_in_a_fork(crew):
    crew.github.schedule = "disabled_fork"
    assert "schedules off in a fork" in crew.record()
    assert "@olga Switch the workflow Hourly on" in crew.notices()[0]["body"]
    crew.github.schedule = "active"
    crew.record()
    assert crew.notices() == []


def test_a_notice_that_someone_has_closed_stays_closed(crew):
    crew.github.schedule = "disabled_manually"
    crew.record()
    crew.github.change(crew.notices()[0]["number"], state="closed")
    crew.record()
    assert crew.notices() == []


def test_deleting_state_yaml_does_not_switch_the_guard_off(crew):
    (crew.own / "state.yaml").unlink()
    write(crew.own, {"catalog.yaml": "Digger: {points: 10}"})
    crew.push()
    assert "came to 45, and now comes to 50" in crew.record(status=1)


def test_a_damaged_memory_stops_the_run_and_says_how_to_mend_it(crew):
    git(crew.own, "switch", "-c", "warledger-recorder")
    commit(write(crew.own, {"memory.json": "{"}))
    git(crew.own, "push", "origin", "warledger-recorder")
    assert "delete that branch" in crew.record(status=1)


def test_discord_gets_a_thread_in_a_forum_channel(crew):
    crew.env["DISCORD_WEBHOOK"], crew.github.is_forum = f"{crew.github.url}/webhook", True
    crew.issue("olga", FIGHT)
    crew.record()
    assert [each["thread_name"] for each in crew.github.discord] == ["The Deep Seam"]


@pytest.mark.parametrize("webhook", ["our channel", "http://[", "/webhook"])
def test_a_mistyped_webhook_is_named_and_not_shown(crew, webhook):
    crew.env["DISCORD_WEBHOOK"] = webhook
    crew.issue("olga", FIGHT)
    said = crew.record()
    assert "Check the secret DISCORD_WEBHOOK" in said
    assert webhook not in said


def test_the_workflows_start_on_all_that_people_do():
    check, recorder = (
        yaml.safe_load((ROOT / f".github/workflows/{name}.yml").read_bytes())[True]
        for name in ("check", "recorder")
    )
    assert {"edited", "ready_for_review", "closed"} <= {*check["pull_request"]["types"]}
    assert "paths" not in check["pull_request"] and "pull_request_review" in check
    assert {"created", "edited", "deleted"} == {*recorder["issue_comment"]["types"]}


def test_the_workflows_pin_every_package_that_they_install():
    text = (ROOT / ".github/constraints.txt").read_text("utf-8")
    assert text == (ROOT / "starters/repository/dot-github/constraints.txt").read_text("utf-8")
    pins = {canonicalize_name(n): v for n, v in re.findall(r"^(\S+)==(\S+)", text, re.M)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for needed in map(Requirement, project["dependencies"]):
        assert needed.specifier.contains(pins[canonicalize_name(needed.name)])
    for name in ("check", "recorder", "new-campaign"):
        workflow = (ROOT / f".github/workflows/{name}.yml").read_text("utf-8")
        assert "cache: pip" in workflow and "--constraint .github/constraints.txt" in workflow
