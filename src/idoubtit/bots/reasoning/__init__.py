"""What `sharp` and `expert` remember, infer and consider.

Every function here is plain Python over plain fields, and allocates nothing. Training compiles these very
functions with Numba, over records with the same fields, so play and training share one definition.
Ranks count from 0 here, and a hand is a count for each rank and one for its wild cards.
"""
