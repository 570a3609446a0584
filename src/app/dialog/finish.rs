//! Finishing a room: what to ask of it, and which of the results to take.

use super::source::{Item, Listing, Pick, Preselect, Prompt, Source, Syntax};
use super::view::{Row, Shape};
use crate::app::jobs::Weight;
use crate::app::message::{EditorMessage, FinishedRoom, JobKind, Message, Popup};
use crate::app::notice::Notice;
use crate::design::{Analysis, GenerateError, Request, finish, fresh_seed};
use crate::maze::{Area, Level, Maze};
use crate::solver::Progress;
use crate::text::count;

/// The most searches that are made, each from a seed of its own. One in vain takes long, so the
/// second such is the last.
const SEARCHES: u64 = 4;
const LIST_WIDTH: u16 = 36;

/// Each with whether it asks for one best route, and for no traps.
const DEMANDS: [(&str, bool, bool); 3] = [
    ("One best route, and no traps", true, true),
    ("No traps", false, true),
    ("Only the rolls", false, false),
];

pub struct Finish {
    pub room: Maze,
    pub area: Area,
}

impl Finish {
    /// As many rolls as a room of this size has with a few walls.
    fn usual_rolls(&self) -> u32 {
        (self.area.size().cells().isqrt() as u32).clamp(2, 12)
    }

    fn search(&self, request: Request) -> Message {
        let (room, area) = (self.room.clone(), self.area);
        Message::wait_for(JobKind::Generating, Weight::Heavy, move |progress| {
            Some(match ways_to_finish(&room, area, request, progress) {
                Ok(ways) if ways[0].added.is_empty() => {
                    Message::Tell(Notice::news("The room meets all that as it is."))
                }
                Ok(ways) => Message::Show(Popup::Finished(ways)),
                Err(error) => Message::warn(format!("The generator {error}.")),
            })
        })
    }
}

impl Source for Finish {
    fn title(&self) -> &'static str {
        "Finish my room"
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(Prompt::new("Fewest rolls", Syntax::Short, self.usual_rolls()))
    }

    fn listing(&self, typed: &str) -> Listing {
        let rolls = if typed.is_empty() { Ok(self.usual_rolls()) } else { typed.trim().parse() };
        let plain = Request::new(self.room.size(), fresh_seed());
        let item = |(label, unique, no_traps)| {
            let pick = match rolls {
                Ok(rolls) => Pick::Send(self.search(Request {
                    rolls: Some(rolls),
                    unique,
                    no_traps,
                    ..plain
                })),
                Err(_) => Pick::Refuse("give a number of rolls, such as 12".to_owned()),
            };
            Item::new(label, "", pick)
        };
        let advice = match self.area == self.room.size().area() {
            true => "Adds as few walls as it can.".to_owned(),
            false => {
                format!("Adds walls within the {} at {}.", self.area.size(), self.area.first())
            }
        };
        Listing { preselect: Preselect::Same, advice, ..Listing::of(DEMANDS.map(item)) }
    }
}

/// At least one, those with the fewest walls first, and then those with the most decoys.
fn ways_to_finish(
    room: &Maze,
    area: Area,
    request: Request,
    progress: &Progress,
) -> Result<Vec<FinishedRoom>, GenerateError> {
    let mut ways: Vec<FinishedRoom> = Vec::new();
    for seed in request.seed..request.seed + SEARCHES {
        let maze = match finish(room, area, &Request { seed, ..request }, progress) {
            Err(GenerateError::Unmet(_)) if !ways.is_empty() => break,
            Err(GenerateError::Unmet(_)) if seed == request.seed => continue,
            result => result?,
        };
        let added = Vec::from_iter(
            area.cells().filter(|&pos| maze.grid().cell(pos) != room.grid().cell(pos)),
        );
        let analysis = Analysis::new(&maze, progress)?;
        let rolls = analysis.fewest().map_or(0, |route| route.roll_count());
        if ways.iter().all(|way| way.added != added) {
            ways.push(FinishedRoom { maze, added, rolls, choices: analysis.choices() });
        }
    }
    ways.sort_by_key(|way| (way.added.len(), std::cmp::Reverse(way.choices)));
    Ok(ways)
}

pub struct Finished(pub Vec<FinishedRoom>);

impl Source for Finished {
    fn title(&self) -> &'static str {
        "Choose the walls"
    }

    fn shape(&self) -> Shape {
        Shape::Gallery { list_width: LIST_WIDTH }
    }

    fn listing(&self, _typed: &str) -> Listing {
        Listing::of(self.0.iter().map(|FinishedRoom { maze, added, rolls, choices }| {
            let places = Vec::from_iter(added.iter().take(12).map(ToString::to_string)).join(" ");
            let level = Level { note: format!("New walls: {places}"), ..maze.clone().into() };
            let (label, detail) = (
                count(added.len(), "wall"),
                format!("{}, {}", count(rolls, "roll"), count(choices, "decoy")),
            );
            let row = Row { label, detail, preview: Some(level), new_walls: added.clone() };
            Item { row, pick: Pick::Send(Message::Editor(EditorMessage::AddWalls(added.clone()))) }
        }))
    }
}
