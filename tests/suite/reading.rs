//! Mazes as people write them.

use std::fs;

use maze_tui::format::{Form, Kind, Legend, MAX_INPUT, Overrides, decode, read, read_with};
use maze_tui::maze::{Level, Rules};
use proptest::prelude::*;

use crate::support::{command, level, seeded};

/// The maze of most cases here.
const SMALL: &str = "S.#./..../#..G";

fn levels(text: &str) -> Result<Vec<Level>, String> {
    let reading = read(text).map_err(|error| error.to_string())?;
    reading
        .cases
        .iter()
        .map(|case| case.level(Overrides::default()).map_err(|error| error.to_string()))
        .collect()
}

#[track_caller]
fn reads_as(text: &str, picture: &str) {
    let mazes =
        levels(text).map(|levels| levels.into_iter().map(|level| level.maze).collect::<Vec<_>>());
    assert_eq!(mazes, Ok(vec![level(picture).maze]), "{text}");
}

#[track_caller]
fn is_refused(text: &str, cause: &str) {
    let outcome = levels(text);
    assert!(
        outcome.as_ref().is_err_and(|error| error.contains(cause)),
        "{text}\ngave {outcome:?}, not `{cause}`"
    );
}

/// Each sample with its flags and what is expected of it.
fn samples() -> Vec<[String; 3]> {
    let table = fs::read_to_string("tests/inputs/expected.tsv").unwrap();
    table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').map(str::to_owned).collect::<Vec<_>>().try_into().unwrap())
        .collect()
}

/// Flags as a shell would part them.
fn words(flags: &str) -> Vec<&str> {
    let parts = flags.split('\'').enumerate();
    parts
        .flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

#[test]
fn every_sample_gives_its_answer_or_its_error() {
    let messages = [
        ("bad-first-row.txt", "line 1, column 3: `?` is no cell"),
        ("bad-last-row.txt", "line 6, column 4: the comma"),
        ("bad-ragged.maze", "line 3: this row has 6 cells, the others 7"),
        ("bad-value.txt", "line 3, column 9: `2` is no cell"),
        ("bad-two-starts.maze", "two starts, at (3,6) here and at (0,0) in line 1"),
        ("pack-damaged-level.maze", "line 9, column 2: `?` is no cell"),
        ("rules-in-words.maze", "the rules are `stop` or `hole`"),
        (
            "own-letters.txt",
            "`P` is no cell, nor are W E; mend the grid, or say what each symbol is, as in --legend",
        ),
        (
            "rough-without-a-legend.txt",
            "`~` is no cell; mend the grid, or say what each symbol is, as in --legend",
        ),
        ("says-zero-is-wall.txt", "line 1: this says that 0 is wall"),
    ];
    assert_eq!(samples().len(), 67);
    for [file, flags, expected] in samples() {
        let output = command()
            .args(["solve", &format!("tests/inputs/{file}")])
            .args(words(&flags))
            .output()
            .unwrap();
        let (printed, told) =
            (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
        // Where a convention may be followed or refused, only that of the symbols is refused.
        let expected = match expected.split_once(", or an error") {
            Some(_) if file.contains("wall") => "error: ".to_owned(),
            Some((answer, _)) => answer.to_owned(),
            None => expected,
        };
        if let Some(gist) = expected.strip_prefix("error: ") {
            let message = messages
                .iter()
                .find(|(name, _)| *name == file)
                .map_or(gist, |(_, message)| message);
            assert!(told.contains(&file) && told.contains(message), "{told} lacks `{message}`");
            assert_eq!((output.status.code(), printed.as_str()), (Some(2), ""));
        } else {
            assert_eq!(
                (printed.replace('\n', " ").trim_end(), told.as_str()),
                (expected.as_str(), ""),
                "{file}"
            );
        }
    }
}

#[test]
fn samples_survive_other_line_ends_blank_rows_and_titles() {
    let changes: [fn(&str) -> String; 10] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "\r\r\n"),
        |text| text.replace('\n', "\n\n"),
        |text| text.replace('\n', "  \n"),
        |text| text.replace('\n', "\n\t").replacen("", "\t", 1),
        |text| text.replace(' ', "\u{a0}"),
        |text| text.trim_end().to_owned(),
        |text| format!("\u{feff}\n\n{text}\n\n\n"),
        |text| format!("Homework 3, due 2027-01-15\n{text}\nGood luck!\n"),
    ];
    let grids = |text: &str, legend: &Legend| {
        let cases =
            read_with(text, legend).map_err(|error| format!("{error} in\n{text}")).unwrap().cases;
        cases
            .iter()
            .map(|case| case.completed(Overrides::default()).unwrap().0.maze)
            .collect::<Vec<_>>()
    };
    for [file, flags, _] in
        samples().into_iter().filter(|[.., expected]| !expected.contains("error"))
    {
        let legend = &flags.split('\'').nth(1).unwrap_or_default().parse().unwrap();
        let text = decode(fs::File::open(format!("tests/inputs/{file}")).unwrap(), None)
            .unwrap()
            .replace("\r\n", "\n");
        // A flat list of tiles can be folded only while it is plain JSON.
        for change in &changes[..changes.len() - usize::from(file.ends_with(".tmj"))] {
            assert_eq!(grids(&change(&text), legend), grids(&text, legend), "{}", change(&text));
        }
    }
}

