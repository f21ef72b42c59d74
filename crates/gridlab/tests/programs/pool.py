# Right: the shore moves inwards, always from its lowest cell.
import heapq

rows, cols = map(int, input().split())
ground = [[int(cell) for cell in input()] for _ in range(rows)]
inner = {(row, col) for row in range(1, rows - 1) for col in range(1, cols - 1)}
shore = [(ground[row][col], row, col) for row in range(rows) for col in range(cols) if (row, col) not in inner]
heapq.heapify(shore)
volume = 0
while shore:
    level, row, col = heapq.heappop(shore)
    for near in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if near in inner:
            inner.remove(near)
            height = ground[near[0]][near[1]]
            volume += max(level - height, 0)
            heapq.heappush(shore, (max(level, height), *near))
print(volume)
