//! Runs `maze-tui check` on a changed copy of a file in `tests/solutions`.

use std::io::Write;
use std::path::Path;

use serde_json::Value;

use super::command;

/// Whether a language's tool is installed. If not, it says so, or fails where all must be there.
pub fn is_installed(tool: &str) -> bool {
    let is_there = std::process::Command::new(tool).arg("--version").output().is_ok();
    if !is_there {
        assert!(std::env::var_os("MAZE_TUI_ALL_LANGUAGES").is_none(), "{tool} is not installed");
        // Unlike `eprintln!`, this shows when the test passes.
        let _ = writeln!(std::io::stderr(), "skipped a test of solutions: {tool} is not installed");
    }
    is_there
}

pub struct Solution {
    pub name: String,
    pub text: String,
}

pub struct Judged {
    pub status: i32,
    /// Standard output and standard error.
    pub text: String,
}

pub fn solution(name: &str) -> Solution {
    let text = std::fs::read_to_string(Path::new("tests/solutions").join(name)).unwrap();
    Solution { name: name.to_owned(), text }
}

impl Solution {
    #[track_caller]
    pub fn with(self, old: &str, new: &str) -> Solution {
        assert!(self.text.contains(old), "{} has no `{old}`", self.name);
        Solution { text: self.text.replace(old, new), ..self }
    }

    pub fn between(self, head: &str, tail: &str) -> Solution {
        Solution { text: format!("{head}{}{tail}", self.text), ..self }
    }

    pub fn named(self, name: &str) -> Solution {
        Solution { name: name.to_owned(), ..self }
    }

    /// Also holds that the file is unchanged, and that nothing is left beside it or in the
    /// temporary folder.
    pub fn check(&self, flags: &str) -> Judged {
        let [folder, scratch] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let path = folder.path().join(&self.name);
        std::fs::write(&path, &self.text).unwrap();
        let timeout = if flags.contains("--timeout") { "" } else { "--timeout 60" };
        let mut check = command();
        check.env("TMPDIR", scratch.path()).arg("check").arg(&path);
        let output =
            check.args(format!("--seed 1 {timeout} {flags}").split_whitespace()).output().unwrap();
        assert_eq!(std::fs::read_to_string(path).unwrap(), self.text);
        assert_eq!([folder, scratch].map(|own| own.path().read_dir().unwrap().count()), [1, 0]);
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Judged { status: output.status.code().unwrap(), text }
    }

    #[track_caller]
    pub fn passes(&self, problem: &str) {
        self.check("").says(0, &["Passed 2000 cases", problem]);
    }

    /// Fails with a report that fits a screen.
    #[track_caller]
    pub fn fails(&self, words: &[&str]) -> Judged {
        self.check("").says(1, words)
    }

    #[track_caller]
    pub fn is_refused(&self, words: &[&str]) {
        self.check("").says(2, words);
    }

    pub fn json(&self, flags: &str) -> Value {
        serde_json::from_str(&self.check(&format!("--json {flags}")).text).unwrap()
    }
}

impl Judged {
    #[track_caller]
    pub fn says(self, status: i32, words: &[&str]) -> Judged {
        let (text, line) = (&self.text, self.text.replace('\n', " "));
        assert!(
            self.status == status && words.iter().all(|own| line.contains(own)),
            "{}\n{text}",
            self.status
        );
        let height: usize = text.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
        assert!(status == 2 || height <= 24, "{text}");
        assert!(!line.contains(char::is_control), "{text:?}");
        self
    }
}
