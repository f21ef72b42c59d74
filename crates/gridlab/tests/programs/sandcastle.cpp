// Right: every empty cell weakens its neighbours once.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> sand(rows);
    std::vector<std::pair<int, int>> front;
    for (int r = 0; r < rows; r++) {
        std::cin >> sand[r];
        for (int c = 0; c < cols; c++)
            if (sand[r][c] == '.') front.push_back({r, c});
    }
    int waves = -1;
    for (; !front.empty(); waves++) {
        std::vector<std::pair<int, int>> next;
        for (auto [r, c] : front)
            for (int y = r - 1; y <= r + 1; y++)
                for (int x = c - 1; x <= c + 1; x++)
                    if (y >= 0 && y < rows && x >= 0 && x < cols && sand[y][x] > '0' && --sand[y][x] == '0')
                        next.push_back({y, x});
        front.swap(next);
    }
    std::cout << waves << "\n";
}
