//! A learner's program for `maze-tui check`. Its arguments plant a mistake in it.
//!
//! The tests build it with `rustc` alone, and it shares no code with the product.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let has = |word: &str| arguments.iter().any(|argument| argument == word);
    let nap = || std::thread::sleep(Duration::from_secs(60));
    if has("nap") {
        return nap();
    }
    assert!(!has("stillborn"), "no such module");
    if has("slow-start") {
        std::thread::sleep(Duration::from_millis(600));
    }
    let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let numbers = |text: &str| -> Vec<i32> { text.split(['[', ']', ',']).filter_map(|word| word.parse().ok()).collect() };
    let grid: Vec<Vec<i32>> = lines[0].split("],[").map(numbers).collect();
    let [start, goal] = [1, 2].map(|line| (numbers(&lines[line])[0], numbers(&lines[line])[1]));
    assert!(start != goal && grid.len() <= 100 && grid[0].len() <= 100, "the judges' constraints");
    let is_floor = |(row, col): (i32, i32)| grid.get(row as usize).and_then(|row| row.get(col as usize)) == Some(&0);

    if let Some(file) = arguments.iter().find_map(|argument| argument.strip_prefix("orphan=")) {
        let child = std::process::Command::new(&arguments[0]).arg("nap").spawn().unwrap();
        std::fs::write(file, child.id().to_string()).unwrap();
    }
    assert!(!has("crash") || grid.len() < 3, "too many rows");
    while has("flood") {
        println!("{}", "chatter ".repeat(1000));
    }
    if has("hang") {
        nap();
    }

    let mut ways = [('d', 1, 0), ('l', 0, -1), ('r', 0, 1), ('u', -1, 0)];
    if has("reversed") {
        ways.reverse();
    }
    let mut best = BTreeMap::from([(start, (0, String::new()))]);
    let (mut waiting, mut queued) = (BTreeSet::from([(0, 0, start)]), 0);
    while let Some((_, _, from)) = waiting.pop_first() {
        if from == goal || has("first-reach") && best.contains_key(&goal) {
            break;
        }
        for (letter, down, right) in ways {
            let (mut to, (mut distance, letters)) = (from, best[&from].clone());
            while is_floor((to.0 + down, to.1 + right)) && !(has("hole") && to == goal) {
                (to, distance) = ((to.0 + down, to.1 + right), distance + 1);
            }
            let offer = (distance, format!("{letters}{letter}"));
            let is_better = |known: &(i32, String)| match has("drop-ties") {
                true => offer.0 < known.0,
                false => offer < *known && !has("mark-when-queued") && !has("breadth-first"),
            };
            if best.get(&to).is_none_or(is_better) && !(to == goal && has("first-reach") && best.contains_key(&goal)) {
                queued += 1;
                waiting.insert((if has("breadth-first") { 0 } else { distance }, queued, to));
                best.insert(to, offer);
            }
        }
    }

    println!("debug: {} stops", best.len());
    match best.get(&goal) {
        _ if has("mumble") => println!("the answer is \x1b[1mtwelve"),
        None if has("false-for-none") => println!("false"),
        Some((1000.., _)) if has("small-infinity") => println!("-1"),
        found if has("route") => println!("\"{}\"", found.map_or("impossible", |(_, letters)| letters)),
        found if has("bool") => println!("{}", if found.is_some() { "True" } else { "FALSE" }),
        found if has("large") && grid.len() > 8 => println!("{}", found.map_or(0, |(distance, _)| distance + 1)),
        found => println!("{}", found.map_or(-1, |&(distance, _)| distance)),
    }
}
