//! The shipped excerpts. `docs/trial.md` compares them with bodies.

use serde_json::json;
use vercel_plugin_codegen::simulate::{Event, plan};
use vercel_plugin_engine::project::MemoryDisk;
use vercel_plugin_engine::select::plan::Form;
use vercel_plugin_engine::text::markdown;

use crate::CATALOG;
use crate::scratch::{Reply, Session, json_lines};

fn prompt(next: &str, ai: &str, text: &str) -> Reply {
    let manifest = json!({ "dependencies": { "next": next, "ai": ai, "@vercel/blob": "2.9.0" } });
    Session::with(&[("package.json", &manifest.to_string())]).prompt(text)
}

#[test]
fn a_narrow_request_gets_its_answer_and_not_the_mistakes_of_the_body() {
    let rows = [
        ("add a sitemap", "nextjs", "MetadataRoute.Sitemap"),
        ("transcribe a voice note with the AI SDK", "ai-sdk", "transcribe({"),
        ("give me a signed url for a file in Vercel Blob", "vercel-storage", "presignUrl("),
        ("handle the Clerk webhook", "auth", "verifyWebhook"),
        ("what is vercel skew protection", "deployments-cicd", "x-deployment-id"),
    ];
    for (text, skill, answer) in rows {
        let reply = prompt("16.5.3", "7.1.5", text);
        assert!(reply.has_excerpt(skill) && reply.text.contains(answer), "{text}: {}", reply.text);
        assert!(!reply.text.contains("## Mistakes"), "{text}");
    }
}

#[test]
fn an_older_project_gets_its_own_names() {
    let text = prompt("14.2.30", "4.3.19", "transcribe a voice note with the AI SDK").text;
    assert!(text.contains("`experimental_transcribe`") && text.contains("AI SDK 4"), "{text}");
}

/// Past this, it costs as much as two bodies.
#[test]
fn none_is_long() {
    for excerpt in CATALOG.skills.iter().flat_map(|skill| skill.excerpts) {
        let page = excerpt.page.newest;
        let text = excerpt.heading.map_or(page, |title| markdown::section(page, title).unwrap());
        assert!(text.len() < 2_400, "{text}");
    }
}

/// An excerpt is offered only once the trial has compared it with the body.
#[test]
fn each_is_brought_by_a_task_of_the_trial() {
    let manifest = include_str!("../../checks/samples/package.json");
    let disk = MemoryDisk([("package.json".to_owned(), manifest.to_owned())].into());
    let mut untried: Vec<_> = CATALOG.skills.iter().flat_map(|skill| skill.excerpts).collect();
    assert!(!untried.is_empty());
    for task in json_lines(include_str!("../../checks/trial/excerpts.jsonl")) {
        let plan = plan(&CATALOG, &disk, &Event::Prompt(task["prompt"].as_str().unwrap()));
        let sent =
            plan.injected().find(|(_, form)| *form == Form::Excerpt).and_then(|(it, _)| it.hit.excerpt);
        untried.retain(|it| !sent.is_some_and(|sent| std::ptr::eq(*it, sent)));
    }
    assert_eq!(Vec::from_iter(untried.iter().map(|it| (it.topic, it.heading))), []);
}
