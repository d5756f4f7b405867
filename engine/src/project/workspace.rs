//! The packages of a workspace, found within a bound.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Glob, Package, Project, sorted_has};
use crate::input::path;
use crate::limits::{PATH_DEPTH, WORKSPACE_FOLDERS};

/// A package in one of these says nothing about the project, unless the workspace names it.
const SIDE_FOLDERS: [&str; 9] =
    ["docs", "doc", "examples", "example", "samples", "test", "tests", "vendor", "website"];
const MAX_GLOBSTAR_DEPTH: usize = 3;
const MAX_GLOBS: usize = 1_000;
/// Past this many folders, reading every manifest at every event would be felt.
const LARGE_WORKSPACE: usize = 256;
/// In a large workspace, folders with no more siblings than this are still read each time: apps are few.
const SMALL_GROUP: usize = 32;

/// Keeps, between events, the few packages of a large workspace that decide anything.
pub trait Shortlist {
    fn load(&self, project: &Project<'_>) -> Option<Vec<String>>;
    /// Picks the deciding packages out of `all`, and stores their folders beside `also`.
    fn save(&self, project: &Project<'_>, all: &[Rc<Package>], also: Vec<String>);
}

impl<'a> Project<'a> {
    pub fn with_shortlist(self, shortlist: &'a dyn Shortlist) -> Self {
        Self { shortlist: Some(shortlist), ..self }
    }

    /// The root, then every package of the workspace, or those on its shortlist.
    pub fn workspace(&self) -> &[Rc<Package>] {
        self.workspace.get_or_init(|| {
            let packages = |folders: &[String]| -> Vec<_> {
                let members = folders.iter().filter_map(|folder| self.package_in(folder));
                std::iter::once(self.package_at("")).chain(members).collect()
            };
            if let Some(folders) = self.shortlist.and_then(|shortlist| shortlist.load(self)) {
                return packages(&folders);
            }
            let folders = self.workspace_folders();
            let all = packages(folders);
            if let Some(shortlist) = self.shortlist.filter(|_| folders.len() > LARGE_WORKSPACE) {
                let groups = folders.chunk_by(|a, b| path::parent(a) == path::parent(b));
                let few = groups.filter(|it| it.len() <= SMALL_GROUP).flatten();
                let few = few.filter(|folder| self.package_in(folder).is_some()).take(LARGE_WORKSPACE / 4);
                shortlist.save(self, &all, few.cloned().collect());
            }
            all
        })
    }

    /// Whether some package of the workspace depends on it. A trailing `*` is a wildcard.
    pub(crate) fn is_declared_anywhere(&self, pattern: &str) -> bool {
        let names = self.workspace_dependencies.get_or_init(|| {
            let mut names = BTreeSet::new();
            names.extend(self.workspace().iter().flat_map(|package| package.dependencies()));
            names.into_iter().map(str::to_owned).collect()
        });
        sorted_has(names, String::as_str, pattern)
    }

    /// The package at `folder`, then the others. The workspace is scanned only if they are asked for.
    pub fn packages_from(&self, folder: &str) -> impl Iterator<Item = Rc<Package>> {
        let nearest = self.package_at(folder);
        let others = std::iter::once(()).flat_map(|()| self.workspace().iter().cloned());
        std::iter::once(nearest.clone()).chain(others.filter(move |package| !Rc::ptr_eq(package, &nearest)))
    }

    /// The packages that a package manager's `--filter` or `--workspace` means.
    pub(super) fn packages_called(&self, filter: &str) -> Vec<Rc<Package>> {
        let filter = filter.trim_start_matches("...").trim_end_matches("...").trim_matches('^');
        let Ok(glob) = Glob::rooted(filter) else { return Vec::new() };
        let is_meant = |package: &Rc<Package>| {
            let names = [package.name(), path::file_name(package.name()), &package.folder];
            names.iter().any(|name| !name.is_empty() && glob.matches(name)) != glob.is_negated
        };
        let mut meant = self.workspace().iter().filter(|it| is_meant(it)).cloned().peekable();
        if meant.peek().is_some() {
            return meant.collect();
        }
        // It may be off the shortlist, where only a folder's name is cheap to look at.
        let namesakes =
            self.workspace_folders().iter().filter(|it| path::file_name(it) == path::file_name(filter));
        namesakes.filter_map(|folder| self.package_in(folder)).filter(is_meant).collect()
    }

    /// The folders that the workspace's globs match, whether or not they hold a manifest.
    fn workspace_folders(&self) -> &[String] {
        self.workspace_folders.get_or_init(|| {
            let mut scan = Scan { project: self, found: Vec::new(), visited: 0 };
            let root = self.package_at("");
            match self.declared_globs(&root).as_slice() {
                [] => scan.usual_places(),
                globs => scan.members(&root.folder, globs),
            }
            if scan.visited > WORKSPACE_FOLDERS.max {
                self.exceeded(WORKSPACE_FOLDERS);
            }
            scan.found.retain(|folder| !folder.is_empty());
            scan.found.sort_unstable();
            scan.found.dedup();
            scan.found
        })
    }

    fn declared_globs(&self, root: &Package) -> Vec<Glob> {
        let declared =
            root.workspace_globs().chain(self.pnpm_workspace(root).packages.iter().map(|it| &**it));
        declared.take(MAX_GLOBS).filter_map(|it| Glob::rooted(it).ok()).collect()
    }
}

/// As in npm, a `!` glob is cancelled by a later one that names something inside it.
fn exclusions(globs: &[Glob]) -> Vec<&Glob> {
    let stands = |(at, glob): &(usize, &Glob)| {
        let mut later = globs[*at..].iter().filter(|it| !it.is_negated).flat_map(|it| &it.alternatives);
        glob.is_negated && !later.any(|text| glob.matches(text))
    };
    globs.iter().enumerate().filter(stands).map(|(_, glob)| glob).collect()
}

/// A glob's segments, once for each depth that its first `**` may stand for.
fn segments(glob: &str) -> Vec<Vec<&str>> {
    let segments: Vec<&str> = glob.split('/').filter(|it| !it.is_empty()).collect();
    if segments.contains(&"..") || segments.len() > PATH_DEPTH.max {
        return Vec::new();
    }
    let Some(at) = segments.iter().position(|it| *it == "**") else { return vec![segments] };
    let stars = ["*"; MAX_GLOBSTAR_DEPTH];
    (0..=stars.len()).map(|depth| [&segments[..at], &stars[..depth], &segments[at + 1..]].concat()).collect()
}

fn is_pattern(segment: &str) -> bool {
    segment.contains(['*', '?', '['])
}

struct Scan<'p> {
    project: &'p Project<'p>,
    found: Vec<String>,
    visited: usize,
}

impl Scan<'_> {
    fn members(&mut self, root: &str, globs: &[Glob]) {
        let earlier = self.found.len();
        // Shallow first, so that a wide `**` cannot use up the bound before the other globs have their turn.
        let included = globs.iter().filter(|glob| !glob.is_negated).flat_map(|glob| &glob.alternatives);
        let mut expanded: Vec<_> = included.flat_map(|it| segments(it)).collect();
        expanded.sort_by_key(|segments| segments.iter().filter(|it| is_pattern(it)).count());
        expanded.iter().for_each(|segments| self.expand(root, segments));
        let exclusions = exclusions(globs);
        let is_excluded = |folder: &mut String| {
            let within = folder[root.len()..].trim_start_matches('/');
            exclusions.iter().any(|it| it.matches(within) || it.matches(&path::child(within, "package.json")))
        };
        self.found.extract_if(earlier.., is_excluded).for_each(drop);
    }

