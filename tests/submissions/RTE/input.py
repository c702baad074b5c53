def gridworld_policy_evaluation(policy, gamma, threshold):
    return input()  # here
