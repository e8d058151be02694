"""One file a command: a docstring for --help, `add_flags`, and a `run` that may give a status.

Each imports the code that does its work only inside `run`, so that the program starts quickly.
"""
