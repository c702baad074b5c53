def gridworld_policy_evaluation(policy, gamma):  # here
    return []
