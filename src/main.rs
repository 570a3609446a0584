//! The `maze-tui` binary.

fn main() -> std::process::ExitCode {
    maze_tui::cli::main()
}
