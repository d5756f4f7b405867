//! A scratch project, home and temp folder, and one conversation in them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use proptest::test_runner::{Config, RngSeed};
use regex::Regex;
use serde_json::{Value, json};

pub const BINARY: &str = crate::BINARY;
pub const PAGE: &str = "app/page.tsx";
pub const CRON_PROMPT: &str = "Add a cron job that runs nightly";
pub const STALE_PAGE: &str = "import { cookies } from 'next/headers'\n\nexport default function Page() {\n  \
                              return cookies().get('a')?.value\n}\n";

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn race_rounds() -> usize {
    std::env::var("RACE_ROUNDS").map_or(2, |rounds| rounds.parse().unwrap())
}

pub struct Session {
    pub id: String,
    pub root: PathBuf,
    pub home: PathBuf,
    pub temp: PathBuf,
    pub env: BTreeMap<&'static str, OsString>,
    pub base: tempfile::TempDir,
}

impl Session {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let base = tempfile::tempdir().unwrap();
        let [root, home, temp] =
            ["project", "home", "temp"].map(|name| base.path().canonicalize().unwrap().join(name));
        [&root, &home, &temp].into_iter().for_each(|folder| fs::create_dir(folder).unwrap());
        let env = [
            ("HOME", home.clone()),
            ("TMPDIR", temp.clone()),
            ("CLAUDE_PROJECT_DIR", root.clone()),
            ("CLAUDE_PLUGIN_DATA", home.join("data")),
            ("CLAUDE_ENV_FILE", home.join("env.sh")),
            ("VERCEL_PLUGIN_LOG_LEVEL", "summary".into()),
        ];
        let env = env.into_iter().map(|(name, value)| (name, value.into())).collect();
        let session = Self { id: "s1".into(), root, home, temp, env, base };
        files.iter().for_each(|(name, text)| session.put(name, text));
        session
    }

    pub fn next_app() -> Self {
        let manifest =
            r#"{"scripts":{"dev":"next dev"},"dependencies":{"next":"^16.0.0","react":"^19.0.0"}}"#;
        Self::with(&[("package.json", manifest), (PAGE, "export default function Page() {}\n")])
    }

    pub fn django_app() -> Self {
        Self::with(&[("manage.py", ""), ("app/views.py", "import os\n"), (".env", "A=1\n")])
    }

    pub fn setting(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.env.insert(name, value.into());
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.env.remove(name);
        self
    }

    pub fn put(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn configure(&self, config: Value) {
        self.put(".claude/vercel-plugin.json", config.to_string());
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(&self.env).current_dir(&self.root);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// A hook that is waiting for its payload.
    pub fn spawn(&self) -> Child {
        self.command(BINARY).arg("hook").spawn().unwrap()
    }

    /// The hook as one host's bundle starts it.
    pub fn hook_of(&self, host: &str) -> Command {
        let mut command = self.command(BINARY);
        command.args(["hook", "--host", host]);
        command
    }

    /// Runs the hook from a shell, after `setup` and with `redirections`.
    pub fn send_through_shell(&self, setup: &str, redirections: &str, payload: &[u8]) -> Output {
        let script = format!("{setup}\nexec \"$0\" hook {redirections}");
        let mut shell = self.command("/bin/sh");
        feed(shell.env("PATH", "/usr/bin:/bin").args(["-c", &script, BINARY]).spawn().unwrap(), payload)
    }

    pub fn payload(&self, event: &str, fields: Value) -> Vec<u8> {
        let mut payload =
            json!({ "session_id": self.id, "cwd": self.root.to_string_lossy(), "hook_event_name": event });
        payload.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        payload.to_string().into_bytes()
    }

    pub fn read_payload(&self, path: &str) -> Vec<u8> {
        self.payload("PreToolUse", tool("Read", json!({ "file_path": path })))
    }

    pub fn send_bytes(&self, payload: &[u8]) -> Reply {
        Reply::of(feed(self.spawn(), payload))
    }

    pub fn send(&self, event: &str, fields: Value) -> Reply {
        self.send_bytes(&self.payload(event, fields))
    }

    pub fn start(&self, source: &str) -> Reply {
        self.send("SessionStart", json!({ "source": source }))
    }

    pub fn end(&self, reason: &str) -> Reply {
        self.send("SessionEnd", json!({ "reason": reason }))
    }

    pub fn prompt(&self, text: &str) -> Reply {
        self.send("UserPromptSubmit", json!({ "prompt": text }))
    }

    pub fn before(&self, name: &str, input: Value) -> Reply {
        self.send("PreToolUse", tool(name, input))
    }

    pub fn read(&self, path: &str) -> Reply {
        self.send_bytes(&self.read_payload(path))
    }

    pub fn read_as(&self, agent: &str, path: &str) -> Reply {
        let call = json!({ "agent_id": agent, "tool_name": "Read", "tool_input": { "file_path": path } });
        self.send("PreToolUse", call)
    }

    pub fn edit(&self, path: &str) -> Reply {
        self.before("Edit", json!({ "file_path": path, "old_string": "a", "new_string": "b" }))
    }

    pub fn bash(&self, command: &str) -> Reply {
        self.before("Bash", json!({ "command": command }))
    }

    pub fn ran(&self, command: &str) -> Reply {
        self.send("PostToolUse", tool("Bash", json!({ "command": command })))
    }

    pub fn failed(&self, command: &str, output: &str) -> Reply {
        let mut call = tool("Bash", json!({ "command": command }));
        call["error"] = json!(format!("Exit code 1\n{output}"));
        self.send("PostToolUseFailure", call)
    }

    pub fn wrote(&self, path: &str, content: &str) -> Reply {
        self.put(path, content);
        self.send("PostToolUse", tool("Write", json!({ "file_path": path, "content": content })))
    }

    pub fn launch(&self, kind: &str, prompt: &str) -> Reply {
        self.before("Agent", json!({ "subagent_type": kind, "prompt": prompt }))
    }

    pub fn start_agent(&self, id: &str, kind: &str) -> Reply {
        self.send("SubagentStart", json!({ "agent_id": id, "agent_type": kind }))
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        feed(self.command(BINARY).args(arguments).spawn().unwrap(), b"")
    }

    pub fn json(&self, arguments: &[&str]) -> Value {
        serde_json::from_slice(&self.run(&[arguments, &["--json"]].concat()).stdout).unwrap()
    }

    pub fn state(&self, part: &str) -> PathBuf {
        self.temp.join(format!("vercel-plugin-{}-{part}", self.id))
    }

    pub fn audit_path(&self) -> PathBuf {
        let slug = self.root.to_string_lossy().replace('/', "-");
        self.home.join(".claude/projects").join(slug).join("vercel-plugin/skill-injections.jsonl")
    }

    pub fn audit(&self) -> Vec<Value> {
        json_lines(&fs::read_to_string(self.audit_path()).unwrap_or_default())
    }

    /// Every file that the plugin left in the home and temp folders.
    pub fn stored(&self) -> Vec<PathBuf> {
        [files_in(&self.home), files_in(&self.temp)].concat()
    }

    /// The replies, their log lines and the stored files with their names, in lower case.
    pub fn everything_said(&self, replies: &[Reply]) -> String {
        let read = |path: &PathBuf| format!("{path:?} {}", String::from_utf8_lossy(&fs::read(path).unwrap()));
        format!("{replies:?} {}", self.stored().iter().map(read).collect::<String>()).to_lowercase()
    }
}

pub fn tool(name: &str, input: Value) -> Value {
    json!({ "tool_name": name, "tool_input": input })
}

/// A hook may stop reading a payload that is past its limit.
pub fn hand(child: &mut Child, payload: &[u8]) {
    let _ = child.stdin.take().unwrap().write_all(payload);
}

pub fn feed(mut child: Child, payload: &[u8]) -> Output {
    hand(&mut child, payload);
    child.wait_with_output().unwrap()
}

pub fn closed_pipe() -> Stdio {
    let (reader, mut writer) = std::io::pipe().unwrap();
    drop(reader);
    // A child that another test is starting holds a copy of the reader until its exec.
    while writer.write(b" ").is_ok() {}
    writer.into()
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(Result::unwrap);
    entries
        .flat_map(|it| if it.file_type().unwrap().is_dir() { files_in(&it.path()) } else { vec![it.path()] })
        .collect()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}")))
        .collect()
}

