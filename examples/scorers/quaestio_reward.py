"""Quaestio as a reward function. It needs the `quaestio` command on the PATH."""

import json
import shutil
import subprocess
import threading

# One process serves every call, since starting one takes far longer than grading.
_grader = subprocess.Popen(
    [shutil.which("quaestio") or "quaestio", "grade"],
    stdin=subprocess.PIPE,
    stdout=subprocess.PIPE,
    encoding="utf-8",
)
_turn = threading.Lock()


def grade(key, response, **more):
    """The verdict, the extracted answer and the reason. `more` may hold `question` or `options`."""
    request = {"expected_answer": key, "proposed_answer": response, **more}
    with _turn:
        print(json.dumps(request), file=_grader.stdin, flush=True)
        grading = json.loads(_grader.stdout.readline())
    if "error" in grading:
        raise ValueError(grading["error"])
    return grading


def reward(completions, answer, **_other_columns):
    """1.0 for each completion that gives its key, from a dataset with an `answer` column."""
    texts = [one if isinstance(one, str) else one[-1]["content"] for one in completions]
    return [float(grade(key, text)["verdict"] == "equivalent") for key, text in zip(answer, texts)]
