//! Prompts: signals, slips of the finger, pasted text, and the fallback on skills with no triggers.

use std::fs;
use std::sync::LazyLock;

use vercel_plugin_engine::Catalog;
use vercel_plugin_engine::select::matching::{DEFAULT_THRESHOLD, prompt};

use crate::{in_project, table};

const BARE: [(&str, &str, &str); 3] = [
    (
        "pour-over",
        "Brewing coffee with a cone: grind size, water temperature and timing.",
        "Rinse the filter first.",
    ),
    (
        "key-change",
        "Rotate database credentials without downtime.",
        "Create the new user, then drop the old.",
    ),
    (
        "month-end",
        "Reconcile bank statements against the ledger.",
        "Check each total, and list what is left.",
    ),
];
const UNRELATED: [&str; 6] = [
    "fix the typo in the readme",
    "create a new user page",
    "what time is it",
    "check the size of the list",
    "add a column to the database",
    "thanks",
];

const SIGNALS: &str = "metadata:
  product: { names: [tillpoint] }
  promptSignals:
    phrases: [stripe, deployment hook, waitUntil, invoice]
    allOf: [[cache, purge]]
    anyOf: [tag, edge]
    noneOf: [jest]";

static SIGNALLED: LazyLock<&Catalog> = LazyLock::new(|| {
    let settings = "stack: { name: Acme, brands: [acme] }";
    compiled([("catalog.yaml".into(), settings.into()), skill("signals", &format!("d\n{SIGNALS}"), "b")])
});

fn skill(name: &str, description: &str, body: &str) -> (String, String) {
    (format!("{name}/SKILL.md"), format!("---\nname: {name}\ndescription: {description}\n---\n{body}\n"))
}

fn bare() -> impl Iterator<Item = (String, String)> {
    BARE.into_iter().map(|(name, description, body)| skill(name, &format!("'{description}'"), body))
}

fn compiled(files: impl IntoIterator<Item = (String, String)>) -> &'static Catalog {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let compiled = vercel_plugin_codegen::compile(&[folder.path()]);
    compiled.catalog.unwrap_or_else(|| panic!("{:#?}", compiled.diagnostics))
}

fn found(catalog: &'static Catalog, text: &str, threshold: f32) -> String {
    let hits = in_project(&[], |project| prompt(catalog, project, text, threshold).hits);
    Vec::from_iter(hits.iter().map(|hit| catalog.skill(hit.skill).name)).join(" ")
}

#[track_caller]
fn signals(rows: &[(&str, &str)]) {
    table(rows, |text| found(&SIGNALLED, text, f32::INFINITY));
}

#[track_caller]
fn finds_bare_skills(catalog: &'static Catalog) {
    let related = [
        ("what grind size and water temperature should I use", "pour-over"),
        ("we have to rotate our database credentials", "key-change"),
        ("help me reconcile these statements against what the bank sent", "month-end"),
    ];
    let rows = [&related[..], &UNRELATED.map(|text| (text, ""))].concat();
    table(&rows, |text| found(catalog, text, DEFAULT_THRESHOLD));
}

#[test]
fn a_description_is_enough_among_three_skills() {
    finds_bare_skills(compiled(bare()));
}

#[test]
fn a_description_is_enough_among_five_hundred() {
    let word = |n: usize| {
        String::from_iter(
            [n % 20, n / 20 % 20, n / 400].map(|it| format!("{}o", &"bcdfghjklmnpqrstvwxz"[it..=it])),
        )
    };
    let other = |n| {
        let description = format!("Use when you create, check or fix {} {} files.", word(n), word(n + 500));
        skill(&format!("guide-{n:03}"), &description, "Read the file, add what is missing and run the tests.")
    };
    let catalog = compiled(bare().chain((0..497).map(other)));
    finds_bare_skills(catalog);
    for n in [0, 496] {
        let text = format!("fix my {} {} file", word(n), word(n + 500));
        assert_eq!(found(catalog, &text, DEFAULT_THRESHOLD), format!("guide-{n:03}"));
    }
}

