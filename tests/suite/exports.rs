//! The search outside the terminal: `trace`, and sheets of homework.

use maze_tui::format::Form;
use maze_tui::maze::Level;
use maze_tui::solver::Algorithm;
use proptest::prelude::*;

use crate::support::textbook::{Move, simulate};
use crate::support::{EXAMPLE, by_distance, command, seeded};

const SHORTENED: &str = "...S.\nG....\n#...#\n.....\n.....";

fn printed(arguments: &str, maze: &str) -> String {
    let output = command().args(arguments.split(' ')).write_stdin(maze).assert().success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

fn refusal(arguments: &str, maze: &str) -> String {
    let output = command().args(arguments.split(' ')).write_stdin(maze).assert().code(2);
    String::from_utf8(output.get_output().stderr.clone()).unwrap()
}

#[test]
fn the_table_ends_at_the_step_and_has_true_distances_where_rolls_are_counted() {
    let table = printed("trace - --step 7", SHORTENED);
    assert!(table.ends_with("| 1 | (0,3) | 0 | start |\n| 5 | (0,4) | 1 | (0,3) |\n"), "{table}");
    let csv = printed("trace - --to csv --algorithm bfs", SHORTENED);
    assert!(csv.contains(",rolls\n1,0,3,0,,,0\n5,4,3,4,0,3,1\n"), "{csv}");
}

#[test]
fn the_graph_has_the_beaten_roll_outside_its_tree() {
    let dot = printed("trace - --to dot", SHORTENED);
    assert!(dot.contains(r#""(1,4)" -> "(1,0)" [label=4, color=gray50]"#), "{dot}");
    assert!(dot.contains(r#""(0,0)" -> "(1,0)" [label=1, penwidth=2.5]"#), "{dot}");
}

#[test]
fn a_figure_and_a_page_have_the_steps_sentences() {
    let figure = printed("trace - --to svg --step 12", SHORTENED);
    assert!(figure.contains(">Step 12/25<") && figure.contains(r#""line-through">6<"#), "{figure}");
    let page = printed("trace - --to html", SHORTENED);
    assert_eq!(page.matches("<div data-steps=").count(), 26);
    assert!(page.contains("6 becomes 4") && !page.contains("src=") && !page.contains("href="));
}

#[test]
fn an_exported_ending_gives_the_result() {
    assert!(printed("trace - --to svg", "S#G").contains("No route to the goal."));
    let page = printed("trace - --to html --algorithm bfs", "*.");
    assert!(page.contains("Distance 0 in 0 rolls. The ball starts on the goal."));
}

#[test]
fn titles_stay_text() {
    let level = format!("title: </title><b>\"];x\\\n{SHORTENED}");
    for arguments in ["trace - --to svg", "trace - --to html", "convert - --to html"] {
        let text = printed(arguments, &level);
        assert!(text.contains("&lt;/title&gt;&lt;b&gt;") && !text.contains("<b>"), "{arguments}");
    }
    assert!(printed("trace - --to dot", &level).contains(r#"label="</title><b>\"];x\\";"#));
}

#[test]
fn what_is_too_large_or_unclear_is_refused() {
    let wide = format!("S{}G", ".".repeat(300));
    assert!(refusal("trace - --to html", &wide).contains("at most 50 cells a side"));
    assert!(refusal("trace - --to svg", &wide).contains("at most 200 cells a side"));
    assert!(refusal("trace -", "SG\n\nGS").contains("--level"));
    assert!(refusal("convert - --to maze --blank", "SG").contains("--to html"));
}

#[test]
fn a_blank_sheet_has_every_level_and_no_answer() {
    let pack = format!("note: The answer is 12.\n{}\n\n{SHORTENED}", EXAMPLE.replace('/', "\n"));
    let (key, blank) =
        (printed("convert - --to html", &pack), printed("convert - --to html --blank", &pack));
    assert!(key.contains("Distance 12 in 7 rolls") && key.contains("<td>(4,4)<td>12<td>(4,2)"));
    assert_eq!(blank.matches("<tr><td>").count(), 20 + 10);
    assert_eq!(blank.matches("Distance: ____").count(), 2);
    assert!(!blank.contains("(4,4)") && !blank.contains("answer"), "{blank}");
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn the_csv_has_what_the_simulation_takes(maze in by_distance(&[3, 5, 8])) {
        let text = Form::Maze.write(&Level::from(maze.clone()));
        for (algorithm, name) in [(Algorithm::Dijkstra, "dijkstra"), (Algorithm::AStar, "astar")] {
            let mut expected = "step,row,column,distance,from_row,from_column\n".to_owned();
            for (step, frame) in simulate(&maze, algorithm).iter().enumerate() {
                let Move::Take { pos, cost } = frame.made else { continue };
                let from = frame.best[&pos].1.map_or(",".to_owned(), |from| format!("{},{}", from.row, from.col));
                expected += &format!("{step},{},{},{cost},{from}\n", pos.row, pos.col);
            }
            assert_eq!(printed(&format!("trace - --to csv --algorithm {name}"), &text), expected);
        }
    }

    #[test]
    fn the_tree_is_the_simulations_at_any_step(maze in by_distance(&[3, 5, 8]), part in 0..100_usize) {
        let frames = simulate(&maze, Algorithm::Dijkstra);
        let step = frames.len() * part / 100;
        let dot = printed(&format!("trace - --to dot --step {step}"), &Form::Maze.write(&maze.into()));
        let bold = Vec::from_iter(dot.lines().filter(|line| line.contains("penwidth")));
        assert_eq!(bold.len(), frames[step].best.len() - 1);
        for (pos, from) in frames[step].best.iter().filter_map(|(pos, best)| Some((pos, best.1?))) {
            assert!(bold.iter().any(|line| line.contains(&format!(r#""{from}" -> "{pos}""#))));
        }
    }
}
