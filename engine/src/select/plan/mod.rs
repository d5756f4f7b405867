//! From matches to a plan: gate, rank, fit. It changes nothing, so the hook, `explain`, the logs and
//! the tests can all show the one decision.

mod excerpts;
mod fit;
pub mod gate;
mod occasions;
pub mod profile;
mod rank;

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use self::gate::{Admission, Gate};
use super::evidence::Proof;
use super::{Edition, EditionKey, Place};
use crate::catalog::{Catalog, Occasion, SkillId};
use crate::project::Project;
use crate::project::switches::{Delivery, Switches};
use crate::select::matching::{DEFAULT_THRESHOLD, Hit, Matches};
use crate::text::stable_hash;

/// The default cap on the unasked text that one agent gets.
pub const SESSION_BYTES: usize = 30_000;

/// What the user's environment tunes.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    pub tool_budget: usize,
    pub prompt_budget: usize,
    pub likely_skills: Vec<String>,
    pub greenfield: bool,
    pub review_threshold: u32,
    pub earlier_edits: u32,
    pub lexical_threshold: f32,
    /// Goes before the config file's.
    pub delivery: Option<Delivery>,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            tool_budget: 18_000,
            prompt_budget: 8_000,
            likely_skills: Vec::new(),
            greenfield: false,
            review_threshold: 3,
            earlier_edits: 0,
            lexical_threshold: DEFAULT_THRESHOLD,
            delivery: None,
        }
    }
}

/// What an agent has been told, and has done, so far.
pub trait History {
    fn has_received(&self, skill: &str, form: Form) -> bool;
    /// Whether what it received of a skill was another edition than this one.
    fn has_only_other_editions(&self, _skill: &str, _form: Form, _edition: EditionKey) -> bool {
        false
    }
    /// Whether a finding or a diagnosis has shown that it needs this skill.
    fn has_earned(&self, _skill: &str) -> bool {
        false
    }
    /// The keys of the skill's files that it has written since it got an excerpt.
    fn files_written(&self, _skill: &str) -> BTreeSet<u64> {
        BTreeSet::new()
    }
    /// Its own cap on unasked text, given the configured one.
    fn cap(&self, configured: usize) -> usize {
        configured
    }
    fn unasked_bytes(&self) -> usize {
        0
    }
    /// How often the occasion has come, this time included.
    fn times(&self, occasion: Occasion) -> u32;
}

/// The text that a plan's parts come to, by which they are fitted into a reply.
pub trait Layout {
    fn section(&self, planner: &Planner<'_>, hit: &Hit, admission: &Admission, form: Form) -> String;
    /// The most that the closing metadata comment can take.
    fn comment_bytes(&self, budget: Budget, names: &[&str]) -> usize;
}

/// The history of a session that has just begun.
pub struct Fresh;

impl History for Fresh {
    fn has_received(&self, _: &str, _: Form) -> bool {
        false
    }

    fn times(&self, _: Occasion) -> u32 {
        1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    #[serde(rename = "full")]
    Body,
    Summary,
    Pointer,
    /// The summary, if it is new, and the part of the skill that answers a prompt.
    Excerpt,
}

impl Form {
    pub fn name(self) -> &'static str {
        match self {
            Self::Body => "full",
            Self::Summary => "summary",
            Self::Pointer => "pointer",
            Self::Excerpt => "excerpt",
        }
    }
}

/// How much one reply may hold.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub comment: Comment,
    pub skills: usize,
    /// The wrapper counts too.
    pub bytes: usize,
    /// The fullest form that a skill may take.
    pub form: Form,
}

/// The metadata comment that ends an injection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comment {
    Skill,
    Prompt,
}

impl Tuning {
    pub fn tool_reply(&self) -> Budget {
        Budget { comment: Comment::Skill, skills: 3, bytes: self.tool_budget, form: Form::Body }
    }

    pub fn prompt_reply(&self) -> Budget {
        Budget { comment: Comment::Prompt, skills: 2, bytes: self.prompt_budget, form: Form::Body }
    }
}

impl Budget {
    pub fn within(self, bytes: usize) -> Self {
        Self { bytes: self.bytes.min(bytes), ..self }
    }
}

#[derive(Debug)]
pub struct Plan {
    /// Best first.
    pub candidates: Vec<Candidate>,
    pub budget: Budget,
}

