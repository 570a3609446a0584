class Solution {
public:
    int shortestDistance(vector<vector<int>>& maze, vector<int>& start, vector<int>& destination) {
        int rows = maze.size(), cols = maze[0].size(), ways[] = {0, 1, 0, -1, 0};
        set<array<int, 3>> heap{{0, start[0], start[1]}};
        while (!heap.empty()) {
            auto [distance, row, col] = heap.extract(heap.begin()).value();
            if (row == destination[0] && col == destination[1]) return distance;
            if (exchange(maze[row][col], 2) == 2) continue;
            for (int way = 0; way < 4; way++) {
                int r = row + ways[way], c = col + ways[way + 1], cells = 0;
                while (r >= 0 && c >= 0 && r < rows && c < cols && maze[r][c] != 1)
                    r += ways[way], c += ways[way + 1], cells += 1;
                heap.insert({distance + cells, r - ways[way], c - ways[way + 1]});
            }
        }
        return -1;
    }
};
