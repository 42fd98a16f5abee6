"""Times SymPy on equations read from stdin, and prints each one's milliseconds."""

import json
import sys
import time

from sympy import Eq, Symbol, solve, sympify


def milliseconds(problem):
    start = time.perf_counter()
    letters = {name: Symbol(name) for name in "abcdefghijklmnopqrstuvwxyz"}
    equations = [
        Eq(*(sympify(side, locals=letters) for side in equation.split("=")))
        for equation in problem["equations"]
    ]
    solve(equations, dict=True)
    return (time.perf_counter() - start) * 1000


problems = json.load(sys.stdin)
milliseconds(problems[0])  # SymPy loads much of itself on first use.
print(json.dumps([milliseconds(problem) for problem in problems]))