/// Between ranking and fitting, its outcome is only the reason that rules it out, if there is one.
#[derive(Debug)]
pub struct Candidate<O = Outcome> {
    /// The hit that speaks best for the skill.
    pub hit: Hit,
    pub other_hits: Vec<Hit>,
    pub admission: Admission,
    pub boosts: Vec<Boost>,
    pub effective_priority: i32,
    /// An occasion repeats this skill as a summary, although it was seen.
    pub is_reminder: bool,
    pub outcome: O,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Injected { form: Form, text: String },
    Out(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Gated,
    OtherHost,
    Disabled,
    IgnoredPath,
    /// The config file is about other skills' keys.
    OtherKeys,
    /// It merely could apply, and the event names something else.
    Outranked,
    Seen,
    OverCap,
    OverBudget,
    /// Its summary was sent, and nothing has earned its body.
    Unearned,
    /// An excerpt was sent for the work at hand.
    Excerpted,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Gated => "the project lacks the evidence",
            Self::OtherHost => "the app runs on another host",
            Self::Disabled => "it is in disabledSkills",
            Self::IgnoredPath => "the path is in ignorePaths",
            Self::OtherKeys => "the file's keys belong to other skills",
            Self::Outranked => "the event is more about another skill",
            Self::Seen => "it was already seen",
            Self::OverCap => "the reply has its number of skills",
            Self::OverBudget => "it does not fit the budget",
            Self::Unearned => "its summary was sent, and its body waits for a finding or a diagnosis",
            Self::Excerpted => "an excerpt was sent, and its body waits for wider work",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boost {
    pub cause: &'static str,
    pub points: i32,
}

impl fmt::Display for Boost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} boost {:+}", self.cause, self.points)
    }
}

impl Plan {
    pub fn injected(&self) -> impl Iterator<Item = (&Candidate, Form)> {
        self.candidates.iter().filter_map(|candidate| match candidate.outcome {
            Outcome::Injected { form, .. } => Some((candidate, form)),
            Outcome::Out(_) => None,
        })
    }

    pub fn left_out(&self, reason: Reason) -> impl Iterator<Item = SkillId> {
        self.candidates.iter().filter(move |it| it.outcome == Outcome::Out(reason)).map(|it| it.hit.skill)
    }
}

pub struct Planner<'a> {
    pub catalog: &'static Catalog,
    pub project: &'a Project<'a>,
    pub tuning: &'a Tuning,
    pub switches: &'a Switches,
    pub layout: &'a dyn Layout,
    pub history: &'a dyn History,
}

impl Planner<'_> {
    pub fn plan(&self, matches: &Matches, budget: Budget) -> Plan {
        let budget = budget.within(crate::limits::REPLY_BYTES);
        let gate = self.gate(matches);
        let calls = occasions::calls(self, matches);
        let ranked = rank::ranked(self, &gate, &matches.hits, &calls);
        Plan { candidates: fit::fit(self, ranked, budget), budget }
    }

    /// The occasions that the history has to count before a plan is made. A project off the stack has
    /// none, and so leaves no state behind.
    pub fn occasions_to_count(&self, matches: &Matches) -> Vec<Occasion> {
        let gate = self.gate(matches);
        let counted = matches
            .occasions
            .iter()
            .filter(|(occasion, place)| occasions::is_counted(self, &gate, *occasion, place));
        counted.map(|(occasion, _)| *occasion).collect()
    }

    pub fn delivery(&self) -> Delivery {
        self.tuning.delivery.or(self.switches.delivery).unwrap_or_default()
    }

    /// The bytes in which bodies may still come without being earned. The last fifth of the cap is kept
    /// for summaries: they never stop, and would otherwise all come on top of it.
    pub fn allowance(&self) -> usize {
        if self.delivery() == Delivery::Lean {
            return 0;
        }
        let cap = self.history.cap(self.switches.max_session_bytes.unwrap_or(SESSION_BYTES));
        (cap - cap / 5).saturating_sub(self.history.unasked_bytes())
    }

    pub fn edition<'e>(&'e self, place: &'e Place) -> Edition<'e> {
        Edition::new(self.catalog, self.project, place)
    }

    /// `None` if every project gets the same text.
    pub fn edition_key(&self, hit: &Hit, form: Form) -> Option<EditionKey> {
        let (skill, edition) = (self.catalog.skill(hit.skill), self.edition(&hit.place));
        match form {
            Form::Body | Form::Pointer => edition.key(&skill.body),
            Form::Summary => edition.key(&skill.summary),
            // This also tells a skill's excerpts apart.
            Form::Excerpt => Some(EditionKey(stable_hash(&[edition.excerpt(hit.excerpt?)?.as_bytes()]))),
        }
    }

    /// A skill comes again where another edition applies: after an upgrade, or in another app.
    pub fn is_seen(&self, hit: &Hit, form: Form) -> bool {
        let name = self.catalog.skill(hit.skill).name;
        let is_outdated = |edition| self.history.has_only_other_editions(name, form, edition);
        self.history.has_received(name, form) && !self.edition_key(hit, form).is_some_and(is_outdated)
    }

    pub fn gate(&self, matches: &Matches) -> Gate<'_> {
        let gate = Gate::new(self.catalog, self.project, self.switches);
        let named = matches.names_stack.then_some(Proof::Named(self.catalog.stack.name));
        Gate { given: named.or(gate.given), hosting: gate.hosting.or(matches.hosting), ..gate }
    }

    pub fn is_greenfield(&self) -> bool {
        self.tuning.greenfield || self.project.is_greenfield()
    }

    /// Why the user's switches keep a hit out, if they do.
    pub fn switched_off(&self, hit: &Hit) -> Option<Reason> {
        if self.switches.skill_is_off(self.catalog.skill(hit.skill).name) {
            Some(Reason::Disabled)
        } else {
            hit.place.file().is_some_and(|path| self.switches.ignores(path)).then_some(Reason::IgnoredPath)
        }
    }
}
