//! Chooses the edition of a text: the one for the versions in use where an event happened.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Place, Target};
use crate::catalog::{Catalog, Condition, Excerpt, Piece, Prose, Variant, VersionRange};
use crate::input::path;
use crate::project::{InUse, Package, Project};
use crate::text::{escape, markdown, stable_hash};

pub struct Edition<'a> {
    catalog: &'a Catalog,
    project: &'a Project<'a>,
    place: &'a Place,
    targets: &'a [Target],
    usages: RefCell<BTreeMap<&'static str, Option<Usage>>>,
}

/// Equal for editions of equal text, also across releases of the catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EditionKey(pub u64);

/// A dependency, as one package of the project uses it.
#[derive(Clone)]
struct Usage {
    user: Rc<Package>,
    in_use: InUse,
}

impl<'a> Edition<'a> {
    pub fn new(catalog: &'a Catalog, project: &'a Project<'a>, place: &'a Place) -> Self {
        Self { catalog, project, place, targets: &[], usages: RefCell::default() }
    }

    /// As if these versions were in use. Of two for one package, the last counts.
    pub fn with_targets(self, targets: &'a [Target]) -> Self {
        Self { targets, ..self }
    }

    fn target(&self, package: &str) -> Option<VersionRange> {
        self.targets.iter().rfind(|it| it.package == package).map(|it| it.versions)
    }

    /// In the nearest package, or else in another of the workspace: a library's components run in its
    /// app. For a file, what its imports would resolve to goes before the others.
    fn usage(&self, package: &'static str) -> Option<Usage> {
        let find = || {
            let folder = self.place.folder()?;
            let resolved = || {
                let in_use = self.project.version_of(folder, package);
                (in_use != InUse::Unknown).then(|| Usage { in_use, user: self.project.package_at(folder) })
            };
            let declared = || {
                let mut users = self.project.packages_from(folder);
                users.find_map(|user| Some(Usage { in_use: self.project.version_in(&user, package)?, user }))
            };
            if self.place.file().is_some() {
                resolved().or_else(declared)
            } else {
                declared().or_else(resolved)
            }
        };
        self.usages.borrow_mut().entry(package).or_insert_with(find).clone()
    }

    pub fn text(&self, prose: &Prose) -> Cow<'static, str> {
        self.text_of(prose, |_| true)
    }

    /// `None` where it is about other versions.
    pub fn excerpt(&self, excerpt: &Excerpt) -> Option<String> {
        let page = self.text(&excerpt.page);
        let text = excerpt.heading.map_or(Some(page.trim()), |title| markdown::section(&page, title))?;
        text.contains('\n').then(|| text.to_owned())
    }

    /// False for a page that is wholly about other versions.
    pub fn has_text(&self, prose: &Prose) -> bool {
        let is_shown = |piece: &Piece| !piece.text.trim().is_empty() && piece.is_shown(|it| self.holds(it));
        prose.pieces.is_empty() || prose.pieces.iter().any(is_shown)
    }

    /// Leaves out what depends on a package whose version is not known here.
    pub fn text_on_known_versions(&self, prose: &Prose) -> Cow<'static, str> {
        self.text_of(prose, |piece| {
            piece.tests.iter().all(|test| match test.condition {
                Condition::Version(package, _) => self.bounds(package).is_some(),
                Condition::Variant(..) | Condition::Shipped(_) => true,
            })
        })
    }

    fn text_of(&self, prose: &Prose, is_wanted: impl Fn(&Piece) -> bool) -> Cow<'static, str> {
        if prose.pieces.is_empty() {
            return prose.newest.into();
        }
        let shown =
            prose.pieces.iter().filter(|piece| piece.is_shown(|it| self.holds(it)) && is_wanted(piece));
        Prose::join(shown.map(|piece| self.with_real_paths(piece))).into()
    }

    /// Tells this edition from the others, if there are any. Paths alone make no new edition.
    pub fn key(&self, prose: &Prose) -> Option<EditionKey> {
        let holds = |condition| !matches!(condition, Condition::Shipped(_)) && self.holds(condition);
        let shown = prose.pieces.iter().filter(|piece| piece.is_shown(holds));
        let texts: Vec<&[u8]> = shown.map(|piece| piece.text.as_bytes()).collect();
        (!prose.pieces.is_empty()).then(|| EditionKey(stable_hash(&texts)))
    }

    fn bounds(&self, package: &'static str) -> Option<VersionRange> {
        self.target(package).or_else(|| self.usage(package)?.in_use.bounds())
    }

    fn holds(&self, condition: Condition) -> bool {
        match condition {
            Condition::Version(package, range) => highest_is_in(self.bounds(package), range),
            Condition::Variant(name, choice) => {
                self.catalog.variants.iter().any(|it| it.name == name && self.choice(it) == Some(choice))
            }
            Condition::Shipped(paths) => paths.iter().all(|(package, file)| {
                self.installed_in(package).is_some_and(|it| self.project.exists(&path::child(&it, file)))
            }),
        }
    }

    /// The choice whose folder holds the event, or else the first whose folder exists.
    fn choice(&self, variant: &Variant) -> Option<&'static str> {
        let found = self.usage(variant.package).zip(self.place.folder()).and_then(|(usage, here)| {
            let within = |base: &str| {
                let first = |fits: &dyn Fn(&str) -> bool| {
                    variant.folders.iter().find(|folder| fits(&path::child(base, folder)))
                };
                first(&|folder| path::ancestors(here).any(|it| it == folder))
                    .or_else(|| first(&|folder| self.project.exists(folder)))
            };
            let root = &usage.user.folder;
            within(root).or_else(|| within(&path::child(root, variant.or_within?)))
        });
        found.or(variant.folders.first()).copied()
    }

    fn installed_in(&self, package: &'static str) -> Option<String> {
        match self.usage(package)?.in_use {
            // The files on disk are not those of a target.
            InUse::Installed { folder, .. } if self.target(package).is_none() => Some(folder),
            _ => None,
        }
    }

    /// In a workspace, a package may lie in an app's own `node_modules`.
    fn with_real_paths(&self, piece: &Piece) -> Cow<'static, str> {
        let mut text = Cow::Borrowed(piece.text);
        for test in piece.tests {
            let Condition::Shipped(paths) = test.condition else { continue };
            for (package, _) in paths {
                if let Some(folder) = self.installed_in(package) {
                    let real = format!("`{}/", escape(&self.project.display(&folder)));
                    text = text.replace(&format!("`node_modules/{package}/"), &real).into();
                }
            }
        }
        text
    }
}

/// An install would bring the highest version that is allowed, and with no bound that is the newest.
fn highest_is_in(possible: Option<VersionRange>, range: VersionRange) -> bool {
    match possible.and_then(|it| it.before) {
        Some(end) => range.since.is_none_or(|since| since < end) && range.before.is_none_or(|it| end <= it),
        None => range.before.is_none(),
    }
}
