//! Flags whose value is one of an enum's variants.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

pub trait Choice: VariantArray + Copy + Into<&'static str> + Send + Sync {}

impl<T: VariantArray + Copy + Into<&'static str> + Send + Sync> Choice for T {}

/// Takes any variant by its name.
pub fn any<T: Choice>() -> impl TypedValueParser<Value = T> {
    described(|_| Some(""))
}

/// Takes the variants that have a description, which may be empty.
pub fn described<T: Choice>(
    describe: fn(T) -> Option<&'static str>,
) -> impl TypedValueParser<Value = T> {
    let value = |&variant: &T| {
        let (value, help) = (PossibleValue::new(variant.into()), describe(variant)?);
        Some(if help.is_empty() { value } else { value.help(help) })
    };
    PossibleValuesParser::new(T::VARIANTS.iter().filter_map(value)).try_map(|name| {
        T::VARIANTS.iter().copied().find(|&variant| variant.into() == name).ok_or("no such value")
    })
}
