//! The terms and the lexical index by which a prompt finds skills.

use super::table::Table;
use super::{Bytes, SkillId};

#[derive(Debug)]
pub struct PromptIndex {
    /// Keyed by `words::term_key`.
    pub terms: phf::Map<u64, &'static [TermUse]>,
    pub longest_term: usize,
    /// From a word with one letter left out to the word's place in `vocabulary`.
    pub spellings: Table,
    pub vocabulary: &'static str,
    pub lexicon: Lexicon,
    /// Words of other languages with their English, the longest first.
    pub glossary: &'static [(&'static str, &'static str)],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TermUse {
    pub term: &'static str,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Names the stack.
    Brand,
    /// Says where the app runs.
    Host(Hosting),
    /// Asks for a new app.
    Start,
    Name(SkillId),
    /// An everyday word, which is a name in a project that uses the product.
    ShortName(SkillId),
    /// Shows that a short name has its everyday sense.
    OtherSense(SkillId),
    Phrase(SkillId),
    AllOf(SkillId, Group),
    AnyOf(SkillId),
    NoneOf(SkillId),
    /// Scores nothing. With the rest of its group, it chooses an excerpt of a skill that comes anyway.
    Excerpt(SkillId, Group),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hosting {
    Ours,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub index: u16,
    pub size: u16,
}

/// The index of the lexical fallback. Its classes are the skills, then everyday requests.
#[derive(Debug)]
pub struct Lexicon {
    /// From a feature to its place in `postings`.
    pub features: Table,
    /// Four bytes each, little-endian: a class, and a weight in thousandths.
    pub postings: Bytes,
    /// Without everyday requests the index is too unsure to add a skill to those that signals brought.
    pub has_everyday: bool,
}
