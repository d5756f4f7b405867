//! A skill's `metadata`: when it is wanted, and what it was checked against.

use vercel_plugin_engine::catalog::{Checked, Evidence};
use vercel_plugin_engine::input::source::Language;

use super::rules::{self, ChainSpec, RuleSpec};
use super::{version, version_range};
use crate::diagnostics::Text;
use crate::read::fields;
use crate::read::fields::Fields;

const PRIORITIES: std::ops::RangeInclusive<i32> = 2..=9;

#[derive(Default)]
pub struct Metadata {
    pub priority: Option<i32>,
    pub third_party: bool,
    pub platform: bool,
    pub session_start: bool,
    pub sites: Vec<&'static str>,
    pub versions: Vec<Checked>,
    pub sources: Vec<&'static str>,
    pub evidence: Evidence,
    /// Triggers that name the skill's product.
    pub product: Patterns,
    pub generic: Patterns,
    /// Triggers that show only that the skill could apply.
    pub incidental: Patterns,
    pub signals: Signals,
    pub excerpts: Vec<ExcerptSpec>,
    pub retrieval: Retrieval,
    pub rules: Vec<RuleSpec>,
    pub chains: Vec<ChainSpec>,
}

#[derive(Default)]
pub struct Patterns {
    pub paths: Vec<Text>,
    pub commands: Vec<Text>,
    pub imports: Vec<Text>,
    pub content: Vec<ContentPattern>,
}

pub struct ContentPattern {
    pub pattern: Text,
    pub files: Vec<Text>,
}

#[derive(Default)]
pub struct Signals {
    pub names: Vec<Text>,
    pub short_names: Vec<Text>,
    pub phrases: Vec<Text>,
    pub all_of: Vec<Vec<Text>>,
    pub any_of: Vec<Text>,
    pub none_of: Vec<Text>,
    pub min_score: Option<i32>,
}

pub struct ExcerptSpec {
    pub topic: Option<Text>,
    pub heading: Option<Text>,
    /// A prompt needs all the terms of one group. A phrase is a group by itself.
    pub groups: Vec<Vec<Text>>,
}

#[derive(Default)]
pub struct Retrieval {
    /// Aliases and entities.
    pub terms: Vec<&'static str>,
    /// Intents and examples.
    pub requests: Vec<&'static str>,
    pub counter_examples: Vec<&'static str>,
    pub related: Vec<Text>,
}

impl Metadata {
    /// Adds to what is already there, so that `catalog.yaml` can extend a skill.
    pub fn read(&mut self, fields: &Fields<'_>) {
        self.read_shared(fields);
        if let Some((priority, span)) = fields.integer("priority") {
            if !PRIORITIES.contains(&priority) {
                let help = "use 2 to 9; higher goes first, and the default is 5";
                fields.report.fault(span, format!("priority {priority} is out of range"), help);
            }
            self.priority = Some(priority.clamp(*PRIORITIES.start(), *PRIORITIES.end()));
        }
        self.third_party = fields.flag("thirdParty").unwrap_or(self.third_party);
        self.platform = fields.flag("platform").unwrap_or(self.platform);
        self.session_start = fields.flag("sessionStart").unwrap_or(self.session_start);
        self.versions.extend(fields.maps("versions").iter().filter_map(checked));
        self.sources.extend([fields.strings("sources"), fields.strings("docs")].concat());
        self.sources.extend(fields.text("sitemap").map(|it| it.value));
        if let Some(given) = fields.map("evidence") {
            let config_keys = given.strings("vercelJsonKeys").leak();
            self.evidence = Evidence { config_keys, ..evidence(&given) };
        }
        self.generic.read(fields, ["pathPatterns", "bashPatterns", "importPatterns", "contentPatterns"]);
        if let Some(product) = fields.map("product") {
            self.product.read(&product, ["paths", "commands", "imports", "content"]);
            self.signals.names.extend(product.texts("names"));
            self.signals.short_names.extend(product.texts("shortNames"));
            self.sites.extend(product.strings("sites"));
        }
        fields
            .map("incidental")
            .inspect(|it| self.incidental.read(it, ["paths", "commands", "imports", "content"]));
        self.read_terms(fields);
    }

    /// The keys that may also stand at the top level.
    pub fn read_shared(&mut self, fields: &Fields<'_>) {
        self.read_rules(fields);
        self.read_retrieval(fields);
    }

    /// The keys of `rules.yaml`.
    pub fn read_rules(&mut self, fields: &Fields<'_>) {
        let numbered = fields.maps("validate").into_iter().zip(self.rules.len() + 1..);
        self.rules.extend(numbered.filter_map(|(rule, number)| rules::rule(&rule, number)));
        self.chains.extend(fields.maps("chainTo").iter().filter_map(rules::chain));
    }

    /// The keys of `vocabulary.yaml`.
    pub fn read_vocabulary(&mut self, fields: &Fields<'_>) {
        self.read_terms(fields);
        self.read_retrieval(fields);
    }

    fn read_terms(&mut self, fields: &Fields<'_>) {
        fields.map("promptSignals").inspect(|it| self.signals.read(it));
        self.excerpts.extend(fields.maps("excerpts").iter().filter_map(excerpt));
    }

