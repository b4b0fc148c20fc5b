import os

# Optimising takes longer than the tests' few games save.
os.environ.setdefault("NUMBA_OPT", "0")
