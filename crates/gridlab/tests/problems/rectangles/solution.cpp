// How many regions the rectangles leave, and then their areas from the smallest.
#include <algorithm>
#include <iostream>
#include <vector>

int height, width;
bool taken[100][100];

int area(int y, int x) {
    if (y < 0 || y >= height || x < 0 || x >= width || taken[y][x]) return 0;
    taken[y][x] = true;
    return 1 + area(y - 1, x) + area(y + 1, x) + area(y, x - 1) + area(y, x + 1);
}

int main() {
    int k;
    std::cin >> height >> width >> k;
    for (int x1, y1, x2, y2; k-- > 0 && std::cin >> x1 >> y1 >> x2 >> y2;)
        for (int y = y1; y < y2; y++) std::fill(taken[y] + x1, taken[y] + x2, true);
    std::vector<int> areas;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (!taken[y][x]) areas.push_back(area(y, x));
    std::sort(areas.begin(), areas.end());
    std::cout << areas.size() << "\n";
    for (int each : areas) std::cout << each << " ";
}
