"""Knight Jump, with a fault for `stress` to find: (1, 11) and (11, 1) have the same key."""

import sys
from collections import deque

LEAPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def fewest(rows: list[str]) -> int:
    side = len(rows)
    x, y = divmod("".join(rows).index("K"), side)
    seen, queue = {str(x) + str(y)}, deque([(x, y, 0)])
    while queue:
        x, y, moves = queue.popleft()
        if x == y == 0:
            return moves
        for a, b in ((x + dx, y + dy) for dx, dy in LEAPS):
            if 0 <= a < side and 0 <= b < side and rows[a][b] != "#" and str(a) + str(b) not in seen:
                seen.add(str(a) + str(b))
                queue.append((a, b, moves + 1))
    return -1


print(fewest(sys.stdin.read().split()[1:]))
