"""The files that bring a stored campaign to today's format. Every result stays as it is."""

from dataclasses import dataclass, field
from datetime import date

from warledger import pipeline
from warledger.load.figures import all_figures, figures_of, news_since, revisions_after
from warledger.load.files import Folder
from warledger.load.scanning import decode
from warledger.load.source import CONFIG, FORMAT
from warledger.problems import Mark, Unreadable, problem
from warledger.replay import guard
from warledger.replay.history import STATE, history_of, is_of_the_first_release
from warledger.replay.records import state_of
from warledger.replay.replay import Replay
from warledger.replay.rulings import UNDONE
from warledger.write.disk import Files
from warledger.write.drafts import new_draft_id
from warledger.write.recording import state_file
from warledger.write.schemas import FOLDER, editor_schemas
from warledger.write.yamltext import dump, put

DRAFT = "drafts/new-figures.yaml"
_OLD_COMMENT = "# The version of the file format: 1."


@dataclass
class Upgrade:
    result: pipeline.Result
    """The campaign as it will be."""
    files: Files = field(default_factory=dict)
    """Only those that differ."""
    recorded: list[str] = field(default_factory=list)
    """The files of the entries that state.yaml did not have."""


def upgraded(folder: Folder) -> Upgrade:
    """Raises Unreadable if the campaign has errors, or would not come through whole."""
    before, recorded = _as_stored(folder)
    config = _config(before)
    after = before.source.folder.plus({CONFIG: config})
    after = after.plus({STATE: state_file(before)})
    result = pipeline.run(after)
    if result.errors or result.replay is None:
        raise Unreadable(*result.errors)
    run = result.replay
    if (state_of(run.campaign), history_of(run)) != (state_of(before.campaign), history_of(before)):
        message = "The campaign would not have the same results in the new format"
        raise Unreadable(problem(guard.RULE, message, "Report this as a bug.", Mark(CONFIG)))
    files = {CONFIG: config, STATE: state_file(run)}
    if folder.names(FOLDER):
        files |= editor_schemas(run.source.rulebook, run.procedure.cards)
    return Upgrade(result, differing(folder, files), recorded)


def differing(folder: Folder, files: Files) -> Files:
    """A checkout on Windows may have other line endings, which is no difference."""

    def is_same(name: str) -> bool:
        old = folder.read(name, 10**9) if folder.has(name) else None
        return old is not None and old.splitlines() == files[name].splitlines()

    return {name: data for name, data in files.items() if not is_same(name)}


def _as_stored(folder: Folder) -> tuple[Replay, list[str]]:
    """In the first release every file in log/ counted at its own date, recorded or not."""
    result = pipeline.run(folder)
    unrecorded = [each.file for each in result.new]
    if not folder.has(STATE) or is_of_the_first_release(folder):
        result = pipeline.run(folder, at_own_time=unrecorded)
        errors = [each for each in result.errors if each.rule != UNDONE]
    else:
        # These are for `record` or the recorder to take in.
        result, unrecorded = pipeline.run(folder.plus(dict.fromkeys(unrecorded))), []
        errors = [each for each in result.errors if each.file not in result.refused]
    if errors or result.replay is None:
        raise Unreadable(*errors)
    return result.replay, unrecorded


def _config(run: Replay) -> bytes:
    source = run.source
    data, figures = source.folder.read(CONFIG), figures_of(source.config)
    if source.config["format"] == FORMAT:
        return data
    text = decode(data).replace(_OLD_COMMENT, "# The version of the file format.")
    text = put(text, ["format"], FORMAT)
    if revisions_after(source.rulebook, figures):
        text = put(text, ["figures"], figures)
    return text.encode()


def on_offer(run: Replay) -> dict[str, str]:
    """What the newer figures would bring, by their date."""
    newer = news_since(run.source.rulebook, figures_of(run.campaign.config))
    return {} if run.campaign.finished else newer


def amendment(today: date) -> bytes:
    """The one that takes up the latest figures."""
    entry = {
        "kind": "amendment",
        "date": today,
        "title": "New figures",
        "reason": "The campaign takes up the current prices, cards and tables.",
        "figures": all_figures()[-1],
        "draft_id": new_draft_id(),
    }
    return f"# To take these up from now on: warledger accept {DRAFT}\n{dump(entry)}".encode()
