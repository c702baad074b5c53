"""The process that runs a submission. It imports nothing from the rest of the grader."""

SOURCE = "submission.py"  # the name of the submission's copy, in the worker's folder
