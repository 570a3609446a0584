//! Generated mazes against what was asked.

use maze_tui::design::{GenerateError, Request, finish, generate};
use maze_tui::format::Form;
use maze_tui::maze::{Area, Cell, Maze, Pos, Rules, Size};
use maze_tui::solver::Progress;
use proptest::prelude::*;

use crate::support::{command, maze, oracle, seeded};

fn request(size: &str, seed: u64) -> Request {
    Request::new(size.parse().unwrap(), seed)
}

fn fewest_rolls(maze: &Maze) -> u32 {
    oracle::best_route(maze, true).expect("a generated maze has a route").1.len() as u32
}

#[track_caller]
fn is_met(request: Request) -> Maze {
    let maze = generate(&request, &Progress::default()).unwrap().maze;
    assert_eq!((maze.size(), maze.rules()), (request.size, request.rules));
    assert!(fewest_rolls(&maze) >= request.rolls.unwrap_or(0), "{request}");
    let walls = maze.size().area().cells().filter(|&pos| maze.grid().is_wall(pos)).count();
    assert!(request.walls.is_none_or(|asked| asked == walls), "{request}");
    assert!(!request.unique || oracle::is_unique(&maze), "{request}");
    assert!(!request.no_traps || oracle::traps(&maze) == 0, "{request}");
    assert_eq!(
        [request.start.unwrap_or(maze.start()), request.goal.unwrap_or(maze.goal())],
        [maze.start(), maze.goal()]
    );
    maze
}

#[test]
fn puzzles_of_all_sizes() {
    for (size, rolls) in [("8x8", 8), ("12x20", 16), ("30x30", 30), ("200x200", 96)] {
        for rules in [Rules::Stop, Rules::Hole] {
            is_met(Request {
                rules,
                rolls: Some(rolls),
                unique: true,
                no_traps: true,
                ..request(size, 7)
            });
        }
    }
}

#[test]
fn the_smallest_and_fullest_grids() {
    for (size, walls) in
        [("1x1", 0), ("1x2", 0), ("1x9", 3), ("9x1", 7), ("3x3", 8), ("40x40", 1598), ("5x5", 0)]
    {
        let maze = is_met(Request { walls: Some(walls), ..request(size, 1) });
        assert_eq!(maze.start() == maze.goal(), walls + 1 == maze.size().cells());
    }
}

#[test]
fn hardest_reaches_the_proven_figure() {
    let maze =
        is_met(Request { rules: Rules::Hole, walls: Some(5), hardest: true, ..request("6x7", 1) });
    assert_eq!(fewest_rolls(&maze), 16);
}

#[test]
fn a_seed_gives_the_same_maze_everywhere() {
    let level = generate(
        &Request { rolls: Some(8), unique: true, no_traps: true, ..request("8x8", 42) },
        &Progress::default(),
    );
    insta::assert_snapshot!(Form::Maze.write(&level.unwrap()));
}

#[test]
fn what_cannot_be_met_is_named() {
    let error = |request| generate(&request, &Progress::default()).unwrap_err().to_string();
    assert!(
        error(Request { rolls: Some(50), ..request("3x3", 1) })
            .contains("at least 50 rolls: the most rolls reached were")
    );
    let goal = Some(Pos::new(0, 0));
    assert!(
        error(Request { walls: Some(usize::MAX), goal, ..request("3x3", 1) })
            .contains("leave no floor")
    );
    assert!(error(Request { walls: Some(9), ..request("3x3", 1) }).contains("leave no floor"));
}

#[test]
fn the_search_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    assert!(matches!(
        generate(&Request { hardest: true, ..request("30x30", 1) }, &progress),
        Err(GenerateError::Cancelled(_))
    ));
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn every_demand_holds(rows in 5..25_u16, cols in 5..25_u16, seed: u64, walls in proptest::option::of(10..25_usize), rolls in proptest::option::of(0..6_u32), flags: [bool; 3]) {
        let (size, [hole, unique, no_traps]) = (Size::clamped(rows, cols), flags);
        let (walls, rules) = (walls.map(|share| size.cells() * share / 100), if hole { Rules::Hole } else { Rules::Stop });
        is_met(Request { rules, walls, rolls, unique, no_traps, ..Request::new(size, seed) });
    }
}

#[test]
fn homework_has_different_mazes_that_each_teach_what_was_asked() {
    use crate::support::textbook::{Move, simulate};

    let flags = "generate --size 6x6 --count 30 --shortenings 2 --bfs-wrong --seed 5";
    let output = command().args(flags.split(' ')).assert().success();
    let reading =
        maze_tui::format::read(str::from_utf8(&output.get_output().stdout).unwrap()).unwrap();
    let mazes = Vec::from_iter(
        reading.cases.iter().map(|case| case.level(Default::default()).unwrap().maze),
    );
    assert_eq!(mazes.len(), 30);
    for (index, maze) in mazes.iter().enumerate() {
        let frames = simulate(maze, maze_tui::solver::Algorithm::Dijkstra);
        let shortens =
            |made| matches!(made, Move::Try { after, known: Some(known), .. } if after < known);
        assert!(frames.iter().filter(|frame| shortens(frame.made)).count() >= 2);
        assert!(
            oracle::best_route(maze, true).unwrap().0 > oracle::best_route(maze, false).unwrap().0
        );
        assert!(!mazes[..index].contains(maze));
    }
    let too_many = command().args(["generate", "--size", "1x2", "--count", "9"]).assert().code(1);
    assert!(str::from_utf8(&too_many.get_output().stderr).unwrap().contains("only 2 different"));
}

