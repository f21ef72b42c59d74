"""Runs a script on a thread with a large stack.

On Windows and macOS, the main thread's stack was fixed when Python was linked, at 16 MB or less.
"""

import sys
import threading

# Just under the most that Windows takes.
STACK: int = 255 << 20
thrown: "list[BaseException]" = []
own_module = sys.modules["__main__"]


def run(path: str) -> None:
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=path, __builtins__=__builtins__)
    try:
        with open(path, "rb") as source:
            code = compile(source.read(), path, "exec")
        exec(code, vars(main))
    except BaseException as error:
        thrown.append(error)


del sys.argv[0]
threading.stack_size(STACK)
thread: threading.Thread = threading.Thread(target=run, args=[sys.argv[0]])
thread.start()
thread.join()
if thrown:
    raise thrown[0]