#[test]
fn numbers_in_any_separator_quote_and_spelling() {
    for separator in [" ", ",", ", ", ";", "; ", "\t", " | ", "，"] {
        for spelling in ["{}", "\"{}\"", "'{}'", "{}.0", "{}.", "{}.00e+00"] {
            let row = |cells: &str| {
                cells
                    .chars()
                    .map(|cell| spelling.replace("{}", &cell.to_string()))
                    .collect::<Vec<_>>()
                    .join(separator)
            };
            reads_as(
                &format!(
                    "{}\n{}\n{}\nstart: 0 0\ngoal: 2 3",
                    row("0010"),
                    row("0000"),
                    row("1000")
                ),
                SMALL,
            );
        }
    }
}

#[test]
fn other_ways_to_write_the_same_maze() {
    let texts = [
        "np.array([[0 0 1 0]\n [0 0 0 0]\n [1 0 0 0]])\n(0, 0)\n(2, 3)",
        "[[0, 0,\n  1, 0],\n [0, 0,\n  0, 0],\n [1, 0,\n  0, 0]] [0,0] [2,3]",
        "M = [0 0 1 0; 0 0 0 0; 1 0 0 0]; s = [0 0]; e = [2 3];",
        "M = [0 0 1 0\n0 0 0 0\n1 0 0 0]\nsrc = [0 0]\ndst = [2 3]",
        "[0, 0, 1, 0]\n[0, 0, 0, 0]\n[1, 0, 0, 0]\n[0, 0]\n[2, 3]",
        "solve([[0,0,1,0],[0,0,0,0],[1,0,0,0]], [0,0], [2,3])",
        "int maze[3][4] = {{0,0,1,0}, // row 0\n{0,0,0,0}, // row 1\n{1,0,0,0}};\nint start[2] = {0,0}, end[2] = {2,3};",
        "maze := [][]int{[]int{0,0,1,0}, []int{0,0,0,0}, []int{1,0,0,0}}\nstart := []int{0,0}\ndest := []int{2,3}",
        "val m = listOf(listOf(0,0,1,0), listOf(0,0,0,0), listOf(1,0,0,0))\nval endPos = 2 to 3\nval b = Pair(0,0)\nval target = Pair(2,3)",
        "dirs = [(0,1),(1,0),(0,-1),(-1,0)]\nmaze = [[0,0,1,0],[0,0,0,0],[1,0,0,0]]\nstart, goal = (0,0), (2,3)",
        "goal, start = (2,3), (0,0)\nmaze = [[0,0,1,0],[0,0,0,0],[1,0,0,0]]",
        "[[0,0,1,0],[0,0,0,0],[1,0,0,0]]\n[2,3]  # goal\n[0,0]  # start",
        "maze =\n[[0,0,1,0],[0,0,0,0],[1,0,0,0]]\ndestination =\n[2,3]\nstart =\n[0,0]",
        "{\"goal\":{\"row\":2,\"col\":3},\"start\":{\"row\":0,\"col\":0},\"grid\":[\"0010\",\"0000\",\"1000\"]}",
        "0010\n0000\n1000\nstartRow = 0, startCol = 0, endRow = 2, endCol = 3",
        "/**\n * 0 0 1 0\n * 0 0 0 0\n * 1 0 0 0\n *\n * from (0,0) to (2,3)\n */",
        "1\n3 4\n0 0 1 0\n0 0 0 0\n1 0 0 0\n0 0\n2 3\n5",
        "A,B,C,D\n0,0,1,0\n0,0,0,0\n1,0,0,0\nstart,0,0\ngoal,2,3",
        "| 0 | 0 | 1 | 0 |\n| 0 | 0 | 0 | 0 |\n| 1 | 0 | 0 | 0 |\n\nRoll from (0,0) to (2,3).",
        "Input:\n[[0,0,1,0],[0,0,0,0],[1,0,0,0]]\n[0,0]\n[2,3]\nOutput: 7\nExplanation: from (0,0) to (1,0), [(0,0),(1,0),(1,3),(2,3)]",
        "####\n# A maze\n####\n0 0 1 0\n0 0 0 0\n1 0 0 0\n...\n(0,0) (2,3)",
        "S010\n0000\n100G",
        "Dead end\n[0,0]\n[2,3]\n[[0,0,1,0],[0,0,0,0],[1,0,0,0]]",
        "maze = [\n  \"S.#.\",\n  \"....\",\n  \"#..G\",\n]",
        "[\"S.#.\", \"....\", \"#..G\"]",
        "S,.,#,.\n.,.,.,.\n#,.,.,G",
        "// S.#.\n// ....\n// #..G",
        "3 4\nS.#.\n....\n#..G",
        "..#.\n....\n#...\nstart = (0,0)\ngoal = (2,3)",
        "S # \n    \n#  G",
        "maze = [\"S.#.\",\n \"....\", // middle\n \"#..G\"]",
        "maze = [['S','.','#','.'],\n ['.','.','.','.'],\n ['#','.','.','G']]",
        "{\"rows\":[\"S.#.\",\"....\",\"#..G\"]}",
        "# S.#.\n# ....\n# #..G",
        "maze = \"\"\"S.#.\n....\n#..G\"\"\"",
        "S.#.\n....\n#..G // the bottom row",
        "# 10\nS.#.\n....\n#..G",
        "maze:\n  - [0,0,1,0]\n  - [0,0,0,0]\n  - [1,0,0,0]\nstart: [0,0]\ngoal:\n  col: 3\n  row: 2",
        "| 0 | 0 | 1 | 0 |\n|---|---|---|---|\n| 0 | 0 | 0 | 0 |\n| 1 | 0 | 0 | 0 |\n\n(0,0) (2,3)",
        "[[0,0,1,0], # 0\n # the middle\n [0,0,0,0], /* b */\n [1,0,0,0] -- last\n] [0,0] [2,3]",
        "/* 0 0 1 0\n   0 0 0 0\n   1 0 0 0 */\n(0,0) (2,3)",
    ];
    texts.into_iter().for_each(|text| reads_as(text, SMALL));
}

