import jsonschema  # here


def gridworld_policy_evaluation(policy, gamma, threshold):
    return jsonschema
