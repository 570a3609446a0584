"""Answers cases with a Python solution. Arguments: its file, its method, its own folder and the
class that holds the method."""
import sys

# This folder holds the solution, whose name may be that of a standard module.
sys.path = sys.path[1:] + [sys.argv[3]]
import ast, io, os, threading, traceback

PATH, METHOD = sys.argv[1:3]
CASES, OUT = sys.stdin, sys.stdout
PRELUDE = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, queue, random, re
import string, sys, typing
from typing import *
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import *
from queue import PriorityQueue, Queue
from sys import maxsize
from builtins import *
xrange, sys.maxint, sys.modules["Queue"] = range, maxsize, queue
try:
    from sortedcontainers import SortedDict, SortedList, SortedSet
except ImportError:
    pass
"""
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def say(kind, text=""):
    OUT.write(f"\x1e{kind} {text}\x1f")
    OUT.flush()


def without_tests(statements):
    """After the solution only definitions and constants run, and those may fail."""
    is_defined = False
    for statement in statements:
        mentions = f"'{METHOD}'" in ast.dump(statement)
        is_constant = isinstance(statement, (ast.Assign, ast.AnnAssign)) and not mentions
        if not is_defined:
            yield statement
        elif is_constant or isinstance(statement, DEFINITIONS):
            guard = ast.parse("try: pass\nexcept Exception: pass").body[0]
            guard.body = [statement]
            yield guard
        is_defined |= mentions and isinstance(statement, DEFINITIONS)


def owners(names):
    for value in names.values():
        if isinstance(value, type) and value.__module__ == "solution":
            if hasattr(value, METHOD):
                yield value
            yield from owners(vars(value))


def load():
    tree = ast.parse(open(PATH, encoding="utf-8").read(), PATH)
    tree.body = list(without_tests(tree.body))
    module = sys.modules["solution"] = type(sys)("solution")
    names = vars(module)
    exec(PRELUDE, names)
    exec(compile(tree, PATH, "exec"), names)
    classes = sorted(owners(names), key=lambda owner: owner.__name__ != sys.argv[4])
    if classes:
        return lambda *case: getattr(classes[0](), METHOD)(*case)
    return names[METHOD]


def serve():
    solve = load()
    say("ready")
    for line in CASES:
        *numbers, cells = line.split()
        rows, cols, start_row, start_col, goal_row, goal_col = map(int, numbers)
        maze = [list(map(int, cells[row * cols : (row + 1) * cols])) for row in range(rows)]
        answer = solve(maze, [start_row, start_col], [goal_row, goal_col])
        say("answer", (repr(answer) if isinstance(answer, str) else str(answer))[:20000])


def main():
    try:
        serve()
    except BaseException as error:
        if isinstance(error, ModuleNotFoundError):
            say("missing", error.name)
        elif isinstance(error, NameError) and "'Sorted" in str(error):
            say("missing", "sortedcontainers")
        else:
            say("crash", f"{type(error).__name__}: {getattr(error, 'msg', error)}")
            if isinstance(error, SyntaxError):
                OUT.write(f"{PATH}:{error.lineno}\n")
            for frame in reversed(traceback.extract_tb(error.__traceback__, -20)):
                OUT.write(f"{frame.filename}:{frame.lineno}\n")
        OUT.flush()
        os._exit(1)


sys.stdin = io.StringIO()
sys.setrecursionlimit(50_000)
threading.stack_size(200 << 20)
threading.Thread(target=main).start()
