//! When an excerpt goes in place of a skill's body, and for how long it stands in for it.

use super::{Candidate, Form, Planner};
use crate::project::switches::Delivery;
use crate::select::matching::{Hit, MatchKind};
use crate::text::stable_hash;

/// Work that writes more of a skill's files has outgrown the request that the excerpt answered.
const MAX_FILES: usize = 2;

pub(super) fn is_enough(planner: &Planner<'_>, hit: &Hit) -> bool {
    hit.excerpt.is_some_and(|excerpt| {
        planner.delivery() != Delivery::Pointer
            && !planner.is_greenfield()
            && !planner.history.has_earned(planner.catalog.skill(hit.skill).name)
            && planner.edition(&hit.place).excerpt(excerpt).is_some()
    })
}

/// The files and commands of a narrow request would otherwise bring the body right after its excerpt.
pub(super) fn stands_in<O>(planner: &Planner<'_>, candidate: &Candidate<O>) -> bool {
    use MatchKind::{Bash, Chain, Content, Import, Install, Path};
    let (hit, history) = (&candidate.hit, planner.history);
    let name = planner.catalog.skill(hit.skill).name;
    let is_within_the_request = || {
        let mut files = history.files_written(name);
        files.extend(candidate.files_written());
        files.len() <= MAX_FILES
    };
    matches!(hit.cause.kind(), Path | Import | Content | Install | Bash | Chain)
        && history.has_received(name, Form::Excerpt)
        && planner.is_seen(hit, Form::Summary)
        && !history.has_earned(name)
        && is_within_the_request()
}

impl<O> Candidate<O> {
    /// A key for each file of the skill's that the event writes.
    pub fn files_written(&self) -> impl Iterator<Item = u64> {
        let written = std::iter::once(&self.hit).chain(&self.other_hits).filter(|hit| hit.is_written);
        written.filter_map(|hit| hit.place.file()).map(|path| stable_hash(&[path.as_bytes()]))
    }
}
