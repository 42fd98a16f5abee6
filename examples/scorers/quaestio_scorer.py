"""Quaestio as an Inspect scorer: `Task(..., scorer=quaestio())`. Keep quaestio_reward.py beside it."""

from inspect_ai.scorer import CORRECT, INCORRECT, Score, accuracy, scorer, stderr

from quaestio_reward import grade


@scorer(metrics=[accuracy(), stderr()])
def quaestio():
    async def score(state, target):
        in_order = sorted(state.choices, key=lambda choice: choice.original_position)
        asked = {"question": state.input_text, "options": [one.value for one in in_order] or None}
        gradings = [grade(key, state.output.completion, **asked) for key in target]
        best = next((one for one in gradings if one["verdict"] == "equivalent"), gradings[0])
        return Score(
            value=CORRECT if best["verdict"] == "equivalent" else INCORRECT,
            answer=best["extracted_answer"],
            explanation=best["reason"],
        )

    return score
