//! Finds the skills that an event could call for. A match is only a candidate: `plan` decides.

mod commands;
mod compounds;
mod excerpts;
mod files;
mod languages;
mod lexical;
mod paths;
mod prompts;
mod research;
mod spelling;
mod terms;

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::Serialize;

pub use self::commands::targets as command_targets;
pub use self::files::{Written, covering_hits, written_files};
pub(super) use self::languages::english_words;
pub use self::lexical::DEFAULT_THRESHOLD;
pub use self::paths::{PathMatch, is_generated};
pub use self::prompts::{PromptScore, prompt};
pub use self::research::research;
use super::Place;
use crate::catalog::{
    Catalog, Excerpt, Hosting, Matcher, Need, Occasion, SkillId, Strength, Target, Trigger,
};
use crate::input::path;
use crate::input::tool::ToolCall;
use crate::project::effects::Effects;
use crate::project::{Project, effects};

#[derive(Debug, Default)]
pub struct Matches {
    pub hits: Vec<Hit>,
    /// Each occasion at most once.
    pub occasions: Vec<(Occasion, Place)>,
    /// The prompt names the stack, which is evidence of it.
    pub names_stack: bool,
    /// Where the prompt says that the app runs.
    pub hosting: Option<Hosting>,
    /// Every skill that a prompt's signals touched, also those that fell short.
    pub scores: Vec<PromptScore>,
}

impl Matches {
    pub fn is_empty(&self) -> bool {
        self.hits.is_empty() && self.occasions.is_empty()
    }

    fn add_occasion(&mut self, occasion: Occasion, place: &Place) {
        if self.occasions.iter().all(|(known, _)| *known != occasion) {
            self.occasions.push((occasion, place.clone()));
        }
    }

