"""The solver's compiled search. It accesses the rules only by stepping the engine."""
