//! One skill's section of an injection.

use std::fmt::Write as _;

use super::Renderer;
use super::pages::further_reading;
use crate::catalog::{Checked, Occasion, Skill};
use crate::input::path;
use crate::project::{InUse, Project};
use crate::select::Place;
use crate::select::evidence::Proof;
use crate::select::matching::{Cause, Hit, Routing};
use crate::select::plan::gate::Admission;
use crate::select::plan::{Form, Planner};
use crate::text::{escape, head};

const QUOTED_PATTERN_BYTES: usize = 60;

pub(super) fn section(
    renderer: &Renderer,
    planner: &Planner<'_>,
    hit: &Hit,
    admission: &Admission,
    form: Form,
) -> String {
    let Planner { catalog, project, .. } = *planner;
    let skill = catalog.skill(hit.skill);
    let name = skill.name;
    let mut text = String::with_capacity(skill.body.newest.len() + 512);
    let version = version_in_use(project, skill, &hit.place);
    let version_line = version.as_ref().and_then(|(checked, in_use)| version_line(project, checked, in_use));

    let _ = write!(text, "[{}] {name}: {}", catalog.plugin.name, why(hit));
    let is_named_below = |proof: &&Proof| {
        version_line.is_some()
            && version.as_ref().is_some_and(|it| **proof == Proof::Package(it.0.package.to_owned()))
    };
    if let Some(proof) = admission.stack.as_ref().or(admission.own.as_ref())
        && !is_named_below(&proof)
        && !matches!(proof, Proof::ConfigKey { .. } if hit.routing.is_some())
    {
        let _ = write!(text, ", and {proof}");
    }
    text.extend((!text.ends_with('.')).then_some('.'));
    // The members of a workspace may each have a version of their own.
    if let (Some((_, InUse::Installed { folder, .. })), None) = (&version, hit.place.file())
        && let Some((member, _)) = folder.split_once("/node_modules/")
        && member != project.start()
    {
        let _ = write!(text, " In {}:", escape(&project.display(member)));
    }
    text.extend(version_line.iter().flat_map(|line| [" ", line]));

    let edition = planner.edition(&hit.place);
    let fetch = || renderer.fetch(catalog, name);
    let _ = match form {
        Form::Body => write!(
            text,
            "\n<!-- skill:{name} -->\n{}\n{}",
            renderer.prose(&edition, &skill.body),
            further_reading(catalog, renderer, &edition, skill)
        ),
        Form::Summary => {
            let summary = renderer.prose(&edition, &skill.summary);
            write!(text, "\n<!-- skill:{name} mode:summary -->\n{summary} More: {}.\n", fetch())
        }
        Form::Excerpt => {
            let _ = writeln!(text, "\n<!-- skill:{name} mode:excerpt -->");
            if !planner.is_seen(hit, Form::Summary) {
                let _ = writeln!(text, "{}\n", renderer.prose(&edition, &skill.summary));
            }
            let excerpt = hit.excerpt.and_then(|it| edition.excerpt(it)).unwrap_or_default();
            write!(text, "{}\nThe whole skill: {}.\n", renderer.runnable(excerpt.into()), fetch())
        }
        Form::Pointer => {
            write!(text, "\n<!-- skill:{name} mode:pointer -->\nCurrent notes on this: {}.\n", fetch())
        }
    };
    let _ = writeln!(text, "<!-- /skill:{name} -->");
    text
}

/// Says what matched, quoting the catalog and never a command or a prompt.
pub fn why(hit: &Hit) -> String {
    let shown = head(hit.cause.pattern(), QUOTED_PATTERN_BYTES);
    let shown = if shown.len() < hit.cause.pattern().len() { &[shown, "..."].concat() } else { shown };
    why_quoting(hit, &shown.replace('<', "%3C").replace('>', "%3E").replace(['\n', '\r'], " "))
}

/// With the whole pattern, for people.
pub fn why_in_full(hit: &Hit) -> String {
    why_quoting(hit, hit.cause.pattern())
}

fn why_quoting(hit: &Hit, pattern: &str) -> String {
    let file = match &hit.place {
        Place::File(path) => escape(path),
        _ => "a file in the command".to_owned(),
    };
    if let Some(Routing::HasKey(key)) = hit.routing {
        return format!("{file} has {key}");
    }
    match hit.cause {
        Cause::PathGlob(_) => format!("{file} matches {pattern}"),
        Cause::Import(_) => format!("{file} imports {pattern}"),
        Cause::ContentRegex(_) => format!("{file} holds text that matches {pattern}"),
        Cause::Chain { message } => format!("{file}: {}", message.trim_end_matches('.')),
        Cause::Install(_) => format!("the command installs {pattern}"),
        Cause::CommandRegex(_) => format!("the command matches {pattern}"),
        Cause::PromptTerm(_) => format!("the prompt matches \"{pattern}\""),
        Cause::Research(_) => format!("the agent is looking up {pattern}"),
        Cause::Lexical => "the prompt resembles its subject".to_owned(),
        Cause::Launch => "it fits this agent's task".to_owned(),
        Cause::Likely => "it fits this project".to_owned(),
        Cause::Occasion(Occasion::Review) => "several files have been edited".to_owned(),
        Cause::Occasion(Occasion::DevServer) => "a dev server is starting".to_owned(),
        Cause::Occasion(Occasion::NewProject) => "a new app is being started".to_owned(),
    }
}

/// The first of a skill's packages that the project uses.
pub fn version_in_use(
    project: &Project<'_>,
    skill: &Skill,
    place: &Place,
) -> Option<(&'static Checked, InUse)> {
    let folder = place.folder()?;
    let max = if place.file().is_some() { 1 } else { usize::MAX };
    project.packages_from(folder).take(if skill.versions.is_empty() { 0 } else { max }).find_map(|package| {
        skill
            .versions
            .iter()
            .find_map(|checked| Some((checked, project.version_in(&package, checked.package)?)))
    })
}

pub fn version_line(project: &Project<'_>, checked: &Checked, in_use: &InUse) -> Option<String> {
    let package = checked.package;
    let mut line = match in_use {
        InUse::Installed { folder, .. } => {
            let docs = checked.docs.map(|docs| path::child(folder, docs)).filter(|docs| project.exists(docs));
            let docs = docs
                .map(|docs| format!(", with its docs in {}", escape(&project.display(&docs))))
                .unwrap_or_default();
            format!("{package} {in_use} is installed{docs}.")
        }
        InUse::Locked(_) | InUse::Declared(_) => format!("The project declares {package} {in_use}."),
        InUse::Target(_) | InUse::Unknown => return None,
    };
    if in_use.is_within(checked.range) == Some(false) {
        let _ = write!(line, " That is outside the range these notes were written for ({}).", checked.range);
    }
    Some(line)
}
