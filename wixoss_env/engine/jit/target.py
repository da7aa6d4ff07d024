"""The compilation target as a link-time constant, so that one bitcode serves the CPU and CUDA.

A primitive that differs by target emits both forms, and the optimizer deletes the unused one.
"""

from typing import Any

from llvmlite import binding, ir

_SYMBOL = "wixoss_is_cuda"


def emit_is_cuda(builder: Any) -> Any:
    """Emit an `i1` value that is true in code that is linked for CUDA."""
    if _SYMBOL not in builder.module.globals:
        ir.GlobalVariable(builder.module, ir.IntType(1), _SYMBOL)
    return builder.load(builder.module.globals[_SYMBOL])


def define_target(module: Any, is_cuda: bool) -> None:
    """Link the constant that `emit_is_cuda` reads into `module`."""
    module.link_in(binding.parse_assembly(f"@{_SYMBOL} = constant i1 {int(is_cuda)}"))
    module.get_global_variable(_SYMBOL).linkage = binding.Linkage.internal
