//! Turns what was read into the tables of a catalog.

mod api;
mod editions;
mod errors;
mod examples;
mod excerpts;
mod includes;
mod lexicon;
mod marks;
mod needs;
mod pages;
mod prompts;
mod rules;
mod structure;
mod summaries;
mod triggers;

use std::collections::BTreeMap;

use phf_shared::PhfHash;
use vercel_plugin_engine::catalog::{Bytes, Catalog, File, OccasionSkills, Plugin, Skill, SkillId, Stack};
use vercel_plugin_engine::phf;
use vercel_plugin_engine::text::stable_hash;

use self::needs::Needs;
use self::triggers::TriggerBuilder;
use crate::diagnostics::{Report, Source, Text, did_you_mean};
use crate::patterns::Refusal;
use crate::read::fields::Fields;
use crate::read::{Entry, Layer};
use crate::schema::settings::Settings;
use crate::schema::skill;
use crate::schema::skill::SkillFile;

const DEFAULT_NAME: &str = "vercel-plugin";
const DEFAULT_DESCRIPTION: &str = "Hands the agent the skill that its work calls for";
const DEFAULT_PRIORITY: i32 = 5;
const DEFAULT_MIN_SCORE: i32 = 6;
const CASES: &str = "cases.yaml";
/// Example requests, one a line: those of a skill, and the folder of those that want no skill.
const PROMPTS: &str = "prompts.txt";
const EVERYDAY: &str = "everyday/";

/// All layers, merged.
struct Sources<'r> {
    report: &'r Report,
    settings: Settings,
    /// By name, which makes an index a `SkillId`.
    skills: Vec<SkillFile>,
    /// Those that gave way to a later layer's.
    replaced: Vec<SkillFile>,
    guide: Option<&'static Source>,
    templates: BTreeMap<String, &'static Source>,
    api: api::Files,
    fingerprint: u64,
}

/// The catalog, which is sound only if `report` has no error, and each skill's cases.
pub fn catalog(layers: Vec<Layer>, report: &Report) -> (&'static Catalog, Vec<(SkillId, Entry)>) {
    let mut sources = Sources::merge(layers, report);
    let mut triggers = TriggerBuilder::new(report);
    triggers.add_settings(&sources.settings);
    let mut skills: Vec<Skill> =
        sources.each().map(|(id, file)| sources.skill(id, file, &mut triggers)).collect();
    let prompts = prompts::index(&sources);
    let signatures = errors::signatures(&sources);
    let (apis, examples) = (api::all(&sources).leak(), examples::of(&sources));
    let templates = sources.templates.iter().map(|(path, source)| {
        let text = includes::resolve(
            &sources,
            Text { value: &source.text, span: source.span(0, source.text.len()) },
        );
        File { path: path.clone().leak(), bytes: Bytes(text.as_bytes()), executable: false }
    });
    let templates = leak(templates);
    let occasions = leak(sources.settings.occasions.iter().map(|it| OccasionSkills {
        occasion: it.occasion,
        skills: leak(it.skills.iter().filter_map(|name| sources.find(*name))),
        boost: it.boost,
    }));
    let constraints =
        sources.settings.stack.constraints.map_or("", |it| includes::resolve(&sources, it).trim());
    let guide = sources.guide.map(|source| pages::of_file(&sources, "overview", source)).unwrap_or_default();
    let cases = sources
        .each()
        .filter_map(|(id, file)| Some((id, file.files.iter().find(|it| it.path == CASES)?.clone())));
    let cases = cases.collect();
    let names = perfect_map(sources.each().map(|(id, file)| (file.name.value, id)).collect());

    for (skill, file) in skills.iter_mut().zip(&mut sources.skills) {
        skill.evidence = std::mem::take(&mut file.metadata.evidence);
        skill.versions = std::mem::take(&mut file.metadata.versions).leak();
    }
    let Settings { name, description, stack, global_options, variants, .. } = sources.settings;
    let catalog = Catalog {
        plugin: Plugin {
            name: name.unwrap_or(DEFAULT_NAME),
            description: description.unwrap_or(DEFAULT_DESCRIPTION),
            fingerprint: sources.fingerprint,
        },
        has_patterns: skills.iter().any(rules::has_patterns),
        skills: skills.leak(),
        names,
        triggers: triggers.finish(global_options.leak()),
        prompts,
        signatures,
        stack: Stack {
            name: stack.name,
            hosting: stack.hosting(),
            evidence: stack.evidence,
            other_hosts: stack.other_hosts,
            self_hosting: stack.self_hosting.leak(),
            other_apps: stack.other_apps,
            config_files: stack.config_files.leak(),
            constraints,
        },
        occasions,
        variants: variants.leak(),
        guide: guide.leak(),
        apis,
        templates,
    };
    let catalog = Box::leak(Box::new(catalog));
    examples::run(catalog, &examples, report);
    (catalog, cases)
}

