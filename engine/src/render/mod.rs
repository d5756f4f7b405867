//! The text that a model receives. Whatever comes from the project passes through `escape`.

pub mod answers;
pub mod api;
pub mod brief;
pub mod diagnoses;
pub mod findings;
pub mod pages;
mod skill;

use std::borrow::Cow;

use serde_json::json;

pub use self::skill::{version_in_use, version_line, why, why_in_full};
use crate::catalog::{Catalog, Prose};
use crate::select::Edition;
use crate::select::matching::Hit;
use crate::select::plan::gate::Admission;
use crate::select::plan::{Budget, Comment, Form, Layout, Outcome, Plan, Planner};

const BINARY: &str = "vercel-plugin";

/// Writes text for what the model's client offers it.
#[derive(Clone, Debug, Default)]
pub struct Renderer {
    pub lookup: Lookup,
    /// Where the bundle keeps the files that stand beside skills.
    pub files_folder: Option<String>,
}

/// How the model fetches a page.
#[derive(Clone, Debug, Default)]
pub enum Lookup {
    #[default]
    SkillTool,
    /// The binary, as a shell word.
    Command(String),
}

impl Renderer {
    /// Only some clients put the binary on the PATH.
    fn binary(&self) -> &str {
        match &self.lookup {
            Lookup::SkillTool => BINARY,
            Lookup::Command(binary) => binary,
        }
    }

    fn prose(&self, edition: &Edition<'_>, prose: &Prose) -> Cow<'static, str> {
        self.runnable(edition.text(prose))
    }

    /// With the commands of ours that it names as this client can run them.
    fn runnable(&self, text: Cow<'static, str>) -> Cow<'static, str> {
        match self.binary() {
            BINARY => text,
            binary => text.replace(&format!("`{BINARY} "), &format!("`{binary} ")).into(),
        }
    }

    pub fn fetch(&self, catalog: &Catalog, arguments: &str) -> String {
        match &self.lookup {
            Lookup::SkillTool => format!("Skill `{}:docs` with args `{arguments}`", catalog.plugin.name),
            Lookup::Command(binary) => format!("`{binary} show {arguments}`"),
        }
    }
}

/// The injected sections and their metadata comment; empty if nothing goes in.
pub fn injection(catalog: &Catalog, plan: &Plan) -> String {
    let mut text = String::with_capacity(plan.budget.bytes);
    for candidate in &plan.candidates {
        if let Outcome::Injected { text: section, .. } = &candidate.outcome {
            text.push_str(section);
        }
    }
    let names: Vec<&str> = plan.injected().map(|(it, _)| catalog.skill(it.hit.skill).name).collect();
    if !names.is_empty() {
        let score = plan.injected().find_map(|(it, _)| it.hit.score).unwrap_or_default();
        text += &comment(plan.budget, &names, (score as u32).min(MAX_SCORE), text.len());
    }
    text
}

const MAX_SCORE: u32 = 999;

impl Layout for Renderer {
    fn section(&self, planner: &Planner<'_>, hit: &Hit, admission: &Admission, form: Form) -> String {
        skill::section(self, planner, hit, admission, form)
    }

    fn comment_bytes(&self, budget: Budget, names: &[&str]) -> usize {
        comment(budget, names, MAX_SCORE, budget.bytes).len()
    }
}

fn comment(budget: Budget, names: &[&str], score: u32, used: usize) -> String {
    let (skills, kind, budget) = (json!(names), budget.comment, budget.bytes);
    match kind {
        Comment::Skill => {
            format!(r#"<!-- skillInjection: {{"skills":{skills},"budget":{budget},"used":{used}}} -->"#)
        }
        Comment::Prompt => format!(
            r#"<!-- promptInjection: {{"skills":{skills},"score":{score},"budget":{budget},"used":{used}}} -->"#
        ),
    }
}
