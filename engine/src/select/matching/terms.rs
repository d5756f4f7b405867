//! Finds the catalog's terms among a prompt's words, and judges each by its neighbours.

use super::compounds::Compounds;
use super::import_triggers;
use super::languages::is_genitive;
use crate::catalog::{Catalog, PromptIndex, Role, Strength, Target, TermUse, Trigger};
use crate::input::words::{is_identifier, term_key, term_keys};

/// The most words that a product's name has after its maker's.
const MAX_PRODUCT_WORDS: usize = 3;
/// Two words may spell so short a term by chance: "in p" is not `inp`.
const SHORT_TERM: usize = 4;
const PROJECT_NOUNS: &str = "app application project site website repo codebase monorepo";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mention {
    pub term: &'static str,
    pub role: Role,
    /// A name that only says where the work is, as in "in our ... app" and "in our app that uses ...".
    pub is_setting: bool,
}

/// `words` are those of `text`.
pub(super) fn mentions(index: &PromptIndex, text: &str, words: &[String]) -> Vec<Mention> {
    let (mut found, compounds) = (Vec::new(), Compounds::of(text));
    for start in 0..words.len() {
        for (uses, count) in terms_at(index, &words[start..]) {
            let (before, after) = (&words[..start], &words[start + count..]);
            let mention = |&TermUse { term, role }| {
                let is_name = matches!(role, Role::Name(_) | Role::ShortName(_));
                let is_void = match role {
                    Role::Brand | Role::Host(_) => is_refused(before),
                    _ if is_name => is_set_aside(before) || is_only_its_name(after),
                    _ => is_brand(uses) && is_refused(before),
                };
                let is_whole =
                    (count == 1 || !is_one_word(term)) && !compounds.is_cut_by(role, words, start, count);
                (is_whole && !is_void && !is_count(before, &words[start..start + count], after)).then_some(
                    Mention {
                        term,
                        role,
                        is_setting: is_name
                            && (is_setting(before, after)
                                || describes_the_app(before)
                                || (is_brand(uses) && is_place(before))),
                    },
                )
            };
            found.extend(uses.iter().filter_map(mention));
        }
        if is_genitive(&words[start]) {
            found.extend(maker_first(index, &words[..start], &words[start + 1..]));
        }
    }
    found
}

fn is_one_word(term: &str) -> bool {
    is_identifier(term) || (term.len() <= SHORT_TERM && !term.contains([' ', '.', '/']))
}

fn is_brand(uses: &[TermUse]) -> bool {
    uses.iter().any(|it| it.role == Role::Brand)
}

/// Each term that the words start with, and how many of them it takes.
fn terms_at(index: &PromptIndex, words: &[String]) -> impl Iterator<Item = (&'static [TermUse], usize)> {
    let keys = term_keys(words).take(index.longest_term + 1).zip(1..);
    keys.filter_map(|(key, count)| Some((*index.terms.get(&key)?, count)))
}

/// Reads "PRODUCT de MAKER" as "MAKER PRODUCT".
fn maker_first(index: &PromptIndex, before: &[String], after: &[String]) -> Vec<Mention> {
    let Some((_, count)) = terms_at(index, after).find(|(uses, _)| is_brand(uses)) else { return Vec::new() };
    let reordered = |length: usize| {
        index.terms.get(&term_key(&[&after[..count], &before[before.len().checked_sub(length)?..]].concat())?)
    };
    let uses = (1..=MAX_PRODUCT_WORDS).filter_map(reordered).flat_map(|it| it.iter());
    uses.map(|&TermUse { term, role }| Mention { term, role, is_setting: false }).collect()
}

/// A package with a scope or a version is a name, as it is in an import.
pub(super) fn packages(catalog: &'static Catalog, text: &str) -> Vec<Mention> {
    const TAGS: [&str; 6] = ["latest", "canary", "beta", "next", "rc", "alpha"];
    if !text.contains('@') {
        return Vec::new();
    }
    let tokens = text.split(|c: char| !c.is_ascii_alphanumeric() && !"@/-_.^~".contains(c));
    let specifiers = tokens.filter_map(|token| {
        let (name, version) = token.trim_end_matches('.').rsplit_once('@')?;
        let is_version =
            version.starts_with(|c: char| c.is_ascii_digit() || "^~".contains(c)) || TAGS.contains(&version);
        if name.is_empty() { Some(token.trim_end_matches('.')) } else { is_version.then_some(name) }
    });
    let triggers = import_triggers(catalog, specifiers.map(Into::into), |_| false);
    let mention = |trigger: &Trigger| {
        let Target::Skill(id) = trigger.target else { return None };
        let role = if trigger.strength == Strength::Naming { Role::Name(id) } else { Role::Phrase(id) };
        Some(Mention { term: trigger.source, role, is_setting: false })
    };
    triggers.into_iter().filter_map(mention).collect()
}

/// Whether the words before a brand turn it down, as in "we do not use ..." and "without ...".
fn is_refused(before: &[String]) -> bool {
    let links = "use using want need on to a hosted host deploying longer of from";
    let last = before.iter().rev().take(4).find(|word| !is_among(word, links));
    last.is_some_and(|word| is_among(word, "not no never without instead away"))
}

/// Narrower than for a brand, since "it is not using ..." is a complaint about the product.
fn is_set_aside(before: &[String]) -> bool {
    const CUES: [&str; 8] = [
        "unlike",
        "rather than",
        "instead of",
        "nothing to do with",
        "not about",
        "do not use",
        "do not want",
        "do not need",
    ];
    CUES.iter().any(|cue| {
        let mut words = before.iter().rev();
        cue.rsplit(' ').all(|expected| words.next().is_some_and(|word| word == expected))
    })
}

/// As in "the next 15 results", where the number is no version.
fn is_count(before: &[String], term: &[String], after: &[String]) -> bool {
    const OF_VERSIONS: &str = "upgrade migration release build docs doc way api router branch codemod";
    matches!(term, [word, number] if word == "next" && number.parse::<u32>().is_ok())
        && before.last().is_some_and(|word| word == "the")
        && !after.first().is_some_and(|word| is_among(word, OF_VERSIONS) || is_among(word, PROJECT_NOUNS))
}

fn is_only_its_name(after: &[String]) -> bool {
    after.first().is_some_and(|word| is_among(word, "logo badge sticker conf conference meetup engineer"))
}

fn is_setting(before: &[String], after: &[String]) -> bool {
    let noun = after.iter().find(|word| !word.starts_with(|c: char| c.is_ascii_digit()));
    let is_router = after.iter().take(3).any(|word| word == "router");
    let exists = match before {
        [.., verb, article] if is_among(article, "a an") => is_among(verb, "is in have"),
        [.., word] => is_among(word, "our my thi the"),
        [] => false,
    };
    exists && noun.is_some_and(|word| is_among(word, PROJECT_NOUNS)) && !is_router
}

/// Whatever is done on the stack is done "in" its framework.
fn is_place(before: &[String]) -> bool {
    before.last().is_some_and(|word| is_among(word, "in for"))
}

fn describes_the_app(before: &[String]) -> bool {
    let mut words = before.iter().rev().peekable();
    let is_linked = words.next_if(|word| is_among(word, "with using use")).is_some();
    words.next_if(|word| is_among(word, "that which"));
    is_linked
        && words.next().is_some_and(|word| is_among(word, PROJECT_NOUNS))
        && words.take(MAX_PRODUCT_WORDS + 1).any(|word| is_among(word, "our my thi"))
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}
