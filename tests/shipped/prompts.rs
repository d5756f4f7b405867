//! Prompts that the shipped vocabulary has to understand.

use std::collections::BTreeMap;

use regex::Regex;
use serde_json::json;

use crate::CATALOG;
use crate::scratch::Session;

#[test]
fn trouble_reaches_a_debugging_skill_unless_it_is_a_test_runner() {
    let debugging = ["investigation-mode", "agent-browser-verify", "verification"];
    for prompt in [
        "the request is stuck and never finishes",
        "I only get a blank page",
        "it loads but nothing shows up",
    ] {
        let reply = Session::next_app().prompt(prompt);
        assert!(
            reply.skills().iter().any(|skill| debugging.contains(skill)),
            "{prompt}: {:?}",
            reply.skills()
        );
    }
    assert!(Session::next_app().prompt("vitest is stuck and never finishes").is_silent());
}

#[test]
fn a_product_that_is_turned_down_brings_nothing() {
    for prompt in [
        "Do not add Stripe. Fix the footer colour.",
        "We are not using Stripe. Fix the footer colour.",
        "No Turborepo please, fix the footer",
        "what are the next 15 steps",
    ] {
        let reply = Session::next_app().prompt(prompt);
        assert!(reply.is_silent(), "{prompt}: {:?}", reply.skills());
    }
}

#[test]
fn another_host_is_known_by_each_of_its_files() {
    for file in [None, Some("amplify/backend.ts"), Some("docker/Dockerfile"), Some("prod.Dockerfile")] {
        let s = Session::with(&[
            ("package.json", r#"{"dependencies":{"next":"16.5.3"}}"#),
            ("next.config.ts", "export default { output: 'standalone' }"),
            (file.unwrap_or("README.md"), ""),
        ]);
        assert_eq!(s.prompt("add a cron job for the nightly report").is_silent(), file.is_some(), "{file:?}");
    }
}

fn brings(dependencies: &[&str], rows: &[(&str, &str)]) {
    let versions: BTreeMap<_, _> = dependencies.iter().map(|name| (name, "latest")).collect();
    let manifest = json!({ "dependencies": versions }).to_string();
    for (prompt, expected) in rows {
        let reply = Session::with(&[("package.json", &manifest)]).prompt(prompt);
        assert_eq!(reply.skills().join(" "), *expected, "{prompt}");
    }
}

#[test]
fn a_piece_of_a_longer_name_is_no_term() {
    brings(
        &["next"],
        &[
            ("bump next", "nextjs"),
            ("upgrade next-mdx-remote", ""),
            ("wrap @anthropic-ai/sdk", ""),
            ("wrap the ai sdk", "ai-sdk"),
            ("pin @clerk/nextjs", "auth"),
            ("a server action-based form", "nextjs"),
            ("measure inp", "observability"),
            ("wrap it in p tags", ""),
        ],
    );
}

#[test]
fn work_on_a_document_brings_nothing() {
    brings(
        &["next"],
        &[
            ("docs: cover Vercel Blob", ""),
            ("[docs] Vercel Blob", ""),
            ("docs: how does Vercel Blob work?", "vercel-storage"),
            ("update the README with a part on Vercel Blob", ""),
            ("update the README, then upload it to Vercel Blob", "vercel-storage"),
            ("update the docs page to read from Vercel Blob", "vercel-storage"),
            ("docs: https://example.com/a. Do that with Vercel Blob", "vercel-storage"),
        ],
    );
}

#[test]
fn the_framework_is_only_the_place_of_another_product() {
    brings(
        &["next"],
        &[
            ("Clerk loops for ever in Next.js", "auth"),
            ("how does this work in Next.js", "nextjs"),
            ("why do people pick Next.js", "nextjs"),
        ],
    );
}

#[test]
fn an_everyday_word_counts_where_its_product_is_used() {
    let prompts = ["auth is flaky", "logout is flaky"];
    brings(&["next", "next-auth"], &prompts.map(|it| (it, "auth")));
    brings(&["next"], &[("line up the logout link", "")]);
}

/// A name of two words, such as `getUser`, may as well be the project's own.
#[test]
fn a_function_of_three_words_in_a_sample_finds_a_skill_where_its_package_is_used() {
    let import = Regex::new(r"import \{([^}]+)\} from '((?:@[\w-]+/)?[\w-]+)").unwrap();
    let is_telling = Regex::new(r"^[a-z]+([A-Z]+[a-z]+){2,}$").unwrap();
    let texts = CATALOG.skills.iter().flat_map(|it| it.pages.iter().map(|page| page.text).chain([it.body]));
    let mut functions = BTreeMap::new();
    for (_, [names, package]) in texts.flat_map(|it| import.captures_iter(it.newest)).map(|it| it.extract()) {
        let is_ours = CATALOG.skills.iter().any(|it| it.evidence.packages.contains(&package));
        let names = names.split(',').map(str::trim).filter(|name| is_ours && is_telling.is_match(name));
        functions.extend(names.map(|name| (name, package)));
    }
    assert!(functions.len() > 12, "{functions:?}");
    functions.retain(|name, package| {
        let manifest = json!({ "dependencies": { "next": "latest", *package: "latest" } }).to_string();
        Session::with(&[("package.json", &manifest)]).prompt(&format!("look at {name}")).is_silent()
    });
    assert_eq!(functions, BTreeMap::new());
}
