//! Tells a narrow request, which one excerpt of a skill answers, from one that needs its body.

use super::terms::Mention;
use crate::catalog::{Catalog, Excerpt, Group, Role, SkillId};

/// A longer request seldom asks for one thing.
const MAX_BYTES: usize = 200;
/// In the form that `words` leaves them: `plu` is "plus".
const CONJUNCTIONS: [&str; 4] = ["and", "plu", "also", "then"];

/// Neither long nor a list.
pub(super) fn is_narrow(request: &str, words: &[String]) -> bool {
    let commas = request.matches(", ").count() + request.matches(['\n', ';', '\u{3001}', '\u{ff0c}']).count();
    let conjunctions = words.iter().filter(|word| CONJUNCTIONS.contains(&word.as_str())).count();
    request.len() <= MAX_BYTES && commas + conjunctions <= 1
}

/// `None` also where the terms of several are there.
pub(super) fn answering(
    catalog: &'static Catalog,
    id: SkillId,
    found: &[Mention],
) -> Option<&'static Excerpt> {
    let groups = found.iter().filter_map(|it| match it.role {
        Role::Excerpt(skill, group) if skill == id => Some(group),
        _ => None,
    });
    let is_whole = |group: &Group| groups.clone().filter(|it| it == group).count() == usize::from(group.size);
    let is_asked_for = |excerpt: &&Excerpt| {
        groups.clone().any(|group| excerpt.groups.contains(&group.index) && is_whole(&group))
    };
    let mut asked = catalog.skill(id).excerpts.iter().filter(is_asked_for);
    asked.next().filter(|_| asked.next().is_none())
}
