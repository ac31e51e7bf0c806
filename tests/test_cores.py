"""Sharing work among cores changes nothing but the time. Forks need a process of their own."""

import json
import os
import signal
import subprocess
import sys

import pytest

from benchmarks.players import armada
from support import files_in, write

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="nothing is forked here"
)
SHARING = """
import json, os
from warledger.cores import parallel_map
from warledger.problems import Mark, Unreadable, bad_file
parent = os.getpid()

def work(item):
    if item == {faulty}:
        raise bad_file("A slip", "Mend it.", Mark("a.yaml"))
    return os.getpid() == parent, item

try:
    with parallel_map(work, range(1000), {workers}) as results:
        print(json.dumps(list(results)))
except Unreadable as error:
    print(json.dumps([each.message for each in error.problems]))
assert not open(f"/proc/self/task/{{parent}}/children").read()
"""


def python(*words, cores=None):
    confine = cores and (lambda: os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores]))
    call = [sys.executable, *map(str, words)]
    return subprocess.run(call, capture_output=True, text=True, preexec_fn=confine)


def shared(workers, faulty=None):
    done = python("-c", SHARING.format(workers=workers, faulty=faulty))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("workers", [0, 2])
def test_each_item_is_done_once_and_the_results_keep_their_order(workers):
    assert shared(workers) == [[not workers, item] for item in range(1000)]


def test_a_problem_that_a_worker_finds_is_raised_as_if_there_were_no_workers():
    assert shared(2, faulty=700) == shared(0, faulty=700) == ["A slip"]


def test_the_workers_end_when_their_parent_is_killed():
    script = """
import os, signal
from warledger.cores import parallel_map
with parallel_map(abs, range(10), 2) as results:
    print(sum(results), flush=True)
    os.kill(os.getpid(), signal.SIGKILL)
"""
    # The output is read to its end only once no worker holds it open.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, done.stdout) == (-signal.SIGKILL, b"45\n")


def test_a_long_log_gives_the_same_site_and_problems_on_one_core_as_on_several(tmp_path):
    folder = armada.play(520, 1).write(tmp_path / "war")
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
