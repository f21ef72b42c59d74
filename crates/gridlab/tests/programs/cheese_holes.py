# Wrong: any empty cell counts as air.
rows, cols = map(int, input().split())
cheese = {(r, c) for r in range(rows) for c, cell in enumerate(input().split()) if cell == "1"}
hours = 0
while cheese:
    cheese = {
        (r, c)
        for r, c in cheese
        if sum(near not in cheese for near in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]) < 2
    }
    hours += 1
print(hours)
