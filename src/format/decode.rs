//! Bytes to text.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::limits::{MAX_INPUT, too_long};

/// Reads UTF-8, or what a byte-order mark announces. `expected` is the length, if it is known.
/// Binary data and input past [`MAX_INPUT`] are refused as soon as they show.
pub fn decode(source: impl Read, expected: Option<u64>) -> io::Result<String> {
    let too_long = || io::Error::other(too_long());
    let expected =
        usize::try_from(expected.unwrap_or(0)).ok().filter(|&length| length <= MAX_INPUT);
    let mut bytes = Vec::with_capacity(expected.ok_or_else(too_long)? + 1);
    let mut decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(source, vec![0; 1 << 16])?;
    loop {
        let known = bytes.len();
        if decoder.by_ref().take(1 << 18).read_to_end(&mut bytes)? == 0 {
            return String::from_utf8(bytes).map_err(io::Error::other);
        } else if memchr::memchr(0, &bytes[known..]).is_some() {
            return Err(io::Error::other(
                "it is binary data, not text; save the maze as UTF-8 text",
            ));
        } else if bytes.len() > MAX_INPUT {
            return Err(too_long());
        }
    }
}
