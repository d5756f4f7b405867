//! Matches a file by its path, its imports and its content.

use std::borrow::Cow;

use super::{
    Cause, Hit, MatchKind, Matcher, Matches, PathMatch, Place, Routing, import_triggers, without_negated,
};
use crate::catalog::{Catalog, Occasion, Reach, Strength, Target, Trigger};
use crate::input::source::Language;
use crate::input::tool::{Access, FileTouch};
use crate::input::{imports, path, source};
use crate::limits::{CONTENT_MATCH_BYTES, FILE_HEAD_BYTES, MATCHED_FILES};
use crate::project::Project;
use crate::text::head;

pub(super) fn add(
    catalog: &'static Catalog,
    project: &Project<'_>,
    touches: &[FileTouch<'_>],
    place_of: fn(String) -> Place,
    matches: &mut Matches,
) {
    for touch in touches.iter().take(MATCHED_FILES) {
        let Some(file) = project.locate(&touch.path) else { continue };
        let Some(by_path) = PathMatch::of(catalog, project, &file) else { continue };
        let is_config = catalog.stack.config_files.contains(&path::file_name(&file));
        let carried: Vec<&str> = touch.access.texts().iter().map(Cow::as_ref).collect();
        let is_replaced = matches!(touch.access, Access::Write(_));
        let on_disk =
            (!is_replaced && (by_path.is_scanned() || is_config)).then(|| project.read_head(&file)).flatten();
        let on_disk: Vec<&str> = on_disk.as_deref().into_iter().collect();
        // An edit is about what it adds; the rest of the file only says which packages are in play.
        let subject = if carried.is_empty() { &on_disk } else { &carried };

        let place = place_of(file);
        let mut hits = hits(catalog, project, &by_path, &place, subject, &[&carried[..], &on_disk].concat());
        if touch.access == Access::Read {
            // Text that half of all files hold says something only when it is being written.
            hits.retain(|hit| (hit.cause.kind(), hit.strength) != (MatchKind::Content, Strength::Incidental));
        } else {
            hits.iter_mut().for_each(|hit| hit.is_written = true);
        }
        if is_config {
            route(catalog, &mut hits, [&carried, &on_disk]);
        }
        matches.add(hits);
        let counts_as_edit =
            by_path.triggers.iter().any(|it| it.target == Target::Occasion(Occasion::Review));
        if counts_as_edit && touch.access != Access::Read {
            matches.add_occasion(Occasion::Review, &place);
        }
    }
}

/// A file of the project that a tool call changed.
#[derive(Debug)]
pub struct Written<'a> {
    pub path: String,
    pub access: Access<'a>,
}

pub fn written_files<'a>(project: &Project<'_>, touches: &'a [FileTouch<'_>]) -> Vec<Written<'a>> {
    let changes = touches.iter().filter(|touch| touch.access != Access::Read);
    changes
        .filter_map(|it| Some(Written { path: project.locate(&it.path)?, access: it.access.borrowed() }))
        .collect()
}

/// The hits of a whole file, by which a skill covers it.
pub fn covering_hits(
    catalog: &'static Catalog,
    project: &Project<'_>,
    by_path: &PathMatch,
    place: &Place,
    text: &str,
) -> Vec<Hit> {
    hits(catalog, project, by_path, place, &[text], &[text])
}

fn hits(
    catalog: &'static Catalog,
    project: &Project<'_>,
    by_path: &PathMatch,
    place: &Place,
    subject: &[&str],
    sources: &[&str],
) -> Vec<Hit> {
    let specifiers = sources.iter().flat_map(|text| imports::likely_specifiers(text, by_path.language));
    let is_own = |module: &str| {
        by_path.language == Language::Python
            && is_python_module(project, place.folder().unwrap_or(""), module)
    };
    let imported = import_triggers(catalog, specifiers, is_own);
    type CauseOf = fn(&'static str) -> Cause;
    let kinds: [(CauseOf, _); 3] = [
        (Cause::PathGlob, &by_path.triggers),
        (Cause::Import, &imported),
        (Cause::ContentRegex, &content_triggers(catalog, by_path, subject)),
    ];
    kinds
        .into_iter()
        .flat_map(|(cause, found)| found.iter().filter_map(move |it| Hit::of(it, cause, place)))
        .collect()
}

/// Python spells a project's own modules like packages, and a Django app may have any name.
fn is_python_module(project: &Project<'_>, folder: &str, name: &str) -> bool {
    let is_in = |folder| {
        let path = path::child(folder, name);
        project.exists(&path) || project.exists(&(path + ".py"))
    };
    path::ancestors(folder).chain(["src"]).any(is_in)
}

fn content_triggers(catalog: &'static Catalog, by_path: &PathMatch, texts: &[&str]) -> Vec<&'static Trigger> {
    let mut found = Vec::new();
    if !by_path.is_scanned() {
        return found;
    }
    let matcher = Matcher::new(&catalog.triggers.content);
    let applies = |trigger: &Trigger| match trigger.reach {
        Reach::Within(scope) => by_path.is_within(Some(scope)),
        _ => by_path.is_within(None),
    };
    let mut unread = FILE_HEAD_BYTES;
    for text in texts {
        let code = source::without_comments(head(text, unread), by_path.language);
        unread -= code.len();
        let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let mut rest = &code[..];
        while let Some(start) = rest.iter().position(is_in_word) {
            rest = &rest[start..];
            matcher.collect(&rest[..rest.len().min(CONTENT_MATCH_BYTES)], &mut found, applies);
            rest = &rest[rest.iter().take_while(|byte| is_in_word(byte)).count()..];
        }
    }
    without_negated(found)
}

/// The keys in the call's own text say what it is about; failing those, the keys on disk do.
fn route(catalog: &Catalog, hits: &mut [Hit], sources: [&[&str]; 2]) {
    let key_in = |hit: &Hit, texts: &[&str]| {
        let keys = catalog.skill(hit.skill).evidence.config_keys;
        keys.iter().copied().find(|key| texts.iter().any(|text| has_key(head(text, FILE_HEAD_BYTES), key)))
    };
    let deciding = sources.into_iter().find(|texts| hits.iter().any(|hit| key_in(hit, texts).is_some()));
    for hit in hits.iter_mut().filter(|hit| hit.cause.kind() == MatchKind::Path) {
        let declares_keys = !catalog.skill(hit.skill).evidence.config_keys.is_empty();
        hit.routing = match deciding.map(|texts| key_in(hit, texts)) {
            Some(Some(key)) => Some(Routing::HasKey(key)),
            _ if declares_keys => Some(Routing::LacksKeys),
            Some(None) => Some(Routing::Superseded),
            None => None,
        };
    }
}

/// Read as text, because an edit is a fragment and the file may be TypeScript or TOML.
fn has_key(text: &str, key: &str) -> bool {
    text.match_indices(key).any(|(at, _)| {
        let starts_word = !text[..at].ends_with(|c: char| c.is_alphanumeric() || "/_-".contains(c));
        let (before, after) =
            (&text[..at], text[at + key.len()..].trim_start_matches(['"', '\'']).trim_start());
        let line = before.rsplit('\n').next().unwrap_or(before).trim_start();
        let is_table = line.starts_with('[') && line.len() <= 2 && after.starts_with([']', '.']);
        starts_word && (after.starts_with(':') || is_table || (line.is_empty() && after.starts_with('=')))
    })
}
