# How many groups of houses there are, and then their sizes from the smallest.
n = int(input())
houses = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "1"}
sizes = []
for start in sorted(houses):
    if start not in houses:
        continue
    houses.remove(start)
    group = [start]
    for r, c in group:
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if near in houses:
                houses.remove(near)
                group.append(near)
    sizes.append(len(group))
print(len(sizes), *sorted(sizes), sep="\n")
