def gridworld_policy_evaluation(policy, gamma, threshold):
    raise KeyboardInterrupt  # here