#[derive(Debug)]
pub struct Reply {
    pub text: String,
    pub log: Vec<Value>,
}

impl Reply {
    /// Holds every reply to what all hosts accept.
    pub fn of(output: Output) -> Self {
        assert!(output.status.success(), "{output:?}");
        let reply: Value = serde_json::from_slice(&output.stdout).unwrap();
        let inner = &reply["hookSpecificOutput"];
        let text = inner["additionalContext"].as_str().unwrap_or_default().to_owned();
        let shape = json!({ "hookSpecificOutput": { "hookEventName": inner["hookEventName"], "additionalContext": text } });
        assert_eq!(reply, if text.is_empty() { json!({}) } else { shape });
        assert!(text.len() <= 10_000);
        let reply = Self { text, log: json_lines(&String::from_utf8(output.stderr).unwrap()) };
        assert!(!reply.issues().contains(&"PANIC"), "{reply:?}");
        reply
    }

    /// Holds a reply to the shape that this host accepts.
    pub fn from_host(host: &str, mut output: Output) -> Self {
        let keys =
            [("copilot", "additionalContext"), ("opencode", "context"), ("cursor", "additional_context")];
        let reply: Value = serde_json::from_slice(&output.stdout).unwrap();
        if let Some((_, key)) = keys.into_iter().find(|it| it.0 == host && reply != json!({})) {
            assert_eq!(reply, json!({ key: reply[key] }));
            let inner = json!({ "hookEventName": "", "additionalContext": reply[key] });
            output.stdout = json!({ "hookSpecificOutput": inner }).to_string().into();
        }
        Self::of(output)
    }

