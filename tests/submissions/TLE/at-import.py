import time

time.sleep(60)  # here


def gridworld_policy_evaluation(policy, gamma, threshold):
    return []
