//! Every kind of error, as its author reads it.

use insta::assert_snapshot;

use crate::Folder;

/// Each piece of frontmatter in a strict catalog of its own, where it must be an error.
fn each(frontmatters: &[&str]) -> String {
    let report = |frontmatter: &&str| {
        let report = Folder::strict().skill("shop", frontmatter).report();
        assert!(report.starts_with("error"), "accepted: {frontmatter}");
        report
    };
    frontmatters.iter().map(report).collect::<Vec<_>>().join("\n\n")
}

fn each_pattern(key: &str, patterns: &[&str]) -> String {
    let frontmatters: Vec<_> = patterns.iter().map(|it| format!("metadata:\n  {key}:\n    - {it}")).collect();
    each(&frontmatters.iter().map(String::as_str).collect::<Vec<_>>())
}

fn each_rule(patterns: &[&str]) -> String {
    each_pattern(
        "validate",
        &patterns.iter().map(|it| &*format!("{{ message: m, pattern: '{it}' }}").leak()).collect::<Vec<_>>(),
    )
}

#[test]
fn bad_yaml() {
    assert_snapshot!(each(&[
        "metadata:\n\tpriority: 5",
        "metadata:\n  priority: 5\n  \tpathPatterns: [a]",
        "metadata:\n  pathPatterns: [a, b\n  priority: 5",
        "metadata:\n  pathPatterns: ['[id]/*', b\n  priority: 5",
        "metadata:\n  evidence: { packages: [a]\n  priority: 5",
        "summary: Use this: it is newer",
        "summary: 'It's newer'",
        "summary: \"Never closed\nmetadata:\n  priority: 5",
        "metadata:\n  importPatterns:\n    - @shop/cart",
        "metadata:\n  importPatterns: [a, @shop/cart]",
        "metadata:\n  importPatterns:\n    - !shop/cart",
        "metadata:\n  pathPatterns:\n    - *.tsx",
        "metadata:\n  pathPatterns:\n    - {a,b}/*.ts",
        "metadata:\n  bashPatterns:\n    - \"shop\\s+run\"",
        "metadata:\n  priority: 5\n pathPatterns: [a]",
        "metadata:\n\u{a0}\u{a0}priority: 5",
        "summary:\u{a0}a\nmetadata: {}",
        "summary: a\u{0}",
        "```",
        "summary: a\nsummary: b",
    ]));
}

#[test]
fn bad_frontmatter() {
    let folder = Folder::strict()
        .file("none/SKILL.md", "# Only a body\n")
        .file("open/SKILL.md", "---\nname: open\ndescription: d\n\n# Body\n")
        .file("nameless/SKILL.md", "---\ndescription: d\n---\nBody\n")
        .file("silent/SKILL.md", "---\nname: silent\n---\nBody\n")
        .file("empty/SKILL.md", "---\nname: empty\ndescription: d\n---\n");
    assert_snapshot!(folder.report());
}

#[test]
fn bad_excerpt() {
    let excerpts = [
        "{ topic: refund, phrases: [a] }",
        "{ topic: refunds, heading: Parital, phrases: [a] }",
        "{ topic: refunds, heading: a comment, phrases: [a] }",
        "{ heading: Partial, phrases: [a] }",
        "{ topic: refunds }",
        "{ phrases: [a] }",
    ];
    let frontmatter = excerpts.map(|it| format!("\n    - {it}")).concat();
    let folder = Folder::strict()
        .skill("shop", &format!("metadata:\n  excerpts:{frontmatter}"))
        .file("shop/references/refunds.md", "# Refunds\n\n## Partial\n```sh\n# a comment\n```\n");
    assert_snapshot!(folder.report());
}

#[test]
fn unknown_key() {
    assert_snapshot!(each(&[
        "metadata:\n  pathPattern: [a]",
        "metadata:\n  promptSignals:\n    minscore: 4",
        "priority: 5",
        "pathPatterns: [a]",
        "zzz: 1",
    ]));
}

