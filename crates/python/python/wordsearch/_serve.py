"""A script that answers case lines with the function that `_functions.prepare` saved."""

import json
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any, TextIO


def answer(
    case: dict[str, Any], function: Callable[..., Any], lists: bool, diagonal: bool | None
) -> dict[str, Any]:
    """`diagonal` says which moves the function makes, or is `None` if it takes that keyword."""
    is_diagonal = case.get("adjacency") == "king"
    if lists != ("words" in case):
        return {"answer": None, "reason": f"it takes {'a list of words' if lists else 'one word'}"}
    if diagonal not in (None, is_diagonal):
        neighbours = "eight" if diagonal else "four"
        return {"answer": None, "reason": f"it steps to {neighbours} neighbours"}
    if not all(isinstance(row, str) for row in case["board"]):
        return {"answer": None, "reason": "it is not asked to read tiles of several letters"}
    board, question = [list(row) for row in case["board"]], case["words" if lists else "word"]
    keywords = {"diagonal": is_diagonal} if diagonal is None else {}
    start = time.perf_counter()
    result = function(board, question, **keywords)
    result = list(result) if lists else result if case.get("count") else bool(result)
    seconds = time.perf_counter() - start
    if case.get("count") and not (type(result) is not bool and hasattr(result, "__index__")):
        return {"answer": None, "reason": "it does not count paths"}
    changed = board != [list(row) for row in case["board"]]
    return {"answer": result, "seconds": seconds, "changed_board": changed}


def serve(requests: TextIO, replies: TextIO, *solver: Any) -> None:
    for line in requests:
        case = json.loads(line)
        try:
            reply = json.dumps({"id": case["id"], **answer(case, *solver)}, default=int)
        except BaseException as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            where = "" if place.filename == __file__ else f" in {place.name}, line {place.lineno}"
            reply = json.dumps({"error": f"{type(error).__name__}{where}: {error}"})
        print(reply, file=replies, flush=True)


def main() -> None:
    if not os.path.exists(sys.argv[1]):  # The command was pasted from a race's page.
        sys.exit("this solver was a Python function; give it to wordsearch.compare again")
    # What the function reads or prints must not be taken for cases or answers.
    requests, replies = open(os.dup(0), encoding="utf-8"), open(os.dup(1), "w")
    for stream in 0, 1:
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    with open(sys.argv[1], "rb") as file:
        sys.path[:] = pickle.load(file)
        solver = pickle.load(file)
    # Only a new thread can have a stack that is deep enough for long words.
    sys.setrecursionlimit(100_000)
    threading.stack_size(256 << 20)
    thread = threading.Thread(target=serve, args=(requests, replies, *solver))
    thread.start()
    thread.join()


if __name__ == "__main__":
    main()
