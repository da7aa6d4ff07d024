"""Fixed-size NumPy records, declared as annotated classes so that mypy knows their fields."""

import contextlib
import functools
import operator
import typing
from collections.abc import Callable, Iterator
from typing import Annotated, Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable, typeof_impl

from .target import emit_is_cuda


def _get_storage_type(dtype: type) -> type:
    # Compiled arithmetic widens to 64 bits and NumPy's does not, so plain Python stores wide.
    return np.int64 if numba.config.DISABLE_JIT else dtype


Flag = Annotated[bool, np.bool_]
Byte = Annotated[int, np.uint8]
Float = Annotated[float, np.float32]
Int8 = Annotated[int, _get_storage_type(np.int8)]
Int16 = Annotated[int, _get_storage_type(np.int16)]
Int32 = Annotated[int, _get_storage_type(np.int32)]
Int64 = Annotated[int, np.int64]


class _RecordType(type):
    """Metaclass of the record classes that compiled code can refer to."""


class Record(metaclass=_RecordType):
    """Base class of record declarations; instances are rows from `allocate_records`.

    A field is a scalar alias from this module, another record, or `Annotated[list[T], length]`.
    """


class _Row(np.void):  # type: ignore[misc]
    """An `np.record` equivalent, five times faster: `get_dtype` adds a property per field."""

    __setattr__ = np.void.__setitem__


def _get_field_dtype(annotation: Any, get_record_dtype: Callable[[Any], np.dtype]) -> np.dtype:
    if typing.get_origin(annotation) is not Annotated:
        return get_record_dtype(annotation)
    base, metadata, *_ = typing.get_args(annotation)
    if typing.get_origin(base) is not list:
        return (
            _get_field_dtype(base, get_record_dtype)
            if isinstance(metadata, str)
            else np.dtype(metadata)
        )
    element = _get_field_dtype(typing.get_args(base)[0], get_record_dtype)
    return np.dtype((element.base, (metadata, *element.shape)))


def _get_field_dtypes(
    record: type, get_record_dtype: Callable[[Any], np.dtype]
) -> dict[str, np.dtype]:
    hints = typing.get_type_hints(record, include_extras=True)
    return {
        name: _get_field_dtype(annotation, get_record_dtype) for name, annotation in hints.items()
    }


@functools.cache
def _get_aligned_dtype(record: type) -> Any:
    return np.dtype(list(_get_field_dtypes(record, _get_aligned_dtype).items()), align=True)


@functools.cache
def get_dtype(record: type) -> np.dtype:
    """Return the dtype of `record`, whose fields plain Python can access as nested attributes."""
    # A subclass of `np.void` forgets its alignment, so the offsets come from an aligned dtype.
    fields, aligned = _get_field_dtypes(record, get_dtype), _get_aligned_dtype(record)
    offsets = [aligned.fields[name][1] for name in fields]
    layout = {"names": list(fields), "formats": list(fields.values()), "offsets": offsets}
    for name in fields:
        setattr(_Row, name, property(operator.itemgetter(name)))
    return np.dtype((_Row, layout | {"itemsize": aligned.itemsize}))


@functools.cache
def get_numba_type(record: type) -> Any:
    return numba.from_dtype(get_dtype(record))


def allocate_records(record: type, count: int = 1) -> Any:
    """Return an array of `count` zeroed records."""
    dtype = get_dtype(record)  # As bytes, since NumPy would first visit every field.
    return np.ndarray(count, dtype, np.zeros(count * dtype.itemsize, np.uint8))


def view_as_bytes(records: Any) -> Any:
    """Return a raw byte view of `records`, which NumPy copies 30 times faster than by field."""
    return records.view(f"V{records.itemsize}")


def clone_records(records: Any) -> Any:
    return np.frombuffer(bytearray(records.tobytes()), records.dtype)


def copy_record[AnyRecord: Record](destination: AnyRecord, source: AnyRecord) -> None:
    """Overwrite `destination` with `source`, a record of the same type."""
    destination_row, source_row = typing.cast(_Row, destination), typing.cast(_Row, source)
    for name in destination_row.dtype.names or ():
        destination_row[name] = source_row[name]


def swap_records[AnyRecord: Record](first: AnyRecord, second: AnyRecord) -> None:
    """Exchange the contents of `first` and `second`."""
    temporary = typing.cast(AnyRecord, typing.cast(_Row, first).copy())
    copy_record(first, second)
    copy_record(second, temporary)


def clear_record(record: Record) -> None:
    """Set all bytes of `record` to zero."""
    copy_record(record, np.zeros(1, typing.cast(_Row, record).dtype)[0])


def clear_array(array: Any) -> None:
    """Set all bytes of the contiguous `array` to zero."""
    array.view(np.uint8)[:] = 0


def view_as_record[AnyRecord: Record](row: Any, record: type[AnyRecord]) -> AnyRecord:
    """Reinterpret `row`, a contiguous array of the same byte size, as a `record`."""
    return typing.cast(AnyRecord, row.view(get_dtype(record))[0])


