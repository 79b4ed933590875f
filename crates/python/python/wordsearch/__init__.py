"""Finds words along paths in a grid of letters: LeetCode 79 and 212, Boggle and their kin.

A board is a list of strings, a list of lists of tiles, a NumPy array or a DataFrame.
Every function that searches takes these keywords:

solver          one of `solvers()`, with any settings as "NAME:SETTING=VALUE"; the default is "auto"
without         rules or engines of the solver to switch off, such as "regions,walk"
diagonal        whether a path may step to eight neighbours, and not only four
ignore_case     whether "a" matches "A"
ignore_accents  whether "e" matches "é"
timeout         the seconds after which to give up; the default is never
max_steps       the steps after which to give up, which is the same on any machine
threads         for a search that proves hard; 0 is one for each core, and the default is 1
seed            for the solvers that choose at random; the default is 0

>>> exist(["ABCE", "SFCS", "ADEE"], "see", ignore_case=True)
True
"""

from ._native import Dictionary, Outcome, Undecided, __version__, solvers  # isort: split

from ._native import count, exist, find, find_words, paths, word_paths

__all__ = ["Dictionary", "Outcome", "Undecided", "__version__", "solvers"]
__all__ += ["count", "exist", "find", "find_words", "paths", "word_paths"]
__all__ += ["Race", "Replay", "Report", "check", "compare", "generate", "trace"]

# The laboratory is loaded at its first use, since its imports take many times as long as the rest.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._laboratory import Race, Replay, Report, check, compare, generate, trace
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'wordsearch' has no attribute {name!r}")
        from . import _laboratory

        return getattr(_laboratory, name)

    def __dir__():
        return __all__