#[test]
fn labels_in_prose_comments_and_keys() {
    let texts = [
        "(0,0) is the start and (2,3) is the goal.",
        "(2,3) goal, (0,0) start",
        "# goal\nb = [2,3]\n# start\na = [0,0]",
        "int[] b = {2,3}; // destination\nint[] a = {0,0}; // start",
        "Try to solve it with (0,0) and (2,3).",
        "The ball must reach (2,3) from (0,0).",
        "ball = [0,0]\nThere is no hole here, just (2,3)",
        "终点坐标 (2,3) 起点坐标 (0,0)",
        "endpos = (2,3), startpos = (0,0)",
        "start (col,row) = (0,0), exit (col,row) = (3,2)",
        ",\"expected\":7,\"goal\":{\"col\":3,\"row\":2},\"start\":[0,0]",
    ];
    for text in texts {
        reads_as(&format!("maze = [[0,0,1,0],[0,0,0,0],[1,0,0,0]]\n{text}"), SMALL);
    }
    reads_as("2 3\n0 0 1 2\n0 0 0\n0 1 0", "S../.#G");
}

#[test]
fn narrow_grids() {
    reads_as("[[0,0,0]] [0,0] [0,2]", "S.G");
    reads_as("[0,0,0] [0,0] [0,2]", "S.G");
    reads_as("[[0,0]] [0,0] [0,1]", "SG");
    reads_as("[[0],[0]] [0,0] [1,0]", "S/G");
    reads_as("0 1\n0 0\nstart 0 0\ngoal 1 1", "S#/.G");
    reads_as("2 2\n0 1\n0 0\n0 0\n1 1", "S#/.G");
    reads_as("SG \n", "SG");
}

