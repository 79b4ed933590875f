"""Finds words along paths in a grid of letters: LeetCode 79 and 212, Boggle and their kin.

A board is a list of strings, a list of lists of tiles, or a two-dimensional NumPy array.
Every function that searches takes these keywords:

solver       one of `solvers()`; the default is "auto"
diagonal     whether a path may step to eight neighbours, and not only four
ignore_case  whether "a" matches "A"
timeout      the seconds after which to give up; the default is never
seed         for the solvers that choose at random; the default is 0

>>> exist(["ABCE", "SFCS", "ADEE"], "see", ignore_case=True)
True
"""

from ._native import Dictionary, Outcome, Undecided, count, exist, find, find_words, solvers

__all__ = ["Dictionary", "Outcome", "Undecided", "count", "exist", "find", "find_words", "solvers"]
