"""Grades pairs with Math-Verify. Reads {set: [pair]} and prints {set: {accepted, ms, cpuMs}}."""

import json
import logging
import sys
import time

from math_verify import parse, verify

logging.disable(logging.CRITICAL)


def accepts(pair):
    return bool(verify(parse(pair["gold"]), parse(pair["prediction"])))


def grade(pairs):
    start, cpu_start = time.perf_counter(), time.process_time()
    accepted = [accepts(pair) for pair in pairs]
    return {
        "accepted": accepted,
        "ms": (time.perf_counter() - start) * 1000,
        "cpuMs": (time.process_time() - cpu_start) * 1000,
    }


sets = json.load(sys.stdin)
json.dump({name: grade(pairs) for name, pairs in sets.items()}, sys.stdout)
