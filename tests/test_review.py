import pytest

from club import LOGINS
from support import ANA, FIGHT, commit, crews, git, warledger, write

HIRE = """\
kind: orders
date: 2026-01-09
player: ana
do: [{hire: Ox, trade: Foreman}, {hire: Ram, trade: Digger}]
"""


@pytest.fixture
def repository(tmp_path, time):
    folder = crews(tmp_path / "wars/seam", {"campaign.yaml": LOGINS})
    git(tmp_path, "init", "--initial-branch=main")
    commit(tmp_path)
    git(tmp_path, "switch", "-c", "change")
    return folder


def review(folder, *more, status=0, env=None):
    return warledger("review", folder, "--base", "main", *more, status=status, env=env).stdout


def on_main(folder, files):
    git(folder, "switch", "main")
    commit(write(folder, files))
    git(folder, "switch", "change")


def test_it_shows_before_and_after_with_reasons(repository):
    said = review(write(repository, {"log/hire.yaml": HIRE}).parent, "--author", "ANA-gh")
    assert "## The Deep Seam: legal" in said
    assert "| Ana | Credits | 75 | 20 | Hired Ox; Hired Ram |" in said


def test_it_blames_only_what_the_change_brings(repository):
    on_main(repository, {"log/old.yaml": "kind: nonsense"})
    git(repository, "merge", "main")
    assert "nonsense" not in review(write(repository, {"log/hire.yaml": HIRE}))


def test_it_judges_against_the_base_as_it_is_now(repository):
    commit(write(repository, {"log/hire.yaml": HIRE}))
    on_main(repository, {"log/first.yaml": HIRE.replace("Ox", "Ant").replace("Ram", "Bee")})
    said = review(repository, "--author", "ana-gh", status=1)
    assert "core.funds" in said
    assert "delete" not in said


def test_it_lists_the_dice_still_owed(repository):
    second = FIGHT.partition("rolls:")[0].replace("01-05", "01-09").replace("Fuse", "Spoil")
    said = review(write(repository, {"log/second.yaml": second}), status=1)
    assert (
        "Dice still owed:\n\n- ana: income (d6)\n- Spoil: injury (d6)\n- ben: income (d6)" in said
    )


def test_a_correction_lists_the_later_entries_that_it_changes_or_breaks(repository):
    on_main(repository, {"log/hire.yaml": HIRE})
    git(repository, "merge", "main")
    said = review(write(repository, {"log/fight.yaml": FIGHT.replace("income: 4", "income: 3")}))
    assert "- hire: ana: credits came to 20, and now comes to 15" in said
    assert "| Ana | Credits | 20 | 15 |" in said
    said = review(
        write(
            repository,
            {"log/fight.yaml": FIGHT.replace("income: 4", "income: 1").replace("winner: ana", "")},
        ),
        status=1,
    )
    assert "- hire: now refused" in said
    assert "Leave something out, or wait for 5 more" in said


@pytest.mark.parametrize(
    "files", [{"log/ana.yaml": ANA + "story: x"}, {"catalog.yaml": ""}, {"../../README.md": "x"}]
)
def test_only_an_organiser_changes_anything_but_the_end_of_the_log(repository, files):
    assert "Only an organiser" in review(write(repository, files), "--author", "ana-gh", status=1)
    review(repository, "--author", "olga")


def test_a_change_cannot_make_its_author_an_organiser(repository):
    review(
        write(repository, {"campaign.yaml": LOGINS.replace("olga", "mallory")}),
        "--author",
        "mallory",
        status=1,
    )


def test_in_actions_it_annotates_and_summarises_and_players_text_gives_no_command(
    repository, tmp_path_factory
):
    summary = tmp_path_factory.mktemp("job") / "summary"
    bad = (
        HIRE.replace("Foreman", '"100%\\n::add-mask::x ##[group]"') + 'title: "::stop-commands::x"'
    )
    env = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(summary)}
    said = review(write(repository, {"log/a,b.yaml": bad}), status=1, env=env)
    [command] = [line for line in said.splitlines() if line.lstrip().startswith("::")]
    assert command.startswith(
        "::error file=wars/seam/log/a%2Cb.yaml,line=4,col=24,title=core.unknown-name::"
    )
    assert "100%25%0A::add-mask" in command
    assert "##[" not in said
    assert "cannot be accepted" in summary.read_text("utf-8")


def test_a_base_that_does_not_exist_is_wrong_use(repository):
    warledger("review", repository, "--base", "--output=x", status=2)
