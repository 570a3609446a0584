// Answers cases with a Rust solution. The words in double braces are filled in.
use std::io::Write;

pub struct Solution;

#[path = "{{file}}"]
mod solution;

fn say(kind: &str, text: &str) {
    print!("\x1e{kind} {text}\x1f");
    std::io::stdout().flush().ok();
}

fn serve() {
    say("ready", "");
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let (numbers, cells) = line.rsplit_once(' ').unwrap_or_default();
        let numbers: Vec<i32> = numbers.split(' ').flat_map(str::parse).collect();
        let cells: Vec<i32> = cells.bytes().map(|cell| (cell - b'0').into()).collect();
        let maze = cells.chunks(numbers[1] as usize).map(<[i32]>::to_vec).collect();
        say("answer", &solution::maze_tui_solve(maze, numbers[2..4].to_vec(), numbers[4..].to_vec()));
    }
}

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        let report = panic.to_string();
        let (place, message) = report.split_once('\n').unwrap_or(("", &report));
        say("crash", message);
        println!("{place}");
        std::process::exit(1);
    }));
    let server = std::thread::Builder::new().stack_size(64 << 20).spawn(serve);
    server.expect("a thread for the solution").join().ok();
}
