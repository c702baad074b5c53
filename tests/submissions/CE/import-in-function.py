def gridworld_policy_evaluation(policy, gamma, threshold):
    import numpy  # here

    return numpy.zeros((5, 5))
