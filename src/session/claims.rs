//! What one agent has been told, as claims that exactly one process can win.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

use vercel_plugin_engine::catalog::Occasion;
use vercel_plugin_engine::limits::{FOLDER_ENTRIES, MANIFEST};
use vercel_plugin_engine::select::EditionKey;
use vercel_plugin_engine::select::plan::{Form, History};
use vercel_plugin_engine::text::decode;

use super::{Part, Store, private_subfolder};
use crate::event::Agent;
use crate::settings::comma_separated;
use crate::sys;
use crate::sys::{Opened, Trust};

pub(super) const SUMMARY_PREFIX: &str = ".summary-";
pub(super) const EXCERPT_PREFIX: &str = ".excerpt-";
const WRITTEN_PREFIX: &str = ".written-";
pub(super) const EARNED_PREFIX: &str = ".earned-";
pub(super) const EDITION_PREFIX: &str = ".edition-";
pub(super) const FINDING_PREFIX: &str = ".finding-";

pub(super) const MAJOR_PREFIX: &str = ".major-";
pub(super) const UNASKED_BYTES: &str = ".count-bytes";
/// An agent that only searches opens many files, and writes no code that a skill could improve.
const SEARCHER_BYTES: usize = 8_000;

/// Something that an agent is told once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim<'a> {
    Skill(&'a str),
    Summary(&'a str),
    /// Any of a skill's excerpts. Each one is an edition.
    Excerpt(&'a str),
    /// The key of a file that was written while an excerpt stood in for the skill.
    Written(&'a str, u64),
    /// Which edition a skill or its summary came in, if it has several.
    Edition(&'a str, Form, EditionKey),
    Finding(u64),
    /// A finding or a diagnosis has shown the need for this skill.
    Earned(&'a str),
    /// A dependency's key, and the major that the agent's notes on it are for.
    Major(u64, u32),
    /// A subagent's opening context.
    Opening,
}

impl<'a> Claim<'a> {
    /// A pointer stands for the body, which the model can fetch from then on.
    pub fn of(skill: &'a str, form: Form) -> Self {
        match form {
            Form::Body | Form::Pointer => Self::Skill(skill),
            Form::Summary => Self::Summary(skill),
            Form::Excerpt => Self::Excerpt(skill),
        }
    }

    /// The reverse of `file_name`, for an edition, without the prefix.
    pub(super) fn parse_edition(text: &'a str) -> Option<Self> {
        let (key, name) = text.split_once('-')?;
        let key = EditionKey(u64::from_str_radix(key, 16).ok()?);
        let forms = [(SUMMARY_PREFIX, Form::Summary), (EXCERPT_PREFIX, Form::Excerpt), ("", Form::Body)];
        forms
            .into_iter()
            .find_map(|(prefix, form)| Some(Self::Edition(name.strip_prefix(prefix)?, form, key)))
    }

    /// All but skills are dot files, so that `ls` lists what was injected.
    pub(super) fn file_name(self) -> String {
        match self {
            Self::Skill(name) => name.to_owned(),
            Self::Summary(name) => [SUMMARY_PREFIX, name].concat(),
            Self::Excerpt(name) => [EXCERPT_PREFIX, name].concat(),
            Self::Written(name, key) => format!("{WRITTEN_PREFIX}{name}.{key:016x}"),
            Self::Edition(name, form, EditionKey(key)) => {
                format!("{EDITION_PREFIX}{key:016x}-{}", Self::of(name, form).file_name())
            }
            Self::Finding(key) => format!("{FINDING_PREFIX}{key:016x}"),
            Self::Earned(name) => [EARNED_PREFIX, name].concat(),
            Self::Major(key, number) => format!("{MAJOR_PREFIX}{key:016x}-{number}"),
            Self::Opening => ".opening".to_owned(),
        }
    }
}

pub struct Claims<'a> {
    store: &'a Store<'a>,
    agent: Option<&'a Agent<'a>>,
    folder: OnceCell<Option<PathBuf>>,
    snapshot: OnceCell<Vec<String>>,
    /// Won by this process, and not yet delivered.
    held: RefCell<Vec<Claim<'static>>>,
    /// By occasion, as this process left its counter.
    counted: [Cell<Option<u32>>; 3],
}

impl<'a> Claims<'a> {
    pub fn new(store: &'a Store<'a>, agent: Option<&'a Agent<'a>>) -> Self {
        let (folder, snapshot) = (OnceCell::new(), OnceCell::new());
        Self { store, agent, folder, snapshot, held: RefCell::default(), counted: Default::default() }
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        let create = || match self.agent {
            None => {
                self.store.attempt(Part::Claims, |path| sys::private_folder(path).map(|()| path.to_owned()))
            }
            Some(agent) => self.store.attempt(Part::Agents, |path| private_subfolder(path, &agent.id)),
        };
        self.folder.get_or_init(create).as_deref()
    }

    /// Only the main conversation has one. It lies beside the claims.
    fn snapshot_path(&self) -> Option<PathBuf> {
        self.store.path(self.folder().filter(|_| self.agent.is_none())?.parent()?, Part::Snapshot)
    }

    fn snapshot(&self) -> &[String] {
        self.snapshot.get_or_init(|| {
            let read = |path: PathBuf| Opened::to_read(&path, Trust::Private).ok()?.read(MANIFEST.max).ok();
            self.snapshot_path()
                .and_then(read)
                .map(|bytes| comma_separated(&decode(&bytes)))
                .unwrap_or_default()
        })
    }

    /// How repeats are being prevented, for the log.
    pub fn strategy(&self) -> &'static str {
        match self.store.settings {
            settings if !settings.dedup => "disabled",
            _ if self.folder().is_some() => "file",
            settings if settings.seen_skills.is_empty() => "memory-only",
            _ => "env-var",
        }
    }

    /// False if another process has it. When nothing can be recorded, a repeat is better than a loss.
    pub fn claim(&self, claim: Claim<'static>) -> bool {
        if !self.store.settings.dedup || self.held.borrow().contains(&claim) {
            return true;
        }
        let Some(path) = self.folder().map(|folder| folder.join(claim.file_name())) else { return true };
        match sys::create_empty(&path) {
            Ok(()) => self.held.borrow_mut().push(claim),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return false,
            Err(error) => self.store.complain("DEDUP_CLAIM_FAIL", &path, &error),
        }
        true
    }

    /// Where a skill has editions, the race is for the edition: an earlier one holds the name already.
    pub fn claim_skill(&self, name: &'static str, form: Form, edition: Option<EditionKey>) -> bool {
        let is_won = edition.map(|key| self.claim(Claim::Edition(name, form, key)));
        is_won != Some(false) && (self.claim(Claim::of(name, form)) || is_won.is_some())
    }

    /// By each dependency's key. An agent that was told nothing gets no folder from this.
    pub fn majors(&self) -> Vec<(u64, u32)> {
        let part = if self.agent.is_some() { Part::Agents } else { Part::Claims };
        if self.folder.get().is_none() && !self.store.paths(part).any(|folder| folder.exists()) {
            return Vec::new();
        }
        self.listed(MAJOR_PREFIX).iter().filter_map(|text| parse_major(text)).collect()
    }

    /// False if another process has made this change.
    pub fn change_major(&self, key: u64, from: u32, to: u32) -> bool {
        let path = |folder: &Path, number| folder.join(Claim::Major(key, number).file_name());
        self.folder().is_some_and(|folder| fs::rename(path(folder, from), path(folder, to)).is_ok())
    }

    fn exists(&self, claim: Claim<'_>) -> bool {
        self.folder().is_some_and(|folder| fs::symlink_metadata(folder.join(claim.file_name())).is_ok())
    }

    /// The names of the files that start with `prefix`, without it.
    fn listed(&self, prefix: &str) -> Vec<String> {
        let entries = self.folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
        let names = entries.take(FOLDER_ENTRIES.max).flatten().map(|entry| entry.file_name());
        names.filter_map(|name| Some(name.to_str()?.strip_prefix(prefix)?.to_owned())).collect()
    }

    /// The keys of the findings that were reported.
    pub fn findings(&self) -> BTreeSet<u64> {
        self.keys(FINDING_PREFIX)
    }

    fn keys(&self, prefix: &str) -> BTreeSet<u64> {
        let names = if self.store.settings.dedup { self.listed(prefix) } else { Vec::new() };
        names.iter().filter_map(|key| u64::from_str_radix(key, 16).ok()).collect()
    }

    pub fn count(&self, occasion: Occasion) {
        let Some(path) = self.folder().map(|folder| counter(folder, occasion)) else { return };
        let times = add(&path, 1).map_err(|error| self.store.complain("STATE_UNAVAILABLE", &path, &error));
        self.counted[occasion as usize].set(times.ok());
    }

    /// Counts unasked text that was delivered.
    pub fn spend(&self, bytes: usize) {
        if bytes > 0
            && self.store.settings.dedup
            && let Some(path) = self.folder().map(|folder| folder.join(UNASKED_BYTES))
            && let Err(error) = add(&path, bytes)
        {
            self.store.complain("STATE_UNAVAILABLE", &path, &error);
        }
    }

    pub fn release(&self, is_unused: impl Fn(&Claim<'static>) -> bool) {
        for claim in self.held.borrow_mut().extract_if(.., |claim| is_unused(claim)) {
            let _ = self.folder().map(|folder| fs::remove_file(folder.join(claim.file_name())));
        }
    }

    /// Call once the reply is out.
    pub fn confirm(&self) {
        let skills = self.held.take().into_iter().filter_map(|claim| match claim {
            Claim::Skill(name) => Some([name, ","].concat()),
            _ => None,
        });
        let skills: String = skills.collect();
        if !skills.is_empty()
            && let Some(path) = self.snapshot_path()
            && let Err(error) =
                Opened::to_append(&path, Trust::Private).and_then(|mut it| it.append(skills.as_bytes()))
        {
            self.store.complain("STATE_UNAVAILABLE", &path, &error);
        }
    }
}

impl History for Claims<'_> {
    fn has_received(&self, skill: &str, form: Form) -> bool {
        let (settings, claim) = (self.store.settings, Claim::of(skill, form));
        if !settings.dedup || self.held.borrow().contains(&claim) {
            return false;
        }
        settings.lists_as_seen(skill, form)
            || self.exists(claim)
            || (claim == Claim::Skill(skill) && self.snapshot().iter().any(|name| name == skill))
    }

    /// A skill that is known to be seen only by its name, as from the environment, is not outdated.
    fn has_only_other_editions(&self, skill: &str, form: Form, edition: EditionKey) -> bool {
        let claim = Claim::Edition(skill, form, edition);
        let is_of_skill = |text: &String| matches!(Claim::parse_edition(text), Some(Claim::Edition(name, other, _)) if Claim::of(name, other) == Claim::of(skill, form));
        self.held.borrow().contains(&claim)
            || (!self.exists(claim) && self.listed(EDITION_PREFIX).iter().any(is_of_skill))
    }

    fn has_earned(&self, skill: &str) -> bool {
        self.exists(Claim::Earned(skill))
    }

    fn files_written(&self, skill: &str) -> BTreeSet<u64> {
        self.keys(&format!("{WRITTEN_PREFIX}{skill}."))
    }

    fn cap(&self, configured: usize) -> usize {
        if self.agent.is_some_and(Agent::only_searches) { configured.min(SEARCHER_BYTES) } else { configured }
    }

    fn unasked_bytes(&self) -> usize {
        let folder = self.store.settings.dedup.then(|| self.folder()).flatten();
        folder.and_then(|it| length(&it.join(UNASKED_BYTES))).unwrap_or(0)
    }

    fn times(&self, occasion: Occasion) -> u32 {
        self.counted[occasion as usize].get().unwrap_or(1)
    }
}

pub(super) fn counter(folder: &Path, occasion: Occasion) -> PathBuf {
    folder.join([".count-", occasion.name()].concat())
}

pub(super) fn parse_major(text: &str) -> Option<(u64, u32)> {
    let (key, number) = text.split_once('-')?;
    Some((u64::from_str_radix(key, 16).ok()?, number.parse().ok()?))
}

pub(super) fn length(counter: &Path) -> Option<usize> {
    usize::try_from(fs::symlink_metadata(counter).ok()?.len()).ok()
}

/// A counter is a file's length. An append is atomic, and leaves each process at its own offset.
pub(super) fn add(counter: &Path, amount: usize) -> io::Result<u32> {
    let mut opened = Opened::to_append(counter, Trust::Private)?;
    opened.append(&vec![b'.'; amount])?;
    Ok(u32::try_from(opened.file.stream_position()?).unwrap_or(u32::MAX))
}
