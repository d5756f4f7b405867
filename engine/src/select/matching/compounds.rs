//! Names of several words, such as `next-themes`, of which a term must not take only a piece.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use crate::catalog::Role;
use crate::input::words::words;

/// They make an adjective of what stands before the hyphen, as in "server action-based".
const SUFFIXES: [&str; 9] = ["like", "style", "only", "side", "aware", "friendly", "specific", "ready", "js"];

/// A longer one is no name, and would be slow to look for.
const WORDS: RangeInclusive<usize> = 2..=8;

pub(super) struct Compounds<'t> {
    text: &'t str,
    /// Most prompts hold no term that could cut one.
    all: OnceCell<Vec<Compound>>,
}

struct Compound {
    words: Vec<String>,
    /// A package such as `@scope/name`.
    is_scoped: bool,
}

impl<'t> Compounds<'t> {
    pub fn of(text: &'t str) -> Self {
        Self { text, all: OnceCell::new() }
    }

    /// Whether a term that takes `count` words from `start` on has only a piece of one.
    pub fn is_cut_by(&self, role: Role, words: &[String], start: usize, count: usize) -> bool {
        match role {
            Role::Name(_) => self.is_inside_a_package(words, start),
            Role::ShortName(_) | Role::Phrase(_) | Role::AllOf(..) => {
                count > 1 && self.starts_at(&words[start + count - 1..])
            }
            _ => false,
        }
    }

    /// As `next` does in "upgrade next-themes".
    fn starts_at(&self, words: &[String]) -> bool {
        let is_suffix = |word: &str| word.ends_with("ed") || SUFFIXES.contains(&word);
        self.all().any(|it| words.starts_with(&it.words) && !is_suffix(&it.words[1]))
    }

    /// As `ai` does in `@anthropic-ai/sdk`.
    fn is_inside_a_package(&self, words: &[String], at: usize) -> bool {
        self.all().filter(|it| it.is_scoped).any(|it| {
            ((at + 1).saturating_sub(it.words.len())..at).any(|start| words[start..].starts_with(&it.words))
        })
    }

    fn all(&self) -> impl Iterator<Item = &Compound> {
        let compound = |token: &str| {
            let is_scoped = token.starts_with('@') && token.contains('/');
            let rest = token.trim_start_matches(char::is_alphabetic).strip_prefix(['-', '.']);
            let is_joined = token.starts_with(char::is_alphabetic)
                && rest.is_some_and(|it| it.starts_with(char::is_alphabetic));
            let words =
                (is_scoped || is_joined).then(|| words(token)).filter(|it| WORDS.contains(&it.len()))?;
            Some(Compound { words, is_scoped })
        };
        let tokens = || self.text.split(|c: char| !c.is_ascii_alphanumeric() && !"@/-.".contains(c));
        self.all.get_or_init(|| tokens().filter_map(compound).collect()).iter()
    }
}
