//! The characters and tokens of a text of numbers.

use crate::format::bytes::all;
use crate::format::case::EndMarker;
use crate::format::lines::is_blank;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    Token,
    Blank,
    Quote,
    Comma,
    Semicolon,
    Break,
    Open,
    Close,
    Assign,
    CommentMark,
    Other,
}

/// The class of the character at the head of a text, and its length.
#[inline]
pub(super) fn classify(text: &str) -> Option<(Class, usize)> {
    let c = match *text.as_bytes().first()? {
        byte if byte.is_ascii() => char::from(byte),
        _ => text.chars().next()?,
    };
    let class = match c {
        '0'..='9' | 'a'..='z' | 'A'..='Z' | '_' | '.' | '-' | '+' => Class::Token,
        '\r' if text.starts_with("\r\n") => return Some((Class::Break, 2)),
        '\r' | '\n' => Class::Break,
        ' ' | '\t' | '|' | '\\' => Class::Blank,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Class::Quote,
        ',' | '，' | '、' => Class::Comma,
        ';' | '；' => Class::Semicolon,
        '[' | '(' | '{' | '（' | '【' | '［' => Class::Open,
        ']' | ')' | '}' | '）' | '】' | '］' => Class::Close,
        '=' | ':' | '：' | '＝' => Class::Assign,
        '#' | '/' | '*' | '>' | '%' => Class::CommentMark,
        c if is_blank(c) => Class::Blank,
        _ => Class::Other,
    };
    Some((class, c.len_utf8()))
}

/// The number or word at the head of a text.
#[inline]
pub(super) fn token(text: &str) -> &str {
    let in_token =
        |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'-' | b'+');
    &text[..text.bytes().position(|byte| !in_token(byte)).unwrap_or(text.len())]
}

pub(super) enum Value {
    Number(f64),
    Letter,
}

#[inline]
pub(super) fn value(token: &str) -> Option<Value> {
    match *token.as_bytes() {
        [digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', b'.', b'0'] => {
            Some(Value::Number((digit - b'0').into()))
        }
        [letter] if EndMarker::is_letter(letter) => Some(Value::Letter),
        [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..] => token.parse().ok().map(Value::Number),
        _ => None,
    }
}

/// Whether a token can be a row with no separators.
pub(super) fn is_packed(token: &str) -> bool {
    let bytes = token.as_bytes();
    bytes.len() > 1
        && all(bytes, |byte| byte.is_ascii_digit() | EndMarker::is_letter(byte))
        && bytes.iter().any(u8::is_ascii_digit)
}
