impl Solution {
    pub fn shortest_distance(maze: Vec<Vec<i32>>, start: Vec<i32>, destination: Vec<i32>) -> i32 {
        let is_floor = |r: i32, c: i32| maze.get(r as usize).and_then(|row| row.get(c as usize)) == Some(&0);
        let mut heap = BinaryHeap::from([Reverse((0, start[0], start[1]))]);
        let mut seen = HashSet::new();
        while let Some(Reverse((distance, row, col))) = heap.pop() {
            if [row, col] == destination[..] {
                return distance;
            }
            if !seen.insert((row, col)) {
                continue;
            }
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let (mut r, mut c, mut cells) = (row, col, 0);
                while is_floor(r + down, c + right) {
                    (r, c, cells) = (r + down, c + right, cells + 1);
                }
                heap.push(Reverse((distance + cells, r, c)));
            }
        }
        -1
    }
}
