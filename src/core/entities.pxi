# Things that move, and the deterministic maths that moves them.
