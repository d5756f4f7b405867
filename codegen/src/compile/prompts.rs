//! Indexes the terms of every skill's prompt signals.

use std::collections::{BTreeMap, BTreeSet};

use vercel_plugin_engine::catalog::table::Table;
use vercel_plugin_engine::catalog::{Bytes, Group, Hosting, PromptIndex, Role, SkillId, TermUse};
use vercel_plugin_engine::input::words::{
    MIN_CORRECTED_WORD, is_identifier, short_key, shortened_keys, term_key, words,
};

use super::{Sources, excerpts, lexicon, perfect_map};
use crate::diagnostics::{Report, Text};
use crate::schema::skill::SkillFile;

struct Terms<'r> {
    report: &'r Report,
    uses: BTreeMap<u64, Vec<TermUse>>,
    longest: usize,
    vocabulary: BTreeSet<String>,
}

pub(super) fn index(sources: &Sources<'_>) -> PromptIndex {
    let mut terms =
        Terms { report: sources.report, uses: BTreeMap::new(), longest: 0, vocabulary: BTreeSet::new() };
    let stack = &sources.settings.stack;
    terms.add(&stack.brands, Role::Brand);
    let hosts: Vec<Text> =
        stack.brands.iter().filter(|it| !stack.portable.contains(&it.value)).copied().collect();
    terms.add(&hosts, Role::Host(Hosting::Ours));
    terms.add(&stack.other_brands, Role::Host(Hosting::Other));
    sources.settings.occasions.iter().for_each(|it| terms.add(&it.phrases, Role::Start));
    sources.each().for_each(|(id, file)| terms.add_skill(id, file));
    let (spellings, vocabulary) = spellings(&terms.vocabulary);
    PromptIndex {
        terms: perfect_map(terms.uses.into_iter().map(|(key, uses)| (key, &*uses.leak())).collect()),
        longest_term: terms.longest,
        spellings,
        vocabulary,
        lexicon: lexicon::build(sources),
        glossary: glossary(sources),
    }
}

fn glossary(sources: &Sources<'_>) -> &'static [(&'static str, &'static str)] {
    let mut entries = Vec::new();
    for (word, english) in &sources.settings.glossary {
        if word.value.starts_with(char::is_alphabetic) {
            entries.push((&*word.value.to_lowercase().leak(), *english));
        } else {
            sources.report.fault(word.span, "this word matches nothing", "start it with a letter");
        }
    }
    entries.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
    entries.leak()
}

fn group(index: u16, terms: &[Text]) -> Group {
    let distinct: BTreeSet<_> = terms.iter().map(|term| term_key(&words(term.value))).collect();
    Group { index, size: u16::try_from(distinct.len()).unwrap_or(u16::MAX) }
}

impl Terms<'_> {
    fn add_skill(&mut self, id: SkillId, file: &SkillFile) {
        let signals = &file.metadata.signals;
        self.add(&signals.names, Role::Name(id));
        for term in &signals.short_names {
            let role = if term.value.starts_with('!') { Role::OtherSense(id) } else { Role::ShortName(id) };
            self.add(&[*term], role);
        }
        self.add(&signals.phrases, Role::Phrase(id));
        self.add(&signals.any_of, Role::AnyOf(id));
        self.add(&signals.none_of, Role::NoneOf(id));
        for (index, terms) in (0..=u16::MAX).zip(&signals.all_of) {
            self.add(terms, Role::AllOf(id, group(index, terms)));
        }
        for (excerpt, numbers) in excerpts::numbered(&file.metadata.excerpts) {
            for (index, terms) in numbers.into_iter().zip(&excerpt.groups) {
                self.add(terms, Role::Excerpt(id, group(index, terms)));
            }
        }
        if !file.metadata.has_triggers() && !words(file.name.value).is_empty() {
            self.add(&[file.name], Role::Phrase(id));
        }
    }

    fn add(&mut self, terms: &[Text], role: Role) {
        for term in terms {
            let words = words(term.value);
            let Some(key) = term_key(&words) else {
                self.report.fault(
                    term.span,
                    "this term matches nothing",
                    "terms are words in a script that uses spaces",
                );
                continue;
            };
            // Two spellings of one term must not score twice.
            let uses = self.uses.entry(key).or_default();
            let is_same = |known: &TermUse| match (known.role, role) {
                (Role::Name(named), Role::Phrase(id) | Role::ShortName(id)) => named == id,
                _ => known.role == role,
            };
            match uses.iter_mut().find(|it| is_same(it)) {
                Some(known) if is_identifier(known.term) => known.term = term.value,
                Some(_) => {}
                None => uses.push(TermUse { term: term.value, role }),
            }
            self.longest = self.longest.max(words.len());
            self.vocabulary.extend(words.into_iter().filter(|word| word.len() >= MIN_CORRECTED_WORD));
        }
    }
}

/// Two words are one slip apart only if they agree once a letter is left out of either or both.
fn spellings(words: &BTreeSet<String>) -> (Table, &'static str) {
    let (mut places, mut vocabulary) = (BTreeMap::new(), String::new());
    for word in words {
        let place = vocabulary.len()..vocabulary.len() + word.len();
        vocabulary += word;
        for key in shortened_keys(word).chain([short_key(&[word])]) {
            places.entry(key).or_insert_with(|| place.clone());
        }
    }
    (Table(Bytes(Table::serialize(&Vec::from_iter(places)).leak())), vocabulary.leak())
}