    fn read_retrieval(&mut self, fields: &Fields<'_>) {
        if let Some(fields) = fields.map("retrieval") {
            let retrieval = &mut self.retrieval;
            retrieval.terms.extend([fields.strings("aliases"), fields.strings("entities")].concat());
            retrieval.requests.extend([fields.strings("intents"), fields.strings("examples")].concat());
            retrieval.counter_examples.extend(fields.strings("counterExamples"));
            retrieval.related.extend(fields.texts("relatedSkills"));
        }
    }

    pub fn has_triggers(&self) -> bool {
        let Signals { names, short_names, phrases, all_of, .. } = &self.signals;
        !(self.product.is_empty()
            && self.generic.is_empty()
            && self.incidental.is_empty()
            && names.is_empty()
            && short_names.is_empty()
            && phrases.is_empty()
            && all_of.is_empty())
    }

    /// Rules are for scripts by default, which would leave those of a skill on YAML or JSON dead.
    pub fn scope_rules_without_scripts(&mut self) {
        let kinds = [&self.product, &self.generic, &self.incidental];
        let paths: Vec<Text> = kinds.iter().flat_map(|it| &it.paths).copied().collect();
        let is_no_script = |glob: &Text| {
            let (_, extension) = glob.value.rsplit_once('.').unwrap_or(("", "*"));
            extension.chars().all(char::is_alphanumeric) && Language::of(glob.value) != Language::Script
        };
        if paths.iter().all(is_no_script)
            && kinds.iter().all(|it| it.imports.is_empty() && it.content.is_empty())
        {
            let patterns = self.rules.iter_mut().filter(|it| matches!(it.test, rules::TestSpec::Pattern(_)));
            let scopes =
                patterns.map(|it| &mut it.files).chain(self.chains.iter_mut().map(|it| &mut it.files));
            scopes.filter(|it| it.is_empty()).for_each(|it| it.clone_from(&paths));
        }
    }

    pub fn has_evidence(&self) -> bool {
        let Evidence { packages, files, config_keys, .. } = self.evidence;
        !(packages.is_empty() && files.is_empty() && config_keys.is_empty())
    }
}

impl Patterns {
    fn read(&mut self, fields: &Fields<'_>, [paths, commands, imports, content]: [&'static str; 4]) {
        self.paths.extend(fields.texts(paths));
        self.commands.extend(fields.texts(commands));
        self.imports.extend(fields.texts(imports));
        self.content.extend(fields.list(content).into_iter().filter_map(|node| {
            if let Some(pattern) = node.text() {
                return Some(ContentPattern { pattern, files: Vec::new() });
            }
            let scoped = Fields::of(node, fields.report);
            let files = scoped.texts("files");
            Some(ContentPattern { pattern: scoped.required("pattern")?, files })
        }));
    }

    fn is_empty(&self) -> bool {
        self.paths.is_empty()
            && self.commands.is_empty()
            && self.imports.is_empty()
            && self.content.is_empty()
    }
}

impl Signals {
    fn read(&mut self, fields: &Fields<'_>) {
        self.phrases.extend(fields.texts("phrases"));
        self.all_of.extend(all_of(fields));
        self.any_of.extend(fields.texts("anyOf"));
        self.none_of.extend(fields.texts("noneOf"));
        self.min_score = fields.integer("minScore").map(|(score, _)| score.max(1)).or(self.min_score);
    }
}

fn all_of(fields: &Fields<'_>) -> impl Iterator<Item = Vec<Text>> {
    fields.list("allOf").into_iter().map(|group| fields::texts(fields.report, group))
}

fn excerpt(fields: &Fields<'_>) -> Option<ExcerptSpec> {
    let (topic, heading) = (fields.text("topic"), fields.text("heading"));
    let phrases = fields.texts("phrases").into_iter().map(|phrase| vec![phrase]);
    let groups: Vec<_> = phrases.chain(all_of(fields)).collect();
    let (message, help) = match topic.or(heading) {
        None => ("this excerpt is the whole body", "give it a `topic`, a `heading` or both"),
        Some(_) if groups.is_empty() => ("no prompt gets this excerpt", "give it `phrases` or `allOf`"),
        Some(_) => return Some(ExcerptSpec { topic, heading, groups }),
    };
    fields.report.fault(fields.span, message, help);
    None
}

fn checked(fields: &Fields<'_>) -> Option<Checked> {
    let (version, range) = (version(fields, "checked"), version_range(fields));
    let docs = fields.text("docs").map(|it| it.value);
    Some(Checked { package: fields.required("package")?.value, version, range, docs })
}

/// A package that starts with `!` is an exception to a wildcard.
pub fn evidence(fields: &Fields<'_>) -> Evidence {
    let (packages, files) = (fields.texts("packages"), fields.texts("files"));
    for text in
        packages.iter().chain(&files).filter(|it| it.value.trim_end_matches('*').contains(['*', '{', '?']))
    {
        fields.report.fault(
            text.span,
            "evidence is no glob",
            "only a final `*` is a wildcard; list each name",
        );
    }
    let (excepted, packages): (Vec<_>, Vec<_>) =
        packages.iter().map(|it| it.value).partition(|it| it.starts_with('!'));
    Evidence {
        packages: packages.leak(),
        except_packages: excepted.iter().map(|name| &name[1..]).collect::<Vec<_>>().leak(),
        files: files.iter().map(|it| it.value).collect::<Vec<_>>().leak(),
        config_keys: &[],
    }
}
