//! The solver beside three peers, on the same mazes in one run.
//!
//! With files as arguments, it uses their walls in place of random ones.

mod common;

use common::peers::Flat;
use common::{arguments, from_file, median, ms, terrain_workload, workload};
use maze_tui::maze::Maze;
use maze_tui::solver::{Algorithm, least_cost, solve};

/// Sides, each with its numbers of walls in a thousand cells.
const CASES: [(u16, &[u32]); 5] = [
    (30, &[200]),
    (100, &[50, 100, 200, 300]),
    (400, &[20, 100, 200, 300]),
    (1300, &[5, 50, 200, 300]),
    (4096, &[1, 20, 100, 300]),
];

/// Prints a row, and returns how many times as fast as the fastest peer the distance is found,
/// and the route.
/// Times are per maze. Small cases hold many, so that the processor cannot learn one by heart.
fn compare(name: &str, mazes: &[Maze], stops: usize) -> [f64; 2] {
    let flats: Vec<Flat> = mazes.iter().map(Flat::new).collect();
    let expected: Vec<_> = flats.iter().map(Flat::binary_heap).collect();
    let time = |find: &dyn Fn(usize) -> Option<u32>| {
        let run =
            || expected.iter().enumerate().for_each(|(case, &right)| assert_eq!(find(case), right));
        median(run) / mazes.len() as u32
    };
    let distance = time(&|case| least_cost(&mazes[case], Algorithm::Dijkstra));
    let route =
        time(&|case| solve(&mazes[case], Algorithm::Dijkstra).map(|route| route.distance()));
    let peers = [Flat::binary_heap, Flat::pathfinding, Flat::queue]
        .map(|peer| time(&|case| peer(&flats[case])));
    let fastest = peers[0].min(peers[1]).min(peers[2]);
    let [ratio, with_route] = [distance, route].map(|ours| fastest.div_duration_f64(ours));
    let times = [distance, route, peers[0], peers[1], peers[2]].map(ms).join(" | ");
    println!("| {name} | {stops} | {times} | {ratio:.1} | {with_route:.1} |");
    [ratio, with_route]
}

fn main() {
    println!(
        "| maze | stops settled | distance | route | heap | pathfinding | queue | ratio | with route |"
    );
    println!("| --- |{}", " ---: |".repeat(8));
    let files = arguments();
    for file in &files {
        let (maze, stops) = from_file(file);
        compare(file.rsplit('/').next().unwrap_or(file), &[maze], stops);
    }
    if files.is_empty() {
        random_mazes();
        mazes_with_terrain();
    }
}

fn random_mazes() {
    let mut ratios = Vec::new();
    for (side, densities) in CASES {
        for &walls in densities {
            let count = (2000 / u64::from(side)).max(1);
            let (mazes, stops): (Vec<_>, Vec<_>) =
                (0..count).map(|seed| workload(side, walls, seed)).unzip();
            let stops = stops.iter().sum::<usize>() / mazes.len();
            let ratio =
                compare(&format!("{side}x{side}, {}%", f64::from(walls) / 10.0), &mazes, stops);
            ratios.extend((stops >= 1000).then_some(ratio));
        }
    }
    println!();
    for (index, name) in ["The distance", "With the route"].into_iter().enumerate() {
        ratios.sort_by(|one, other| one[index].total_cmp(&other[index]));
        let (median, least) = (ratios[ratios.len() / 2][index], ratios[0][index]);
        println!("{name}, from 1,000 stops: median {median:.1}, least {least:.1}.");
    }
    println!("Times are in ms.");
}

fn mazes_with_terrain() {
    println!("\nWalls, rough floor and pits, in a thousand cells:\n");
    for side in [100, 400, 1300] {
        for shares in [[150, 20, 10], [100, 100, 30], [30, 30, 5], [50, 400, 20]] {
            let workloads =
                (0..2000 / u64::from(side)).map(|seed| terrain_workload(side, shares, seed));
            let (mazes, stops): (Vec<_>, Vec<_>) = workloads.unzip();
            compare(
                &format!("{side}x{side}, {shares:?}"),
                &mazes,
                stops.iter().sum::<usize>() / mazes.len(),
            );
        }
    }
}