#[test]
fn finds_of_the_fuzzer() {
    reads_as("note: '.','#','.','.'],\n*", "*");
    reads_as("note: '.','.','.','.'],\n*\n.", "*/.");
}

#[test]
fn a_damaged_row_is_never_passed_over() {
    let ends = "\nstart = (0,0)\ngoal = (1,3)";
    let cases = [
        ("0 0 x 0\n0 0 0 0\n0 0 0 0", "line 1, column 5: `x`"),
        ("0 0 0 0\n0 0 0 0\n0 O 0 0", "line 3, column 3: `O`"),
        ("0 0 0 0\n0 0 0 0\n0 0 0 ?", "line 3, column 7: `?`"),
        ("0 0 0 0\n0 0 0 0\n0 1", "line 3"),
        ("0 1\n0 0 0 0\n0 0 0 0", "line 1"),
        ("0 0 0 0\n0 0 0 0\n1", "line 3"),
        ("0 0 0 0\n0 1\n0 0 0 0\n0 0 0 0", "line 2: this row has 2 cells"),
        ("0 0 0 0\n0 0 0 0\nx x x x\n0 0 0 0", "line 3, column 1: `x`"),
        ("0 0 0 0\n0 0 0 0\n# # # #\n0 0 0 0\n0 0 0 0", "if these grids are one maze"),
        ("0000\n0000\n00l0", "line 3, column 3: `l`"),
        ("0000\n0000\n00?0", "line 3, column 3: `?`"),
        ("0000\n0020\n0000", "line 2, column 3: `2`"),
        ("0,0,0,0\n0,,0,0,0\n0,0,0,0", "line 2, column 2: an empty value"),
        ("0 0 0 0\n0 01 0 0", "line 2, column 3: `01`"),
        ("0,0;0,0;0,0;0,0\n0,0;0,0;1,0;0,0", "separator changes"),
        ("[[0,0,0,0],[0,0,x,0],[0,0,0,0]]", "column 17: `x`"),
        ("[[0,0,0,0],[0,0,0,0],[]]", "this row has 0 cells"),
        ("[[x,x,x,x],[0,0,0,0],[0,0,0,0]]", "column 3: `x`"),
        ("[[0,0,0,0],[0,0,0,0],", "cut short"),
        ("3 4\n0 0 0 0\n0 0 0 0", "announces 3 rows, but 2 follow"),
        ("[[0,0,0,0],\n# [1,1,1,1],\n[0,0,0,0]]", "line 2, column 4: this row is commented out"),
        ("[[W,0,0,0,0],[W,0,0,0,0]]", "column 3: `W`"),
        ("[['#',0,0,0,0],['#',0,0,0,0]]", "column 4: `#`"),
        ("[[0,0,0,0,X],[0,0,0,0,X]]", "column 11: `X`"),
        ("[[0,0,0,0],\n...\n[0,0,0,0]]", "line 2, column 1: `...`"),
        ("[wall_row,[0,0,0,0],[0,0,0,0]]", "`wall_row`"),
        ("0\t0\t\t0\t0\n0\t\t0\t0\t0", "an empty value"),
        ("0 0 0 0\n0 0 0 0\nX X X 0", "line 3, column 1: `X`"),
        ("width = 4, data = [0,0,0,0,0,0,0,0]", "one long row"),
        ("0 0 0 0\n0 0 0 0\nCase 2:\n0 0 0", "line 4"),
        ("{0,0,0,0,0,0,0,0}", "outside the 1x8 grid"),
    ];
    cases.into_iter().for_each(|(grid, cause)| is_refused(&format!("{grid}{ends}"), cause));
    is_refused("S..G\n....\nxxxx\n....", "line 3, column 1: `x`");
    is_refused("S..G\n....\n\n...", "line 4: this row has 3 cells");
    is_refused("S..G\n....\n1111", "line 3, column 1: `1`");
    is_refused("XX.XX\nS....\n....G", "line 1, column 1: `X`");
    is_refused("parse(x, ..#..\nS....\n...#G", "line 1");
    is_refused("S....\n...#G\n..... is the bottom row", "line 3");
    is_refused("make(0 0 1 0 0\nS 0 0 0 0\n0 0 0 1 G", "line 1");
    is_refused("S,,,#\n,#,,\n,,#,G", "line 2");
    is_refused("S,,.,#\n.,#,,G", "line 1, column 2: an empty value");
    is_refused("S.?G", "line 1, column 3: `?`");
    is_refused("S  #\n #\n#  G", "with . for floor");
    is_refused("rules: holes\nS..G", "line 1: `holes` is no rule");
    is_refused("[[0,0],[0,0]] start=[0,0] start=[0,1] goal=[1,1]", "two starts");
    is_refused("[[0,0],[0,0]] [0,0] [-1,1]", "the goal (-1,1) is outside");
    is_refused("type octile\nheight 3\nwidth 2\nmap\n..\n..", "but the map is 2x2");
    is_refused("type octile\nheight 1\nwidth 2\nmap\n.x", "line 5, column 2: `x`");
}

