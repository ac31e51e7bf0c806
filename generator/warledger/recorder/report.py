"""What a run did, what failed in it, and what set-up is missing, as lines of Markdown."""

from collections.abc import Callable
from dataclasses import dataclass, field

from warledger.recorder.clone import PushRefused
from warledger.recorder.web import WebError
from warledger.review.git import GitError
from warledger.review.markdown import escaped


@dataclass
class Report:
    done: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    failed: set[int] = field(default_factory=set)
    """The submissions that this run could not read or judge."""

    def attempt(self, what: str, step: Callable[[], object]) -> bool:
        """Whatever goes wrong with one submission or campaign is reported, and the rest go on."""
        try:
            step()
        except (PushRefused, GitError):
            raise
        except Exception as error:
            # Another error's message might quote sealed orders.
            why = error if isinstance(error, WebError) else type(error).__name__
            if (line := escaped(f"{what} could not be dealt with: {why}")) not in self.failures:
                self.failures.append(line)
            return False
        return True

    def summary(self) -> str:
        parts = {"Done": self.done or ["Nothing was ready to be taken in."]}
        parts |= {"Failed": self.failures, "Set-up that is still missing": self.missing}
        return "\n\n".join(
            f"## {title}\n\n" + "\n".join(f"- {line}".replace("\n", "\n  ") for line in lines)
            for title, lines in parts.items()
            if lines
        )
