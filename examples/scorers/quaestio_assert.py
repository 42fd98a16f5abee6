"""Quaestio as a promptfoo assertion. Keep quaestio_reward.py beside it.

    assert:
      - type: python
        value: file://quaestio_assert.py
"""

from quaestio_reward import grade


def get_assert(output, context):
    variables = context["vars"]
    grading = grade(variables["answer"], output, question=variables.get("question"))
    passed = grading["verdict"] == "equivalent"
    return {"pass": passed, "score": float(passed), "reason": grading["reason"]}
