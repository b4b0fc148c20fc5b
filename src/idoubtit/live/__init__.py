"""Tables in play: who is connected, what is committed, and what everyone is told.

The server runs this over sockets and SQL, and a browser over message ports and IndexedDB.
"""
