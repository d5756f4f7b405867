//! Finds the page and the heading that each of a skill's excerpts names.

use vercel_plugin_engine::catalog::{Excerpt, Page, Prose};
use vercel_plugin_engine::text::markdown::headings;

use super::{Sources, leak};
use crate::diagnostics::did_you_mean;
use crate::schema::metadata::ExcerptSpec;

/// Each excerpt, with the numbers of its groups of terms. Those count on through the skill.
pub(super) fn numbered(specs: &[ExcerptSpec]) -> impl Iterator<Item = (&ExcerptSpec, Vec<u16>)> {
    let mut numbers = 0..=u16::MAX;
    specs.iter().map(move |spec| (spec, numbers.by_ref().take(spec.groups.len()).collect()))
}

pub(super) fn all(
    sources: &Sources<'_>,
    specs: &[ExcerptSpec],
    body: Prose,
    pages: &[Page],
) -> &'static [Excerpt] {
    leak(numbered(specs).filter_map(|(spec, groups)| {
        let text = match spec.topic {
            None => body,
            Some(topic) => {
                let Some(page) = pages.iter().find(|it| it.topic == topic.value) else {
                    let topics = pages.iter().map(|it| it.topic);
                    let help = did_you_mean(topic.value, topics, "name a file in references/, without `.md`");
                    sources.report.fault(topic.span, format!("there is no topic `{}`", topic.value), help);
                    return None;
                };
                page.text
            }
        };
        let editions = text.pieces.iter().map(|piece| piece.text).collect::<String>();
        let titles = || headings(text.newest).chain(headings(&editions)).map(|it| it.title);
        if let Some(heading) = spec.heading.filter(|heading| titles().all(|it| it != heading.value)) {
            let help = did_you_mean(heading.value, titles(), "copy what follows the `#` signs");
            sources.report.fault(heading.span, format!("there is no heading `{}`", heading.value), help);
            return None;
        }
        let [topic, heading] = [spec.topic, spec.heading].map(|it| it.map(|it| it.value));
        Some(Excerpt { topic, heading, page: text, groups: groups.leak() })
    }))
}
