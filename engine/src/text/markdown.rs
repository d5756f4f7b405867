//! The headings of a page, and the text under them.

pub struct Heading<'t> {
    /// Where its line starts.
    pub start: usize,
    pub level: usize,
    pub title: &'t str,
}

/// Those written with `#`, outside code fences.
pub fn headings(text: &str) -> impl Iterator<Item = Heading<'_>> {
    let (mut end, mut in_fence) = (0, false);
    text.split_inclusive('\n').filter_map(move |line| {
        let start = end;
        end += line.len();
        in_fence ^= line.trim_start().starts_with("```");
        let rest = line.trim_start_matches('#');
        let level = line.len() - rest.len();
        (!in_fence && level > 0 && rest.starts_with(' ')).then(|| Heading {
            start,
            level,
            title: rest.trim(),
        })
    })
}

/// From the heading to the next of its level or above. Under a page's title, that is only the opening.
pub fn section<'t>(text: &'t str, title: &str) -> Option<&'t str> {
    let mut headings = headings(text).skip_while(|it| it.title != title);
    let first = headings.next()?;
    let end = headings.find(|it| it.level <= first.level.max(2)).map_or(text.len(), |it| it.start);
    Some(text[first.start..end].trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str =
        "# Title\nOpening\n\n## One\n```sh\n# a comment\n```\n### Detail\nx\n\n## Two\n#hash\n";

    #[test]
    fn a_section_holds_its_subsections_and_its_code() {
        assert_eq!(section(PAGE, "One"), Some("## One\n```sh\n# a comment\n```\n### Detail\nx"));
        assert_eq!(section(PAGE, "Two"), Some("## Two\n#hash"));
        assert_eq!(section(PAGE, "Title"), Some("# Title\nOpening"));
        assert_eq!(section(PAGE, "a comment"), None);
    }
}
