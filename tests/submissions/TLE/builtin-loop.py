import itertools


def gridworld_policy_evaluation(policy, gamma, threshold):
    return sum(itertools.count())  # here
