// The minutes that J needs to leave the maze ahead of the fire. In the queue, fire goes first.
#include <deque>
#include <iostream>
#include <string>
#include <vector>

struct Step {
    int r, c, minute;
    bool is_fire;
};

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> maze(rows);
    std::deque<Step> queue;
    for (int r = 0; r < rows; r++) {
        std::cin >> maze[r];
        for (int c = 0; c < cols; c++) {
            if (maze[r][c] == 'F') queue.push_front({r, c, 0, true});
            if (maze[r][c] == 'J') queue.push_back({r, c, 0, false});
        }
    }
    for (; !queue.empty(); queue.pop_front()) {
        auto [r, c, minute, is_fire] = queue.front();
        for (auto [y, x] : {std::pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
            bool is_outside = y < 0 || y >= rows || x < 0 || x >= cols;
            if (is_outside && !is_fire) {
                std::cout << minute + 1 << "\n";
                return 0;
            }
            if (is_outside || maze[y][x] != '.') continue;
            maze[y][x] = '#';
            queue.push_back({y, x, minute + 1, is_fire});
        }
    }
    std::cout << "IMPOSSIBLE\n";
}
