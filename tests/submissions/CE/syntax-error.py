def gridworld_policy_evaluation(policy, gamma, threshold):
    return 1 +* 2  # here
