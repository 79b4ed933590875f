"""Answers case lines with a LeetCode Solution file: adapter.py Solution.py [--diagonal]"""

import json
import sys
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

# What the judge imports before it runs a solution.
PRELUDE = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import inf
from typing import *
"""


def answer(solution_class, case, diagonal):
    method = "findWords" if "words" in case else "exist"
    board = [list(row) for row in case["board"]]
    if case.get("count"):
        return {"answer": None, "reason": "a LeetCode solution does not count paths"}
    if not hasattr(solution_class, method):
        return {"answer": None, "reason": f"the solution has no method {method}"}
    if case.get("adjacency") == "king" and not diagonal:
        return {"answer": None, "reason": "a LeetCode solution takes four neighbours"}
    asked = case["words"] if "words" in case else [case["word"]]
    if "" in asked or any(len(tile) != 1 for row in board for tile in row):
        return {"answer": None, "reason": "a LeetCode solution takes one letter a tile, and no empty word"}

    start = time.perf_counter()
    result = getattr(solution_class(), method)(board, asked if "words" in case else asked[0])
    seconds = time.perf_counter() - start
    return {"answer": list(result) if "words" in case else bool(result), "seconds": seconds}


def main():
    # The solution's own printing must not mix with the answers.
    answers, sys.stdout = sys.stdout, sys.stderr
    scope = {"__name__": "solution"}
    exec(PRELUDE, scope)
    with open(sys.argv[1], "rb") as source:
        exec(compile(source.read(), sys.argv[1], "exec", dont_inherit=True), scope)
    for line in sys.stdin.buffer:
        case = json.loads(line)
        reply = answer(scope["Solution"], case, "--diagonal" in sys.argv[2:])
        print(json.dumps({"id": case.get("id"), **reply}), file=answers, flush=True)


# Only a new thread can have a stack that is deep enough for long words.
sys.setrecursionlimit(100_000)
threading.stack_size(256 << 20)
with ThreadPoolExecutor(1) as thread:
    try:
        thread.submit(main).result()
    except Exception as error:
        # Only the last line of standard error is reported, so it must name the place.
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == sys.argv[1]]
        place = f" on line {lines[-1]}" if lines else ""
        sys.exit(f"{type(error).__name__}{place}: {error}")
