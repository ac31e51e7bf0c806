"""The repository's settings and workflows, as far as publishing and deadlines depend on them."""

from collections.abc import Iterator
from dataclasses import dataclass

from warledger.intake.permission import organisers
from warledger.recorder.campaign import HostedCampaign
from warledger.recorder.github import GitHub
from warledger.recorder.web import WebError
from warledger.review.markdown import escaped
from warledger.write import seals

_SCHEDULE_IS_OFF = {
    "disabled_fork": "GitHub leaves schedules off in a fork",
    "disabled_inactivity": "GitHub switched it off after 60 days without activity",
    "disabled_manually": "someone switched it off",
}


@dataclass(frozen=True)
class WorkflowRun:
    commit: str = ""
    """The one that started the run. Empty outside GitHub Actions."""
    file: str = "recorder.yml"


def _optional(github: GitHub, path: str) -> dict[str, str]:
    try:
        return dict(github.get(path))
    except WebError as error:
        if error.may_pass or error.status not in (403, 404):
            raise
        return {}


def site_url(github: GitHub) -> str:
    return _optional(github, "/pages").get("html_url") or ""


def schedule_fault(github: GitHub) -> str:
    state = _optional(github, "/actions/workflows/hourly.yml").get("state", "")
    if state not in _SCHEDULE_IS_OFF:
        return ""
    return (
        f"Switch the workflow Hourly on, under Actions: {_SCHEDULE_IS_OFF[state]}. Until then, "
        "deadlines and confirmation by silence wait for the next comment or push."
    )


def start_run_on_new_head(github: GitHub, run: WorkflowRun, branch: str) -> None:
    """Pages names a deployment by the commit that started its run, and serves each name once."""
    github.send("POST", f"/actions/workflows/{run.file}/dispatches", ref=branch)


def missing_set_up(hosted: HostedCampaign) -> Iterator[str]:
    campaign = hosted.run.campaign
    where, key = escaped(f"{hosted.prefix}campaign.yaml"), campaign.config.get("public_key")
    if not organisers(campaign):
        yield f"In {where}, give an organiser a `github` name."
    if absent := escaped(", ".join(str(p) for p in campaign.players if not p.github)):
        yield f"In {where}, these have no `github` name, so an organiser files for them: {absent}."
    if key and seals.key_for(key) is None:
        yield f"Add the secret {seals.KEY_VARIABLE}: the key that `keygen` made for {where}."
    if campaign.config.get("sealed_orders") and not key:
        yield f"{where} has no `public_key`, so players must reveal their orders. See `keygen`."
