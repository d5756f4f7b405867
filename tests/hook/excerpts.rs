//! A narrow prompt gets the part of a skill that answers it.

use serde_json::json;

use crate::editions::{FILE, app, install, workspace};
use crate::scratch::{Reply, Session};

const SPEED: &str = "raise the gadget's rpm";
const BRAKES: &str = "the gadget's brake squeals";

fn after_an_excerpt() -> Session {
    let s = app("3.2.0");
    assert!(s.prompt(SPEED).has_excerpt("gadget"));
    s
}

fn write(s: &Session, path: &str) -> Reply {
    s.before("Write", json!({ "file_path": path, "content": "" }))
}

#[test]
fn a_narrow_prompt_gets_the_summary_and_one_section() {
    for prompt in [SPEED, "make the gadget spin a bit faster"] {
        let s = app("3.2.0");
        let text = s.prompt(prompt).text;
        let expected =
            "mode:excerpt -->\nIn short: spin.\n\n## Speed\nSet `rpm` or `hertz`.\nThe whole skill: ";
        assert!(text.contains(expected) && !text.contains("Call spin"), "{text}");
        assert_eq!(s.audit()[0]["injections"][0]["mode"], "excerpt");
    }
}

#[test]
fn any_other_prompt_gets_the_body() {
    let long = format!("{SPEED} {}", "as far as it goes ".repeat(10));
    let long_in_chinese = format!("gadget rpm {}", "越快越好".repeat(16));
    let prompts = [
        "make the gadget spin",
        "the gadget's brake squeals at a high rpm",
        "paint the gadget, oil it and raise its rpm",
        "fix the gadget:\n- its paint\n- its rpm",
        "fix the gadget\n```\nconst rpm = 1;\n```",
        &long,
        &long_in_chinese,
    ];
    for prompt in prompts {
        assert!(app("3.2.0").prompt(prompt).has_body("gadget"), "{prompt}");
    }
    assert!(Session::with(&[]).prompt(SPEED).has_body("gadget"), "a new app needs all of it");
}

#[test]
fn an_excerpts_terms_bring_no_skill() {
    assert!(app("3.2.0").prompt("install the rpm").is_silent());
}

#[test]
fn it_comes_in_the_projects_edition_or_not_at_all() {
    assert!(app("3.0.0").prompt(SPEED).text.contains("Set `rpm`.\n"));
    assert!(app("2.0.0").prompt(SPEED).has_body("gadget"));
}

#[test]
fn each_comes_once_and_the_summary_only_with_the_first() {
    let s = after_an_excerpt();
    assert!(s.prompt(SPEED).is_silent());
    let second = s.prompt(BRAKES).text;
    assert!(second.contains("## Brakes") && !second.contains("In short"), "{second}");
    assert!(s.prompt(SPEED).is_silent() && s.prompt(BRAKES).is_silent());
}

#[test]
fn none_follows_the_body() {
    let s = app("3.2.0");
    assert!(s.read(FILE).has_body("gadget") && s.prompt(SPEED).is_silent());
    assert!(app("3.2.0").setting("VERCEL_PLUGIN_SEEN_SKILLS", "gadget").prompt(SPEED).is_silent());
}

#[test]
fn the_body_waits_for_the_third_file_that_is_written() {
    let s = after_an_excerpt();
    let reads = ["a.gadget", "b.gadget", "c.gadget", "d.gadget"].map(|it| s.read(it));
    let writes = ["a.gadget", "a.gadget", "b.gadget", "a.gadget"].map(|it| write(&s, it));
    assert!(reads.iter().chain(&writes).all(Reply::is_silent));
    assert!(write(&s, "c.gadget").has_body("gadget"));
    assert!(write(&s, "d.gadget").is_silent());

    assert!(after_an_excerpt().bash("echo | tee a.gadget b.gadget c.gadget").has_body("gadget"));
}

#[test]
fn a_wider_prompt_or_a_finding_brings_the_body() {
    assert!(after_an_excerpt().prompt("make the gadget spin").has_body("gadget"));
    assert!(after_an_excerpt().wrote(FILE, "twirl()").has_body("gadget"));
}

#[test]
fn it_stands_in_for_one_agent_and_one_edition() {
    assert!(after_an_excerpt().read_as("a1", FILE).has_body("gadget"));
    let s = workspace();
    assert!(s.prompt("raise the gadget's rpm in apps/new").has_excerpt("gadget"));
    assert!(s.read("apps/new/a.gadget").is_silent());
    assert!(s.read("apps/old/a.gadget").has_body("gadget"));

    let s = app("3.0.0");
    s.prompt(SPEED);
    install(&s, "", "3.2.0");
    assert!(s.prompt(SPEED).text.contains("`hertz`"));
}

#[test]
fn a_resume_remembers_it_and_a_compaction_does_not() {
    let s = after_an_excerpt();
    s.end("other");
    s.start("resume");
    assert!(s.prompt(SPEED).is_silent() && s.read(FILE).is_silent());
    assert!(s.prompt(BRAKES).has_excerpt("gadget"));
    s.start("compact");
    assert!(s.read(FILE).has_body("gadget"));
}

#[test]
fn it_obeys_the_delivery_and_the_cap() {
    let delivered = |how: &str| app("3.2.0").setting("VERCEL_PLUGIN_DELIVERY", how).prompt(SPEED);
    assert!(delivered("lean").has_summary("gadget"));
    assert!(delivered("pointer").text.contains("mode:pointer"));
    let s = app("3.2.0");
    s.configure(json!({ "maxSessionBytes": 100 }));
    assert!(s.prompt(SPEED).has_summary("gadget"));
}

#[test]
fn explain_names_the_excerpt() {
    let s = app("3.2.0");
    assert_eq!(s.json(&["explain", "--prompt", SPEED])["matches"][0]["injectionMode"], "excerpt");
    let text = String::from_utf8(s.run(&["explain", "--prompt", SPEED]).stdout).unwrap();
    assert!(text.contains("injected (excerpt \"Speed\", "), "{text}");
}
