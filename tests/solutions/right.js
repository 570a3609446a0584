/**
 * @param {number[][]} maze
 * @return {number}
 */
var shortestDistance = function (maze, start, destination) {
  const best = maze.map((row) => row.map(() => Infinity));
  best[start[0]][start[1]] = 0;
  const queue = [start];
  for (const [row, col] of queue) {
    for (const [down, right] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      let [r, c, cells] = [row, col, 0];
      while (maze[r + down]?.[c + right] === 0) [r, c, cells] = [r + down, c + right, cells + 1];
      if (best[row][col] + cells < best[r][c]) {
        best[r][c] = best[row][col] + cells;
        queue.push([r, c]);
      }
    }
  }
  const answer = best[destination[0]][destination[1]];
  return answer === Infinity ? -1 : answer;
};
