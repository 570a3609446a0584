//! What the symbols of a text stand for.

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

use super::cell_kind::CellKind;
use super::error::ReadError;

/// Symbols with their kinds, written as in `floor=1,space wall=2,-1`. A symbol is a character or
/// a number of any length.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(String, CellKind)>);

/// The symbols that a legend can only name.
const NAMED: [(&str, &str); 2] = [("space", " "), ("comma", ",")];

/// Asks for a character to be drawn as an emoji. It is no part of a symbol.
pub(super) const VARIATION_SELECTOR: char = '\u{fe0f}';

const MOST_SYMBOLS: usize = 1000;

impl Legend {
    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The kind that it gives a symbol.
    pub fn get(&self, symbol: &str) -> Option<CellKind> {
        self.entries().find(|&(own, _)| own == symbol).map(|(_, kind)| kind)
    }

    /// Gives a symbol a kind, in place of any that it had.
    pub fn set(&mut self, symbol: &str, kind: CellKind) {
        self.0.retain(|(own, _)| own != symbol);
        self.0.push((symbol.to_owned(), kind));
    }

    /// The first symbol of a kind.
    pub fn symbol_for(&self, kind: CellKind) -> Option<&str> {
        self.entries().find(|&(_, own)| own == kind).map(|(symbol, _)| symbol)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (&str, CellKind)> {
        self.0.iter().map(|(symbol, kind)| (symbol.as_str(), *kind))
    }

    /// How a legend spells a symbol.
    pub(crate) fn spell(symbol: &str) -> &str {
        NAMED.iter().find(|&&(_, named)| named == symbol).map_or(symbol, |&(name, _)| name)
    }
}

impl FromStr for Legend {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Legend, ReadError> {
        let mut legend = Legend::default();
        for entry in text.replace(VARIATION_SELECTOR, "").split_whitespace() {
            let (kind, symbols) = entry.split_once('=').unwrap_or((entry, ""));
            let kind = kind.parse().map_err(|_| {
                let kinds: Vec<String> =
                    CellKind::VARIANTS.iter().map(ToString::to_string).collect();
                let kinds = kinds.join(", ");
                ReadError::new(format!(
                    "`{kind}` is no kind of cell; the kinds are {kinds}, as in wall=X"
                ))
            })?;
            for word in symbols.split(',') {
                let symbol =
                    NAMED.iter().find(|&&(name, _)| name == word).map_or(word, |named| named.1);
                let fault = match legend.get(symbol) {
                    _ if symbol.is_empty() => {
                        format!("`{entry}` lacks a symbol; write `space` and `comma` by name")
                    }
                    Some(other) if other != kind => {
                        format!("`{word}` cannot be both {other} and {kind}")
                    }
                    _ if legend.0.len() == MOST_SYMBOLS => {
                        format!("a legend has at most {MOST_SYMBOLS} symbols")
                    }
                    _ => {
                        legend.set(symbol, kind);
                        continue;
                    }
                };
                return Err(ReadError::new(fault));
            }
        }
        Ok(legend)
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |&kind: &CellKind| {
            let own = self.entries().filter(|&(_, own)| own == kind);
            let symbols: Vec<&str> = own.map(|(symbol, _)| Legend::spell(symbol)).collect();
            (!symbols.is_empty()).then(|| format!("{kind}={}", symbols.join(",")))
        };
        f.write_str(&CellKind::VARIANTS.iter().filter_map(entry).collect::<Vec<_>>().join(" "))
    }
}
