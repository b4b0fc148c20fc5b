"""What a page asks, as plain functions from bytes to bytes. `calls.py` gives each its address. Internal.

Nothing here knows of HTTP, processes or threads, so a browser can run it as well as a server.
NumPy, HiGHS and Babel are large, and are imported only by the call that needs them.
"""
