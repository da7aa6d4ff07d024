"""Runs the code that is linked for CUDA on the CPU, one thread after another."""

import ctypes
import functools

from llvmlite import binding

from wixoss_env.engine.cuda.ptx import THREAD_FUNCTION, link_thread_kernel
from wixoss_env.tensors.launcher import flatten_arguments


@functools.cache
def compile_for_host(function):
    module, parameters = link_thread_kernel(function)
    machine = binding.Target.from_default_triple().create_target_machine(
        binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten(), opt=0, jit=True
    )
    engine = binding.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    prototype = ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * (1 + len(parameters.split(","))))
    return engine, prototype(engine.get_function_address(THREAD_FUNCTION))


def launch_threads_on_host(function, count, *arguments, lanes=None):
    _, run_thread = compile_for_host(function)
    values = flatten_arguments(arguments)
    for index in reversed(range(count)):
        run_thread(index, *values)