    /// A command of a thousand lines must not make a thousand copies of one hit.
    fn add(&mut self, hits: impl IntoIterator<Item = Hit>) {
        for hit in hits {
            let same = |known: &Hit| {
                (known.skill, known.cause.pattern(), &known.place)
                    == (hit.skill, hit.cause.pattern(), &hit.place)
            };
            if !self.hits.iter().any(same) {
                self.hits.push(hit);
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Hit {
    pub skill: SkillId,
    pub cause: Cause,
    pub strength: Strength,
    pub need: Need,
    pub place: Place,
    /// A prompt's score, or the place in a launch's list.
    pub score: Option<f32>,
    pub routing: Option<Routing>,
    /// The one part of the skill that a prompt asks about.
    pub excerpt: Option<&'static Excerpt>,
    /// The event changes the file.
    pub is_written: bool,
}

impl Hit {
    pub fn generic(catalog: &Catalog, skill: SkillId, cause: Cause, place: Place) -> Self {
        Self::new(skill, cause, Strength::Generic, catalog.skill(skill).generic_need, place)
    }

    fn new(skill: SkillId, cause: Cause, strength: Strength, need: Need, place: Place) -> Self {
        Self {
            skill,
            cause,
            strength,
            need,
            place,
            score: None,
            routing: None,
            excerpt: None,
            is_written: false,
        }
    }

    fn of(trigger: &Trigger, cause: fn(&'static str) -> Cause, place: &Place) -> Option<Self> {
        let Trigger { source, target: Target::Skill(skill), strength, need, .. } = *trigger else {
            return None;
        };
        Some(Self::new(skill, cause(source), strength, need, place.clone()))
    }
}

/// What matched. A text here is always the catalog's, never the user's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The project has the skill's evidence.
    Likely,
    /// The prompt that launched this subagent matched.
    Launch,
    Lexical,
    PromptTerm(&'static str),
    PathGlob(&'static str),
    Import(&'static str),
    ContentRegex(&'static str),
    Install(&'static str),
    CommandRegex(&'static str),
    /// The agent looks into a package or its docs.
    Research(&'static str),
    /// A rule of another skill offers this one.
    Chain {
        message: &'static str,
    },
    Occasion(Occasion),
}

impl Cause {
    pub fn kind(self) -> MatchKind {
        self.parts().0
    }

    /// What logs and JSON give as the matched pattern.
    pub fn pattern(self) -> &'static str {
        self.parts().1
    }

    fn parts(self) -> (MatchKind, &'static str) {
        match self {
            Self::Likely => (MatchKind::Likely, ""),
            Self::Launch => (MatchKind::Launch, ""),
            Self::Lexical => (MatchKind::Lexical, ""),
            Self::PromptTerm(term) => (MatchKind::Prompt, term),
            Self::PathGlob(glob) => (MatchKind::Path, glob),
            Self::Import(package) => (MatchKind::Import, package),
            Self::ContentRegex(regex) => (MatchKind::Content, regex),
            Self::Install(package) => (MatchKind::Install, package),
            Self::CommandRegex(regex) => (MatchKind::Bash, regex),
            Self::Research(subject) => (MatchKind::Research, subject),
            Self::Chain { message } => (MatchKind::Chain, message),
            Self::Occasion(occasion) => (MatchKind::Occasion, occasion.name()),
        }
    }
}

/// In order of how much each says about what the event is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MatchKind {
    Likely,
    Launch,
    Lexical,
    Prompt,
    Research,
    Path,
    Import,
    Content,
    Install,
    Bash,
    Chain,
    Occasion,
}

/// How the keys of the stack's config file bear on a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routing {
    HasKey(&'static str),
    LacksKeys,
    /// It declares no keys, and another skill's are there.
    Superseded,
}

pub fn tool(catalog: &'static Catalog, project: &Project<'_>, call: &ToolCall<'_>) -> Matches {
    let mut matches = Matches::default();
    match call {
        ToolCall::Files(touches) => files::add(catalog, project, touches, Place::File, &mut matches),
        ToolCall::Shell { .. } => {
            let effects = shell_effects(project, call);
            commands::add(catalog, project, &effects.runs, &mut matches);
            files::add(catalog, project, &effects.files, Place::Argument, &mut matches);
        }
    }
    matches
}

/// Nothing for a call that is no command, or one past a limit.
pub fn shell_effects<'a>(project: &Project<'_>, call: &'a ToolCall<'_>) -> Effects<'a> {
    let ToolCall::Shell { command, folder } = call else { return Effects::default() };
    effects::of(command, &path::join(project.cwd(), folder), project).unwrap_or_else(|limit| {
        project.exceeded(limit);
        Effects::default()
    })
}

/// Applies the `!` patterns among `found` to the rest.
fn without_negated(mut found: Vec<&'static Trigger>) -> Vec<&'static Trigger> {
    let cancelled: Vec<Target> = found.iter().filter(|it| it.negated).map(|it| it.target).collect();
    found.retain(|trigger| !cancelled.contains(&trigger.target));
    found
}

/// The triggers for a list of imported or installed packages. `is_own` is asked only on a match.
fn import_triggers<'s>(
    catalog: &'static Catalog,
    specifiers: impl Iterator<Item = Cow<'s, str>>,
    is_own: impl Fn(&str) -> bool,
) -> Vec<&'static Trigger> {
    let matcher = Matcher::new(&catalog.triggers.imports);
    let mut all: Vec<&'static Trigger> = Vec::new();
    let mut own = BTreeSet::new();
    for specifier in specifiers {
        let mut found = Vec::new();
        matcher.collect(specifier.as_bytes(), &mut found, |_| true);
        found = without_negated(found);
        found.retain(|trigger| !all.iter().any(|known| std::ptr::eq(*known, *trigger)));
        let package = specifier.split('/').next().unwrap_or(&specifier);
        if !found.is_empty() && (own.contains(package) || is_own(package)) {
            own.insert(package.to_owned());
        } else {
            all.extend(found);
        }
    }
    all
}
