//! A solution's file, and the method in it that is to be judged.

use std::path::{Path, PathBuf};

use regex::Captures;
use strum::VariantArray;

use super::languages::{LANGUAGES, Language};
use super::method::{Method, pattern};
use super::problem::AnswerKind;
use super::program::CheckError;

pub struct Source {
    /// The file's name, less what a compiler's command line or an `#include` would trip over.
    pub name: String,
    pub(super) folder: PathBuf,
    pub(super) language: &'static Language,
    pub(super) method: Method,
    /// How many methods of that name the file has.
    versions: usize,
    pub(super) text: String,
    /// The text with blanks for its comments and literals, byte for byte.
    pub(super) code: String,
}

impl Source {
    /// Finds the language by the file's name, and the problem by the method's unless one is `wanted`.
    pub fn new(path: &Path, text: &str, wanted: Option<AnswerKind>) -> Result<Source, CheckError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = name.replace(|c: char| !c.is_alphanumeric() && !"._-+ ".contains(c), "_");
        let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
        let extension = extension.to_ascii_lowercase();
        let Some(language) = LANGUAGES.iter().find(|own| own.extensions.contains(&&*extension))
        else {
            let known = LANGUAGES.each_ref().map(|own| format!(".{}", own.extensions[0])).join(" ");
            return Err(CheckError::because(format!(
                "{name} does not end in one of {known}; a program that reads standard input is \
                 judged with `check -- COMMAND`"
            )));
        };
        // Text that is copied from a web page has these.
        let text = text.replace('\u{a0}', " ").replace('\u{200b}', "");
        let blank = |found: &Captures| " ".repeat(found[0].len());
        let code = pattern(language.not_code).replace_all(&text, blank).into_owned();
        let methods = Method::all(&code, language.definition);
        let mut methods = candidates(methods, wanted)
            .map_err(|why| CheckError::because(format!("{name} {why}")))?;
        // The judges call the class `Solution`, and a later definition replaces an earlier one.
        let called = methods
            .iter()
            .rposition(|method| method.owner().is_none_or(|owner| owner == "Solution"));
        let (versions, method) = (methods.len(), methods.swap_remove(called.unwrap_or(0)));
        let folder = std::path::absolute(path).unwrap_or_default().with_file_name("");
        let name = format!("{}.{extension}", stem.trim_start_matches(['-', '_', '.']));
        Ok(Source { name, folder, language, method, versions, text, code })
    }

    pub fn question(&self) -> AnswerKind {
        self.method.question
    }

    /// Which method is judged, if the file has several.
    pub(super) fn choice(&self) -> Option<String> {
        let (name, line) =
            (&self.method.name, self.text[..self.method.offset].matches('\n').count() + 1);
        (self.versions > 1).then(|| {
            format!("Of the file's {} {name}, the one in line {line} was judged.", self.versions)
        })
    }

    /// The first of its lines that a tool's output names, with that line's text.
    pub(super) fn place_in(&self, output: &str) -> Option<String> {
        let name = format!("{}:", self.name);
        let after_name = output.split(&name).skip(1);
        let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        after_name.filter_map(number).find_map(|number: usize| {
            let line = self.text.lines().nth(number.checked_sub(1)?)?;
            Some(format!("{}:{number}: {}", self.name, line.trim()))
        })
    }
}

/// The methods that solve the problem, which must be plain from the file or else `wanted`.
fn candidates(mut methods: Vec<Method>, wanted: Option<AnswerKind>) -> Result<Vec<Method>, String> {
    // One with other parameters is a helper that happens to have such a name.
    if methods.iter().any(Method::takes_a_case) {
        methods.retain(Method::takes_a_case);
    }
    let is_defined = |question: &&AnswerKind| methods.iter().any(|own| own.question == **question);
    let defined =
        Vec::from_iter(AnswerKind::VARIANTS.iter().filter(is_defined).map(|own| own.method()));
    methods.retain(|method| wanted.is_none_or(|wanted| wanted == method.question));
    match (wanted, defined.join(" and ")) {
        _ if defined.is_empty() => {
            Err("defines no hasPath or shortestDistance or findShortestWay; a \
            program that reads standard input is judged with `check -- COMMAND`"
                .to_owned())
        }
        (Some(wanted), names) if methods.is_empty() => {
            Err(format!("defines {names}, and no {}", wanted.method()))
        }
        (None, names) if defined.len() > 1 => {
            Err(format!("defines {names}; say which to judge with --problem 490, 499 or 505"))
        }
        _ => Ok(methods),
    }
}
