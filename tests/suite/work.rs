//! Random sessions in a real folder, held against the four rules about the user's work.
//!
//! 1. What the user drew is in its file or in a draft, or they chose to discard it when asked.
//! 2. "Saved" means equal to what was last read from or written to that file.
//! 3. A save replaces only the file that the top line names, and only what was opened from it.
//!    Anything else asks first and says what would be lost.
//! 4. A key that arrived before a question was drawn does not answer it.
//!
//! The model knows only what a user can see: the screen, the maze, the files and the drafts.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tempfile::{TempDir, tempdir};

use crate::files::drafts_in;
use crate::support::seeded;
use crate::support::session::Session;

/// The last of them does not exist at first.
const FILES: &[&str] = &["a.maze", "b.maze", "c.maze"];

/// Each question's title, with the key of each of its answers.
const QUESTIONS: &[(&str, &[&str])] = &[
    ("Save before quitting?", &["s", "d", "<esc>"]),
    ("Save this maze first?", &["s", "d", "<esc>"]),
    ("Replace the file?", &["n", "r", "<esc>"]),
    ("Changed on disk", &["n", "r", "<esc>"]),
    ("Recover unsaved work?", &["r", "d", "l"]),
    ("Delete the draft?", &["n", "y", "<esc>"]),
];

const EDITS: &[&str] =
    &["l<space>", "j<space>", "h<space>", "f", "]", "m", "tx<enter>", "Cf", "N<enter>"];

/// Keys that arrive all at once. Each leads to a question, if there is anything to ask.
const BURSTS: &[&str] =
    &["qd", "qn", "qs", "q = deque()", "n<enter>d", "o<enter>n", "<c-s>r", "<c-s>y", "dy", "dd"];

