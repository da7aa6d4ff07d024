"""Link a kernel's bitcode, which is the same as the CPU's, and emit it as PTX.

A thread kernel takes a thread index, then integers and one-dimensional arrays. Its CUDA entry
point takes a thread count, a lane count, each integer, and each array's address and length.
"""

import logging
from collections.abc import Callable
from typing import Any, NamedTuple

from llvmlite import binding
from numba import types
from numba.core import registry

from ..jit.cache import load_or_create, make_cache_key
from ..jit.decorators import get_interface, get_source_digest
from ..jit.pipeline import EAGER_INLINING, link_kernels

ENTRY_POINT = "launch"
THREAD_FUNCTION = "run_thread"
WARP_SIZE = 32
_TRIPLE = "nvptx64-nvidia-cuda"
_ARCHITECTURE, _PTX_VERSION = "sm_75", "+ptx78"
"""The oldest GPUs that CUDA 13 supports. The driver assembles the PTX for the one installed."""


class BuildOptions(NamedTuple):
    max_registers: int = 128
    inline_threshold: int = 60


def _format_thread_function(symbol: str, kinds: tuple[Any, ...]) -> tuple[str, str]:
    """Return the IR of a function that calls `symbol`, and its parameters after the first."""
    parameters, arguments = [], []
    for index, kind in enumerate(kinds):
        if isinstance(kind, types.Array):
            data, length = f"ptr %data{index}", f"i64 %length{index}"
            size = f"i64 {registry.cpu_target.target_context.get_abi_sizeof(_get_element(kind))}"
            parameters += [data, length]
            # Numba passes meminfo, parent, item count, item size, data, shape and strides.
            arguments += ["ptr null", "ptr null", length, size, data, length, size]
        else:
            parameters.append(f"i64 %value{index}")
            arguments.append(parameters[-1])
    declared = ", ".join(argument.split()[0] for argument in arguments)
    text = f"""
declare i32 @"{symbol}"(ptr, ptr, i64, {declared})
define void @{THREAD_FUNCTION}(i64 %index, {", ".join(parameters)}) {{
  %result = alloca i64
  %error = alloca ptr
  %status = call i32 @"{symbol}"(ptr %result, ptr %error, i64 %index, {", ".join(arguments)})
  ret void
}}
"""
    return text, ", ".join(parameters)


def _get_element(kind: Any) -> Any:
    return registry.cpu_target.target_context.get_data_type(kind.dtype)


def _format_entry_point(parameters: str, max_registers: int) -> str:
    """Return the IR of a CUDA kernel that uses the first `lanes` threads of each warp."""
    return f"""
define ptx_kernel void @{ENTRY_POINT}(i64 %count, i64 %lanes, {parameters})
    "nvvm.maxnreg"="{max_registers}" {{
  %in_block = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block_size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %block_start = mul i32 %block, %block_size
  %narrow_thread = add i32 %block_start, %in_block
  %thread = zext i32 %narrow_thread to i64
  %warp = udiv i64 %thread, {WARP_SIZE}
  %lane = urem i64 %thread, {WARP_SIZE}
  %warp_start = mul i64 %warp, %lanes
  %index = add i64 %warp_start, %lane
  %in_lanes = icmp ult i64 %lane, %lanes
  %in_count = icmp ult i64 %index, %count
  %is_active = and i1 %in_lanes, %in_count
  br i1 %is_active, label %run, label %done
run:
  call void @{THREAD_FUNCTION}(i64 %index, {parameters})
  br label %done
done:
  ret void
}}
"""


def link_thread_kernel(function: Callable[..., None]) -> tuple[Any, str]:
    """Return an unoptimized module that defines THREAD_FUNCTION, and its parameter list."""
    registry.cpu_target.typing_context.refresh()
    registry.cpu_target.target_context.refresh()
    symbol, signature = get_interface(function)
    text, parameters = _format_thread_function(symbol, signature.args[1:])
    module = binding.parse_assembly(text)
    link_kernels(module, is_cuda=True)
    return module, parameters


def _emit_ptx(function: Callable[..., None], options: BuildOptions) -> bytes:
    logging.getLogger("wixoss_env").warning(
        "Compiling %s for CUDA. This takes up to a minute, the first time only.", function.__name__
    )
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(_TRIPLE).create_target_machine(
        _ARCHITECTURE, _PTX_VERSION, opt=3
    )
    linked, parameters = link_thread_kernel(function)
    linked.triple, linked.data_layout = _TRIPLE, str(machine.target_data)
    inlining = f'"function-inline-threshold"="{options.inline_threshold}"'
    text = str(linked).replace(EAGER_INLINING, inlining)
    module = binding.parse_assembly(text + _format_entry_point(parameters, options.max_registers))
    module.get_function(THREAD_FUNCTION).linkage = binding.Linkage.internal
    builder = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(3))
    builder.getModulePassManager().run(module, builder)
    ptx: str = machine.emit_assembly(module)
    return ptx.encode()


def build_ptx(function: Callable[..., None], options: BuildOptions) -> bytes:
    """Return the PTX of the thread kernel `function`, from the compile cache if it is there."""
    key = make_cache_key(get_source_digest(function), get_interface(function)[0], options)
    return load_or_create(f"{key}.ptx", lambda: _emit_ptx(function, options))
