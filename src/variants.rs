//! The variants of an enum as an array.

use strum::VariantArray;

/// All of them, in the order in which they are declared. A wrong `N` does not compile.
pub const fn all<T: VariantArray + Copy, const N: usize>() -> [T; N] {
    assert!(T::VARIANTS.len() == N);
    *T::VARIANTS.first_chunk().expect("the length was checked")
}