#[derive(Clone, Copy, Debug)]
enum Step {
    Edit(&'static str),
    Undo,
    Redo,
    Open(&'static str),
    New,
    Paste,
    PasteAsKeys,
    Save,
    SaveAs(&'static str),
    Export(&'static str),
    Quit,
    Burst(&'static str),
    ChangeOnDisk(&'static str),
    DeleteOnDisk(&'static str),
    Kill(&'static str),
}

/// A step, and what to pick instead if a question or a prompt is waiting.
fn steps() -> impl Strategy<Value = (Step, Index)> {
    let step = prop_oneof![
        8 => select(EDITS).prop_map(Step::Edit),
        8 => Just(Step::Undo),
        4 => Just(Step::Redo),
        3 => select(FILES).prop_map(Step::Open),
        2 => Just(Step::New),
        2 => Just(Step::Paste),
        1 => Just(Step::PasteAsKeys),
        4 => Just(Step::Save),
        3 => select(FILES).prop_map(Step::SaveAs),
        1 => select(FILES).prop_map(Step::Export),
        2 => Just(Step::Quit),
        3 => select(BURSTS).prop_map(Step::Burst),
        1 => select(FILES).prop_map(Step::ChangeOnDisk),
        1 => select(FILES).prop_map(Step::DeleteOnDisk),
        1 => select(FILES).prop_map(Step::Kill),
    ];
    (step, any::<Index>())
}

/// All that can be seen at one moment.
struct Sight {
    screen: String,
    /// Every level, as saving would write them.
    maze: String,
    files: BTreeMap<&'static str, String>,
    written: BTreeMap<&'static str, SystemTime>,
    drafts: Vec<String>,
}

impl Sight {
    fn top_line(&self) -> &str {
        self.screen.lines().next().unwrap().trim_start()
    }

    fn named_file(&self) -> Option<&'static str> {
        FILES.iter().copied().find(|name| self.top_line().starts_with(name))
    }

    fn looks_saved(&self) -> bool {
        !self.top_line().contains('●')
    }

    fn question(&self) -> Option<(&'static str, &'static [&'static str])> {
        QUESTIONS.iter().copied().find(|(title, _)| self.screen.contains(title))
    }

    fn kept_texts(&self) -> impl Iterator<Item = &String> {
        self.files.values().chain(&self.drafts)
    }
}

fn levels(text: &str) -> impl Iterator<Item = String> {
    text.split("\n\n").map(|level| level.trim_end().to_owned())
}

/// What the user did, as far as the rules care.
#[derive(Clone, Copy, PartialEq)]
enum Intent {
    /// Changed the maze on the screen on purpose.
    Draw,
    /// Undid or redid a step.
    Travel,
    /// Gave this answer to this question, after seeing it.
    Answer(&'static str, &'static str),
    Other,
}

struct Model {
    folder: TempDir,
    /// The levels that the user made.
    drawn: BTreeSet<String>,
    /// What this run last read from or wrote to each file.
    last_seen: BTreeMap<&'static str, String>,
    /// The file that is being opened, and what it held.
    opening: Option<(&'static str, String)>,
    /// The files that another program has written since the app last read them.
    foreign: BTreeSet<&'static str>,
    /// The drafts of earlier runs.
    orphans: Vec<String>,
    serial: u64,
}

impl Model {
    fn new() -> Model {
        let mut model = Model {
            folder: tempdir().unwrap(),
            drawn: BTreeSet::new(),
            last_seen: BTreeMap::new(),
            opening: None,
            foreign: BTreeSet::new(),
            orphans: Vec::new(),
            serial: 0,
        };
        FILES[..2].iter().for_each(|name| model.change_on_disk(name));
        model
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A maze that is like no other.
    fn fresh_maze(&mut self) -> String {
        self.serial += 1;
        format!("title: {}\nS...\n....\n...G\n", self.serial)
    }

    fn change_on_disk(&mut self, name: &'static str) {
        let (path, maze) = (self.path(name), self.fresh_maze());
        fs::write(&path, maze).unwrap();
        // The test is quicker than the clock of the file system.
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(self.serial);
        File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
        self.foreign.insert(name);
    }

    fn begin_opening(&mut self, name: &'static str) {
        self.opening = fs::read_to_string(self.path(name)).ok().map(|text| (name, text));
    }

    fn launch(&mut self, name: &'static str) -> Session {
        self.orphans = drafts_in(&self.path("drafts"));
        self.last_seen.clear();
        self.drawn.clear();
        self.begin_opening(name);
        let session = Session::launch(Some(&self.path(name)), Some(&self.path("drafts")));
        self.note_opening(&self.look(&session));
        session
    }

    fn look(&self, session: &Session) -> Sight {
        let read = |&name: &&'static str| Some((name, fs::read_to_string(self.path(name)).ok()?));
        let time =
            |&name: &&'static str| Some((name, self.path(name).metadata().ok()?.modified().ok()?));
        Sight {
            written: FILES.iter().filter_map(time).collect(),
            screen: session.screen(),
            maze: session.text(),
            files: FILES.iter().filter_map(read).collect(),
            drafts: drafts_in(&self.path("drafts")),
        }
    }

    fn note_opening(&mut self, now: &Sight) {
        let has_opened = |(name, text): &mut (&str, String)| {
            now.named_file() == Some(name) && now.maze == *text && now.looks_saved()
        };
        if let Some((name, text)) = self.opening.take_if(has_opened) {
            if now.files.get(name) == Some(&text) {
                self.foreign.remove(name);
            }
            self.last_seen.insert(name, text);
        }
    }

    /// Takes one step, or answers what is waiting, and checks the rules.
    fn run(&mut self, session: Session, step: Step, pick: Index) -> Session {
        match step {
            Step::ChangeOnDisk(name) => self.change_on_disk(name),
            Step::DeleteOnDisk(name) => drop(fs::remove_file(self.path(name))),
            Step::Kill(name) => {
                drop(session);
                return self.launch(name);
            }
            _ => {}
        }
        let before = self.look(&session);
        let (session, intent) = self.act(session, &before, step, pick);
        // Time for the draft to be written.
        let session = session.wait(600);
        let (after, has_quit) = (self.look(&session), session.app.has_quit());
        let story = format!("{step:?} led from\n{}to\n{}", before.screen, after.screen);

        self.check_writes(&before, &after, intent, &story);
        self.note_opening(&after);
        self.check_nothing_is_lost(&before, &after, intent, has_quit, &story);
        if has_quit {
            drop(session);
            return self.launch(FILES[pick.index(FILES.len())]);
        }
        if let Some(text) = after.named_file().and_then(|name| self.last_seen.get(name)) {
            let is_restored = self.orphans.contains(&after.maze) && !after.looks_saved();
            assert!(after.looks_saved() == (after.maze == *text) || is_restored, "rule 2: {story}");
        }
        session
    }

    fn act(
        &mut self,
        session: Session,
        sight: &Sight,
        step: Step,
        pick: Index,
    ) -> (Session, Intent) {
        let is_prompting = sight.screen.contains("╭ Save as") || sight.screen.contains("╭ Export");
        let session = match (step, sight.question()) {
            (Step::ChangeOnDisk(_) | Step::DeleteOnDisk(_) | Step::Kill(_), _) => session,
            (_, Some((title, keys))) => {
                let key = keys[pick.index(keys.len())];
                // Whatever follows the answer comes too early for the next question.
                let session = match step {
                    Step::Burst(_) if key != "<esc>" && title.starts_with("Recover") => {
                        session.burst(&format!("{key}y"))
                    }
                    _ => session.keys(key),
                };
                return (session, Intent::Answer(title, key));
            }
            _ if is_prompting => match FILES.get(pick.index(FILES.len() + 1)) {
                Some(name) => session.path(&self.path(name)).keys("<enter>"),
                None => session.keys("<esc>"),
            },
            (Step::Edit(keys), _) => return (session.keys(keys), Intent::Draw),
            (Step::Undo, _) => return (session.keys("u"), Intent::Travel),
            (Step::Redo, _) => return (session.keys("U"), Intent::Travel),
            (Step::Open(name), _) if !sight.files.contains_key(name) => session,
            (Step::Open(name), _) => {
                self.begin_opening(name);
                session.keys("o").path(&self.path(name)).keys("<enter>")
            }
            (Step::New, _) => session.keys("n<enter>"),
            (Step::Paste, _) => session.paste(&self.fresh_maze()),
            (Step::PasteAsKeys, _) => {
                let maze = self.fresh_maze();
                let session = session.burst(&format!("from collections import deque\r\r{maze}"));
                let sight = self.look(&session);
                assert!(
                    sight.maze.contains(&maze) || sight.question().is_some(),
                    "{}",
                    sight.screen
                );
                session
            }
            (Step::Save, _) => session.keys("<c-s>"),
            (Step::SaveAs(name), _) => session.keys("W").path(&self.path(name)).keys("<enter>"),
            (Step::Export(name), _) => {
                session.keys("E<enter>f").path(&self.path(name)).keys("<enter>")
            }
            (Step::Quit, _) => session.keys("q"),
            // Where nothing is asked, the rest of these keys would be plain edits.
            (Step::Burst(keys), _) if sight.looks_saved() || keys.starts_with(['d', '<']) => {
                let is_changed = sight.named_file().is_some_and(|name| {
                    self.foreign.contains(name) && sight.files.contains_key(name)
                });
                if is_changed && keys.starts_with('<') { session.burst(keys) } else { session }
            }
            (Step::Burst(keys), _) => session.burst(keys),
        };
        (session, Intent::Other)
    }

    /// Rule 3, and rule 4 where the answer would replace a file.
    fn check_writes(&mut self, before: &Sight, after: &Sight, intent: Intent, story: &str) {
        for (&name, text) in &after.files {
            let old = before.files.get(name);
            if old.is_some_and(|old| old != text) {
                let is_own = before.named_file() == Some(name) && !self.foreign.contains(name);
                let was_told = before.screen.contains(name) && before.screen.contains("loses");
                let was_asked = matches!(intent, Intent::Answer(_, "r")) && was_told;
                assert!(is_own || was_asked, "rule 3: {story}");
            }
            if old != Some(text) || before.written.get(name) != after.written.get(name) {
                self.foreign.remove(name);
                self.last_seen.insert(name, text.clone());
            }
        }
    }

    /// Rule 1, and rule 4 where the answer would discard work.
    fn check_nothing_is_lost(
        &mut self,
        before: &Sight,
        after: &Sight,
        intent: Intent,
        has_quit: bool,
        story: &str,
    ) {
        let is_discarded =
            matches!(intent, Intent::Answer(title, "d") if title.starts_with("Save"));
        // What looks saved is held to rule 2.
        let is_at_stake = !before.looks_saved() && !is_discarded;
        if is_at_stake && has_quit {
            assert!(after.kept_texts().any(|text| *text == before.maze), "rule 1: {story}");
        } else if is_at_stake && !matches!(intent, Intent::Draw | Intent::Travel) {
            let kept: BTreeSet<String> = after.kept_texts().flat_map(|text| levels(text)).collect();
            let mut drawn = levels(&before.maze).filter(|level| self.drawn.contains(level));
            assert!(
                after.maze == before.maze || drawn.all(|level| kept.contains(&level)),
                "rule 1: {story}"
            );
        }
        if intent == Intent::Draw {
            let is_new = |level: &String| levels(&before.maze).all(|old| old != *level);
            self.drawn.extend(levels(&after.maze).filter(is_new));
        }
        if !has_quit && !after.looks_saved() {
            assert!(after.drafts.contains(&after.maze), "rule 1, no draft: {story}");
        }

        let is_gone = |orphan: &String| !after.drafts.contains(orphan);
        if intent == Intent::Answer("Recover unsaved work?", "r") {
            self.orphans.retain(|orphan| *orphan != after.maze);
            self.drawn.extend(levels(&after.maze));
            self.last_seen.clear();
        } else if intent == Intent::Answer("Delete the draft?", "y") {
            assert_eq!(after.drafts.len() + 1, before.drafts.len(), "{story}");
            self.orphans.retain(|orphan| !is_gone(orphan));
        }
        assert!(!self.orphans.iter().any(is_gone), "rule 1, a draft is gone: {story}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn the_four_rules_hold_after_every_event(script in proptest::collection::vec(steps(), 0..60)) {
        let mut model = Model::new();
        let mut session = model.launch(FILES[0]);
        for (step, pick) in script {
            session = model.run(session, step, pick);
        }
    }
}
