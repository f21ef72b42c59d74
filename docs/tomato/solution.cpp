// Right: one BFS from all the ripe tomatoes at once.
#include <cstdio>
#include <queue>

int day[1000][1000];

int main() {
    int rows, cols, unripe = 0, last = 1;
    scanf("%d %d", &cols, &rows);
    std::queue<std::pair<int, int>> queue;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            scanf("%d", &day[r][c]);
            if (day[r][c] == 1) queue.push({r, c});
            if (day[r][c] == 0) unripe++;
        }
    for (; !queue.empty(); queue.pop()) {
        auto [r, c] = queue.front();
        last = day[r][c];
        for (auto [y, x] : {std::pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
            if (y < 0 || y >= rows || x < 0 || x >= cols || day[y][x] != 0) continue;
            day[y][x] = last + 1;
            unripe--;
            queue.push({y, x});
        }
    }
    printf("%d\n", unripe > 0 ? -1 : last - 1);
}
