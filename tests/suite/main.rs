//! Every integration test, in one binary so that it is linked once.

mod support;

mod analysis;
mod architecture;
mod check;
mod collection;
mod commands;
mod diagnosis;
mod editor;
mod exports;
mod files;
mod generate;
mod languages;
mod legends;
mod levels;
mod manual;
mod monkey;
mod packs;
mod play;
#[cfg(unix)]
mod pty;
mod reading;
mod replay;
mod screens;
mod solver;
mod teaching;
mod themes;
mod trace;
mod work;
mod writing;
