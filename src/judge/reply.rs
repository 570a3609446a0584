//! What a program says about a maze.

use serde::{Serialize, Serializer};

/// What languages print for a missing or a boundless value, in lower case.
const STAND_INS: [&str; 9] =
    ["none", "null", "nil", "undefined", "nan", "inf", "+inf", "infinity", "impossible"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The Maze II: the least distance, or -1.
    Distance(i64),
    /// The Maze: whether there is a route.
    Reachable(bool),
    /// The Maze III: the letters, or `impossible`.
    Route(Option<String>),
    /// A word such as `inf` or `None`, which is the answer to no question.
    StandIn(String),
}

impl Reply {
    /// Reads any kind of answer, but letters only where they are wanted.
    pub(super) fn parse(line: &str, wants_route: bool) -> Option<Reply> {
        let (word, lower) = (line.trim_matches(['"', '\'']), line.to_ascii_lowercase());
        let are_letters = !line.is_empty() && word.chars().all(|letter| "dlru".contains(letter));
        if let Ok(distance) = line.parse() {
            Some(Reply::Distance(distance))
        } else if let Ok(truth) = lower.parse() {
            Some(Reply::Reachable(truth))
        } else if wants_route && (word == "impossible" || are_letters) {
            Some(Reply::Route(are_letters.then(|| word.to_owned())))
        } else {
            STAND_INS
                .contains(&&*word.to_ascii_lowercase())
                .then(|| Reply::StandIn(word.to_owned()))
        }
    }

    /// Whether it says that the ball can finish.
    pub(super) fn claims_a_route(&self) -> bool {
        match self {
            Reply::Distance(distance) => *distance > 0,
            Reply::Reachable(reachable) => *reachable,
            Reply::Route(letters) => letters.as_ref().is_some_and(|letters| !letters.is_empty()),
            Reply::StandIn(_) => false,
        }
    }
}

impl std::fmt::Display for Reply {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Reply::Distance(distance) => distance.fmt(f),
            Reply::Reachable(reachable) => reachable.fmt(f),
            Reply::Route(None) => f.write_str("impossible"),
            Reply::Route(Some(letters)) if letters.is_empty() => f.write_str("\"\""),
            Reply::Route(Some(word)) | Reply::StandIn(word) => f.write_str(word),
        }
    }
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Reply::Distance(distance) => distance.serialize(serializer),
            Reply::Reachable(reachable) => reachable.serialize(serializer),
            Reply::Route(Some(letters)) => letters.serialize(serializer),
            _ => serializer.collect_str(self),
        }
    }
}
