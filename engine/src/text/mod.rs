//! Helpers for text that every layer uses.

pub mod json;
pub mod markdown;
pub mod scan;

use std::borrow::Cow;
use std::fmt::Write as _;
use std::hash::Hasher;

/// Honours a byte order mark and replaces what is not valid.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The same on every machine and in every release, so it may name stored things.
pub fn stable_hash(parts: &[&[u8]]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    for part in parts {
        hasher.write(part);
        hasher.write_u8(0xff);
    }
    hasher.finish()
}

pub fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

pub fn tail(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}

/// Makes a path or a name safe to quote to a model: one short line that cannot open or close a
/// comment, a tag or a code span.
pub fn escape(text: &str) -> String {
    const SHOWN_BYTES: usize = 100;
    let end = tail(text, SHOWN_BYTES);
    let mut shown = String::from(if end.len() < text.len() { "..." } else { "" });
    for c in end.chars() {
        if c.is_alphanumeric() || " ._-/@()[]+~$=,".contains(c) {
            shown.push(c);
        } else {
            for byte in c.encode_utf8(&mut [0; 4]).bytes() {
                let _ = write!(shown, "%{byte:02X}");
            }
        }
    }
    shown
}

/// The likeliest spelling among `known`, if any is close.
pub fn nearest<'k>(asked: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    let asked = asked.to_lowercase();
    let likeness = |name: &str| {
        let contains = if asked.len() > 2 && name.contains(&asked) { 0.3 } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&asked, &name.to_lowercase()) + contains
    };
    let scored =
        known.into_iter().map(|name| (likeness(name), name)).filter(|(likeness, _)| *likeness >= 0.5);
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}
