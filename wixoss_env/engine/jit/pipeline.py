"""Numba compiler pipelines for one large program made of small functions.

Numba optimizes every function again inside each of its callers, which takes minutes on a rules
engine. Here each kernel is compiled to separate bitcode, which an entry point links and optimizes
once.
"""

import functools
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import binding
from llvmlite import ir as llvm_ir
from numba import types
from numba.core import cgutils, codegen, compiler, compiler_machinery, ir, registry, typed_passes

from .target import define_target

KERNELS: dict[str, Callable[[], bytes]] = {}
"""Maps each kernel's symbol to a function that returns its bitcode."""

EAGER_INLINING = '"function-inline-threshold"="800"'


class _UnoptimizedLibrary(codegen.JITCodeLibrary):
    def add_ir_module(self, module: Any) -> None:
        self.source = module  # `compile_kernel` adds attributes before LLVM reads it.

    def finalize(self) -> None:
        super().add_ir_module(self.source)
        for library in dict.fromkeys(self._linking_libraries):  # Numba's own, such as `min`.
            self._final_module.link_in(library._get_module_for_linking(), preserve=True)
        self._finalized = True


def link_kernels(module: Any, is_cuda: bool) -> None:
    """Link every kernel that `module` calls, directly or not, into it.

    Internal linkage lets kernels be inlined, and lose the error codes that they never return.
    """
    while called := KERNELS.keys() & {f.name for f in module.functions if f.is_declaration}:
        # A set's order differs by process, so those that start together share the compiling.
        bitcodes = {symbol: KERNELS[symbol]() for symbol in called}
        for symbol in sorted(called):
            module.link_in(binding.parse_bitcode(bitcodes[symbol]))
    for function in module.functions:
        if function.name in KERNELS:
            function.linkage = binding.Linkage.internal
    define_target(module, is_cuda)


class _WholeProgramLibrary(codegen.JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        link_kernels(self._final_module, is_cuda=False)
        passes, builder = self._codegen._module_pass_manager(
            loop_vectorize=True, slp_vectorize=True
        )
        passes.run(self._final_module, builder)


@compiler_machinery.register_pass(mutates_CFG=False, analysis_only=False)
class _UnsignedIndexPass(compiler_machinery.FunctionPass):
    """Types array indices as unsigned, which removes the negative index check."""

    _name = "wixoss_unsigned_indices"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for node, signature in list(state.calltypes.items()):
            if isinstance(node, ir.SetItem) or getattr(node, "op", None) == "getitem":
                array, index, *value = signature.args
                if isinstance(array, types.Array) and isinstance(index, types.Integer):
                    del state.calltypes[node]
                    state.calltypes[node] = signature.replace(args=(array, types.uintp, *value))
        return True


class _KernelPipeline(compiler.CompilerBase):
    library_type: type = _UnoptimizedLibrary

    def define_pipelines(self) -> list[Any]:
        self.state.library = self.library_type(self.state.targetctx.codegen(), "wixoss")
        self.state.library.enable_object_caching()
        passes = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        passes.add_pass_after(_UnsignedIndexPass, typed_passes.NopythonTypeInference)
        passes.finalize()
        return [passes]


class EntryPipeline(_KernelPipeline):
    library_type = _WholeProgramLibrary


@functools.cache
def _find_record_types(value_type: Any) -> frozenset[Any]:
    if isinstance(value_type, types.NestedArray):
        return _find_record_types(value_type.dtype)
    if not isinstance(value_type, types.Record):
        return frozenset()
    return frozenset([value_type]).union(
        *(_find_record_types(member_type) for _, member_type in value_type.members)
    )


def _mark_noalias(parameters: list[Any], argument_types: tuple[Any, ...]) -> None:
    """Mark `parameters` noalias where possible: records overlap only if one type has the other."""
    if any(
        isinstance(argument_type, types.Array) for argument_type in argument_types
    ):  # An array is several parameters.
        return
    for parameter, argument_type in zip(parameters, argument_types, strict=True):
        if (
            sum(
                argument_type in _find_record_types(other_type)
                or other_type in _find_record_types(argument_type)
                for other_type in argument_types
            )
            == 1
        ):
            parameter.add_attribute("noalias")


def _add_loop_hints(function: Any) -> None:
    """Disable vectorization and runtime unrolling in `function`: kernel loops are too short."""
    hints = [["llvm.loop.unroll.runtime.disable"], ["llvm.loop.isvectorized", cgutils.int32_t(1)]]
    loop = function.module.add_metadata(hints)
    loop.operands = (loop, *loop.operands)  # LLVM requires a loop's hints to start with themselves.
    for block in function.blocks:
        if block.terminator.opname == "br":
            block.terminator.set_metadata("llvm.loop", loop)


def _align_scalar_accesses(function: Any) -> None:
    """Replace Numba's `align 1` on record fields, which a GPU would access one byte at a time."""
    for instruction in (one for block in function.blocks for one in block.instructions):
        if instruction.opname in ("load", "store"):
            value = instruction if instruction.opname == "load" else instruction.operands[0]
            if not isinstance(value.type, llvm_ir.VectorType):
                instruction.align = None


def compile_kernel(function: Callable[..., Any], signature: Any, symbol: str) -> bytes:
    """Return the bitcode of a module that defines `symbol` and only declares its callees."""
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt = False
    flags.boundscheck = bool(numba.config.BOUNDSCHECK)
    flags.error_model = "numpy"
    typing_context, target = registry.cpu_target.typing_context, registry.cpu_target.target_context
    arguments, result = signature.args, signature.return_type
    compiled = compiler.compile_extra(
        typing_context,
        target,
        function,
        arguments,
        result,
        flags,
        {},
        pipeline_class=_KernelPipeline,
    )
    source = compiled.library.source.get_global(compiled.fndesc.mangled_name)
    _mark_noalias(target.call_conv.get_arguments(source), arguments)
    _add_loop_hints(source)
    _align_scalar_accesses(source)
    set.add(source.attributes, EAGER_INLINING)  # llvmlite's own `add` does not know this one.
    compiled.library.finalize()
    module = compiled.library._final_module
    for defined in (*module.functions, *module.global_variables):
        if defined.name == compiled.fndesc.mangled_name:
            defined.name = symbol
        elif not defined.is_declaration:  # Numba's names are unique only within one process.
            defined.linkage = binding.Linkage.internal
    bitcode: bytes = module.as_bitcode()
    return bitcode
