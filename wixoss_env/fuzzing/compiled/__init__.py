"""The fuzzer's kernels: start states, policies, invariant checks and ability coverage."""
