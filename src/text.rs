//! Text for people to read.

/// The text with a blank for each character that could steer a terminal or break a line.
pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(steers, " ")
}

/// `1 roll`, `2 rolls`.
pub fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// The start of a text, cut to a length that suits a message.
pub fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(24)]
}

/// The length of a route: `12 in 7 rolls`.
pub fn route_length(distance: u32, rolls: usize) -> String {
    format!("{distance} in {}", count(rolls, "roll"))
}
