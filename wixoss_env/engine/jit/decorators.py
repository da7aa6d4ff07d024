"""The compilation decorators: `kernel` for rule functions, `entry` for those that Python calls.

A kernel's annotations are its only signature, so Numba compiles it once rather than per argument
type. In kernels and entry points, an array index must not be negative.
"""

import enum
import functools
import inspect
import logging
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from numba import types
from numba.core import event, funcdesc
from numba.core.typing import templates
from numba.extending import lower_builtin, typeof_impl

from .cache import (
    EntryCache,
    find_cache_directory,
    hash_file,
    hash_sources,
    load_or_create,
    make_cache_key,
)
from .pipeline import KERNELS, EntryPipeline, compile_kernel
from .records import Record, get_numba_type

_logger = logging.getLogger("wixoss_env")
_descriptions: dict[Callable[..., Any], str] = {}
_interfaces: dict[Callable[..., Any], tuple[str, Any]] = {}
"""Each kernel's symbol and signature."""
_EXTENSION_DIGESTS = {
    f"{__package__}.{name}": hash_file(Path(__file__).with_name(f"{name}.py"))
    for name in ("bitset", "decorators", "pipeline", "records", "target")
}
"""The file digest of each module that extends Numba."""


class _EnumType(enum.EnumType):
    """Metaclass of the enums that compiled code reads as namespaces of plain integers."""


class Enum(enum.IntEnum, metaclass=_EnumType):
    """An `IntEnum` whose members can index arrays and shift bits in compiled code."""


typeof_impl.register(_EnumType, lambda namespace, _: types.Module(namespace))
typeof_impl.register(Enum, lambda _member, _: types.int64)


def _resolve_annotation(annotation: Any) -> Any:
    if isinstance(annotation, typing.TypeAliasType):
        return _resolve_annotation(annotation.__value__)
    if annotation is type(None):
        return types.none
    if typing.get_origin(annotation) is typing.Annotated:
        _, array = typing.get_args(annotation)
        return array if isinstance(array, types.Array) else get_numba_type(array)[::1]
    if typing.get_origin(annotation) is tuple:
        return types.Tuple([_resolve_annotation(item) for item in typing.get_args(annotation)])
    if issubclass(annotation, Record):
        return get_numba_type(annotation)
    return types.boolean if annotation is bool else types.int64


def get_source_digest(function: Callable[..., Any]) -> str:
    return hash_sources(Path(inspect.getfile(function)).parent)


def _get_fingerprint(value: Any, function: Callable[..., Any]) -> object:
    """Return everything about the global `value` that can affect the code of kernel `function`."""
    if isinstance(value, int | float):
        return value
    if isinstance(value, tuple):
        return [_get_fingerprint(item, function) for item in value]
    if isinstance(value, _EnumType):
        return dict(value.__members__)
    if inspect.isclass(value) and issubclass(value, Record):
        return str(get_numba_type(value))
    if inspect.isfunction(value) and value in _interfaces:
        symbol, signature = _interfaces[value]
        return symbol, [str(numba_kind) for numba_kind in (signature.return_type, *signature.args)]
    if inspect.isfunction(value) and value.__module__ in _EXTENSION_DIGESTS:
        return value.__name__
    return get_source_digest(function)


def _load_bitcode(function: Callable[..., Any]) -> bytes:
    """Return the bitcode of `function`, cached by dependencies so that edits recompile little."""
    code, (symbol, signature) = function.__code__, _interfaces[function]
    global_values = (
        function.__globals__[name] for name in code.co_names if name in function.__globals__
    )
    fingerprints = [_get_fingerprint(value, function) for value in (function, *global_values)]
    key = make_cache_key(
        _EXTENSION_DIGESTS, code.co_code, code.co_consts, code.co_names, fingerprints
    )
    return load_or_create(f"{key}.bc", lambda: compile_kernel(function, signature, symbol))


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Let compiled code call `function`, whose parameters are records, ints, bools or arrays."""
    hints = typing.get_type_hints(function, include_extras=True)
    result = _resolve_annotation(hints.pop("return"))
    signature = result(*map(_resolve_annotation, hints.values()))
    symbol = f"{function.__module__}.{function.__qualname__}"
    _interfaces[function] = symbol, signature
    KERNELS[symbol] = functools.cache(functools.partial(_load_bitcode, function))

    @lower_builtin(function, *signature.args)
    def call(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        callee = funcdesc.ExternalFunctionDescriptor(symbol, result, signature.args)
        return context.call_internal(builder, callee, signature, arguments)

    template = templates.make_concrete_template(function.__name__, function, [signature])
    templates.infer_global(function, types.Function(template))
    return function


def get_interface(function: Callable[..., Any]) -> tuple[str, Any]:
    """Return the LLVM symbol and the Numba signature of the kernel `function`."""
    return _interfaces[function]


def entry[Function: Callable[..., Any]](description: str = "") -> Callable[[Function], Function]:
    """Compile a function that Python calls with arrays. It releases the GIL and is cached on disk.

    If `description` is given, a compilation is logged with it. The cache key covers every source
    file of the engine and of the function's directory, since Numba ignores changes in other files.
    """

    def decorate(function: Function) -> Function:
        function.__qualname__ += "_" + make_cache_key(get_source_digest(function))
        if description:
            _descriptions[function] = description
        if numba.config.DISABLE_JIT:
            return function
        options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
        dispatcher = numba.njit(_nrt=False, pipeline_class=EntryPipeline, **options)(function)
        if find_cache_directory():
            dispatcher._cache = EntryCache(function)
        return typing.cast(Function, dispatcher)

    return decorate


@functools.cache
def bypass_type_dispatch[Function: Callable[..., Any]](function: Function) -> Function:
    """Return the entry point `function` without its type check, which costs more than a step.

    Its array parameters must be annotated with their record or Numba type, and the arguments must
    be contiguous arrays of exactly that type.
    """
    if numba.config.DISABLE_JIT:
        return function
    dispatcher: Any = function
    hints = typing.get_type_hints(dispatcher.py_func, include_extras=True)
    del hints["return"]
    return typing.cast(
        Function, dispatcher.compile(tuple(map(_resolve_annotation, hints.values())))
    )


class _CompileLogger(event.Listener):
    def on_start(self, compile_event: event.Event) -> None:
        if description := _descriptions.get(compile_event.data["dispatcher"].py_func):
            _logger.warning(
                "Compiling %s. This takes up to a minute, the first time only.", description
            )

    def on_end(self, _compile_event: event.Event) -> None:
        """Log nothing when a compilation ends."""


event.register("numba:compile", _CompileLogger())
