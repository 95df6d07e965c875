"""Putting a node's rows in the order of one column, from the order of the whole column."""

from typing import Any

import numpy as np
from numba import boolean
from numba.extending import intrinsic

from authorship.classifiers.trees.kernels.compiling import inner_step
from authorship.classifiers.trees.kernels.layout import Columns, Scratch

ONE = np.uint64(1)


@inner_step
def order_rows(
    columns: Columns, column: int, node: int, members: np.ndarray, scratch: Scratch
) -> int:
    """Put the distinct ranks of `members` in `scratch.order`, ascending, and count them."""
    rows = columns.rows[columns.starts[column] : columns.starts[column + 1]]
    slot = columns.slots[column]
    if slot < 0 or len(rows) <= 2 * len(members):
        return _filter_column(rows, node, len(members), scratch.node_of, scratch.order)
    bits = scratch.bits[: (len(rows) + 63) >> 6]
    if len(members) * len(members) < 2 * len(bits):
        return _by_insertion(columns.ranks[slot], members, len(rows) - 1, scratch.order)
    return _through_bits(columns.ranks[slot], members, bits, scratch.order)


@inner_step
def _filter_column(
    rows: np.ndarray, node: int, size: int, node_of: np.ndarray, order: np.ndarray
) -> int:
    """Walk the whole column, and keep the ranks of the rows that are in the node."""
    count, floor = 0, len(rows) - 1
    for rank in range(floor):
        order[np.uint64(count)] = rank
        count += node_of[rows[rank]] == node
    order[count] = floor
    return count + (count < size)


@inner_step
def _through_bits(
    ranks: np.ndarray, members: np.ndarray, bits: np.ndarray, order: np.ndarray
) -> int:
    """Set one bit per rank, then read the bits back from the lowest."""
    for place in range(len(members)):
        rank = ranks[members[place]]
        bits[rank >> 6] |= ONE << np.uint64(rank & 63)
    count = 0
    for index in range(len(bits)):
        word, bits[index] = bits[index], 0
        while word:
            order[np.uint64(count)] = np.uint64(64 * index) + _trailing_zeros(word)
            word &= word - ONE
            count += 1
    return count


@inner_step
def _by_insertion(ranks: np.ndarray, members: np.ndarray, floor: int, order: np.ndarray) -> int:
    """For a few rows among thousands, where reading the empty bits would be most of the work."""
    count = 0
    for row in members:
        place, rank = count, ranks[row]
        if rank < floor:
            while place > 0 and order[place - 1] > rank:
                order[place] = order[place - 1]
                place -= 1
            order[place] = rank
            count += 1
    order[count] = floor
    return count + (count < len(members))


@intrinsic
def _trailing_zeros(typing_context: Any, word: Any = None) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant_generic(builder, boolean, True))

    return word(word), generate
