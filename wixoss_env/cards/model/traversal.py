"""Traversal of every node in a definition."""

import dataclasses
from collections.abc import Iterator


def iterate_nodes(root: object) -> Iterator[object]:
    """Yield `root` and each distinct dataclass or tuple under it, including Crafts' nodes."""
    visited: set[int] = set()
    stack = [root]
    while stack:
        node = stack.pop()
        if id(node) in visited:
            continue
        visited.add(id(node))
        if isinstance(node, tuple):
            stack += node
            yield node
        elif dataclasses.is_dataclass(node):
            stack += vars(node).values()
            yield node
