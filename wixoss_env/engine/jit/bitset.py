"""Operations on 64-bit bitsets of cards, zones, colors and lanes."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import lower_builtin, models, register_model, type_callable

from ..types import Bitmask
from .cache import HAS_BMI2
from .decorators import kernel
from .target import emit_is_cuda

_WIDTH = 64


def count_bits(bits: Bitmask) -> int:
    return int(bits).bit_count()


def find_lowest_bit(bits: Bitmask) -> int:
    """Return the position of the lowest set bit. `bits` must not be 0."""
    return int(bits & -bits).bit_length() - 1


def find_highest_bit(bits: Bitmask) -> int:
    """Return the position of the highest set bit. `bits` must not be 0."""
    return int(bits).bit_length() - 1


def iterate_bits(bits: Bitmask, offset: int = 0) -> Iterator[int]:
    """Yield the position of each set bit plus `offset`, in increasing order."""
    while bits:
        yield find_lowest_bit(bits) + offset
        bits &= bits - 1


def write_intersection_counts(record: Any, bits: Bitmask, masks: tuple[int, ...]) -> None:
    """Set the last byte fields of `record` to the population count of `bits & mask` per mask."""
    for field, mask in zip(record.dtype.names[-len(masks) :], masks, strict=True):
        record[field] = count_bits(bits & mask)


@kernel
def has_bit(bits: Bitmask, position: int) -> bool:
    return bits >> int(position) & 1 == 1


@kernel
def _find_nth_bit_portable(bits: Bitmask, rank: int) -> int:
    for _ in range(rank):
        bits &= bits - 1
    return find_lowest_bit(bits)


@kernel
def _extract_bits_portable(bits: Bitmask, mask: Bitmask) -> Bitmask:
    result = 0
    for position in iterate_bits(bits & mask):
        result |= 1 << count_bits(mask & (1 << position) - 1)
    return result


def find_nth_bit(bits: Bitmask, rank: int) -> int:
    """Return the position of the set bit that has `rank` set bits below it."""
    return _find_nth_bit_portable(bits, rank)


def extract_bits(bits: Bitmask, mask: Bitmask) -> Bitmask:
    """Pack the bits of `bits` that `mask` selects into the low bits, like x86 `pext`."""
    return _extract_bits_portable(bits, mask)


def unpack_bits(output: Any, start: int, bits: Bitmask) -> None:
    """Write the 64 bits of `bits` to `output[start : start + 64]`, one per byte."""
    output[start : start + _WIDTH] = np.int64(bits) >> np.arange(_WIDTH) & 1


# In compiled code the functions above that are not kernels take a few machine instructions.

type_callable(count_bits)(lambda _: lambda members: types.int64)
type_callable(write_intersection_counts)(lambda _: lambda record, members, groups: types.none)
type_callable(find_nth_bit)(lambda _: lambda members, rank: types.int64(types.int64, types.int64))
type_callable(extract_bits)(lambda _: lambda members, among: types.int64(types.int64, types.int64))
type_callable(unpack_bits)(
    lambda _: lambda flags, start, members: types.none(flags, types.int64, types.int64)
)
type_callable(find_highest_bit)(lambda _: lambda members: types.int64(types.int64))
type_callable(find_lowest_bit)(lambda _: lambda members: types.int64)


@lower_builtin(count_bits, types.Integer)
def _lower_count_bits(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.ctpop(context.cast(builder, *arguments, *signature.args, types.int64))


@lower_builtin(find_lowest_bit, types.Integer)
def _lower_find_lowest_bit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    bits = context.cast(builder, *arguments, *signature.args, types.int64)
    return builder.cttz(bits, cgutils.true_bit)


@lower_builtin(find_highest_bit, types.int64)
def _lower_find_highest_bit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    return builder.sub(arguments[0].type(_WIDTH - 1), builder.ctlz(*arguments, cgutils.true_bit))


def _call_intrinsic(builder: Any, intrinsic: str, *arguments: Any) -> Any:
    function_type = ir.FunctionType(arguments[0].type, [argument.type for argument in arguments])
    function = cgutils.get_or_insert_function(builder.module, function_type, f"llvm.{intrinsic}")
    return builder.call(function, arguments)


def _select_by_target(
    builder: Any, emit_portable: Callable[[], Any], emit_bmi2: Callable[[], Any]
) -> Any:
    """Emit an `i64` by the BMI2 form where the target has those instructions."""
    if not HAS_BMI2:
        return emit_portable()
    result = cgutils.alloca_once(builder, ir.IntType(_WIDTH))
    with builder.if_else(emit_is_cuda(builder)) as branches:
        for branch, emit in zip(branches, (emit_portable, emit_bmi2), strict=True):
            with branch:
                builder.store(emit(), result)
    return builder.load(result)


@lower_builtin(find_nth_bit, types.int64, types.int64)
def _lower_find_nth_bit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    def emit_bmi2() -> Any:
        bits, rank = arguments
        selected_bit = _call_intrinsic(
            builder, "x86.bmi.pdep.64", builder.shl(rank.type(1), rank), bits
        )
        return builder.cttz(selected_bit, cgutils.true_bit)

    return _select_by_target(
        builder,
        lambda: context.get_function(_find_nth_bit_portable, signature)(builder, arguments),
        emit_bmi2,
    )


@lower_builtin(extract_bits, types.int64, types.int64)
def _lower_extract_bits(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return _select_by_target(
        builder,
        lambda: context.get_function(_extract_bits_portable, signature)(builder, arguments),
        lambda: _call_intrinsic(builder, "x86.bmi.pext.64", *arguments),
    )


@lower_builtin(unpack_bits, types.Array, types.int64, types.int64)
def _lower_unpack_bits(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    output, start, bits = arguments
    bit_vector, byte_vector = (
        ir.VectorType(cgutils.bool_t, _WIDTH),
        ir.VectorType(cgutils.int8_t, _WIDTH),
    )
    data = context.make_array(signature.args[0])(context, builder, output).data
    pointer = builder.bitcast(builder.gep(data, [start]), byte_vector.as_pointer())
    builder.store(builder.zext(builder.bitcast(bits, bit_vector), byte_vector), pointer, align=1)


@lower_builtin(write_intersection_counts, types.Record, types.int64, types.UniTuple)
def _lower_write_intersection_counts(
    _context: Any, builder: Any, signature: Any, arguments: Any
) -> None:
    record, bits, masks = arguments
    count = len(signature.args[-1])
    word_vector, byte_vector = ir.VectorType(bits.type, count), ir.VectorType(cgutils.int8_t, count)
    broadcast = all_masks = word_vector(None)
    for lane, mask in enumerate(cgutils.unpack_tuple(builder, masks)):
        broadcast = builder.insert_element(broadcast, bits, cgutils.int32_t(lane))
        all_masks = builder.insert_element(all_masks, mask, cgutils.int32_t(lane))
    counts = _call_intrinsic(builder, f"ctpop.v{count}i64", builder.and_(broadcast, all_masks))
    fields = cgutils.pointer_add(
        builder, record, signature.args[0].size - count, byte_vector.as_pointer()
    )
    builder.store(builder.trunc(counts, byte_vector), fields, align=1)


class _BitIteratorType(types.SimpleIteratorType):
    """The Numba type that `iterate_bits` returns: the remaining bits and the offset."""


_BIT_ITERATOR = _BitIteratorType("members", types.int64)
type_callable(iterate_bits)(lambda _: lambda members, offset=None: _BIT_ITERATOR)


@register_model(_BitIteratorType)
class _BitIteratorModel(models.StructModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        fields = [("left", types.EphemeralPointer(types.int64)), ("offset", types.int64)]
        super().__init__(manager, numba_type, fields)


@lower_builtin(iterate_bits, types.VarArg(types.Integer))
def _lower_iterate_bits(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    typed_arguments = zip(arguments, signature.args, strict=True)
    bits, *offset = (context.cast(builder, *argument, types.int64) for argument in typed_arguments)
    iterator = context.make_helper(builder, _BIT_ITERATOR)
    iterator.left = cgutils.alloca_once_value(builder, bits)
    iterator.offset = offset[0] if offset else bits.type(0)
    return iterator._getvalue()


@lower_builtin("iternext", _BitIteratorType)
@iternext_impl(RefType.UNTRACKED)
def _lower_iternext(
    context: Any, builder: Any, _signature: Any, arguments: Any, result: Any
) -> None:
    iterator = context.make_helper(builder, _BIT_ITERATOR, *arguments)
    remaining = builder.load(iterator.left)
    result.set_valid(cgutils.is_true(builder, remaining))
    result.yield_(builder.add(builder.cttz(remaining, cgutils.true_bit), iterator.offset))
    builder.store(builder.and_(remaining, builder.sub(remaining, remaining.type(1))), iterator.left)
