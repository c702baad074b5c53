import statistics


def gridworld_policy_evaluation(policy, gamma, threshold):
    return statistics.mean([])  # here
