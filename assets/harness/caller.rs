// Goes after a Rust solution. Whatever that defines or imports itself wins over these globs.
use super::*;
use std::cmp::*;
use std::collections::*;

pub fn maze_tui_solve(mut maze: Vec<Vec<i32>>, mut start: Vec<i32>, mut goal: Vec<i32>) -> String {
    format!("{:?}", {{call}})
}
