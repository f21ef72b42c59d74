// The days until a stack of boxes has ripened, or -1. The padding counts as empty slots.
#include <array>
#include <cstdio>
#include <cstring>
#include <queue>

int day[102][102][102];

int main() {
    int cols, rows, layers, unripe = 0, last = 1;
    scanf("%d %d %d", &cols, &rows, &layers);
    memset(day, -1, sizeof day);
    std::queue<std::array<int, 3>> queue;
    for (int z = 1; z <= layers; z++)
        for (int y = 1; y <= rows; y++)
            for (int x = 1; x <= cols; x++) {
                scanf("%d", &day[z][y][x]);
                if (day[z][y][x] == 1) queue.push({z, y, x});
                if (day[z][y][x] == 0) unripe++;
            }
    const int steps[][3] = {{0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}};
    for (; !queue.empty(); queue.pop()) {
        auto [z, y, x] = queue.front();
        last = day[z][y][x];
        for (auto [dz, dy, dx] : steps) {
            if (day[z + dz][y + dy][x + dx] != 0) continue;
            day[z + dz][y + dy][x + dx] = last + 1;
            unripe--;
            queue.push({z + dz, y + dy, x + dx});
        }
    }
    printf("%d\n", unripe > 0 ? -1 : last - 1);
}
