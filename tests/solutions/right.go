func shortestDistance(maze [][]int, start []int, destination []int) int {
	best := map[[2]int]int{{start[0], start[1]}: 0}
	queue := list.New()
	queue.PushBack([2]int{start[0], start[1]})
	answer := math.MaxInt32
	for queue.Len() > 0 {
		from := queue.Remove(queue.Front()).([2]int)
		if from[0] == destination[0] && from[1] == destination[1] {
			answer = min(answer, best[from])
		}
		for _, way := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			r, c, cells := from[0]+way[0], from[1]+way[1], 0
			for r >= 0 && c >= 0 && r < len(maze) && c < len(maze[0]) && maze[r][c] == 0 {
				r, c, cells = r+way[0], c+way[1], cells+1
			}
			to := [2]int{r - way[0], c - way[1]}
			if known, ok := best[to]; !ok || best[from]+cells < known {
				best[to] = best[from] + cells
				queue.PushBack(to)
			}
		}
	}
	if answer == math.MaxInt32 {
		return -1
	}
	return answer
}
