def gridworld_policy_evaluation(policy, gamma, threshold):
    while True:
        print("again" * 100)
