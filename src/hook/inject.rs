//! From matches to a reply: plan, claim, render.

use vercel_plugin_engine::catalog::{Need, SkillId};
use vercel_plugin_engine::input::tool::{Research, ToolCall};
use vercel_plugin_engine::project::switches::Delivery;
use vercel_plugin_engine::render::injection;
use vercel_plugin_engine::select::matching::{Cause, Hit, Matches};
use vercel_plugin_engine::select::plan::{Budget, Candidate, Form, History, Outcome, Plan, Planner, Reason};
use vercel_plugin_engine::select::{EditionKey, Place, matching};

use super::invocation::Invocation;
use super::{diagnoses, trace, upgrades};
use crate::handlers::Hook;
use crate::session::Claim;

/// Each round follows a lost race or a reply that the host's escaping made too long.
const MAX_ROUNDS: usize = 32;

/// `offers` come from the validation of the same call.
pub fn for_tool(invocation: &mut Invocation<'_>, call: &ToolCall<'_>, offers: Vec<Hit>) {
    let mut matches = matching::tool(invocation.env.catalog, &invocation.env.project, call);
    trace::patterns(invocation, call, &matches);
    if !matches.is_empty() && !invocation.runs(Hook::ToolInject) {
        matches = Matches::default();
    }
    matches.hits.extend(offers);
    deliver(invocation, Hook::ToolInject, &matches, invocation.env.settings.tuning.tool_reply());
}

pub fn for_research(invocation: &mut Invocation<'_>, research: &Research<'_>) {
    let matches = matching::research(invocation.env.catalog, &invocation.env.project, research);
    if !matches.is_empty() && invocation.runs(Hook::ToolInject) {
        deliver(invocation, Hook::ToolInject, &matches, invocation.env.settings.tuning.tool_reply());
    }
}

pub fn for_prompt(invocation: &mut Invocation<'_>, text: &str) {
    diagnoses::for_prompt(invocation, text);
    let tuning = &invocation.env.settings.tuning;
    let matches =
        matching::prompt(invocation.env.catalog, &invocation.env.project, text, tuning.lexical_threshold);
    trace::prompt_scores(invocation, &matches);
    if !matches.is_empty() && invocation.runs(Hook::PromptInject) {
        // Beside the fix of a pasted error a body is seldom needed, and it can follow later.
        let budget = tuning.prompt_reply();
        let form = if invocation.context.is_empty() { budget.form } else { Form::Summary };
        deliver(invocation, Hook::PromptInject, &matches, Budget { form, ..budget });
    }
}

/// A finding frees its skill's body from the cap and from lean delivery. The hit sends it at once, if
/// the agent has had only the summary or would get no more.
pub fn earn(invocation: &Invocation<'_>, id: SkillId, file: &str) -> Option<Hit> {
    let (catalog, claims) = (invocation.env.catalog, invocation.claims);
    let skill = catalog.skill(id);
    claims.claim(Claim::Earned(skill.name));
    let is_held_back = invocation.env.planner(claims).allowance() < skill.body.newest.len()
        || claims.has_received(skill.name, Form::Summary);
    let hit =
        Hit::generic(catalog, id, Cause::Chain { message: "it has a finding" }, Place::File(file.to_owned()));
    is_held_back.then_some(Hit { need: Need::Nothing, ..hit })
}

pub fn deliver(invocation: &mut Invocation<'_>, hook: Hook, matches: &Matches, budget: Budget) {
    if matches.is_empty() {
        return;
    }
    let planner = invocation.env.planner(invocation.claims);
    planner.occasions_to_count(matches).into_iter().for_each(|occasion| invocation.claims.count(occasion));
    let mut left = invocation.left_of(budget);
    let settled = (0..MAX_ROUNDS).find_map(|_| {
        let plan = planner.plan(matches, left);
        let text = injection(invocation.env.catalog, &plan);
        let excess = if text.is_empty() { 0 } else { invocation.excess(&text, budget.bytes) };
        if excess > 0 {
            left = left.within(text.len().saturating_sub(1));
            return None;
        }
        let claimed = to_claim(&planner, hook, &plan);
        let is_won =
            claimed.iter().all(|(name, form, edition)| invocation.claims.claim_skill(name, *form, *edition));
        is_won.then_some((plan, text, claimed))
    });
    // An earlier round may have claimed what the last one left out.
    let used = settled.iter().flat_map(|(.., claimed)| claimed).flat_map(|&(name, form, edition)| {
        edition.map(|key| Claim::Edition(name, form, key)).into_iter().chain([Claim::of(name, form)])
    });
    let used: Vec<_> = used.collect();
    invocation.claims.release(|claim| {
        matches!(claim, Claim::Skill(_) | Claim::Summary(_) | Claim::Excerpt(_) | Claim::Edition(..))
            && !used.contains(claim)
    });
    if let Some((plan, text, _)) = settled {
        trace::decisions(invocation, hook, &plan);
        invocation.record_plan(&plan);
        for (candidate, _) in plan.injected() {
            upgrades::remember(
                invocation,
                &[planner.catalog.skill(candidate.hit.skill)],
                &candidate.hit.place,
            );
        }
        for candidate in plan.candidates.iter().filter(|it| it.outcome == Outcome::Out(Reason::Excerpted)) {
            for file in candidate.files_written() {
                invocation
                    .claims
                    .claim(Claim::Written(planner.catalog.skill(candidate.hit.skill).name, file));
            }
        }
        invocation.volunteer(hook, text);
    }
}

/// A reminder is made once by its counter. A subagent's opening summaries are only a preview,
/// unless summaries are all that it will get.
fn to_claim(planner: &Planner<'_>, hook: Hook, plan: &Plan) -> Vec<(&'static str, Form, Option<EditionKey>)> {
    let is_preview = |form| {
        hook == Hook::SubagentBootstrap && form == Form::Summary && planner.delivery() != Delivery::Lean
    };
    let claimed = plan.injected().filter(|(candidate, form)| !candidate.is_reminder && !is_preview(*form));
    let mut claims = Vec::new();
    for (Candidate { hit, .. }, form) in claimed {
        let has_summary = form == Form::Excerpt && !planner.is_seen(hit, Form::Summary);
        for form in [form].into_iter().chain(has_summary.then_some(Form::Summary)) {
            claims.push((planner.catalog.skill(hit.skill).name, form, planner.edition_key(hit, form)));
        }
    }
    claims
}
