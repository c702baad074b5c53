def gridworld_policy_evaluation(policy, gamma, threshold):
    for _ in iter(int, 1):
        pass
