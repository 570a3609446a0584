//! Other people's symbols and conventions.

use maze_tui::format::{Form, Legend, Overrides, read_with};

/// The levels as pictures on one line, or the error.
pub fn outcome(text: &str, legend: &str) -> String {
    let read = || -> anyhow::Result<Vec<String>> {
        let cases = read_with(text, &legend.parse()?)?.cases;
        let levels = cases.iter().map(|case| case.level(Overrides::default()));
        levels.map(|level| Ok(Form::Maze.write(&level?).trim_end().replace('\n', "/"))).collect()
    };
    read().map_or_else(|error| format!("error: {error}"), |levels| levels.join(" | "))
}

/// Holds each text to its pictures, or to a part of its error.
#[track_caller]
pub fn all_give(legend: &str, cases: &[(&str, &str)]) {
    let is_met = |found: &str, expected: &str| match expected.strip_prefix("error: ") {
        Some(words) => found.starts_with("error: ") && found.contains(words),
        None => found == expected,
    };
    let outcomes = cases.iter().map(|&(text, expected)| (text, expected, outcome(text, legend)));
    let wrong: Vec<_> = outcomes.filter(|(_, expected, found)| !is_met(found, expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const SMALL: &str = "S.#./..../#..G";

#[test]
fn a_legend_works_in_every_form() {
    let letters = [
        "P_W_\n____\nW__E",
        "P _ W _\n_ _ _ _\nW _ _ E",
        "P,_,W,_\n_,_,_,_\nW,_,_,E",
        "room = [\"P_W_\", \"____\", \"W__E\"]",
        "[['P','_','W','_'],['_','_','_','_'],['W','_','_','E']]",
        "const char *room = \"P_W_\\n\"\n  \"____\\n\"\n  \"W__E\";",
        "let rows = vec![\"P_W_\".to_string(), \"____\".to_string(), \"W__E\".to_string()];",
        "{\"rows\": [\"P_W_\", \"____\", \"W__E\"]}",
        "3 4\nP_W_\n____\nW__E",
        "S.W.\n____\n#..E",
    ];
    all_give("wall=W floor=_ start=P goal=E", &letters.map(|text| (text, SMALL)));
    let numbers = [
        "70,-1,12,-1\n-1,-1,-1,-1\n12,-1,-1,9",
        "70 -1 12 -1\n-1 -1 -1 -1\n12 -1 -1 9",
        "[[70, -1, 12, -1], [-1, -1, -1, -1], [12, -1, -1, 9]]",
        "{\"width\": 4, \"tiles\": [70,-1,12,-1,-1,-1,-1,-1,12,-1,-1,9]}",
        "70.0 -1.0 12.0 -1.0\n-1.0 -1.0 -1.0 -1.0\n12.0 -1.0 -1.0 9.0",
    ];
    all_give("wall=12 floor=-1 start=70 goal=9", &numbers.map(|text| (text, SMALL)));
    let symbols = [
        "🐧⬜️🪨⬜️\n⬜⬜⬜⬜\n🪨⬜⬜🐟",
        "{\"map\": [\"\\ud83d\\udc27⬜🪨⬜\", \"⬜⬜⬜\\u2b1c\", \"🪨⬜⬜🐟\"]}",
    ];
    all_give("wall=🪨 floor=⬜️ start=🐧 goal=🐟", &symbols.map(|text| (text, SMALL)));
    all_give(
        "wall=|,-,+ floor=space",
        &[("+---+\n|S  |\n| |G|\n+---+", "#####/#S..#/#.#G#/#####")],
    );
    all_give("floor=comma", &[("S,#,\n,,,,\n#,,G", SMALL)]);
    all_give("floor=space", &[("S,,#,\n,,,.\n#,,,G", SMALL), ("S   #\n#   G", "S...#/#...G")]);
    all_give("wall=0 floor=1", &[("0 = wall, 1 = open\nS101\n1111\n011G", SMALL)]);
    all_give("wall=X", &[("XXXXX\nXS  X\nX XGX\nXXXXX", "#####/#S..#/#.#G#/#####")]);
}

#[test]
fn a_legend_line_is_its_levels_alone_and_gives_way_to_the_flag() {
    all_give(
        "",
        &[
            ("legend: wall=X\nSXG\n\nlegend: floor=X\nSXG", "S#G | S.G"),
            ("legend: wall=X\nSXG\n\nSXG", "error: line 4, column 2: `X`"),
            ("legend: wall=2 floor=1\n1,2,1\n1,1,1\nstart = (0,0)\ngoal = (0,2)", "S#G/..."),
            ("legend: wall=X floor=X\nSXG", "error: line 1: `X` cannot be both wall and floor"),
            ("Legend: # wall, . floor\nS.G", "S.G"),
        ],
    );
    all_give("floor=X", &[("legend: wall=X\nSXG", "S.G")]);
}

#[test]
fn a_legend_spells_itself_and_says_what_is_wrong_with_it() {
    let legend: Legend = "floor=1,space wall=2,-1,comma,=".parse().unwrap();
    assert_eq!(legend.to_string(), "wall=2,-1,comma,= floor=1,space");
    for (text, words) in
        [("lava=X", "no kind of cell"), ("wall=", "lacks a symbol"), ("wall=,", "`comma`")]
    {
        assert!(text.parse::<Legend>().unwrap_err().to_string().contains(words), "{text}");
    }
}

#[test]
fn unknown_symbols_are_listed_and_never_guessed() {
    all_give(
        "",
        &[
            ("XXXXX\nX A X\nX  BX\nXXXXX", "error: `X` is no cell, nor are A B"),
            ("2,2,2\n2,3,2\n2,2,2", "error: `2` is no cell, nor is 3"),
            ("[[5,5,7],[5,5,5]]", "error: --legend 'wall=5 start=7'"),
            ("■■■■\n■··■\n■■■■", "error: `■` is no cell, nor is ·"),
            (
                "{\"layers\":[{\"type\":\"tilelayer\",\"width\":2,\"data\":[0,1,1,0]}]}",
                "error: `0` is no cell, nor is 1",
            ),
        ],
    );
}

#[test]
fn a_stated_convention_is_followed_or_refused() {
    let grid = |words: &str| format!("{words}\n0 0 1 0\n0 0 0 0\n1 0 0 0\n");
    let followed = [
        "Positions are 1-based.\nstart = (1,1), goal = (3,4)",
        "Rows and columns count from 1\n(1,1) (3,4)",
        "Coordinates are (x, y).\nstart: 0,0\ngoal: 3,2",
        "start = {x: 0, y: 0}\ngoal = {x: 3, y: 2}",
        "column first, one-indexed\nstart (1,1)\ngoal (4,3)",
        "start = new Vector2Int(0, 0); exit = new Vector2Int(3, 2);",
        "1 means the wall and 0 means the empty space. Positions are 0-based.\n(0,0) (2,3)",
        "The ball starts at (0,0) and ends at (2,3). Sides run from 1 to 100.",
        "note: 0 is wall in my other game, and positions are 1-based\n(0,0) (2,3)",
    ];
    for words in followed {
        assert!(
            outcome(&grid(words), "").ends_with(SMALL),
            "{words}: {}",
            outcome(&grid(words), "")
        );
    }
    for words in [
        "0 is a wall",
        "walls are 0",
        "WALL = 0",
        "1: floor",
        "1 (open)",
        "0 表示墙",
        "key: 0 = blocked",
    ] {
        assert!(outcome(&grid(words), "").contains("--legend 'wall=0 floor=1'"), "{words}");
    }
    all_give(
        "",
        &[
            ("positions: 1-based\nstart: 1,1\ngoal: 1,3\n...", "S.G"),
            ("key: # is floor\nS#G", "error: says that # is floor"),
            ("not 1-based\n[[0,0,0]] [0,0] [0,2]", "error: not clear which convention"),
            (
                "{\"wall\": 0, \"maze\": [[1,1]], \"start\": [0,0], \"goal\": [0,1]}",
                "error: says that 0 is wall",
            ),
        ],
    );
}

#[test]
fn code_around_a_grid_is_no_part_of_it() {
    let code = [
        "int[][] dirs = {{0,1},{1,0}};",
        "int[][] dirs = {{0,1},{1,0},{0,-1},{-1,0}};\nint x = start[0], y = start[1];",
        "heap = [(0, 0)]\nx, y = queue.pop()\ndist = [[0] * n for _ in maze]",
        "dx = [0, 0, 1, -1]\ndy = [1, -1, 0, 0]\nnames = [\"left\", \"down\"]",
        "while (ok) {\n    i++;\n    j++;\n}\n}\nif (maze[x][y] == 1) break; // 1 is a wall",
    ];
    for code in code {
        let text = format!(
            "Input: maze = [[0,0,1,0],[0,0,0,0],[1,0,0,0]], start = [0,0], destination = [2,3]\nOutput: 5\n\n{code}"
        );
        assert_eq!(outcome(&text, ""), SMALL, "{code}");
    }
    let game = "0 //level\n0 //top time\n";
    all_give("", &[(game, "error: no maze"), (&format!("{game}S.G\n..#"), "S.G/..#")]);
}

#[test]
fn one_grid_with_several_starts_and_goals_is_a_case_for_each() {
    let tables = [
        "cases = [\n  ((0,0), (0,2), 2),\n  ((0,2), (0,1), -1),\n]",
        "cases = [\n  [[0,0], [0,2]],\n  [[0,2], [0,1]],\n]",
        "cases = [((0,0), (0,2), 2), ((0,2), (0,1), -1)]",
        "assert solve(maze, [0,0], [0,2]) == 2\nassert solve(maze, [0,2], [0,1]) == -1",
        "for start, goal, want in [\n  ([0,0], [0,2], 2),\n  ([0,2], [0,1], -1),\n]:",
        "{start: []int{0,0}, dest: []int{0,2}, expected: 2},\n{start: []int{0,2}, dest: []int{0,1}, expected: -1},",
        "start = (0,0)\ngoal = (0,2)\n\ngoal = (0,1)\nstart = (0,2)",
    ];
    let texts = tables.map(|table| format!("maze = [[0,0,0]]\n{table}"));
    all_give("", &texts.each_ref().map(|text| (text.as_str(), "S.G | .GS")));
}

#[test]
fn json_is_read_exactly() {
    all_give(
        "",
        &[
            (
                r#"{"title": "A", "grid": ["...", ".#."], "ball": {"y": 1, "x": 0}, "hole": [0, 2]}"#,
                "title: A/rules: hole/..G/S#.",
            ),
            (
                r#"{"levels": [{"maze": [[0,0]], "start": [0,0], "goal": [0,1]}, {"goal": [0,0], "start": [0,1], "rules": "hole", "maze": [[0,0]]}]}"#,
                "SG | rules: hole/GS",
            ),
            (
                r#"{"maze": [[0,0,0]], "tests": [{"start": [0,0], "end": [0,2]}, {"start": [0,2], "end": [0,1]}]}"#,
                "S.G | .GS",
            ),
            (
                r#"{"maze": [[0,0,0]], "startRow": 0, "startCol": 0, "endRow": 0, "endCol": 2}"#,
                "S.G",
            ),
            (r#"{"A": [[0,0,0]], "B": [0,0], "C": [0,2]}"#, "S.G"),
            (r#"{"maze": [[0,0,0]], "start": (0,0), "goal": (0,2)}"#, "S.G"),
            (
                "{\"maze\": [[0,0,0]],\n \"start\": [0,0] \"goal\": [0,2]}",
                "error: line 2, column 17: this is broken JSON",
            ),
            (r#"{"maze": [[0,0,0],[0,0"#, "error: broken JSON"),
            (
                r#"{"maze": [[0,0,0],[0,0]], "start": [0,0], "goal": [0,1]}"#,
                "error: this row has 2 cells",
            ),
            (
                r#"{"maze": [[0,0]], "start": [0,0], "goal": [0,1], "rules": "ice"}"#,
                "error: `ice` is no rule",
            ),
            (
                r#"{"layers": [{"type": "tilelayer", "width": 2, "data": "AQAA"}]}"#,
                "error: tile layer format CSV",
            ),
        ],
    );
}
