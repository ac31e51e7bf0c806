import json
import os
import sys
from contextlib import closing
from pathlib import Path

import click

from warledger.commands.campaigns import campaigns, folder_argument
from warledger.commands.terminal import harmless, say
from warledger.recorder.github import GitHub
from warledger.recorder.job import Recorder
from warledger.recorder.memory import DamagedMemory
from warledger.recorder.repository import WorkflowRun
from warledger.recorder.web import Web, WebError
from warledger.review import actions
from warledger.review.git import GitError
from warledger.site.output import NotOurs
from warledger.write import clock


@click.command()
@folder_argument
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="FOLDER", help="Also build the site here."
)
def recorder(folder: Path, out: Path | None) -> None:
    """Deal with every open submission and due phase on GitHub. The campaign's workflow runs this.

    It reads GITHUB_TOKEN and GITHUB_REPOSITORY, and WARLEDGER_KEY and DISCORD_WEBHOOK if set.
    """
    campaigns(folder)
    env = os.environ
    if not (env.get("GITHUB_TOKEN") and env.get("GITHUB_REPOSITORY")):
        hint = "Without GitHub, use `warledger accept`."
        raise click.UsageError(f"GITHUB_TOKEN and GITHUB_REPOSITORY must be set. {hint}")
    api, server = env.get("GITHUB_API_URL", GitHub.api), env.get("GITHUB_SERVER_URL", GitHub.server)
    web = click.get_current_context().with_resource(closing(Web()))
    github = GitHub(web, env["GITHUB_REPOSITORY"], env["GITHUB_TOKEN"], api, server)
    workflow = env.get("GITHUB_WORKFLOW_REF", "").partition("@")[0].rpartition("/")[2]
    run = WorkflowRun(env.get("GITHUB_SHA", ""), workflow or WorkflowRun.file)
    event_file = env.get("GITHUB_EVENT_PATH")
    event = json.loads(Path(event_file).read_bytes()) if event_file else {}
    job = Recorder(github, clock.now(), env.get("DISCORD_WEBHOOK", "").strip(), run, event)
    try:
        job.run(folder, out)
    except (WebError, GitError, NotOurs, DamagedMemory) as error:
        raise click.ClickException(
            harmless(f"{error}. The next run takes up what is left.")
        ) from None
    say(job.report.summary())
    actions.summarise(job.report.summary())
    actions.set_output("deploy", job.can_deploy)
    sys.exit(int(bool(job.report.failures)))
