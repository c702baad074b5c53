"""solution.py and the starters on an old Python, with nothing installed."""

import json
import runpy
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOLUTION = runpy.run_path(str(ROOT / "solution.py"))


class OldestPython(unittest.TestCase):
    def test_policy_evaluation(self):
        evaluate = SOLUTION["gridworld_policy_evaluation"]
        for number in (1, 2, 3):
            path = ROOT / f"testcases/policy-evaluation/visible/example-{number}.json"
            case = json.loads(path.read_bytes())
            self.assertEqual(evaluate(**case["input"]), case["expected"])
        always_down = {name: {"down": 1} for name in SOLUTION["NAMES"]}
        self.assertAlmostEqual(evaluate(always_down, 0.999999, 0.001)[2][2], -999000, places=2)

    def test_value_iteration(self):
        values = SOLUTION["value_iteration"]([0, 0, 0, 1, 2, 1, 0, 0, 0], SOLUTION["move"])
        self.assertEqual(values, [17.1, 18, 17.1, 19, 20, 19, 17.1, 18, 17.1])

    def test_starters_load(self):
        names = set()
        for path in ROOT.glob("grader/exercises/*/starter.py"):
            names.update(runpy.run_path(str(path)))
        self.assertLessEqual({"gridworld_policy_evaluation", "value_iteration", "move"}, names)


if __name__ == "__main__":
    print(f"Python {sys.version}")
    unittest.main()
