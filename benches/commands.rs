//! Each command as a whole process. Peak memory needs GNU `time`.

mod common;

use std::process::{Command, Stdio};
use std::time::Duration;

use common::peers::Flat;
use common::{median, ms, saved, workload};
use maze_tui::format::Form;

const BINARY: &str = env!("CARGO_BIN_EXE_maze-tui");

fn time(arguments: &str) -> Duration {
    let run = || Command::new(BINARY).args(arguments.split(' ')).stdout(Stdio::null()).status();
    median(|| assert!(run().is_ok_and(|status| status.success())))
}

fn peak_memory(arguments: &str) -> Option<u64> {
    let output = Command::new("time")
        .args(["-f", "%M", BINARY])
        .args(arguments.split(' '))
        .stdout(Stdio::null())
        .output();
    Some(String::from_utf8(output.ok()?.stderr).ok()?.trim().parse::<u64>().ok()?.div_ceil(1024))
}

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mazes = [100, 1300, 4096].map(|side| workload(side, 200, 2).0);
    let files = mazes
        .each_ref()
        .map(|maze| [Form::Maze, Form::Leetcode].map(|form| saved(folder.path(), maze, form)));
    println!("| command | 100x100 | 1300x1300 | 4096x4096 |\n| --- | ---: | ---: | ---: |");
    let commands = [
        "solve FILE",
        "solve NUMBERS",
        "solve FILE --route",
        "solve FILE --json",
        "solve FILE --minimize rolls",
        "solve FILE --algorithm astar",
        "solve FILE --algorithm queue",
        "analyze FILE",
        "convert FILE --to maze",
        "convert FILE --to leetcode",
        "convert FILE --to svg",
        "generate --seed 1 --size SIZE",
    ];
    for command in commands {
        let cells = mazes.iter().zip(&files).map(|(maze, [picture, numbers])| {
            let arguments = command
                .replace("SIZE", &maze.size().to_string())
                .replace("FILE", picture)
                .replace("NUMBERS", numbers);
            format!(
                "{} ms, {} MiB",
                ms(time(&arguments)),
                peak_memory(&arguments).map_or("?".to_owned(), |peak| peak.to_string())
            )
        });
        println!("| `{command}` | {} |", cells.collect::<Vec<_>>().join(" | "));
    }

    println!(
        "\n| maze | cells settled | `solve FILE`, whole | heap, search alone | ratio |\n| --- | ---: | ---: | ---: | ---: |"
    );
    for (side, walls) in
        [(1500, 30), (1500, 100), (1500, 200), (1500, 300), (2500, 200), (4096, 30), (4096, 300)]
    {
        let (maze, stops) = workload(side, walls, 3);
        let (flat, file) = (Flat::new(&maze), saved(folder.path(), &maze, Form::Maze));
        let (whole, heap) = (time(&format!("solve {file}")), median(|| flat.binary_heap()));
        let share = 100.0 * stops as f64 / maze.size().cells() as f64;
        println!(
            "| {}, {}% | {share:.0}% | {} | {} | {:.1} |",
            maze.size(),
            walls / 10,
            ms(whole),
            ms(heap),
            heap.div_duration_f64(whole)
        );
    }
    Ok(())
}
