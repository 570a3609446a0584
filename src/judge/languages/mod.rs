//! The languages whose solutions are judged as they were typed on a judge's site.
//!
//! Each has a file here and a harness under `assets/harness`. A copy of the solution keeps its
//! name and its line numbers, so whatever is added to it goes on a line that it already has, or last.

mod cpp;
mod go;
mod java;
mod javascript;
mod plan;
mod python;
mod rust;

pub(super) use plan::{Input, Language, Plan, Recipe};

pub(super) static LANGUAGES: [Language; 6] =
    [python::PYTHON, java::JAVA, cpp::CPP, javascript::JAVASCRIPT, go::GO, rust::RUST];
