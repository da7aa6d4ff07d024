"""The interpreter of the instruction set in `bytecode.py`."""
