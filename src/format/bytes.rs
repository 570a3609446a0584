//! Going over many bytes at once.

/// A bit for each byte that equals `wanted`, the first lowest.
#[inline(always)]
pub(super) fn matches(bytes: &[u8; 64], wanted: u8) -> u64 {
    let flags = bytes.map(|byte| u8::from(byte == wanted));
    // The product gathers the lowest bits of eight bytes in its top byte.
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | gather(eight))
}

/// Whether every byte passes a test. Not stopping early lets the compiler test many at once.
#[inline]
pub(super) fn all(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes.chunks(256).all(|chunk| chunk.iter().fold(true, |all, &byte| all & test(byte)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matching_sets_the_bit_of_each_match_and_no_other() {
        for place in 0..64 {
            let mut bytes = [b'.'; 64];
            bytes[place] = b'#';
            assert_eq!([b'#', b'.'].map(|byte| matches(&bytes, byte)), [1 << place, !(1 << place)]);
        }
    }
}
