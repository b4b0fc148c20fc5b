"""A party: one code for a crowd, which plays rounds at many tables. It is given the time."""