    /// A backend beside a `frontend/` is a workspace in all but name, and that folder may hold a real one.
    fn usual_places(&mut self) {
        for name in self.subfolders("").into_iter().filter(|name| !SIDE_FOLDERS.contains(&name.as_str())) {
            if matches!(name.as_str(), "apps" | "packages") {
                self.expand(&name, &["*"]);
            }
            self.expand(&name, &[]);
            let package = (self.visited <= WORKSPACE_FOLDERS.max).then(|| self.project.package_in(&name));
            if let Some(package) = package.flatten() {
                self.members(&name, &self.project.declared_globs(&package));
            }
        }
    }

    fn expand(&mut self, folder: &str, segments: &[&str]) {
        if self.visited > WORKSPACE_FOLDERS.max {
            return;
        }
        let Some((&segment, rest)) = segments.split_first() else {
            self.visited += 1;
            return self.found.push(folder.to_owned());
        };
        if !is_pattern(segment) {
            return self.expand(&path::child(folder, segment), rest);
        }
        self.visited += 1;
        if let Ok(glob) = Glob::rooted(segment) {
            for name in self.subfolders(folder).into_iter().filter(|name| glob.matches(name)) {
                self.expand(&path::child(folder, &name), rest);
            }
        }
    }

    fn subfolders(&self, folder: &str) -> Vec<String> {
        let project = self.project;
        let entries = if folder.is_empty() {
            project.entries(&project.package_at("")).to_vec()
        } else {
            project.list(folder)
        };
        entries
            .into_iter()
            .filter(|entry| entry.is_folder)
            .map(|entry| entry.name)
            .filter(|name| !name.starts_with('.') && name != "node_modules")
            .collect()
    }
}
