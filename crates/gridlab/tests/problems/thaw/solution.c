// The hours until cheese that touches outside air has melted, and the cells of the last hour.
#include <stdio.h>
#include <string.h>

int rows, cols, cheese[100][100], seen[100][100];

int melt(int r, int c) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || seen[r][c]) return 0;
    seen[r][c] = 1;
    if (cheese[r][c]) {
        cheese[r][c] = 0;
        return 1;
    }
    return melt(r - 1, c) + melt(r + 1, c) + melt(r, c - 1) + melt(r, c + 1);
}

int main(void) {
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) scanf("%d", &cheese[r][c]);
    int hours = 0, last = 0;
    for (int melted; (melted = melt(0, 0)) > 0; hours++) {
        last = melted;
        memset(seen, 0, sizeof seen);
    }
    printf("%d\n%d\n", hours, last);
}
