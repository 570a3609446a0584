class Solution {
    public int shortestDistance(int[][] maze, int[] start, int[] destination) {
        int[][] ways = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        PriorityQueue<Pair<Integer, int[]>> heap = new PriorityQueue<>(Comparator.comparing(Pair::getKey));
        heap.add(new Pair<>(0, start));
        while (!heap.isEmpty()) {
            Pair<Integer, int[]> next = heap.poll();
            int[] at = next.getValue();
            if (Arrays.equals(at, destination)) return next.getKey();
            if (maze[at[0]][at[1]] == 2) continue;
            maze[at[0]][at[1]] = 2;
            for (int[] way : ways) {
                int r = at[0], c = at[1], cells = 0;
                while (isFloor(maze, r + way[0], c + way[1])) {
                    r += way[0];
                    c += way[1];
                    cells += 1;
                }
                heap.add(new Pair<>(next.getKey() + cells, new int[] {r, c}));
            }
        }
        return -1;
    }

    static boolean isFloor(int[][] maze, int r, int c) {
        return r >= 0 && c >= 0 && r < maze.length && c < maze[0].length && maze[r][c] != 1;
    }
}
