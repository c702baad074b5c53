"""What the tests share: paths, sample inputs, and the command as a user runs it."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
SUBMISSIONS = ROOT / "tests" / "submissions"
PLAIN = SUBMISSIONS / "AC" / "plain.py"
PLAIN_3X3 = SUBMISSIONS / "AC" / "value-iteration" / "plain.py"
IN_PLACE = SUBMISSIONS / "WA" / "in-place.py"
COMMAND = [sys.executable, "-m", "grader"]
STATES = [f"({row},{col})" for row in range(5) for col in range(5)]
HEADER = "def gridworld_policy_evaluation(policy, gamma, threshold):\n"


def everywhere(up=0.0, down=0.0, left=0.0, right=0.0):
    return {state: {"up": up, "down": down, "left": left, "right": right} for state in STATES}


def uniform():
    return everywhere(0.25, 0.25, 0.25, 0.25)


def shipped(name):
    (path,) = ROOT.glob(f"testcases/*/*/{name}.json")
    return json.loads(path.read_bytes())


def put_case(name, content, folder="cases/policy-evaluation/visible"):
    """Write a document, text or bytes as a case file."""
    path = Path(folder, name if "." in name else f"{name}.json")
    path.parent.mkdir(parents=True, exist_ok=True)
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def put_shipped(*names):
    """A fixed set of cases, for tests that must not mind what users add to the clone."""
    for name in names:
        put_case(name, shipped(name))
    return "--cases", "cases"


def put_solution(body="", name="mine.py", base=PLAIN):
    """A right solution, with `body` run first in its function."""
    lines = "".join(f"    {line}\n" for line in body.splitlines())
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(base.read_text().replace(HEADER, HEADER + lines))
    return name


def grader(*arguments, stdin="", code=None):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, text=True
    )
    assert "Traceback" not in done.stderr
    assert code in (None, done.returncode), done.stdout + done.stderr
    return done


def graded(*arguments):
    """The only entry of `grader run --json`."""
    done = grader("run", *arguments, "--json")
    assert done.stdout, done.stderr
    (entry,) = json.loads(done.stdout)["submissions"]
    assert done.returncode == (entry["verdict"] != "AC")
    return entry


def refusal(*arguments, stdin=""):
    done = grader(*arguments, stdin=stdin, code=2)
    assert done.stdout == ""
    return done.stderr


def mistake(entry):
    return entry["diagnosis"] and entry["diagnosis"]["id"]
