"""What the server answers over HTTP and sockets, and the guards in front of it."""
