def gridworld_policy_evaluation(gamma, policy, threshold):  # here
    return []
