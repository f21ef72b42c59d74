# Right: every empty cell weakens its neighbours once.
rows, cols = map(int, input().split())
width = cols + 2
text = "9" * width + "".join(f"9{input()}9" for _ in range(rows)) + "9" * width
need = [0 if cell == "." else int(cell) for cell in text]
front = [at for at, left in enumerate(need) if left == 0]
steps = [down * width + right for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def count(front):
    waves = -1
    while front:
        falling = []
        for at in front:
            for step in steps:
                if need[at + step]:
                    need[at + step] -= 1
                    if not need[at + step]:
                        falling.append(at + step)
        front, waves = falling, waves + 1
    return waves


print(count(front))