#[test]
fn the_threshold_moves_the_fallback() {
    let catalog = compiled(bare());
    assert_eq!(found(catalog, "rotate the database credentials", 20.0), "");
    assert_eq!(found(catalog, "check the credentials", DEFAULT_THRESHOLD), "");
    assert_eq!(found(catalog, "check the credentials", 1.0), "key-change");
}

#[test]
fn requests_in_files_teach_a_skill_and_its_rival() {
    let file = |path: &str, text: &str| (path.to_owned(), text.to_owned());
    let taught =
        || bare().chain([file("pour-over/prompts.txt", "# ledger\nmy morning cup tastes sour and weak\n")]);
    let (sour, near) = ("the cup tastes sour", "show the water temperature");
    assert_eq!(found(compiled(bare()), sour, DEFAULT_THRESHOLD), "");
    assert_eq!([sour, near].map(|it| found(compiled(taught()), it, DEFAULT_THRESHOLD)), ["pour-over"; 2]);
    let rivalled =
        compiled(taught().chain([file("everyday/pool.txt", "show the water temperature of the pool\n")]));
    assert_eq!([sour, near].map(|it| found(rivalled, it, DEFAULT_THRESHOLD)), ["pour-over", ""]);
}

#[test]
fn a_package_may_be_named_by_a_pattern_with_no_word() {
    let text = "---\nname: any\ndescription: d\nmetadata:\n  product: { imports: ['@.+/.+'] }\n---\nBody\n";
    let everyday = ("everyday/a.txt".to_owned(), "sort the list\n".to_owned());
    let catalog = compiled([("any/SKILL.md".to_owned(), text.to_owned()), everyday]);
    assert_eq!(found(catalog, "add @acme/kit", DEFAULT_THRESHOLD), "any");
}

#[test]
fn points_add_up_to_a_hit() {
    signals(&[
        ("two Deployment-Hooks", "signals"),
        ("purge the cache", ""),
        ("purge the cache by tag", ""),
        ("purge the edge cache by tag", "signals"),
        ("mock stripe in jest", ""),
        ("pinstripe", ""),
    ]);
}

#[test]
fn a_camel_case_term_is_one_word() {
    signals(&[("call waituntil here", "signals"), ("wait until I say so", "")]);
}

#[test]
fn slips_are_mended_and_other_words_are_not() {
    signals(&[
        ("add stirpe", "signals"),
        ("add strippe", "signals"),
        ("a deploymnt hook", "signals"),
        ("strike that", ""),
        ("strive for less", ""),
        ("a striped table", ""),
        ("it was invoiced", ""),
    ]);
}

#[test]
fn a_long_paste_counts_for_names_and_errors_only() {
    let pasted = |line| format!("why?\n```\n{}{line}\n```", "let a = 1;\n".repeat(40));
    let long = format!("{} stripe {}", "and so on ".repeat(60), "and so forth ".repeat(60));
    signals(&[
        ("why?\n```\nstripe refused it\n```", "signals"),
        (&long, "signals"),
        (&pasted("stripe.charge();"), ""),
        (&pasted("Error: stripe refused it"), "signals"),
        (&pasted("import 'tillpoint';"), "signals"),
        ("why?\n12:00 purge done\n12:01 edge cache tag set", ""),
        ("why?\nTypeError: x\n    at run (node_modules/stripe/index.js:1:2)", ""),
    ]);
}

#[test]
fn a_request_is_found_beside_a_long_log() {
    let log = "2026-01-01T10:00:00Z GET /orders/17 200 12ms\n".repeat(400);
    let catalog = compiled(bare());
    for text in
        [format!("rotate the database credentials\n{log}"), format!("{log}rotate the database credentials")]
    {
        assert_eq!(found(catalog, &text, DEFAULT_THRESHOLD), "key-change");
    }
}

#[test]
fn a_brand_that_is_turned_down_is_no_evidence() {
    let rows = [
        ("host it on Acme", "named"),
        ("it does not work on Acme", "named"),
        ("we don't use Acme", ""),
        ("do it without Acme", ""),
        ("we are no longer on Acme", ""),
    ];
    table(&rows, |text| {
        let is_named =
            in_project(&[], |project| prompt(&SIGNALLED, project, text, DEFAULT_THRESHOLD).names_stack);
        if is_named { "named" } else { "" }.to_owned()
    });
}
