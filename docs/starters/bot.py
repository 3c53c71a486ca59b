"""A player that takes the centre if it can, and otherwise the first free cell."""

import sys


def choose(me: str, rows: list[str], legal: list[str]) -> str:
    """rows[0][1] is the mark in A2: X, O, or a dot if it is empty."""
    if "B2" in legal:
        return "B2"
    return legal[0]


for line in sys.stdin:
    # As in: O X../.../... A2,A3,B1,B2,B3,C1,C2,C3 classic A1
    me, board, legal, *record = line.split()
    # Without the flush, the answer would stay in Python's buffer.
    print(choose(me, board.split("/"), legal.split(",")), flush=True)
