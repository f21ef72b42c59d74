// Right but too slow: every wave looks at every cell.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> sand(rows);
    for (auto &row : sand) std::cin >> row;
    for (int waves = 0;; waves++) {
        auto next = sand;
        for (int r = 1; r < rows - 1; r++)
            for (int c = 1; c < cols - 1; c++) {
                int empty = 0;
                for (int y = r - 1; y <= r + 1; y++)
                    for (int x = c - 1; x <= c + 1; x++) empty += sand[y][x] == '.';
                if (empty >= sand[r][c] - '0') next[r][c] = '.';
            }
        if (next == sand) return std::cout << waves << "\n", 0;
        sand = next;
    }
}
