//! Scores a prompt against each skill's signals.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::languages::english_words;
use super::spelling::corrected;
use super::terms::{Mention, mentions, packages};
use super::{Cause, Hit, Matches, Place, excerpts, lexical};
use crate::catalog::{Catalog, Group, Hosting, Occasion, Role, SkillId, Strength};
use crate::input::prompt::{Parts, human_text, parts, without_remarks};
use crate::input::words::words;
use crate::project::Project;
use crate::select::evidence::own_evidence;

const PHRASE_POINTS: i32 = 6;
const GROUP_POINTS: i32 = 4;
const MAX_ANY_OF_POINTS: i32 = 2;
/// The further lead that a guess needs beside a named product, whose name resembles its neighbours too.
const BESIDE_A_NAME: f32 = 0.8;

/// The signals of one skill that a prompt holds.
#[derive(Clone, Debug)]
pub struct PromptScore {
    pub skill: SkillId,
    pub names: Vec<&'static str>,
    pub phrases: Vec<&'static str>,
    pub any_of: Vec<&'static str>,
    pub suppressed_by: Option<&'static str>,
    grouped: Vec<(Group, &'static str)>,
    /// How many of the names only say where the work is.
    settings: usize,
}

impl PromptScore {
    fn new(skill: SkillId) -> Self {
        Self {
            skill,
            names: vec![],
            phrases: vec![],
            any_of: vec![],
            suppressed_by: None,
            grouped: vec![],
            settings: 0,
        }
    }

    /// The `allOf` groups whose terms are all there.
    pub fn groups(&self) -> Vec<Vec<&'static str>> {
        let mut groups: BTreeMap<(u16, u16), Vec<&'static str>> = BTreeMap::new();
        for (group, term) in &self.grouped {
            groups.entry((group.index, group.size)).or_default().push(term);
        }
        groups
            .into_iter()
            .filter(|((_, size), terms)| terms.len() == usize::from(*size))
            .map(|(_, it)| it)
            .collect()
    }

    pub fn points(&self) -> i32 {
        let count = |n: usize| i32::try_from(n).unwrap_or_default();
        count(self.names.len() + self.phrases.len()) * PHRASE_POINTS
            + count(self.groups().len()) * GROUP_POINTS
            + count(self.any_of.len()).min(MAX_ANY_OF_POINTS)
    }

    /// The signal that best explains the score.
    pub fn leading_term(&self) -> &'static str {
        let longest = |terms: &[&'static str]| terms.iter().copied().max_by_key(|term| term.len());
        (longest(&self.names).or(longest(&self.phrases)))
            .or_else(|| longest(&self.groups().concat()))
            .or(longest(&self.any_of))
            .unwrap_or_default()
    }

    fn hit(&self, catalog: &Catalog, place: &Place) -> Option<Hit> {
        let skill = catalog.skill(self.skill);
        let points = self.points();
        if self.suppressed_by.is_some() || points < skill.min_score {
            return None;
        }
        let hit = Hit::generic(catalog, self.skill, Cause::PromptTerm(self.leading_term()), place.clone());
        let hit = Hit { score: Some(points as f32), ..hit };
        let named = |strength| Hit { strength, need: skill.named_need, ..hit.clone() };
        Some(match self.names.len() {
            0 => hit,
            names if names > self.settings => named(Strength::Naming),
            _ if self.phrases.is_empty() => named(Strength::Incidental),
            _ => named(Strength::Generic),
        })
    }
}

pub fn prompt(
    catalog: &'static Catalog,
    project: &Project<'_>,
    text: &str,
    lexical_threshold: f32,
) -> Matches {
    let text = human_text(text, catalog.plugin.name);
    let matches = of_text(catalog, project, &text, lexical_threshold);
    // Most prompts match nothing, and are spared the closer reading.
    if matches.is_empty() {
        return matches;
    }
    let request = without_remarks(&text);
    let mut matches = request.as_ref().map_or(matches, |it| of_text(catalog, project, it, lexical_threshold));
    if let Some(member) = project.member_named_in(request.as_deref().unwrap_or(&text)) {
        matches.hits.iter_mut().for_each(|hit| hit.place = Place::Folder(member.clone()));
    }
    matches
}

