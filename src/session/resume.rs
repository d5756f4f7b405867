//! The one line that a session leaves behind, so that a resume repeats nothing.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use vercel_plugin_engine::Catalog;
use vercel_plugin_engine::catalog::Occasion;
use vercel_plugin_engine::limits::{FOLDER_ENTRIES, MANIFEST};
use vercel_plugin_engine::text::{decode, json};

use super::claims::{
    EARNED_PREFIX, EDITION_PREFIX, EXCERPT_PREFIX, FINDING_PREFIX, MAJOR_PREFIX, SUMMARY_PREFIX,
    UNASKED_BYTES, add, counter, length, parse_major,
};
use super::{Claim, Claims, Part, Store};
use crate::sys;
use crate::sys::{Opened, Trust};

const VERSION: u32 = 1;
const COUNTED: [Occasion; 2] = [Occasion::Review, Occasion::DevServer];

/// A stored format: `docs/security.md` describes it, and `tests/fixtures/stored` pins it.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Record {
    version: u32,
    skills: Vec<String>,
    summaries: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    excerpts: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    editions: Vec<String>,
    findings: Vec<String>,
    counts: BTreeMap<String, u16>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earned: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    majors: Vec<String>,
    /// Of unasked text.
    bytes: usize,
}

impl Store<'_> {
    fn record_path(&self) -> Option<PathBuf> {
        self.path(&self.settings.state_folder()?, Part::Resume)
    }

    /// A session that was told nothing leaves nothing.
    pub fn save_for_resume(&self) {
        let Some(folder) = self.paths(Part::Claims).find(|folder| sys::own_folder(folder).is_ok()) else {
            return;
        };
        let Some(path) = self.record_path() else { return };
        let save = || {
            sys::create_folders(path.parent().unwrap_or(&path))?;
            sys::replace(&path, (serde_json::to_string(&Record::of(&folder)?)? + "\n").as_bytes())
        };
        save().unwrap_or_else(|error| self.complain("RESUME_RECORD_FAIL", &path, &error));
    }

    pub fn resume(&self, catalog: &Catalog, claims: &Claims<'_>) {
        let Some(path) = self.record_path() else { return };
        let restore = || {
            let bytes = Opened::to_read(&path, Trust::Private)?.read(MANIFEST.max)?;
            let text = decode(&bytes);
            let record: Record =
                serde_json::from_str(&text).map_err(|error| io::Error::other(json::fault(&text, &error)))?;
            claims.folder().map_or(Ok(()), |folder| record.restore(catalog, folder))
        };
        match restore() {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                self.complain("RESUME_RECORD_FAIL", &path, &error)
            }
            _ => {}
        }
    }
}

impl Record {
    fn of(folder: &Path) -> io::Result<Self> {
        let entries = fs::read_dir(folder)?.take(FOLDER_ENTRIES.max).flatten();
        let mut names: Vec<String> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort_unstable();
        let after =
            |prefix| names.iter().filter_map(|name| name.strip_prefix(prefix)).map(str::to_owned).collect();
        let count = |occasion: Occasion| {
            let length = length(&counter(folder, occasion))?;
            Some((occasion.name().to_owned(), u16::try_from(length).unwrap_or(u16::MAX)))
        };
        Ok(Self {
            version: VERSION,
            skills: names.iter().filter(|name| !name.starts_with('.')).cloned().collect(),
            summaries: after(SUMMARY_PREFIX),
            excerpts: after(EXCERPT_PREFIX),
            editions: after(EDITION_PREFIX),
            findings: after(FINDING_PREFIX),
            counts: COUNTED.into_iter().filter_map(count).collect(),
            majors: after(MAJOR_PREFIX),
            earned: after(EARNED_PREFIX),
            bytes: length(&folder.join(UNASKED_BYTES)).unwrap_or(0),
        })
    }

    /// Only the catalog's own names become files.
    fn restore(&self, catalog: &Catalog, folder: &Path) -> io::Result<()> {
        let is_known = |name: &&String| catalog.find(name).is_some();
        let editions = (self.editions.iter().filter_map(|text| Claim::parse_edition(text)))
            .filter(|claim| matches!(claim, Claim::Edition(name, ..) if catalog.find(name).is_some()));
        let claims = (self.skills.iter().filter(is_known).map(|name| Claim::Skill(name)))
            .chain(self.summaries.iter().filter(is_known).map(|name| Claim::Summary(name)))
            .chain(self.excerpts.iter().filter(is_known).map(|name| Claim::Excerpt(name)))
            .chain(editions)
            .chain(
                self.majors
                    .iter()
                    .filter_map(|text| parse_major(text))
                    .map(|(key, it)| Claim::Major(key, it)),
            )
            .chain(self.earned.iter().filter(is_known).map(|name| Claim::Earned(name)))
            .chain(
                self.findings.iter().filter_map(|key| u64::from_str_radix(key, 16).ok()).map(Claim::Finding),
            );
        for claim in claims.take(FOLDER_ENTRIES.max) {
            match sys::create_empty(&folder.join(claim.file_name())) {
                Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
                _ => {}
            }
        }
        for occasion in COUNTED {
            let path = counter(folder, occasion);
            if let Some(count) = self.counts.get(occasion.name()).filter(|_| !path.exists()) {
                add(&path, usize::from(*count))?;
            }
        }
        let spent = folder.join(UNASKED_BYTES);
        if self.bytes > 0 && !spent.exists() {
            add(&spent, self.bytes.min(MANIFEST.max))?;
        }
        Ok(())
    }
}