def view_as_base[Base: Record](record: Base, base: type[Base]) -> Base:
    """Return `record` as its base class `base`, whose fields are the first of its own."""
    return record


def prefetch_record(record: Record, offset: int) -> None:
    """In compiled code, prefetch the cache line that holds byte `offset` of `record`."""


# Numba's own record assignment moves a byte at a time.

type_callable(copy_record)(lambda _: lambda into, out_of: numba.none if into == out_of else None)
type_callable(swap_records)(lambda _: lambda one, other: numba.none if one == other else None)
type_callable(clear_record)(lambda _: lambda record: numba.none)
type_callable(clear_array)(lambda _: lambda array: numba.none if array.layout == "C" else None)
type_callable(view_as_record)(lambda _: lambda row, record: record.instance_type)
type_callable(view_as_base)(lambda _: lambda record, base: base.instance_type)
typeof_impl.register(_RecordType, lambda record, _: numba.types.TypeRef(get_numba_type(record)))
type_callable(prefetch_record)(lambda _: lambda record, offset: numba.none)


def _call_intrinsic(builder: Any, name: str, *arguments: Any) -> None:
    function_type = ir.FunctionType(ir.VoidType(), [argument.type for argument in arguments])
    builder.call(
        cgutils.get_or_insert_function(builder.module, function_type, f"llvm.{name}"), arguments
    )


def _get_alignment(kind: Any) -> int:
    if isinstance(kind, numba.types.Record):
        return max(_get_alignment(member) for _, member in kind.members)
    if isinstance(kind, numba.types.NestedArray):
        return _get_alignment(kind.dtype)
    return int(numba.np.numpy_support.as_dtype(kind).alignment)


@contextlib.contextmanager
def _assign_words_on_cuda(
    builder: Any, kind: Any, destination: Any, source: Any = None
) -> Iterator[None]:
    """Copy `source`, or zeros, word by word on CUDA, where LLVM's intrinsics move single bytes.

    The body of the `with` statement emits the code for the CPU and for records of bytes.
    """
    alignment = _get_alignment(kind)
    word = ir.IntType(8 * alignment)
    has_words = builder.and_(emit_is_cuda(builder), cgutils.bool_t(alignment > 1))
    with builder.if_else(has_words) as (by_words, by_intrinsic):
        with by_words, cgutils.for_range(builder, cgutils.intp_t(kind.size // alignment)) as loop:

            def get_address(record: Any) -> Any:
                return builder.gep(builder.bitcast(record, word.as_pointer()), [loop.index])

            value = word(0) if source is None else builder.load(get_address(source))
            builder.store(value, get_address(destination))
        with by_intrinsic:
            yield


@lower_builtin(copy_record, numba.types.Record, numba.types.Record)
def _lower_copy_record(context: Any, builder: Any, signature: Any, pointers: Any) -> None:
    size = context.get_constant(numba.intp, signature.args[0].size)
    with _assign_words_on_cuda(builder, signature.args[0], *pointers):
        cgutils.raw_memcpy(builder, *pointers, size, 1)


@lower_builtin(view_as_base, numba.types.Record, numba.types.TypeRef)
def _lower_view_as_base(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.bitcast(arguments[0], context.get_value_type(signature.return_type))


@lower_builtin(swap_records, numba.types.Record, numba.types.Record)
def _lower_swap_records(_context: Any, builder: Any, _signature: Any, pointers: Any) -> None:
    for contents, pointer in zip(
        [builder.load(address) for address in pointers], reversed(pointers), strict=True
    ):
        builder.store(contents, pointer)


@lower_builtin(clear_record, numba.types.Record)
def _lower_clear_record(context: Any, builder: Any, signature: Any, pointers: Any) -> None:
    """Emit an inline memset: for a few kilobytes, libc's `rep stosb` stalls later stores."""
    size = context.get_constant(numba.intp, signature.args[0].size)
    start = builder.bitcast(*pointers, cgutils.voidptr_t)
    zero = cgutils.int8_t(0)
    with _assign_words_on_cuda(builder, signature.args[0], *pointers):
        _call_intrinsic(builder, "memset.inline.p0.i64", start, zero, size, cgutils.false_bit)


@lower_builtin(clear_array, numba.types.Array)
def _lower_clear_array(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    array = context.make_array(*signature.args)(context, builder, *arguments)
    cgutils.memset(builder, array.data, builder.mul(array.nitems, array.itemsize), 0)


@lower_builtin(view_as_record, numba.types.Array, numba.types.TypeRef)
def _lower_view_as_record(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    row = context.make_array(signature.args[0])(context, builder, arguments[0])
    return builder.bitcast(row.data, context.get_value_type(signature.return_type))


@lower_builtin(prefetch_record, numba.types.Record, numba.types.Integer)
def _lower_prefetch_record(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
    record, offset = arguments
    byte = builder.gep(builder.bitcast(record, cgutils.voidptr_t), [offset])
    for_read, locality, data_cache = map(cgutils.int32_t, (0, 3, 1))
    _call_intrinsic(builder, "prefetch.p0", byte, for_read, locality, data_cache)
