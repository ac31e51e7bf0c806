"""Checks pages, links and templates. Each library is imported only if the campaign needs it."""

from pathlib import Path
from typing import TYPE_CHECKING

from warledger import pipeline
from warledger.load.source import CONFIG, Source
from warledger.load.texts import (
    has_own_pages,
    may_need_a_file,
    page_files,
    read_text,
    setup_texts,
    texts_of,
    unreadable_texts,
)
from warledger.problems import Problem, Unreadable
from warledger.replay.replay import Replay
from warledger.site.jobs import bugs_reported

if TYPE_CHECKING:
    from warledger.prose.checking import Reference


def site_problems(result: pipeline.Result, inside: Path) -> list[Problem]:
    """What `build` would add to the problems of a run that was given `needs_its_site`.

    `inside` is the campaign's folder, if it is one of several.
    """
    found = unreadable_texts(result.folder)
    if result.replay and not found:
        source = result.replay.source
        if not result.errors and (failures := _failures_in_yaml_rules(result.replay)):
            return [each.under(inside) for each in failures]
        if not result.errors and needs_its_site(source):
            from warledger.commands.publish import home
            from warledger.site.checks import read_site

            reading = read_site({inside.name: result.replay}, home())
            return [*reading.refusals(), *reading.problems]
        found = [each.warning(source.folder) for each in _references(source) if each.target.fault]
    return [each.under(inside) for each in dict.fromkeys(found)]


def _failures_in_yaml_rules(run: Replay) -> list[Problem]:
    """Some expressions are worked out only for a page, and can pass a limit there."""
    if all(each.is_bundled or not each.has_workings for each in run.source.rulebook.layers):
        return []
    ruleset, campaign = pipeline.ruleset_of(run), run.campaign
    try:
        with bugs_reported(CONFIG):
            sections = [*ruleset.standings(campaign)]
            sections += (each for p in campaign.players for each in ruleset.sheet(campaign, p))
            for record in (campaign, *campaign.descendants()):
                make = ruleset.sections_for(record)
                sections += make(campaign, record) if make else ()
    except Unreadable as error:
        return error.problems
    return []


def needs_its_site(source: Source) -> bool:
    """Whether it has anything that only making its site can check."""
    own = (each.folder for each in source.rulebook.own_rulesets if each.folder)
    has_styles = any((folder / "style.css").exists() for folder in own)
    if has_styles or has_own_pages(source) or source.folder.names("templates"):
        return True
    references = () if unreadable_texts(source.folder) else _references(source, pictures=False)
    return any(each.needs_the_site for each in references)


def _references(source: Source, pictures: bool = True) -> list["Reference"]:
    folder = source.folder
    texts = [*setup_texts(source), *(read_text(folder, each) for each in page_files(folder))]
    texts += (text for entry in source.entries for text in texts_of(entry))
    if not any(map(may_need_a_file, texts)):
        return []
    from warledger.prose.checking import references
    from warledger.prose.links import Links
    from warledger.prose.notes import read_notes

    return [*references(Links(source, source.entries, read_notes(folder)), pictures)]
