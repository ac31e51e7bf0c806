"""What the recorder says on a submission."""

from collections.abc import Iterable

from warledger.names import listed
from warledger.problems import Problem
from warledger.replay.replay import Outcome, Replay
from warledger.review.change import Review
from warledger.review.markdown import effects, escaped, problem_list

HELD = "## On hold\n\nThe campaign has an error. This is tried again once it is mended."
BY_HAND = (
    "## For an organiser to merge\n\nThis is more than one new entry, so the recorder leaves it. "
    "The summary of the Check job shows what it does."
)
REFUSED_WITH_DICE = (
    "## Not accepted\n\nThis breaks a rule once its dice are rolled. Ask an organiser to take it "
    "in with `warledger accept`."
)
NO_KEY = "## On hold\n\nThe recorder has no key for sealed orders yet. An organiser must add it."
ILLEGAL_SEALED = (
    "## Not accepted\n\nThese sealed orders are not legal. To give nothing away, no more is said "
    "here. Go over them and seal them again; `warledger seal` names each fault. Sealed orders "
    "cannot state a price or a Leadership of their own, since no one could confirm it."
)


def refused(problems: Iterable[Problem]) -> str:
    return f"## Not accepted\n\n{problem_list(problems)}\n\nEdit it, and it is checked again."


def not_fetched(error: Exception) -> str:
    return (
        f"## On hold\n\nA picture could not be fetched ({escaped(error)}). It will be tried again. "
        "To go on without it, edit it out of the description."
    )


def behind(numbers: list[int], awaited: str) -> str:
    earlier = listed(f"#{number}" for number in numbers)
    return f"## In the queue\n\nThis waits behind {earlier}, and is checked after that. {awaited}"


def _effects(review: Review) -> list[str]:
    run = review.after.replay
    warnings = [each for each in review.problems if not each.is_error]
    parts = [part for outcome in review.added for part in effects(run, outcome)] if run else []
    return parts + ([problem_list(warnings)] if warnings else [])


def dice_owed(review: Review, awaited: str) -> str:
    ask = "Add them under `rolls`, or reply `/roll` to have them rolled when it is accepted."
    return "\n\n".join(["## Dice are missing", *_effects(review), ask, awaited]).strip()


def unconfirmed(review: Review, awaited: str) -> str:
    return "\n\n".join(["## Legal, and waiting to be confirmed", awaited, *_effects(review)])


def accepted(run: Replay, outcome: Outcome) -> str:
    done = f"It is in the log as {escaped(outcome.entry.file)}, and the site will show it shortly."
    warnings = [problem_list(outcome.problems)] if outcome.problems else []
    return "\n\n".join(["## Accepted", done, *effects(run, outcome), *warnings])
