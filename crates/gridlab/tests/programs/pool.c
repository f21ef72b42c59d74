// Right: fill to the brim, and drain until nothing moves.
#include <stdio.h>

char ground[50][52], water[50][52];

int main(void) {
    int rows, cols, volume = 0;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) {
        scanf("%s", ground[r]);
        for (int c = 0; c < cols; c++) {
            water[r][c] = r && c && r < rows - 1 && c < cols - 1 ? '9' : ground[r][c];
            volume += water[r][c] - ground[r][c];
        }
    }
    for (int before = -1; before != volume;) {
        before = volume;
        for (int r = 1; r < rows - 1; r++)
            for (int c = 1; c < cols - 1; c++) {
                char w = water[r][c];
                if (w > ground[r][c] && (water[r - 1][c] < w || water[r + 1][c] < w || water[r][c - 1] < w || water[r][c + 1] < w))
                    water[r][c]--, volume--;
            }
    }
    printf("%d\n", volume);
}
