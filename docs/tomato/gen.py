import random, sys

seed, rows, cols = map(int, sys.argv[1:])
random.seed(seed)
rows, cols = max(rows, 2), max(cols, 2)
print(cols, rows)
for _ in range(rows):
    print(*random.choices([0, 1, -1], weights=[6, 1, 1], k=cols))
