//! The shape of a compiled catalog. The compiler fills these tables; everything else only reads them.

pub mod anchors;
pub mod api;
pub mod automaton;
mod evidence;
mod matcher;
pub mod prefilter;
mod prompts;
mod prose;
mod rules;
mod selector;
pub mod signatures;
pub mod table;
mod triggers;
mod version;

use self::api::Api;
pub use self::evidence::{Evidence, FileMark, Stack};
pub use self::matcher::Matcher;
pub use self::prompts::{Group, Hosting, Lexicon, PromptIndex, Role, TermUse};
pub use self::prose::{Condition, Piece, Prose, Test, Variant};
pub use self::rules::{Chain, Check, Rule, RuleTest, Severity};
pub use self::selector::{Form, Precondition, Query, Rewrite, Root, Selector, Structure};
use self::signatures::Signatures;
pub use self::triggers::{
    Boundary, GlobalOptions, Need, Occasion, OccasionSkills, Reach, Strength, Target, Trigger, TriggerSets,
    Triggers,
};
pub use self::version::{Version, VersionRange};

/// A compiled catalog of skills.
#[derive(Debug)]
pub struct Catalog {
    #[doc(hidden)]
    pub plugin: Plugin,
    #[doc(hidden)]
    pub skills: &'static [Skill],
    #[doc(hidden)]
    pub names: phf::Map<&'static str, SkillId>,
    #[doc(hidden)]
    pub triggers: TriggerSets,
    #[doc(hidden)]
    pub prompts: PromptIndex,
    #[doc(hidden)]
    pub signatures: Signatures,
    #[doc(hidden)]
    pub stack: Stack,
    #[doc(hidden)]
    pub occasions: &'static [OccasionSkills],
    #[doc(hidden)]
    pub variants: &'static [Variant],
    #[doc(hidden)]
    pub guide: &'static [Page],
    /// Sorted by package.
    #[doc(hidden)]
    pub apis: &'static [Api],
    /// Whether any skill has a pattern rule or a chain.
    #[doc(hidden)]
    pub has_patterns: bool,
    /// Rendered commands and agents, by their path in a bundle.
    #[doc(hidden)]
    pub templates: &'static [File],
}

impl Catalog {
    /// The name of every skill, in alphabetical order.
    pub fn skill_names(&self) -> impl Iterator<Item = &'static str> {
        self.skills.iter().map(|skill| skill.name)
    }

    /// The Markdown that is injected for a skill, in its edition for the newest versions.
    pub fn body(&self, name: &str) -> Option<&'static str> {
        self.find(name).map(|id| self.skill(id).body.newest)
    }

    #[doc(hidden)]
    pub fn find(&self, name: &str) -> Option<SkillId> {
        self.names.get(name).copied()
    }

    #[doc(hidden)]
    pub fn skill(&self, id: SkillId) -> &'static Skill {
        &self.skills[usize::from(id.0)]
    }

    #[doc(hidden)]
    pub fn ids(&self) -> impl Iterator<Item = SkillId> + use<> {
        (0..=u16::MAX).take(self.skills.len()).map(SkillId)
    }
}

#[derive(Debug)]
pub struct Plugin {
    /// Also prefixes every state file, so that two bundles share nothing.
    pub name: &'static str,
    pub description: &'static str,
    /// Changes whenever the catalog's sources do.
    pub fingerprint: u64,
}

/// An index into the skills, which are sorted by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SkillId(pub u16);

/// A list of globs that limits a rule or a content pattern to some files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScopeId(pub u16);

#[derive(Debug)]
pub struct Skill {
    pub name: &'static str,
    pub description: &'static str,
    pub summary: Prose,
    pub body: Prose,
    /// What changed last, said at a session's start beside the version in use.
    pub brief: Prose,
    pub priority: i32,
    pub min_score: i32,
    pub evidence: Evidence,
    /// What a prompt or an occasion needs, when it names the product and when it does not.
    pub named_need: Need,
    pub generic_need: Need,
    /// It is about where the app runs, so a project that is hosted elsewhere has to name it.
    pub is_platform: bool,
    /// Where its product is documented: hosts, or hosts with the start of a path.
    pub sites: &'static [&'static str],
    /// Its summary is part of the brief at session start.
    pub in_brief: bool,
    pub versions: &'static [Checked],
    pub sources: &'static [&'static str],
    pub related: &'static [SkillId],
    pub pages: &'static [Page],
    pub excerpts: &'static [Excerpt],
    /// Whatever else stood beside SKILL.md.
    pub files: &'static [File],
    pub rules: &'static [Rule],
    pub chains: &'static [Chain],
}

/// A package that a skill was checked against.
#[derive(Debug)]
pub struct Checked {
    pub package: &'static str,
    pub version: Option<Version>,
    pub range: VersionRange,
    /// The documentation that the package ships, relative to its folder.
    pub docs: Option<&'static str>,
}

/// A text that fits one reply.
#[derive(Debug)]
pub struct Page {
    pub topic: &'static str,
    pub text: Prose,
}

/// A part of a skill that answers a narrow prompt in place of its body.
#[derive(Debug)]
pub struct Excerpt {
    /// `None` for a part of the body.
    pub topic: Option<&'static str>,
    /// `None` for the whole page.
    pub heading: Option<&'static str>,
    pub page: Prose,
    /// The groups of terms that ask for it.
    pub groups: &'static [u16],
}

#[derive(Debug)]
pub struct File {
    pub path: &'static str,
    pub bytes: Bytes,
    pub executable: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Bytes(pub &'static [u8]);
