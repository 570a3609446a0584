class Solution:
    def findShortestWay(self, maze: List[List[int]], ball: List[int], hole: List[int]) -> str:
        heap, seen = [(0, "", *ball)], set()
        while heap:
            distance, letters, row, col = heappop(heap)
            if [row, col] == hole:
                return letters
            if (row, col) in seen:
                continue
            seen.add((row, col))
            for letter, down, right in ("u", -1, 0), ("d", 1, 0), ("l", 0, -1), ("r", 0, 1):
                r, c, cells = row, col, 0
                while [r, c] != hole and 0 <= r + down < len(maze) and 0 <= c + right < len(maze[0]) and not maze[r + down][c + right]:
                    r, c, cells = r + down, c + right, cells + 1
                heappush(heap, (distance + cells, letters + letter, r, c))
        return "impossible"
