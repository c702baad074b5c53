"""A local grader for two gridworld exercises."""
