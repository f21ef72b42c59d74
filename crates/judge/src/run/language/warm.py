"""Runs main.py on one input after another, each in a forked copy of this interpreter.

The arguments: the script, the MB that a run may hold, the input file and the output file.
"""

import atexit
import gc
import os
import resource
import sys

MOST_OUTPUT: int = 1 << 20
# macOS counts a process's peak memory in bytes, and Linux in KiB.
PEAK_UNIT: int = 1 if sys.platform == "darwin" else 1024
# Importing these takes longer than a small input does.
SLOW_TO_IMPORT: "list[str]" = ["collections", "copy", "functools", "heapq", "itertools", "re", "typing"]


def fork_for_each_input(memory_mb: int, input_path: str, output_path: str) -> None:
    """Returns only in a child, whose stdin and stdout are then those files."""
    os.write(1, b"ready\n")
    while os.read(0, 64):
        child: int = os.fork()
        if child == 0:
            os.dup2(os.open(input_path, os.O_RDONLY), 0)
            os.dup2(os.open(output_path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND), 1)
            resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT, MOST_OUTPUT))
            return
        _, status, usage = os.wait4(child, 0)
        microseconds: int = round(1e6 * (usage.ru_utime + usage.ru_stime))
        is_whole: bool = os.path.getsize(output_path) < MOST_OUTPUT
        # On macOS the judge measures only this process, and not its children.
        fits: bool = usage.ru_maxrss * PEAK_UNIT <= memory_mb << 20
        os.write(1, b"ok %d\n" % microseconds if status == 0 and is_whole and fits else b"no\n")
    os._exit(0)


def end_early() -> None:
    """What is left of a script's end, without the slow part: taking every module apart."""
    vars(main).clear()
    gc.collect()
    for stream in sys.stdout, sys.__stdout__:
        if not stream.closed:
            stream.flush()
    os._exit(0)


path: str = sys.argv[1]
with open(path, "rb") as source:
    code = compile(source.read(), path, "exec")
for name in set(SLOW_TO_IMPORT) & set(code.co_names):
    __import__(name)
if hasattr(gc, "freeze"):
    gc.freeze()
    # It runs last: after the script's threads have ended, and after its own `atexit`.
    atexit.register(end_early)
fork_for_each_input(int(sys.argv[2]), *sys.argv[3:])

sys.argv = [path]
main = sys.modules["__main__"] = type(sys)("__main__")
vars(main).update(__file__=path, __builtins__=__builtins__)
try:
    exec(code, vars(main))
except BaseException as thrown:
    if not (isinstance(thrown, SystemExit) and repr(thrown.code) in ("None", "0")):
        os._exit(1)
