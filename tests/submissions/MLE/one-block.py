def gridworld_policy_evaluation(policy, gamma, threshold):
    return [0] * 10**9  # here
