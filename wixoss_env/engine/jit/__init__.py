"""The Numba toolchain: decorators, compiler pipeline, cache, records and bitsets."""
