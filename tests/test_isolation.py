"""What must not get out of a run: hidden cases, and processes."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from .support import COMMAND, PLAIN, graded, grader, put_case, put_solution, refusal, shipped

HIDDEN = "cases/policy-evaluation/hidden"
SECRET = "0.7171"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def secret_case():
    put_case("open", shipped("example-1"))
    grader("add", "shut", "--hidden", "--cases", "cases", "--policy", "up", "--gamma", SECRET)


@pytest.mark.usefixtures("secret_case")
@pytest.mark.parametrize(
    "leak", ["print(gamma); return 0", "raise KeyError(gamma)", "return [[gamma] * 5] * 5"]
)
def test_hidden_cases_reach_no_report_without_reveal(leak):
    name = put_solution(f"if gamma != 0.9: {leak}")

    def reports(*options):
        run = "run", name, "--cases", "cases", *options
        shown = grader(*run, "--html", "r.html", code=1).stdout
        return shown, Path("r.html").read_text(), grader(*run, "--json").stdout

    assert not any(SECRET in report for report in reports())
    assert all(SECRET in report for report in reports("--reveal"))


@pytest.mark.usefixtures("secret_case")
def test_a_visible_case_runs_in_a_worker_that_holds_no_hidden_input_and_no_answer():
    name = put_solution(
        "import os, struct\n"
        "job = os.pread(3, 10**6, 0)\n"
        f"print([struct.pack('<d', x) in job for x in (0.9, {SECRET}, -7.0902)])\n"
        "return 0"
    )
    assert graded(name, "--cases", "cases")["cases"][0]["output"] == "[True, False, False]\n"


def test_faults_of_a_hidden_case_keep_its_values_back():
    case = shipped("example-1")
    case["expected"][2][2] = 1.0
    put_case("shut", case, HIDDEN)
    for command in (["run", PLAIN], ["check"]):
        message = refusal(*command, "--cases", "cases")
        assert "shut.json: expected[2][2]" in message
        assert "7.0902" not in message
        assert "7.0902" in refusal(*command, "--cases", "cases", "--reveal")


def test_memory_of_one_case_does_not_count_against_the_next():
    name = put_solution("global hoard\nhoard = [bytearray(30 * 2**20)]\nhoard.append(hoard)")
    assert graded(name, "--memory-limit", "100")["verdict"] == "AC"


@pytest.mark.parametrize(
    "body", ["import os; os.write(4, b'junk\\n')", "import os; os.closerange(0, 99)"]
)
def test_meddling_with_descriptors_is_a_run_time_error(body):
    assert graded(put_solution(body), "--case", "example-1")["verdict"] == "RTE"


def test_a_fork_does_not_answer_twice():
    assert graded(put_solution("import os\nif os.fork(): os.wait()"))["verdict"] == "AC"


def test_a_disabled_watchdog_meets_the_graders_own_deadline():
    name = put_solution(
        "import faulthandler, signal, time\n"
        "faulthandler.cancel_dump_traceback_later(); signal.alarm(0); time.sleep(600)"
    )
    assert graded(name, "--case", "example-1", "--time-limit", "0.1")["verdict"] == "TLE"


def spawner(name="mine.py"):
    """Starts two children, one outside its process group, records all three, and hangs."""
    return put_solution(
        "import json, os, subprocess, time\n"
        "kids = [subprocess.Popen(['sleep', '600'], start_new_session=s) for s in (0, 1)]\n"
        f"with open({str(Path('pids').resolve())!r}, 'a') as file:\n"
        "    print(json.dumps([os.getpid(), *(kid.pid for kid in kids)]), file=file)\n"
        "time.sleep(600)",
        name,
    )


def survivors():
    def is_alive(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
        except FileNotFoundError, ProcessLookupError:
            return False

    pids = [*json.loads(line) for line in Path("pids").read_text().splitlines()]
    assert pids
    for _ in range(100):  # a killed process takes a moment to go
        if pids := list(filter(is_alive, pids)):
            time.sleep(0.02)
    return pids


@linux_only
def test_no_process_outlives_a_timeout():
    assert graded(spawner(), "--time-limit", "0.5", "--case", "example-1")["verdict"] == "TLE"
    assert survivors() == []


@linux_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(
    "command", ["run class/0.py", "run class --csv r.csv --html r.html", "stress class/0.py"]
)
def test_an_interrupt_leaves_no_process_and_no_file(command, stop):
    for number in range(5):
        spawner(f"class/{number}.py")
    Path("r.csv").write_text("earlier")
    Path("temp").mkdir()
    with subprocess.Popen(
        [*COMMAND, *command.split(), "--time-limit", "600"],
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(Path("temp").resolve())},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not (Path("pids").exists() and Path("pids").read_text()):
            time.sleep(0.02)
        process.send_signal(stop)
        assert process.communicate()[1].strip() == b"grader: interrupted"
    assert process.returncode == 130
    assert survivors() == []
    assert sorted(map(str, Path().iterdir())) == ["class", "pids", "r.csv", "temp"]
    assert list(Path("temp").iterdir()) == []
    assert Path("r.csv").read_text() == "earlier"