#[test]
fn puzzles_offer_decoys_and_have_few_short_rolls_and_no_idle_wall() {
    let (mut choices, mut short) = (Vec::new(), Vec::new());
    for seed in 0..15 {
        let maze = is_met(Request { rolls: Some(20), ..request("10x14", seed) });
        let [own_choices, own_short] = oracle::choices_and_short_rolls(&maze);
        choices.push(own_choices);
        short.push(own_short);
        for wall in maze.size().area().cells().filter(|&pos| maze.grid().is_wall(pos)) {
            let mut without = maze.clone();
            without.toggle(wall).unwrap();
            assert_ne!(
                oracle::best_route(&without, true),
                oracle::best_route(&maze, true),
                "{wall}"
            );
        }
    }
    choices.sort();
    short.sort();
    assert!(choices[7] >= 16 && short[7] <= 4, "{choices:?} {short:?}");
}

#[test]
fn rolls_that_only_a_dense_maze_has_are_found_too() {
    is_met(Request { rolls: Some(300), ..request("64x64", 1) });
}

#[test]
fn the_largest_grid_and_a_lone_wall_in_a_large_one() {
    assert!(
        generate(&Request { rolls: Some(2), ..request("8192x8192", 1) }, &Progress::default())
            .is_ok()
    );
    is_met(Request { walls: Some(1), ..request("500x500", 1) });
}

#[test]
fn the_ends_can_be_fixed() {
    let (start, goal) = (Some(Pos::new(7, 2)), Some(Pos::new(3, 5)));
    for (rolls, walls) in [(None, None), (Some(9), None), (Some(5), Some(12))] {
        is_met(Request { start, goal, rolls, walls, ..request("8x10", 1) });
        is_met(Request { start, rolls, walls, ..request("8x10", 1) });
        is_met(Request { goal, rolls, walls, rules: Rules::Hole, ..request("8x10", 1) });
    }
    command().args(["generate", "--size", "3x3", "--goal", "3,0"]).assert().code(2);
}

pub const ROOM: &str = "legend: rough=~ pit=!/#######G########/#..............#/#...#..........#/#..........#...#/\
    #......~~......#/#..#...~~......#/#..............#/#.........#..!.#/#....#.........#/#..............#/\
    #........#.....#/####S###########";

#[test]
fn a_room_is_finished_with_a_few_walls_on_its_floor() {
    let room = maze(ROOM);
    let asked = Request { rolls: Some(12), unique: true, no_traps: true, ..request("1x1", 1) };
    for (area, most) in
        [(room.size().area(), 4), (Area::between(Pos::new(0, 0), Pos::new(6, 15)), 6)]
    {
        let done = finish(&room, area, &asked, &Progress::default()).unwrap();
        assert!(fewest_rolls(&done) >= 12 && oracle::is_unique(&done) && oracle::traps(&done) == 0);
        let cells = |pos| [room.grid().cell(pos), done.grid().cell(pos)];
        let changed = Vec::from_iter(
            room.size().area().cells().filter(|&pos| cells(pos)[0] != cells(pos)[1]),
        );
        assert!(
            changed
                .iter()
                .all(|&pos| area.contains(pos) && cells(pos) == [Cell::Floor, Cell::Wall])
        );
        assert!(
            changed.len() <= most && (done.start(), done.goal()) == (room.start(), room.goal())
        );
        assert_eq!(finish(&done, area, &asked, &Progress::default()), Ok(done));
    }
}

fn output_of(flags: &str, input: &str) -> (Option<i32>, String) {
    let output =
        command().args(flags.split(' ')).write_stdin(input.replace('/', "\n")).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_finished_room_keeps_its_words() {
    let (_, text) = output_of(
        "generate --from - --rolls 9 --seed 1",
        &format!("title: Cave/author: me/minimize: rolls/{ROOM}"),
    );
    assert!(
        text.starts_with("title: Cave\nauthor: me\nminimize: rolls\nlegend: rough=~ pit=!\n"),
        "{text}"
    );
    assert!(fewest_rolls(&maze(&text)) >= 9);
    assert_eq!(output_of("generate --from - --seed 1", "S#G").0, Some(1));
}

#[test]
fn a_pack_rises_and_analyze_gates_it() {
    let (_, pack) = output_of("generate --count 20 --rolls 4..23 --unique --no-traps --seed 1", "");
    let rising = String::from_iter((4..=23).map(|rolls| format!("{rolls}\n")));
    assert_eq!(output_of("solve - --minimize rolls", &pack), (Some(0), rising));
    assert_eq!(
        output_of("analyze - --unique --no-traps --rolls 4", &pack),
        (Some(0), String::new())
    );
    let named = "standard input, level 1: takes 4 rolls, not 5\n".to_owned();
    assert_eq!(output_of("analyze - --rolls 5", &pack), (Some(1), named));

    let (status, text) = output_of(
        "analyze example-1 rolled-over few-rolls-long-way no-way-back --unique --no-traps",
        "",
    );
    assert_eq!((status, text.lines().count()), (Some(1), 3), "{text}");
    assert!(
        ["has no route", "with fewer rolls", "2 traps"].iter().all(|words| text.contains(words)),
        "{text}"
    );
    assert_eq!(output_of("analyze missing.maze rolled-over --solvable", "").0, Some(2));
}
