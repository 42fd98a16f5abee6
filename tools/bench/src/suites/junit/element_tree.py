"""Counts a JUnit report's test cases with ElementTree, and times that."""

import json
import sys
import time
from xml.etree import ElementTree


def as_a_tree(path):
    return ElementTree.parse(path).iter("testcase")


def as_a_stream(path):
    for _, element in ElementTree.iterparse(path):
        if element.tag == "testcase":
            yield element
            element.clear()


request = json.load(sys.stdin)
cases = as_a_stream if request["streams"] else as_a_tree
start = time.process_time()
total = failed = 0
for case in cases(request["path"]):
    total += 1
    failed += case.find("failure") is not None
cpu_ms = (time.process_time() - start) * 1000
json.dump({"total": total, "failed": failed, "cpuMs": cpu_ms}, sys.stdout)
