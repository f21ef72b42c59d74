// The rectangles must leave some cell free.
#include <stdio.h>

int taken[100][100];

int main(void) {
    int height, width, k, x1, y1, x2, y2;
    scanf("%d %d %d", &height, &width, &k);
    int free_cells = height * width;
    while (scanf("%d %d %d %d", &x1, &y1, &x2, &y2) == 4)
        for (int y = y1; y < y2; y++)
            for (int x = x1; x < x2; x++) free_cells -= !taken[y][x]++;
    if (free_cells == 0) fputs("every cell is covered\n", stderr);
    return free_cells == 0;
}
