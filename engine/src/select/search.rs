//! Answers a question with the sections of the catalog that fit it best, ranked by BM25.
//!
//! There is no index: a section's text depends on the project's versions, and only what a person or a
//! model asks for is searched.

use super::evidence::own_evidence;
use super::matching::{DEFAULT_THRESHOLD, english_words, prompt};
use super::{Edition, Place};
use crate::catalog::{Catalog, Page, SkillId};
use crate::input::features::stems;
use crate::limits::REQUEST_END_BYTES;
use crate::project::Project;
use crate::text::head;
use crate::text::markdown::headings;

const SATURATION: f32 = 1.2;
const LENGTH_WEIGHT: f32 = 0.35;
/// A word in a heading or a page's name counts as so many in the text.
const HEADING_WEIGHT: usize = 3;
/// For the sections of a skill that the question would bring as a prompt, or that the project uses.
const SUBJECT_BOOST: f32 = 1.4;
const IN_USE_BOOST: f32 = 1.15;
/// The share of a question's weight that a section must hold to be an answer at all.
const MIN_COVERAGE: f32 = 0.5;
/// The share of the best score that a further section needs.
const MIN_SHARE: f32 = 0.6;
const MAX_SECTIONS: usize = 3;
/// Leaves a place for another reading of the question.
const MAX_OF_ONE_SKILL: usize = 2;
/// A shorter section, such as a list of links, answers nothing by itself.
const MIN_SECTION_BYTES: usize = 400;
/// The most letters by which a word may go on after a stem.
const MAX_ENDING: usize = 5;

/// A part of a page, from one heading to another.
#[derive(Debug)]
pub struct Section {
    pub skill: Option<SkillId>,
    /// `None` for a skill's body.
    pub topic: Option<&'static str>,
    pub text: String,
}

/// Best first. `within` limits the search to one skill.
pub fn search(
    catalog: &'static Catalog,
    project: &Project<'_>,
    edition: &Edition<'_>,
    question: &str,
    within: Option<SkillId>,
) -> Vec<Section> {
    let question = head(question, REQUEST_END_BYTES);
    let stems = stems(&english_words(&catalog.prompts, question));
    let sections = sections(catalog, edition, within);
    let counts: Vec<Vec<usize>> = sections.iter().map(|it| it.counts(catalog, &stems)).collect();
    let total = sections.len() as f32;
    let rarity = |stem: usize| {
        let holders = counts.iter().filter(|it| it[stem] > 0).count() as f32;
        ((total - holders + 0.5) / (holders + 0.5)).ln_1p()
    };
    let rarities: Vec<f32> = (0..stems.len()).map(rarity).collect();
    let usual_length = sections.iter().map(|it| it.text.len()).sum::<usize>() as f32 / total;
    let subjects = prompt(catalog, project, question, DEFAULT_THRESHOLD).hits;

    let score = |(section, counts): (Section, &Vec<usize>)| {
        let held = || counts.iter().zip(&rarities).filter(|(count, _)| **count > 0);
        let is_subject = subjects.iter().any(|hit| Some(hit.skill) == section.skill);
        let needed = if is_subject { MIN_COVERAGE / 2.0 } else { MIN_COVERAGE };
        if held().map(|it| it.1).sum::<f32>() <= needed * rarities.iter().sum::<f32>() {
            return None;
        }
        let damping = SATURATION * (1.0 + LENGTH_WEIGHT * (section.text.len() as f32 / usual_length - 1.0));
        let fit: f32 = held().map(|(count, rarity)| rarity * *count as f32 / (*count as f32 + damping)).sum();
        let is_used = section
            .skill
            .is_some_and(|id| own_evidence(catalog, project, id, &Place::of_prompt(project)).is_some());
        let boosts = [(is_subject, SUBJECT_BOOST), (is_used, IN_USE_BOOST)];
        Some((fit * boosts.iter().filter(|it| it.0).map(|it| it.1).product::<f32>(), section))
    };
    let mut scored: Vec<_> = sections.into_iter().zip(&counts).filter_map(score).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = scored.first().map_or(0.0, |(best, _)| best * MIN_SHARE);
    let mut best: Vec<Section> = Vec::new();
    for (_, section) in scored.into_iter().take_while(|(score, _)| *score >= least) {
        let has_place =
            within.is_some() || best.iter().filter(|it| it.skill == section.skill).count() < MAX_OF_ONE_SKILL;
        best.extend((has_place && best.len() < MAX_SECTIONS).then_some(section));
    }
    best
}

