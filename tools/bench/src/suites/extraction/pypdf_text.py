"""Reads a PDF's path as JSON, and prints how long pypdf takes to extract its text."""

import json
import logging
import sys
import time

from pypdf import PdfReader

logging.disable(logging.WARNING)
path = json.load(sys.stdin)
start = time.perf_counter()
for page in PdfReader(path).pages:
    page.extract_text()
print(json.dumps((time.perf_counter() - start) * 1000))