#[test]
fn what_has_two_readings_says_so() {
    is_refused("0 0 0\n0 1 0\n\n0 0 0\n1 0 0", "one grid or 2");
    assert!(read("S...\n....\n\n...G").unwrap().remarks[0].contains("line 4"));
    is_refused("S   #\n#   G", "2x3 or 2x5");
    assert!(read(" S  #\n #  G").unwrap().remarks[0].contains("read as floor"));
}

#[test]
fn only_a_label_a_header_or_an_f_selects_the_hole() {
    let rules = |text: &str| levels(text).unwrap()[0].maze.rules();
    let holes = [
        "[[0,0]] ball=[0,0] holePos=[0,1]",
        "Rules: HOLE\nSG",
        "S.f",
        "rules: hole (as in problem 499)\nS.G",
        "{maze: [[0,0]], start: [0,0], goal: [0,1], rule: 'hole'}",
        "[[0,0]] The ball is at (0,0) and the hole is at (0,1).",
        "S.G\nrules: hole\n\nS.G",
        "{\"rules\": \"hole\", \"maze\": [[0,0]], \"start\": [0,0], \"goal\": [0,1]}",
    ];
    let stops = [
        "There is no hole in this one.\n[0,0]\n[0,1]\n[[0,0]]",
        "[[0,0]] [0,0] whole=[0,1]",
        "note: rules: hole\nSG",
        "Rules: the ball falls into no hole\nSG",
    ];
    assert_eq!((holes.map(rules), stops.map(rules)), ([Rules::Hole; 8], [Rules::Stop; 4]));
}