fn sections(catalog: &Catalog, edition: &Edition<'_>, within: Option<SkillId>) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut add = |skill, topic, text: &str| {
        sections.extend(split(text).into_iter().map(|text| Section { skill, topic, text: text.to_owned() }));
    };
    let mut pages: Vec<(Option<SkillId>, &Page)> = Vec::new();
    for id in catalog.ids().filter(|id| within.is_none_or(|it| it == *id)) {
        add(Some(id), None, &edition.text(&catalog.skill(id).body));
        pages.extend(catalog.skill(id).pages.iter().map(|page| (Some(id), page)));
    }
    pages.extend(catalog.guide.iter().filter(|_| within.is_none()).map(|page| (None, page)));
    pages.into_iter().for_each(|(skill, page)| add(skill, Some(page.topic), &edition.text(&page.text)));
    sections
}

/// At each heading that has enough text before it and under it.
fn split(text: &str) -> Vec<&str> {
    let (starts, end): (Vec<_>, _) = (headings(text).map(|it| it.start).collect(), text.len());
    let mut cuts = vec![0];
    for (at, next) in starts.iter().zip(starts.iter().skip(1).chain([&end])) {
        let before = at - cuts[cuts.len() - 1];
        cuts.extend((before.min(next - at) >= MIN_SECTION_BYTES).then_some(*at));
    }
    cuts.push(end);
    cuts.windows(2).map(|pair| text[pair[0]..pair[1]].trim()).filter(|it| !it.is_empty()).collect()
}

impl Section {
    fn counts(&self, catalog: &Catalog, stems: &[String]) -> Vec<usize> {
        let mut counts = vec![0; stems.len()];
        let headings: String = headings(&self.text).flat_map(|it| [it.title, " "]).collect();
        let name = self.skill.map_or("", |id| catalog.skill(id).name);
        let topic = self.topic.unwrap_or_default();
        for (text, weight) in
            [(&*self.text, 1), (&*headings, HEADING_WEIGHT - 1), (topic, HEADING_WEIGHT), (name, 1)]
        {
            for rest in word_starts(text.as_bytes()) {
                let found =
                    counts.iter_mut().zip(stems).filter(|(_, stem)| is_form_of(rest, stem.as_bytes()));
                found.for_each(|(count, _)| *count += weight);
            }
        }
        counts
    }
}

/// The text from each word on, and from each hump of a name in camel case.
fn word_starts(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let starts = move |at: &usize| match at.checked_sub(1).map(|before| text[before]) {
        Some(before) if before.is_ascii_alphanumeric() => {
            before.is_ascii_lowercase() && text[*at].is_ascii_uppercase()
        }
        _ => text[*at].is_ascii_alphanumeric(),
    };
    (0..text.len()).filter(starts).map(move |at| &text[at..])
}

/// A stem of few letters starts too many other words to take an ending but the plural's.
fn is_form_of(text: &[u8], stem: &[u8]) -> bool {
    text.split_at_checked(stem.len()).is_some_and(|(start, rest)| {
        start.eq_ignore_ascii_case(stem) && {
            let ending = &rest[..rest.iter().take_while(|it| it.is_ascii_lowercase()).count()];
            if stem.len() > 3 { ending.len() <= MAX_ENDING } else { matches!(ending, b"" | b"s" | b"ing") }
        }
    })
}
