# Wrong: it spreads from one ripe tomato after another, not from all at once.
from collections import deque

cols, rows = map(int, input().split())
box: list[list[int]] = [list(map(int, input().split())) for _ in range(rows)]
ripe = [(r, c) for r in range(rows) for c in range(cols) if box[r][c] == 1]
for start in ripe:
    queue: deque[tuple[int, int]] = deque([start])
    while queue:
        r, c = queue.popleft()
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < rows and 0 <= x < cols and box[y][x] == 0:
                box[y][x] = box[r][c] + 1
                queue.append((y, x))
print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)
