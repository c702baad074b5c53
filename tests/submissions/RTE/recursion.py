def gridworld_policy_evaluation(policy, gamma, threshold):
    return gridworld_policy_evaluation(policy, gamma, threshold)  # here
