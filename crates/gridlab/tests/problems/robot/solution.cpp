// The cells that a robot cleans. It turns left to the first dirty cell, or else backs up.
#include <iostream>

enum { DIRTY, WALL, CLEAN };
const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
int room[50][50];

int main() {
    int rows, cols, r, c, facing, cleaned = 0;
    std::cin >> rows >> cols >> r >> c >> facing;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < cols; x++) std::cin >> room[y][x];
    while (room[r][c] != WALL) {
        cleaned += room[r][c] == DIRTY;
        room[r][c] = CLEAN;
        int step = -1;
        for (int turn = 0; turn < 4 && step < 0; turn++) {
            facing = (facing + 3) % 4;
            if (room[r + down[facing]][c + right[facing]] == DIRTY) step = 1;
        }
        r += step * down[facing];
        c += step * right[facing];
    }
    std::cout << cleaned << "\n";
}