#[test]
fn several_cases_keep_their_own_positions_and_headers() {
    let pictures = |text: &str| {
        levels(text).unwrap().iter().map(|level| Form::Maze.write(level)).collect::<String>()
    };
    assert_eq!(
        pictures("title: A\nS.G\n\ntitle: B\nrules: hole\nG.S\n\nS#G"),
        "title: A\nS.G\ntitle: B\nrules: hole\nG.S\nS#G\n"
    );
    assert_eq!(
        pictures("start=(0,0) end=(0,2) [[0,0,0]]\nOutput: 2\nstart=(0,2) end=(0,1) [[1,0,0]]"),
        "S.G\n#GS\n"
    );
    assert_eq!(
        pictures("2 3\n0 0 0\n0 0 0\n0 0\n1 2\n2 3\n1 0 0\n0 0 0\n1 0\n0 2"),
        "S..\n..G\n#.G\nS..\n"
    );
}

#[test]
fn only_a_file_with_nothing_else_in_it_is_native() {
    let kind = |text: &str| read(text).unwrap().kind;
    let ours = ["title: A\r\nnote: B\r\n\r\nS.G\r\n", "*", "author: A\nS.G", "S.G\n\nS.G"];
    assert_eq!(ours.map(kind), [Kind::Native; 4]);
    assert_eq!(
        ["rules: hole, as in 499\nS.G", "s.g", "S.0F", "S . G", "S.G\n\nThanks"].map(kind),
        [Kind::Picture; 5]
    );
}

#[test]
fn input_past_the_limits_is_refused() {
    is_refused(&format!("S{}G", ".".repeat(8191)), "1 to 8192 cells a side");
    is_refused(&format!("S\n{}G", ".\n".repeat(8191)), "1 to 8192 cells a side");
    is_refused(&format!("[[{}]]", "0 ".repeat(9000)), "over 8192 cells");
    is_refused(&"a.\n".repeat(10_000_001), "10 million lines");
    is_refused(&format!("S.G\n\n{}", "word ".repeat(7_000_000)), "without a cell");
    is_refused(&"[".repeat(5_000_000), "too much to read");
    is_refused(&"0\n".repeat(1_100_000), "too much to read");
    is_refused("type octile\nheight 99999999\nwidth 99999999\nmap\n..", "1 to 8192 cells a side");
    let refusal =
        |source: &mut dyn std::io::Read, length| decode(source, length).unwrap_err().to_string();
    assert!(refusal(&mut std::io::repeat(0), None).contains("binary"));
    assert!(refusal(&mut std::io::repeat(b'.'), None).contains("256 MiB"));
    assert!(refusal(&mut std::io::empty(), Some(MAX_INPUT as u64 + 1)).contains("256 MiB"));
}

proptest! {
    #![proptest_config(seeded(20_000))]
    #[test]
    fn any_text_is_read_or_refused_in_printable_words(text in r"([01.#SGF*\[\](),;= \n\r\t\x1b\u{a0}é2-]|start|goal|hole|\n|0,|\],\[|rules:){0,60}") {
        if let Err(error) = levels(&text) {
            assert!(!error.contains(char::is_control), "{error:?}");
        }
    }
}

#[test]
fn a_spaced_picture_may_lack_a_blank_far_along_a_row() {
    let floor = ". ".repeat(100);
    let level =
        read(&format!("{floor}S.\n{floor}. G")).unwrap().cases[0].level(Overrides::default());
    assert_eq!(level.unwrap().maze.start().to_string(), "(0,100)");
}

#[test]
fn positions_apart_from_the_grid_are_neither_a_row_nor_a_level() {
    crate::legends::all_give(
        "",
        &[
            ("[[0,0,0],[0,0,0]]\n0 0 1 2", "S../..G"),
            ("[[0,0,0],[0,0,0]]\n0 0 1 1", "S../.G."),
            ("[[0,0,0],[0,0,0]]\n[[0,0],[1,2]]", "S../..G"),
            ("...\n#..\n\nstart: (0,0)\ngoal: (1,2)", "S../#.G"),
            ("start, dest = (0,0), (1,2)\n2 3\n0 0 0\n1 0 0", "S../#.G"),
        ],
    );
}

#[test]
fn a_spreadsheet_may_have_empty_rows_and_exponents() {
    let sheets = ["S,0,0\n0,1,G\n,,\n,,\n", "S;0;0\n;;\n0;1E+00;G"];
    crate::legends::all_give("", &sheets.map(|text| (text, "S../.#G")));
}
