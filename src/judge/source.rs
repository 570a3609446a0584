//! A solution's file, and the method in it that is to be judged.

use std::path::{Path, PathBuf};

use regex::Captures;
use strum::VariantArray;

use super::languages::{LANGUAGES, Language};
use super::method::{Method, pattern};
use super::problem::Question;
use super::program::CheckError;

pub struct Source {
    /// The file's name, less what a compiler's command line or an `#include` would trip over.
    pub name: String,
    pub(super) folder: PathBuf,
    pub(super) language: &'static Language,
    pub(super) method: Method,
    pub(super) text: String,
    /// The text with blanks for its comments and literals, byte for byte.
    pub(super) code: String,
}

impl Source {
    /// Finds the language by the file's name, and the problem by the method's unless one is `wanted`.
    pub fn new(path: &Path, text: &str, wanted: Option<Question>) -> Result<Source, CheckError> {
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
        let method =
            choose(methods, wanted).map_err(|why| CheckError::because(format!("{name} {why}")))?;
        let folder = std::path::absolute(path).unwrap_or_default().with_file_name("");
        let name = format!("{}.{extension}", stem.trim_start_matches(['-', '_', '.']));
        Ok(Source { name, folder, language, method, text, code })
    }

    pub fn question(&self) -> Question {
        self.method.question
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

fn choose(mut methods: Vec<Method>, wanted: Option<Question>) -> Result<Method, String> {
    methods.retain(|method| wanted.is_none_or(|wanted| wanted == method.question));
    // One with other parameters is a helper that happens to have such a name.
    if methods.iter().any(Method::takes_a_case) {
        methods.retain(Method::takes_a_case);
    }
    let names = |is_listed: &dyn Fn(Question) -> bool, and: &str| {
        let listed = Question::VARIANTS.iter().filter(|&&question| is_listed(question));
        Vec::from_iter(listed.map(|question| question.method())).join(and)
    };
    if methods.iter().any(|method| method.question != methods[0].question) {
        let defined =
            names(&|question| methods.iter().any(|own| own.question == question), " and ");
        return Err(format!(
            "defines {defined}; say which to judge with --problem 490, 499 or 505"
        ));
    }
    let missing = names(&|question| wanted.is_none_or(|wanted| wanted == question), " or ");
    methods.into_iter().min_by_key(|method| method.owner() != Some("Solution")).ok_or(format!(
        "defines no {missing}; a program that reads standard input is judged with `check -- COMMAND`"
    ))
}
