//! Reading, writing, analysis, recording, seeking and generation, as library calls.
//!
//! An argument picks one part: `forms`, `searches` or `generator`.

mod common;

use std::time::Duration;

use common::{arguments, median, ms, once, workload};
use maze_tui::design::{Analysis, Request, finish, generate, suggest_walls};
use maze_tui::format::{Form, read};
use maze_tui::maze::Rules;
use maze_tui::solver::{Algorithm, Progress, Trace, least_cost};

fn forms() {
    println!("| text, 4096x4096 | MB | read, MB/s |\n| --- | ---: | ---: |");
    let level = workload(4096, 200, 1).0.into();
    let [picture, list, grid] =
        [Form::Maze, Form::Leetcode, Form::Grid].map(|form| form.write(&level));
    let map = format!("type octile\nheight 4096\nwidth 4096\nmap\n{}", picture.replace('#', "@"));
    let sheet = &grid[..grid.find("start").unwrap_or(0)];
    let texts = [
        ("picture", picture.clone()),
        ("picture, spaced", picture.replace('.', ". ").replace('#', "# ")),
        ("picture, blank floor", picture.replace('.', " ")),
        ("Moving AI map", map),
        ("`[[0,1],[0,0]]`", list.clone()),
        ("`[[0, 1], [0, 0]]`", list.replace(',', ", ")),
        ("`0 1`", grid.clone()),
        ("`0;1`", sheet.replace(' ', ";")),
        ("`\"0\",\"1\"`", sheet.replace('0', "\"0\"").replace('1', "\"1\"").replace(' ', ",")),
        ("`0.0 1.0`", sheet.replace('0', "0.0").replace('1', "1.0")),
        ("`01`", sheet.replace(' ', "")),
    ];
    for (name, text) in texts {
        let (megabytes, time) =
            (text.len() as f64 / 1e6, median(|| read(&text).expect("it reads")));
        println!("| {name} | {megabytes:.0} | {:.0} |", megabytes / time.as_secs_f64());
    }
}

fn searches() {
    println!(
        "| maze | search | analysis | algorithm | steps | recording | slowest of 1,000 seeks |"
    );
    println!("| --- | ---: | ---: | --- | ---: | ---: | ---: |");
    for side in [100, 1300, 4096] {
        let (maze, progress) = (workload(side, 200, 1).0, Progress::default());
        let search = ms(median(|| least_cost(&maze, Algorithm::Dijkstra)));
        let analysis = ms(median(|| Analysis::new(&maze, &progress)));
        for algorithm in Algorithm::ALL {
            let record = || Trace::record(&maze, algorithm, &progress);
            let (steps, seek) =
                record().map_or(("over the limit".to_owned(), "-".to_owned()), |trace| {
                    let steps = (0..1000).map(|turn| {
                        (u64::from(trace.last_step()) * (turn * 617 % 1000) / 1000) as u32
                    });
                    let slowest = steps
                        .map(|step| once(|| (trace.step(step), trace.frontier(step, 50))))
                        .max();
                    (trace.last_step().to_string(), ms(slowest.unwrap_or_default()))
                });
            println!(
                "| {} | {search} | {analysis} | {} | {steps} | {} | {seek} |",
                maze.size(),
                algorithm.name(),
                ms(median(record))
            );
        }
    }
}

fn generator() {
    println!(
        "| request | rolls sought | seeds of 10 that reach it | slowest |\n| --- | ---: | ---: | ---: |"
    );
    let plain = |size: &str| Request::new(size.parse().expect("a size"), 0);
    let puzzle = |size, rolls| {
        (Request { rolls: Some(rolls), unique: true, no_traps: true, ..plain(size) }, rolls)
    };
    let hardest = |size, walls, rolls| {
        (Request { rules: Rules::Hole, walls: Some(walls), hardest: true, ..plain(size) }, rolls)
    };
    let mut requests = vec![
        puzzle("8x8", 8),
        puzzle("12x20", 16),
        puzzle("30x30", 30),
        puzzle("200x200", 96),
        (plain("4096x4096"), 500),
    ];
    requests.extend(
        (3..).zip([11, 13, 16, 17, 19, 20]).map(|(walls, rolls)| hardest("6x7", walls, rolls)),
    );
    requests.push(hardest("10x10", 12, 32));
    for (request, sought) in requests {
        let (mut reached, mut slowest) = (0, Duration::ZERO);
        for seed in 101..=110 {
            let mut level = None;
            slowest = slowest.max(once(|| {
                level = generate(&Request { seed, ..request }, &Progress::default()).ok()
            }));
            reached += u32::from(
                level.and_then(|level| least_cost(&level.maze, Algorithm::FewestRolls))
                    >= Some(sought),
            );
        }
        println!(
            "| `{}` | {sought} | {reached} | {} |",
            request.to_string().replace(" --seed 0", ""),
            ms(slowest)
        );
    }
}

fn rooms() {
    println!(
        "| walls in a thousand | `suggest_walls` at 30x30 | at 128x128 |\n| ---: | ---: | ---: |"
    );
    let progress = Progress::default();
    for walls in [50, 150, 300] {
        let [small, large] = [30, 128]
            .map(|side| workload(side, walls, 1).0)
            .map(|maze| ms(median(|| suggest_walls(&maze, &progress))));
        println!("| {walls} | {small} | {large} |");
    }
    println!("\n| room | rolls | walls that `finish` adds | ms |\n| --- | ---: | ---: | ---: |");
    for (side, rolls) in [(12, 12), (30, 24), (200, 24)] {
        let room = workload(side, 30, 1).0;
        let request = Request {
            rolls: Some(rolls),
            unique: true,
            no_traps: true,
            ..Request::new(room.size(), 1)
        };
        let mut added = None;
        let time = once(|| {
            let done = finish(&room, room.size().area(), &request, &progress);
            added = done.ok().map(|done| done.grid().walls() - room.grid().walls());
        });
        println!(
            "| {} | {rolls} | {} | {} |",
            room.size(),
            added.map_or("-".to_owned(), |walls| walls.to_string()),
            ms(time)
        );
    }
}

fn main() {
    let wanted = arguments();
    for (name, part) in [
        ("forms", forms as fn()),
        ("searches", searches),
        ("generator", generator),
        ("rooms", rooms),
    ] {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
            println!();
        }
    }
    println!("Times are in ms.");
}
