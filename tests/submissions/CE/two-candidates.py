def first(policy, gamma, threshold):
    return []


def second(policy, gamma, threshold):
    return []
