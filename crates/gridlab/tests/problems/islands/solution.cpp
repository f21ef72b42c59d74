// The islands of each map. Cells that share a corner are joined.
#include <iostream>

int land[52][52];

void sink(int r, int c) {
    if (!land[r][c]) return;
    land[r][c] = 0;
    for (int y = r - 1; y <= r + 1; y++)
        for (int x = c - 1; x <= c + 1; x++) sink(y, x);
}

int main() {
    int cols, rows, islands = 0;
    while (std::cin >> cols >> rows && cols > 0) {
        islands = 0;
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= cols; c++) std::cin >> land[r][c];
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= cols; c++) {
                islands += land[r][c];
                sink(r, c);
            }
        std::cout << islands << "\n";
    }
}
