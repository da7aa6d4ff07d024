"""The WIXOSS rules as Numba-compiled kernels. The engine refers to no specific card."""
