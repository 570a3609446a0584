//! Going over many bytes at once.

/// Sets a bit in `words` for each byte that `is_wall`, 64 at a time.
#[inline]
pub(super) fn pack(cells: &[u8], words: &mut [u64], is_wall: impl Fn(u8) -> bool) {
    let (whole, rest) = cells.as_chunks::<64>();
    let mut last = [b'.'; 64];
    last[..rest.len()].copy_from_slice(rest);
    for (word, chunk) in words.iter_mut().zip(whole.iter().chain([&last])) {
        let flags = chunk.map(|cell| u8::from(is_wall(cell)));
        // The product gathers the lowest bits of eight bytes in its top byte.
        let gather =
            |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        *word = flags.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | gather(eight));
    }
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
    fn packing_sets_the_bit_of_each_wall_and_no_other() {
        for wall in 0..130 {
            let (mut cells, mut words, mut expected) = ([b'.'; 130], [0; 3], [0; 3]);
            (cells[wall], expected[wall / 64]) = (b'#', 1 << (wall % 64));
            pack(&cells, &mut words, |cell| cell == b'#');
            assert_eq!(words, expected);
        }
    }
}
