//! Fills a reply from the ranked candidates, within its cap, its budget and the agent's allowance.

use super::rank::Ranked;
use super::{Budget, Candidate, Form, Outcome, Planner, Reason, excerpts};
use crate::project::switches::Delivery;

pub(super) fn fit(planner: &Planner<'_>, ranked: Vec<Ranked>, budget: Budget) -> Vec<Candidate> {
    let mut reply = Reply { budget, names: Vec::new(), used: 0 };
    let decide = |ranked: Ranked| {
        let outcome = ranked.outcome.map_or_else(|| reply.add(planner, &ranked), Outcome::Out);
        let Candidate { hit, other_hits, admission, boosts, effective_priority, is_reminder, .. } = ranked;
        Candidate { hit, other_hits, admission, boosts, effective_priority, is_reminder, outcome }
    };
    ranked.into_iter().map(decide).collect()
}

struct Reply {
    budget: Budget,
    names: Vec<&'static str>,
    used: usize,
}

impl Reply {
    fn add(&mut self, planner: &Planner<'_>, candidate: &Ranked) -> Outcome {
        let name = planner.catalog.skill(candidate.hit.skill).name;
        let is_new = |form: &Form| candidate.is_reminder || !planner.is_seen(&candidate.hit, *form);
        if !is_new(&Form::Body) {
            return Outcome::Out(Reason::Seen);
        }
        let has_excerpt = excerpts::is_enough(planner, &candidate.hit);
        if has_excerpt && !is_new(&Form::Excerpt) {
            return Outcome::Out(Reason::Seen);
        }
        if excerpts::stands_in(planner, candidate) {
            return Outcome::Out(Reason::Excerpted);
        }
        if self.names.len() == self.budget.skills {
            return Outcome::Out(Reason::OverCap);
        }
        self.names.push(name);
        let comment = planner.layout.comment_bytes(self.budget, &self.names);
        let needed = |text: &str| self.used + text.len() + comment;
        let section =
            |form| (form, planner.layout.section(planner, &candidate.hit, &candidate.admission, form));
        let fits = |(_, text): &(Form, String)| needed(text) <= self.budget.bytes;
        let fullest = match planner.delivery() {
            _ if candidate.is_reminder || self.budget.form == Form::Summary => None,
            Delivery::Pointer => Some(section(Form::Pointer)),
            Delivery::Body | Delivery::Lean => {
                let excerpt = has_excerpt.then(|| section(Form::Excerpt)).filter(fits);
                Some(excerpt.unwrap_or_else(|| section(self.budget.form)))
            }
        };
        let is_unearned = fullest.as_ref().is_some_and(|(form, text)| {
            *form != Form::Pointer && needed(text) > planner.allowance() && !planner.history.has_earned(name)
        });
        let chosen = match fullest.filter(|it| !is_unearned && fits(it)) {
            Some(chosen) => Ok(chosen),
            None if is_new(&Form::Summary) => {
                Some(section(Form::Summary)).filter(fits).ok_or(Reason::OverBudget)
            }
            None => Err(if is_unearned { Reason::Unearned } else { Reason::OverBudget }),
        };
        match chosen {
            Ok((form, text)) => {
                self.used += text.len();
                Outcome::Injected { form, text }
            }
            Err(reason) => {
                self.names.pop();
                Outcome::Out(reason)
            }
        }
    }
}
