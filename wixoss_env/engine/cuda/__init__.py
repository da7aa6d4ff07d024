"""The engine's kernels on NVIDIA GPUs, one game a thread. It needs no GPU to build."""