#[test]
fn wrong_type() {
    assert_snapshot!(each(&[
        "metadata:\n  priority: high",
        "metadata:\n  thirdParty: yes",
        "metadata:\n  pathPatterns: app/**",
        "metadata: [a]",
        "summary: [a, b]",
        "metadata:\n  promptSignals:\n    phrases:\n      - error: not found",
        "metadata:\n  promptSignals:\n    allOf: [a]",
        "metadata:\n  versions: [{ package: a, since: ^2 }]",
        "validate:\n  - pattern: a\n    message: m\n    severity: fatal",
    ]));
}

#[test]
fn priority_out_of_range() {
    assert_snapshot!(each(&["metadata:\n  priority: 1", "metadata:\n  priority: 10"]));
}

#[test]
fn bad_names() {
    let skill = |name: &str| format!("---\nname: {name}\ndescription: d\n---\nBody\n");
    let folder = Folder::strict()
        .file("cart/SKILL.md", skill("basket"))
        .file("gift-card/SKILL.md", skill("Gift Card"))
        .file("shop/SKILL.md", skill("shop"))
        .file("store/SKILL.md", skill("shop"))
        .file("team/till/SKILL.md", skill("till"));
    assert_snapshot!(folder.report());
}

#[test]
fn bad_glob() {
    assert_snapshot!(each_pattern("pathPatterns", &["'*.{js,ts'", "'a}'", "'app/[id/page.tsx'"]));
}

#[test]
fn bad_regex() {
    let patterns = ["'shop (run'", "'shop [a-'", "'*shop'", "'shop {'", r"'(a|b) \1'", "'shop [éè]'"];
    assert_snapshot!(each_pattern("bashPatterns", &patterns));
}

#[test]
fn unsupported_look_around() {
    let in_rules = each_rule(&["(a(?!b))c", "(?<!a)b(?!c)", "a|b(?=c)", "a(?!b"]);
    assert_snapshot!([in_rules, each_pattern("contentPatterns", &["'(?<!await )jar'"])].join("\n\n"));
}

#[test]
fn pattern_matches_everything() {
    assert_snapshot!(
        [
            each_pattern("pathPatterns", &["'**/*'", "'{**,a}'"]),
            each_pattern("bashPatterns", &["'.*'", "'shop|'"]),
            each_pattern("importPatterns", &["'*'"]),
            each_rule(&[r"\w+", "(?!a)"]),
        ]
        .join("\n\n")
    );
}

