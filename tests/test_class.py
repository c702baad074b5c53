"""grader run on many files."""

import csv
import json
import os
from pathlib import Path

from .support import IN_PLACE, PLAIN, ROOT, SUBMISSIONS, grader, put_solution


def test_one_students_trouble_costs_nobody_else_a_grade():
    Path("class/deep/__MACOSX").mkdir(parents=True)
    for name, source in {
        "a-hangs": SUBMISSIONS / "TLE" / "endless-loop.py",
        "b-crashes": SUBMISSIONS / "RTE" / "crash.py",
        "deep/both": ROOT / "solution.py",
        "deep/__MACOSX/litter": PLAIN,
        "wrong-1": IN_PLACE,
        "wrong-2": IN_PLACE,
    }.items():
        source.copy(f"class/{name}.py")
    Path("class/c-binary.py").write_bytes(bytes(range(256)))
    Path("class/d-link.py").symlink_to("nowhere")
    os.mkfifo("class/e-pipe.py")
    report = grader("run", "class", "--time-limit", "0.5", "--csv", "r.csv", code=1).stdout
    assert "2  in-place" in report
    with Path("r.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0]) == ["file", "exercise", "verdict", "passed", "total", "diagnosis"]
    assert [(Path(row["file"]).stem, row["verdict"], row["diagnosis"]) for row in rows] == [
        ("a-hangs", "TLE", ""),
        ("b-crashes", "RTE", ""),
        ("c-binary", "CE", ""),
        ("d-link", "CE", ""),
        ("e-pipe", "CE", ""),
        ("wrong-1", "WA", "in-place"),
        ("wrong-2", "WA", "in-place"),
        ("both", "AC", ""),
        ("both", "AC", ""),
    ]


def test_each_runs_in_a_folder_of_its_own():
    for name in "abc":
        body = (
            f"import glob\nopen('{name}.mark', 'w')\nassert glob.glob('*.mark') == ['{name}.mark']"
        )
        put_solution(body, f"{name}.py")
    entries = json.loads(grader("run", "a.py", "b.py", "c.py", "--json", code=0).stdout)
    assert [entry["file"] for entry in entries["submissions"]] == ["a.py", "b.py", "c.py"]
    assert list(Path().glob("*.mark")) == []


def test_names_stay_text_in_a_spreadsheet():
    for name in ("=1+1.py", "zoë, a.py"):
        PLAIN.copy(name)
    grader("run", ".", "--csv", "r.csv", "--case", "example-1", code=0)
    assert Path("r.csv").read_bytes().decode() == (
        "\ufefffile,exercise,verdict,passed,total,diagnosis\r\n"
        "'=1+1.py,policy-evaluation,AC,1,1,\r\n"
        '"zoë, a.py",policy-evaluation,AC,1,1,\r\n'
    )
