//! Many processes at once. `RACE_ROUNDS` sets how often each race is run.

use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::scratch::{
    CRON_PROMPT, PAGE, Reply, STALE_PAGE, Session, files_in, hand, json_lines, race_rounds, tool,
};

const PROCESSES: usize = 64;

/// All processes have started before the first gets its payload.
fn race(s: &Session, event: &str, fields: impl Fn(usize) -> Value) -> Vec<Reply> {
    let payloads: Vec<_> = (0..PROCESSES).map(|n| s.payload(event, fields(n))).collect();
    let mut children: Vec<_> = payloads.iter().map(|_| s.spawn()).collect();
    children.iter_mut().zip(&payloads).for_each(|(child, payload)| hand(child, payload));
    let replies: Vec<_> =
        children.into_iter().map(|child| Reply::of(child.wait_with_output().unwrap())).collect();
    assert!(replies.iter().all(|reply| reply.issues().is_empty()), "{replies:?}");
    replies
}

#[test]
fn an_excerpt_and_its_summary_are_delivered_once() {
    for _ in 0..race_rounds() {
        let s = crate::editions::app("3.2.0");
        let replies = race(&s, "UserPromptSubmit", |_| json!({ "prompt": "raise the gadget's rpm" }));
        let times = |text| replies.iter().filter(|reply| reply.text.contains(text)).count();
        assert_eq!(["In short", "## Speed"].map(times), [1; 2]);
    }
}

#[test]
fn each_skill_is_delivered_once_and_no_count_is_lost() {
    for _ in 0..race_rounds() {
        let s = Session::next_app();
        let content = "import 'ai'\nimport 'swr'\nimport 'workflow'\nimport 'satori'\n";
        let replies =
            race(&s, "PreToolUse", |_| tool("Write", json!({ "file_path": "a.tsx", "content": content })));
        for skill in ["ai-sdk", "swr", "workflow", "satori", "react-best-practices"] {
            assert_eq!(replies.iter().filter(|reply| reply.has_body(skill)).count(), 1, "{skill}");
            assert!(replies.iter().filter(|reply| reply.has_summary(skill)).count() <= 1, "{skill}");
        }
        assert_eq!(fs::read(s.state("seen-skills.d/.count-review")).unwrap().len(), PROCESSES);
        assert_eq!(s.audit().len(), replies.iter().filter(|reply| !reply.is_silent()).count());
    }
}

#[test]
fn each_finding_is_reported_once() {
    for _ in 0..race_rounds() {
        let s = Session::next_app();
        s.put(PAGE, STALE_PAGE.to_owned() + &"cookies().get('a')\n".repeat(11));
        let replies = race(&s, "PostToolUse", |_| tool("Write", json!({ "file_path": PAGE })));
        let counts =
            replies.iter().filter_map(|reply| reply.text.split_once(r#""errorCount":"#)?.1.split_once(','));
        assert_eq!(counts.map(|(count, _)| count.parse::<usize>().unwrap()).sum::<usize>(), 12);
    }
}

#[test]
fn each_launch_reaches_one_agent_and_no_line_is_torn() {
    for _ in 0..race_rounds() {
        let s = Session::next_app();
        let prompt = |n: usize| if n.is_multiple_of(4) { CRON_PROMPT } else { "look around" };
        race(&s, "PreToolUse", |n| tool("Agent", json!({ "subagent_type": "worker", "prompt": prompt(n) })));
        let agent = |n: usize| json!({ "agent_id": format!("a{n}"), "agent_type": "worker" });
        let replies = race(&s, "SubagentStart", agent);
        assert_eq!(replies.iter().filter(|reply| reply.has_body("cron-jobs")).count(), PROCESSES / 4);
        assert!(files_in(&s.state("pending-launches.d")).is_empty());
        assert_eq!(s.audit().len(), PROCESSES);
        race(&s, "SubagentStop", agent);
        assert_eq!(
            json_lines(&fs::read_to_string(s.state("subagent-ledger.jsonl")).unwrap()).len(),
            PROCESSES
        );
    }
}

#[test]
fn a_rotation_loses_no_line() {
    const FULL: usize = 5 << 20;
    // A log that is full when the race starts, and one that fills during it.
    for filler in [FULL, FULL - 5000].repeat(race_rounds()) {
        let s = Session::next_app();
        s.put(s.audit_path(), "\n".repeat(filler));
        race(
            &s,
            "PreToolUse",
            |n| json!({ "agent_id": n.to_string(), "tool_name": "Read", "tool_input": { "file_path": PAGE } }),
        );
        // On a slow disk all may have opened the log before it filled, which leaves the rotation to this one.
        s.read(PAGE);
        let older = fs::read_to_string(s.audit_path().with_added_extension("1")).unwrap();
        assert_eq!(json_lines(&older[filler..]).len() + s.audit().len(), PROCESSES + 1);
    }
}

#[test]
fn a_process_killed_at_any_moment_leaves_usable_state() {
    for moment in 0..race_rounds() as u64 * 10 {
        let s = Session::next_app();
        let calls = [
            tool("Edit", json!({ "file_path": PAGE })),
            tool("Agent", json!({ "subagent_type": "worker", "prompt": "look" })),
        ];
        for call in calls {
            let mut child = s.spawn();
            hand(&mut child, &s.payload("PreToolUse", call));
            thread::sleep(Duration::from_micros(moment * 137 % 2500));
            child.kill().unwrap();
            child.wait().unwrap();
        }
        let replies = [s.prompt(CRON_PROMPT), s.edit(PAGE), s.start_agent("a", "worker"), s.end("other")];
        assert!(replies[0].has_body("cron-jobs") && replies[2].has_body("nextjs"));
        assert!(replies.iter().all(|reply| reply.issues().is_empty()), "{replies:?}");
        assert!(s.audit().len() >= 2 && files_in(&s.temp).is_empty());
    }
}
