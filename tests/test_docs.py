"""The manual's examples run, and print what it says that they print."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from .support import PLAIN_3X3, ROOT, SUBMISSIONS, graded, put_case, shipped
from .test_submissions import KNOWN

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.name)
def test_commands(page):
    Path("tests").mkdir()
    SUBMISSIONS.copy("tests/submissions")
    (ROOT / "solution.py").copy("solution.py")
    # A copy of the kit with few cases, since this clone may hold the examples' own.
    for folder in ("grader", "schemas"):
        shutil.copytree(ROOT / folder, Path("kit", folder))
    for name in ("example-1", "example-2", "example-3"):
        put_case(name, shipped(name), "kit/testcases/policy-evaluation/visible")
    put_case("worksheet", shipped("worksheet"), "kit/testcases/value-iteration/visible")
    paths = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(Path("kit").resolve()),
    }
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        done = subprocess.run(
            command, shell=True, capture_output=True, text=True, env=os.environ | paths
        )
        is_wrong = "/WA/" in command or "run mine.py" in command
        assert (done.returncode, done.stderr) == (is_wrong, ""), command
        assert shown in ("", done.stdout), command


def test_the_worksheets_unit_tests():
    exec("".join(blocks(ROOT / "docs" / "worksheet.md", "python")), names := {})
    names["test_move"]()
    names["test_value_iteration"]()


def test_the_sample_case():
    (sample,) = blocks(ROOT / "docs" / "case-format.md", "json")
    put_case("sample", sample, "cases/value-iteration/visible")
    assert graded(PLAIN_3X3, "--cases", "cases")["verdict"] == "AC"


def test_every_mistake_is_listed():
    page = (ROOT / "docs" / "mistakes.md").read_text()
    assert set(re.findall(r"^\| `(.+?)`", page, re.MULTILINE)) == KNOWN


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), (page, target)


def test_ci_calls_the_readmes_test_command():
    _, test_command = blocks(ROOT / "README.md", "sh")
    assert (ROOT / ".ci" / "run").read_text().endswith(test_command)