#[test]
fn pattern_matches_nothing() {
    assert_snapshot!(
        [
            each_pattern("bashPatterns", &[r#""\bshop\b""#, r"'\\bshop\\b'", "'echo $HOME'", "''"]),
            each_pattern("pathPatterns", &["'../shared/**'", "''", "'!*.test.ts'"]),
            each_pattern("contentPatterns", &["'<Image'"]),
            each(&["validate:\n  - { pattern: a, message: m, files: ['!*.test.ts'] }"]),
            each(&["metadata:\n  promptSignals:\n    phrases: ['???']"]),
        ]
        .join("\n\n")
    );
}

#[test]
fn missing_skill() {
    let folder = Folder::strict()
        .file("catalog.yaml", "strict: true\noccasions:\n  review:\n    skills: [reviewer]\n")
        .skill("checkout", "")
        .skill(
            "shop",
            "retrieval:\n  relatedSkills: [checkuot]\nchainTo:\n  - { pattern: a, targetSkill: till }",
        );
    assert_snapshot!(folder.report());
}

#[test]
fn oversized_text() {
    let line = format!("{}\n", "word ".repeat(12).trim_end());
    let folder = Folder::strict()
        .skill_with_body("shop", "", &format!("{}This line is the first too many.", line.repeat(60)))
        .skill("till", &format!("summary: >\n  {}", line.repeat(9).replace('\n', "\n  ")));
    assert_snapshot!(folder.report());
}

#[test]
fn bad_rule() {
    assert_snapshot!(each(&[
        "validate:\n  - id: old-call\n    pattern: 'old\\('\n    message: m\n    examples:\n      bad: ['old ()']\n      good: ['bold()']",
        "validate:\n  - pattern: a",
        "validate:\n  - { id: a, pattern: a, message: m }\n  - { id: a, pattern: b, message: m }",
        "validate:\n  - { pattern: a, message: m, since: '2' }",
        "validate:\n  - { pattern: a, message: m, package: p, since: '2', before: '2' }",
    ]));
}

#[test]
fn failed_case() {
    let cases = "triggers:\n  - read: lib/cart.ts\n  - read: cart/total.ts\n  - { read: a, command: b }\n\
                 misses:\n  - { read: cart/total.ts, packages: [shop] }\n";
    let metadata = "metadata:\n  evidence: { packages: [shop] }\n  pathPatterns: ['cart/**']";
    assert_snapshot!(Folder::strict().skill("shop", metadata).file("shop/cases.yaml", cases).report());
}

#[test]
fn unknown_include() {
    let template = "{{include:skill:shpo:Setup}}\nSee {{include:skill:shop:Setup > Key}} first.\n\
                    {{include:skill:shop:Prices}}\n{{include:skill:shop:frontmatter:descripton}}\n\
                    {{include:file:a.md}}\n{{include:skill:shop:Setup\n";
    let folder = Folder::strict()
        .skill_with_body("shop", "", "# Setup\n## Keys\nText")
        .file("commands/open.md.tmpl", template);
    assert_snapshot!(folder.report());
}

#[test]
fn bad_settings() {
    let settings = "strcit: true\nname: Acme Tools\nstack:\n  packages: ['@*/a']\nskills:\n  shpo: {}\n";
    let folder = Folder::lenient().file("catalog.yaml", settings).skill("shop", "");
    let misnamed = Folder::lenient().file("catalog.yml", "").skill("shop", "").file("shop/cases.yml", "");
    assert_snapshot!([folder.report(), misnamed.report(), Folder::lenient().report()].join("\n\n"));
}

#[test]
fn all_errors_come_in_one_run() {
    let folder = Folder::strict()
        .skill("cart", "metadata:\n  priority: 12\n  pathPatterns: ['*.{ts']\n  bashPaterns: [cart]")
        .skill("shop", "retrieval:\n  relatedSkills: [till, car]")
        .skill("till", "metadata:\n\tpriority: 5")
        .file("agents/clerk.md.tmpl", "{{include:skill:shop:Hours}}\n");
    assert_snapshot!(folder.report());
}

#[test]
fn yaml_bomb() {
    let levels = (1..12).map(|n| format!("\nl{n}: &l{n} [{}]", format!("*l{}, ", n - 1).repeat(9)));
    let laughs = format!("l0: &l0 [ha]{}", levels.collect::<String>());
    let nested = format!("summary: {}", "[".repeat(50));
    assert_snapshot!(each(&[&laughs, &nested, "summary: &a [*a]"]));

    let wide =
        format!("summary: &a {}\nretrieval:\n  examples: [{}]", "ha ".repeat(9_000), "*a, ".repeat(9_000));
    let long = "# ha\n".repeat(300_000);
    for bomb in [wide, long] {
        let report = each(&[&bomb]);
        assert!(report.contains("over 1048576 bytes") && report.contains("skills/shop/SKILL.md"), "{report}");
    }
}

#[test]
fn exploding_pattern() {
    let among_others = "metadata:\n  bashPatterns:\n    - cart\n    - 'shop .*a.{40}'\n    - till";
    assert_snapshot!([each(&[among_others]), each_rule(&["a.{0,80}b", "((a{99}){99}){99}"])].join("\n\n"));
}