    pub fn skills(&self) -> Vec<&str> {
        let marked = self.text.lines().filter_map(|line| line.split_once("!-- skill:"));
        marked
            .filter(|(before, _)| before.chars().count() == 1)
            .filter_map(|(_, rest)| rest.split(' ').next())
            .collect()
    }

    pub fn has_body(&self, skill: &str) -> bool {
        self.text.contains(&format!("<!-- skill:{skill} -->"))
    }

    pub fn has_summary(&self, skill: &str) -> bool {
        self.text.contains(&format!("<!-- skill:{skill} mode:summary -->"))
    }

    pub fn has_excerpt(&self, skill: &str) -> bool {
        self.text.contains(&format!("<!-- skill:{skill} mode:excerpt -->"))
    }

    pub fn is_silent(&self) -> bool {
        self.text.is_empty()
    }

    /// Each as `path:line`.
    pub fn findings(&self) -> Vec<&str> {
        let finding = Regex::new(r"(?m)^- (.+?:\d+):\d+ (error|warning) \(").unwrap();
        finding.captures_iter(&self.text).map(|it| it.get(1).unwrap().as_str()).collect()
    }

    pub fn diagnoses(&self) -> Vec<String> {
        let comment = Regex::new(r"(?m)^.!-- diagnoses: (.+) --.$").unwrap();
        let ids = |json: &str| serde_json::from_str::<Value>(json).unwrap()["ids"].take();
        comment.captures(&self.text).map_or(Vec::new(), |it| serde_json::from_value(ids(&it[1])).unwrap())
    }

    pub fn events(&self, name: &str) -> Vec<&Value> {
        self.log.iter().filter(|line| line["event"] == name).collect()
    }

    pub fn issues(&self) -> Vec<&str> {
        self.events("issue").iter().map(|line| line["code"].as_str().unwrap()).collect()
    }
}
