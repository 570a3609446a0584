//! The three kinds of answer that the judges ask for.

/// What a program says about a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The Maze II: the least distance, or -1.
    Distance(i64),
    /// The Maze: whether there is a route.
    Reachable(bool),
    /// The Maze III: the letters, or `impossible`.
    Route(Option<String>),
}

impl Reply {
    pub(super) fn parse(line: &str, wants_route: bool) -> Option<Reply> {
        if !wants_route {
            let truth = || line.to_ascii_lowercase().parse().ok().map(Reply::Reachable);
            return line.parse().ok().map(Reply::Distance).or_else(truth);
        }
        let letters = line.trim_matches(['"', '\'']);
        if letters.eq_ignore_ascii_case("impossible") {
            return Some(Reply::Route(None));
        }
        let is_route = !line.is_empty() && letters.chars().all(|letter| "dlru".contains(letter));
        is_route.then(|| Reply::Route(Some(letters.to_owned())))
    }

    /// A result, given as distance and letters, in the same kind of answer as this.
    pub(super) fn restate(&self, result: Option<(u32, String)>) -> Reply {
        match self {
            Reply::Distance(_) => {
                Reply::Distance(result.map_or(-1, |(distance, _)| distance.into()))
            }
            Reply::Reachable(_) => Reply::Reachable(result.is_some()),
            Reply::Route(_) => Reply::Route(result.map(|(_, letters)| letters)),
        }
    }
}

impl std::fmt::Display for Reply {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Reply::Distance(distance) => distance.fmt(f),
            Reply::Reachable(reachable) => reachable.fmt(f),
            Reply::Route(letters) => f.write_str(letters.as_deref().unwrap_or("impossible")),
        }
    }
}
