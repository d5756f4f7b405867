//! A plan, for people and as JSON.

use std::io::{self, Write};

use serde::Serialize;
use vercel_plugin_engine::Catalog;
use vercel_plugin_engine::catalog::Need;
use vercel_plugin_engine::render::{injection, why_in_full};
use vercel_plugin_engine::select::matching::{MatchKind, Matches, PromptScore};
use vercel_plugin_engine::select::plan::{Candidate, Form, Outcome, Plan, Reason};

use super::Kind;
use crate::cli::output::{FAINT, GOOD, STRONG, WARNING};
use crate::handlers::Hook;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Explanation<'a> {
    target: &'a str,
    target_type: Kind,
    budget: usize,
    used_bytes: usize,
    /// Best first, with those that stay out.
    matches: Vec<Match>,
    /// The skills that a prompt touched without calling for them.
    near_misses: Vec<NearMiss>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Match {
    skill: &'static str,
    priority: i32,
    effective_priority: i32,
    matched_pattern: &'static str,
    match_type: MatchKind,
    score: Option<f64>,
    injected: bool,
    injection_mode: Option<Form>,
    bytes: usize,
    /// Why it stays out.
    reason: Option<Reason>,
    why: Vec<String>,
    evidence: String,
    boosts: Vec<String>,
    #[serde(skip)]
    verdict: String,
}

#[derive(Serialize)]
struct NearMiss {
    skill: &'static str,
    score: i32,
    reason: String,
}

impl<'a> Explanation<'a> {
    pub(super) fn new(
        catalog: &Catalog,
        target: &'a str,
        kind: Kind,
        matches: &Matches,
        plan: &Plan,
        disabled: Option<Hook>,
    ) -> Self {
        let is_candidate =
            |score: &&PromptScore| plan.candidates.iter().any(|it| it.hit.skill == score.skill);
        Self {
            target,
            target_type: kind,
            budget: plan.budget.bytes,
            used_bytes: if disabled.is_some() { 0 } else { injection(catalog, plan).len() },
            matches: plan
                .candidates
                .iter()
                .map(|candidate| Match::new(catalog, candidate, disabled))
                .collect(),
            near_misses: matches
                .scores
                .iter()
                .filter(|it| !is_candidate(it))
                .filter_map(|score| NearMiss::new(catalog, score))
                .collect(),
        }
    }

    pub fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        for it in &self.matches {
            let colour = if it.injected { GOOD } else { WARNING };
            writeln!(out, "{STRONG}{}{STRONG:#}: {colour}{}{colour:#}", it.skill, it.verdict)?;
            let mut line = |label: &str, text: &str| writeln!(out, "  {FAINT}{label:9}{FAINT:#} {text}");
            it.why.iter().try_for_each(|why| line("match", why))?;
            line("evidence", &it.evidence)?;
            it.score.iter().try_for_each(|score| line("score", &score.to_string()))?;
            let boosts = if it.boosts.is_empty() {
                String::new()
            } else {
                format!(" ({}, {})", it.priority, it.boosts.join(", "))
            };
            line("priority", &format!("{}{boosts}", it.effective_priority))?;
        }
        for it in &self.near_misses {
            writeln!(out, "{STRONG}{}{STRONG:#}: {FAINT}a near miss: {}{FAINT:#}", it.skill, it.reason)?;
        }
        let kind = match self.target_type {
            Kind::Path => "path",
            Kind::Command => "command",
            Kind::Prompt => "prompt",
        };
        match self.used_bytes {
            0 => writeln!(out, "This {kind} brings nothing."),
            used => writeln!(out, "This {kind} brings {used} bytes, of at most {}.", self.budget),
        }
    }
}

impl Match {
    fn new(catalog: &Catalog, candidate: &Candidate, disabled: Option<Hook>) -> Self {
        let Candidate { hit, other_hits, effective_priority, boosts, outcome, .. } = candidate;
        let skill = catalog.skill(hit.skill);
        let (form, bytes, reason, verdict) = match (disabled, outcome) {
            (Some(hook), _) => {
                (None, 0, Some(Reason::Disabled), format!("left out: {} is in disabledHooks", hook.name()))
            }
            (_, Outcome::Out(reason)) => (None, 0, Some(*reason), format!("left out: {reason}")),
            (_, Outcome::Injected { form, text }) => {
                let excerpt = hit.excerpt.filter(|_| *form == Form::Excerpt);
                let part = excerpt.and_then(|it| it.heading.or(it.topic)).map(|it| format!(" \"{it}\""));
                let shown = [form.name(), &part.unwrap_or_default()].concat();
                (Some(*form), text.len(), None, format!("injected ({shown}, {} bytes)", text.len()))
            }
        };
        Self {
            skill: skill.name,
            priority: skill.priority,
            effective_priority: *effective_priority,
            matched_pattern: hit.cause.pattern(),
            match_type: hit.cause.kind(),
            score: hit.score.map(|score| (f64::from(score) * 10.0).round() / 10.0),
            injected: form.is_some(),
            injection_mode: form,
            bytes,
            reason,
            why: std::iter::once(hit).chain(other_hits).map(why_in_full).collect(),
            evidence: evidence(catalog, candidate),
            boosts: boosts.iter().map(ToString::to_string).collect(),
            verdict,
        }
    }
}

fn evidence(catalog: &Catalog, candidate: &Candidate) -> String {
    let admission = &candidate.admission;
    if admission.is_admitted {
        let mut proofs: Vec<String> =
            admission.own.iter().chain(&admission.stack).map(ToString::to_string).collect();
        proofs.dedup();
        return if proofs.is_empty() { "none is needed".to_owned() } else { proofs.join(", and ") };
    }
    let own = &catalog.skill(candidate.hit.skill).evidence;
    let own = [own.packages, own.files, own.config_keys].concat().join(", ");
    let stack = format!("a project on the {} stack", catalog.stack.name);
    match candidate.hit.need {
        Need::Own => format!("it needs one of {own}"),
        Need::OwnOrStack if !own.is_empty() => format!("it needs {stack}, or one of {own}"),
        Need::OwnAndStack => format!("it needs {stack}, and one of {own}"),
        Need::Stack | Need::OwnOrStack | Need::Nothing => format!("it needs {stack}"),
    }
}

impl NearMiss {
    /// A stray booster word alone is not worth a line.
    fn new(catalog: &Catalog, score: &PromptScore) -> Option<Self> {
        let (skill, points) = (catalog.skill(score.skill), score.points());
        let reason = match score.suppressed_by {
            Some(term) => format!("\"{term}\" rules it out"),
            None => format!("\"{}\" scores {points}, and it needs {}", score.leading_term(), skill.min_score),
        };
        (points * 2 > skill.min_score).then_some(Self { skill: skill.name, score: points, reason })
    }
}