fn of_text(catalog: &'static Catalog, project: &Project<'_>, text: &str, lexical_threshold: f32) -> Matches {
    let (index, parts, place) = (&catalog.prompts, parts(text), Place::of_prompt(project));
    let request: Vec<String> =
        english_words(index, &parts.request).into_iter().map(|word| corrected(index, word)).collect();
    let mut found = weighed_mentions(catalog, &request, &parts);
    promote_short_names(&mut found, |id| own_evidence(catalog, project, id, &place).is_some());
    let has = |role| found.iter().any(|it| it.role == role);

    let hosting = [Hosting::Ours, Hosting::Other].into_iter().find(|it| has(Role::Host(*it)));
    let mut matches =
        Matches { names_stack: has(Role::Brand), hosting, scores: scores(&found), ..Matches::default() };
    matches.hits = matches.scores.iter().filter_map(|score| score.hit(catalog, &place)).collect();
    let is_answered = matches.hits.iter().any(|hit| hit.strength == Strength::Naming);
    // Beside the product that is asked about, one that only describes the app is noise.
    matches.hits.retain(|hit| !is_answered || hit.strength != Strength::Incidental);
    let is_suppressed = |id| matches.scores.iter().any(|it| it.skill == id && it.suppressed_by.is_some());
    // A signal may only say where the work is, as in "bill for this in a server action".
    if matches.hits.is_empty() || index.lexicon.has_everyday {
        let threshold = lexical_threshold + if is_answered { BESIDE_A_NAME } else { 0.0 };
        let rest = without_names(&request, &found);
        let best = lexical::best(catalog, project, &rest, is_suppressed, &place, threshold);
        let best = best.filter(|best| matches.hits.iter().all(|hit| hit.skill != best.skill));
        matches.hits.extend(best);
    }
    if !matches.hits.is_empty() && excerpts::is_narrow(parts.request.trim(), &request) {
        matches.hits.iter_mut().for_each(|hit| hit.excerpt = excerpts::answering(catalog, hit.skill, &found));
    }
    if matches.names_stack && has(Role::Start) && hosting != Some(Hosting::Other) {
        matches.add_occasion(Occasion::NewProject, &place);
    }
    matches
}

/// A product's name resembles all its skills, such as the one on upgrading it.
fn without_names<'w>(request: &'w [String], found: &[Mention]) -> Cow<'w, [String]> {
    let mut rest = Cow::from(request);
    let names = found.iter().filter(|it| matches!(it.role, Role::Name(_))).map(|it| words(it.term));
    // A package's pattern may hold no word.
    for name in names.filter(|it| !it.is_empty()) {
        if let Some(at) = rest.windows(name.len()).position(|it| it == name) {
            rest.to_mut().drain(at..at + name.len());
        }
    }
    rest
}

/// A long text holds any two loose words, and code and logs mention much that is not asked about.
fn weighed_mentions(catalog: &'static Catalog, request: &[String], parts: &Parts) -> Vec<Mention> {
    let within = |text: &str| mentions(&catalog.prompts, text, &words(text)).into_iter();
    let is_loose = |it: &Mention| {
        matches!(
            it.role,
            Role::AllOf(..) | Role::AnyOf(_) | Role::Start | Role::ShortName(_) | Role::Excerpt(..)
        )
    };
    let is_firm =
        |it: &Mention| matches!(it.role, Role::Name(_) | Role::Brand | Role::Host(_) | Role::NoneOf(_));
    let mut found = mentions(&catalog.prompts, &parts.request, request);
    found.extend(packages(catalog, &parts.request));
    found.extend(within(&parts.aside).filter(|it| !is_loose(it)));
    // A manifest names all that a project uses.
    if !parts.pasted.contains("ependencies\":") {
        found.extend(within(&parts.pasted).filter(is_firm));
    }
    found.sort_unstable();
    found.dedup_by_key(|it| (it.term, it.role));
    found
}

/// A skill that is named in full gains nothing, so that a name is not counted twice.
fn promote_short_names(found: &mut [Mention], is_used: impl Fn(SkillId) -> bool) {
    for at in 0..found.len() {
        let Role::ShortName(id) = found[at].role else { continue };
        let is_settled =
            |it: &Mention| [Role::OtherSense(id), Role::Name(id)].contains(&it.role) && !it.is_setting;
        if !found.iter().any(is_settled) && is_used(id) {
            found[at].role = Role::Name(id);
        }
    }
}

fn scores(found: &[Mention]) -> Vec<PromptScore> {
    let mut scores = BTreeMap::new();
    for &Mention { term, role, is_setting } in found {
        let (Role::Name(id) | Role::Phrase(id) | Role::AllOf(id, _) | Role::AnyOf(id) | Role::NoneOf(id)) =
            role
        else {
            continue;
        };
        let score = scores.entry(id).or_insert_with(|| PromptScore::new(id));
        score.settings += usize::from(is_setting);
        match role {
            Role::Name(_) => score.names.push(term),
            Role::Phrase(_) => score.phrases.push(term),
            Role::AllOf(_, group) => score.grouped.push((group, term)),
            Role::AnyOf(_) => score.any_of.push(term),
            _ => score.suppressed_by = Some(term),
        }
    }
    scores.into_values().collect()
}
