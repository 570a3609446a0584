//! Finding the judges' methods in source code, without parsing it.

use regex::Regex;
use strum::VariantArray;

use super::problem::AnswerKind;

const NAMES: &str = "(?i:has_?path|shortest_?distance|find_?shortest_?way)";
const SCOPE: &str = r"\b(class|struct|namespace|interface|enum|impl|mod)\s+(\w+)";

pub(super) struct Method {
    pub question: AnswerKind,
    /// As it is spelt in the file.
    pub name: String,
    /// Where its name begins in the file.
    pub offset: usize,
    pub parameters: Vec<String>,
    /// The named blocks round it, the outermost first.
    pub scopes: Vec<CodeBlock>,
}

pub(super) struct CodeBlock {
    pub name: String,
    /// Whether it is a class or the like, and no mere namespace.
    pub is_type: bool,
}

/// Compiles a pattern of our own.
pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the tests compile every pattern")
}

impl Method {
    /// Every match of a pattern in which `NAME` stands for the names. `code` has no comments or
    /// literals.
    pub fn all(code: &str, definition: &str) -> Vec<Method> {
        let [definition, names, scope] =
            [&definition.replace("NAME", NAMES), NAMES, SCOPE].map(pattern);
        let method = |whole: regex::Match| {
            let name = names.find_at(code, whole.start())?;
            let camel = name.as_str().replace('_', "");
            let is_its = |own: &&AnswerKind| own.method().eq_ignore_ascii_case(&camel);
            Some(Method {
                question: *AnswerKind::VARIANTS.iter().find(is_its)?,
                name: name.as_str().to_owned(),
                offset: name.start(),
                parameters: parameters(code[name.end()..].split_once('(')?.1),
                scopes: scopes(&code[..name.start()], &scope),
            })
        };
        definition.find_iter(code).filter_map(method).collect()
    }

    /// The class that it belongs to.
    pub fn owner(&self) -> Option<&str> {
        self.scopes.last().filter(|scope| scope.is_type).map(|scope| &*scope.name)
    }

    /// The names of its scopes, joined.
    pub fn path(&self, separator: &str) -> String {
        Vec::from_iter(self.scopes.iter().map(|scope| &*scope.name)).join(separator)
    }

    pub fn takes_self(&self) -> bool {
        self.parameters.first().is_some_and(|first| first.ends_with("self"))
    }

    /// Whether it takes a maze, a start and a goal.
    pub fn takes_a_case(&self) -> bool {
        self.parameters.len() - usize::from(self.takes_self()) == 3
    }
}

/// Splits what follows an opening bracket at its outermost commas.
fn parameters(rest: &str) -> Vec<String> {
    let (mut all, mut depth, mut first) = (Vec::new(), 0, 0);
    for (index, symbol) in rest.char_indices() {
        match symbol {
            '(' | '[' | '<' => depth += 1,
            ',' | ')' if depth == 0 => {
                all.push(rest[first..index].trim().to_owned());
                first = index + 1;
                if symbol == ')' {
                    break;
                }
            }
            ')' | ']' | '>' => depth -= 1,
            _ => {}
        }
    }
    all.retain(|parameter| !parameter.is_empty());
    all
}

/// The named blocks that are still open at the end of some code.
fn scopes(before: &str, scope: &Regex) -> Vec<CodeBlock> {
    let mut open = Vec::new();
    for piece in before.split_inclusive(['{', '}', ';']) {
        if piece.ends_with('{') {
            open.push(piece);
        } else if piece.ends_with('}') {
            open.pop();
        }
    }
    // Without braces, an indented method belongs to the last class above it.
    let is_indented = before.rsplit('\n').next().is_some_and(|line| line.starts_with([' ', '\t']));
    if open.is_empty() && is_indented && before.trim_end().ends_with("def") {
        open.push(before);
    }
    let named = open.into_iter().filter_map(|heading| scope.captures_iter(heading).last());
    let is_type = |keyword: &str| !["namespace", "mod"].contains(&keyword);
    named
        .map(|found| CodeBlock { name: found[2].to_owned(), is_type: is_type(&found[1]) })
        .collect()
}
