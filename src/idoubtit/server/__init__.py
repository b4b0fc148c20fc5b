"""HTTP, sockets and the stores. Internal: its public face is the routes and the socket protocol."""
