"""Sharing work among cores changes nothing but the time. Forks need a process of their own."""

import json
import os
import subprocess
import sys

import pytest

from benchmarks.players import armada
from support import files_in, write

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="nothing is forked here"
)
SHARING = """
import json, os, signal, time
from warledger.cores import shared_out
parent = os.getpid()
{setting}

def work(batch):
    time.sleep(0.01)
    {slip}
    return os.getpid() == parent, list(batch)

try:
    with shared_out(work, range(100), 3) as results:
        print(json.dumps(list(results)))
finally:
    assert not open(f"/proc/self/task/{{parent}}/children").read()
"""


def python(*words, cores=None):
    confine = cores and (lambda: os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores]))
    call = [sys.executable, *map(str, words)]
    return subprocess.run(call, capture_output=True, text=True, preexec_fn=confine)


def shared(slip="", setting=""):
    done = python("-c", SHARING.format(slip=slip, setting=setting))
    assert done.returncode == 0, done.stderr
    results = json.loads(done.stdout)
    assert sorted(item for _, batch in results for item in batch) == list(range(100))
    return {by_parent for by_parent, _ in results}


def test_each_batch_is_done_once_by_one_process_or_another():
    assert shared() == {True, False}


def test_the_work_of_a_fork_that_is_killed_is_done_again():
    assert shared("os.getpid() == parent or os.kill(os.getpid(), signal.SIGKILL)") == {True}


def test_the_work_is_done_where_forks_are_refused_or_cannot_be_waited_for():
    assert shared(setting="os.fork = lambda: os.close(-1)") == {True}
    assert shared(setting="signal.signal(signal.SIGCHLD, signal.SIG_IGN)") == {True, False}


def test_an_error_in_a_fork_is_raised_as_if_there_were_none():
    done = python("-c", SHARING.format(slip="assert 99 not in batch, 'the last batch'", setting=""))
    assert done.returncode == 1
    assert done.stderr.count("Traceback") == 1
    assert done.stderr.endswith("AssertionError: the last batch\n")


def test_a_long_log_gives_the_same_site_and_problems_on_one_core_as_on_several(tmp_path):
    folder = armada.play(300, 1).write(tmp_path / "war")
    for name, cores in (("one", 1), ("several", None)):
        done = python("-m", "warledger", "build", folder, "--out", tmp_path / name, cores=cores)
        assert done.returncode == 0, done.stderr
    assert files_in(tmp_path / "one") == files_in(tmp_path / "several")
    first = min((folder / "log").iterdir())
    slips = {f"log/{n:05}-slip.yaml": "kind: news\ndate: [2001\n" for n in range(20, 300, 40)}
    write(folder, slips | {f"log/zoo/{first.name}": first.read_bytes()})
    one, several = (
        python("-m", "warledger", "check", folder, "--format", "json", cores=cores).stdout
        for cores in (1, None)
    )
    assert one == several
    files = [each["file"] for each in json.loads(one)["problems"] if each["severity"] == "error"]
    assert sorted(files) == [*slips, f"log/zoo/{first.name}"]