impl<'r> Sources<'r> {
    fn merge(layers: Vec<Layer>, report: &'r Report) -> Self {
        let (mut settings, mut skills, mut replaced) = (Settings::default(), BTreeMap::new(), Vec::new());
        let (mut guide, mut templates, mut fingerprint) = (None, BTreeMap::new(), 0_u64);
        let mut api = api::Files::default();
        for mut layer in layers {
            fingerprint = stable_hash(&[&fingerprint.to_le_bytes(), &layer.fingerprint.to_le_bytes()]);
            layer.settings.inspect(|node| settings.read(*node, report));
            let mut own: BTreeMap<&str, SkillFile> = BTreeMap::new();
            layer.skills.sort_by_key(|folder| folder.depth);
            for file in layer.skills.into_iter().map(|folder| skill::read(folder, layer.strictness, report)) {
                if let Some(first) = own.get(file.name.value) {
                    let help = format!("{} has this name already; rename one", first.body.source.path);
                    report.fault(
                        file.name.span,
                        format!("a second skill is named `{}`", file.name.value),
                        help,
                    );
                } else {
                    own.insert(file.name.value, file);
                }
            }
            replaced.extend(own.into_iter().filter_map(|(name, file)| skills.insert(name, file)));
            for entry in layer.others {
                let is_listed = |path: &&str| path.starts_with("commands/") || path.starts_with("agents/");
                if entry.path == "guide.md" {
                    guide = Some(entry.source(layer.strictness, report));
                } else if entry.path.starts_with(EVERYDAY) && entry.path.ends_with(".txt") {
                    settings.everyday.extend(lexicon::lines(entry.source(layer.strictness, report)));
                } else if let Some(path) = entry.path.strip_suffix(".md.tmpl").filter(is_listed) {
                    templates.insert(format!("{path}.md"), entry.source(layer.strictness, report));
                } else {
                    api.add(&entry, layer.strictness, report);
                }
            }
        }
        let mut skills: Vec<SkillFile> = skills.into_values().collect();
        if let Some(first_too_many) = skills.get(usize::from(u16::MAX)) {
            report.error(
                first_too_many.name.span,
                format!("a catalog holds at most {} skills", u16::MAX),
                "split it",
            );
            skills.clear();
        }
        let mut merged = Self { report, settings, skills, replaced, guide, templates, api, fingerprint };
        for (name, node) in std::mem::take(&mut merged.settings.additions) {
            if let Some(SkillId(index)) = merged.find(name) {
                merged.skills[usize::from(index)].metadata.read(&Fields::of(node, report));
            }
        }
        merged.skills.iter_mut().for_each(|it| it.metadata.scope_rules_without_scripts());
        merged
    }

    fn each(&self) -> impl Iterator<Item = (SkillId, &SkillFile)> {
        (0..=u16::MAX).map(SkillId).zip(&self.skills)
    }

    /// Reports a name that no skill has.
    fn find(&self, name: Text) -> Option<SkillId> {
        let found = self.skills.binary_search_by_key(&name.value, |file| file.name.value);
        if found.is_err() {
            let help = did_you_mean(
                name.value,
                self.skills.iter().map(|it| it.name.value),
                "add it, or remove its name",
            );
            self.report.fault(name.span, format!("there is no skill `{}`", name.value), help);
        }
        u16::try_from(found.ok()?).ok().map(SkillId)
    }

    /// Without its evidence and versions, which are moved in last.
    fn skill(&self, id: SkillId, file: &SkillFile, triggers: &mut TriggerBuilder<'_>) -> Skill {
        let metadata = &file.metadata;
        let needs = Needs::of(file, &self.settings.stack);
        triggers.add_skill(id, metadata, needs);
        let (body, pages, files) = pages::of_skill(self, file);
        Skill {
            name: file.name.value,
            description: file.description,
            summary: summaries::summary(self, file),
            body,
            brief: summaries::brief(self, file),
            priority: metadata.priority.unwrap_or(DEFAULT_PRIORITY),
            min_score: metadata.signals.min_score.unwrap_or(DEFAULT_MIN_SCORE),
            evidence: Default::default(),
            named_need: needs.named,
            generic_need: needs.generic,
            is_platform: metadata.platform,
            sites: metadata.sites.clone().leak(),
            in_brief: metadata.session_start,
            versions: &[],
            sources: metadata.sources.clone().leak(),
            related: leak(metadata.retrieval.related.iter().filter_map(|name| self.find(*name))),
            excerpts: excerpts::all(self, &metadata.excerpts, body, &pages),
            pages: pages.leak(),
            files: files.leak(),
            rules: rules::rules(self, &metadata.rules, triggers).leak(),
            chains: rules::chains(self, &metadata.chains, triggers).leak(),
        }
    }
}

fn leak<T>(items: impl Iterator<Item = T>) -> &'static [T] {
    items.collect::<Vec<_>>().leak()
}

fn perfect_map<K: PhfHash + Copy, V: Copy>(entries: Vec<(K, V)>) -> phf::Map<K, V> {
    let hash = phf_generator::generate_hash(&entries.iter().map(|(key, _)| *key).collect::<Vec<_>>());
    phf::Map {
        key: hash.key,
        disps: hash.disps.leak(),
        entries: leak(hash.map.iter().map(|&at| entries[at])),
    }
}

/// Reports a pattern that cannot be used.
fn accepted<T>(report: &Report, pattern: Text, compiled: Result<T, Refusal>) -> Option<T> {
    let complain = |Refusal { message, help, is_dead }| match is_dead {
        true => report.fault(pattern.span, message, help),
        false => report.error(pattern.span, message, help),
    };
    compiled.map_err(complain).ok()
}
