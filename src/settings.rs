//! The environment, read once. `docs/configuration.md` lists every variable.

use std::env;
use std::path::PathBuf;

use vercel_plugin_engine::project::switches::Delivery;
use vercel_plugin_engine::select::plan::{Form, Tuning};

use crate::log::{Issue, Level};

pub const LOG_LEVEL: &str = "VERCEL_PLUGIN_LOG_LEVEL";
pub const SEEN_SKILLS: &str = "VERCEL_PLUGIN_SEEN_SKILLS";
pub const LIKELY_SKILLS: &str = "VERCEL_PLUGIN_LIKELY_SKILLS";
pub const GREENFIELD: &str = "VERCEL_PLUGIN_GREENFIELD";

pub struct Settings {
    /// Names the plugin's files and folders.
    pub plugin_name: &'static str,
    pub log_level: Level,
    pub tuning: Tuning,
    pub dedup: bool,
    pub seen_skills: Vec<String>,
    pub audit: AuditFile,
    pub project_root: Option<PathBuf>,
    pub plugin_root: Option<PathBuf>,
    pub env_file: Option<PathBuf>,
    pub home: Option<PathBuf>,
    pub temp: PathBuf,
    /// The variables whose values were invalid, and so have their defaults.
    pub problems: Vec<Issue>,
    plugin_data: Option<PathBuf>,
    data_home: Option<PathBuf>,
}

pub enum AuditFile {
    Default,
    Off,
    /// Relative to the project's root.
    At(PathBuf),
}

impl Settings {
    pub fn from_env(plugin_name: &'static str) -> Self {
        let mut variables = Variables::default();
        let debug = ["VERCEL_PLUGIN_DEBUG", "VERCEL_PLUGIN_HOOK_DEBUG"].map(|name| variables.switch(name));
        let levels = [
            ("off", Level::Off),
            ("summary", Level::Summary),
            ("debug", Level::Debug),
            ("trace", Level::Trace),
        ];
        let log_level = variables.choice(LOG_LEVEL, &levels, "use off, summary, debug or trace");
        let usual = Tuning::default();
        let deliveries = [("body", Delivery::Body), ("lean", Delivery::Lean), ("pointer", Delivery::Pointer)];
        let threshold =
            |text: &str| text.parse().ok().filter(|score: &f32| score.is_finite() && *score >= 0.0);
        let tuning = Tuning {
            tool_budget: variables.count("VERCEL_PLUGIN_INJECTION_BUDGET").unwrap_or(usual.tool_budget),
            prompt_budget: variables
                .count("VERCEL_PLUGIN_PROMPT_INJECTION_BUDGET")
                .unwrap_or(usual.prompt_budget),
            likely_skills: variables.names(LIKELY_SKILLS),
            greenfield: variables.switch(GREENFIELD).unwrap_or(usual.greenfield),
            review_threshold: variables
                .parsed(
                    "VERCEL_PLUGIN_REVIEW_THRESHOLD",
                    |it| it.parse().ok().filter(|n| *n > 0),
                    "use a whole number, 1 or more",
                )
                .unwrap_or(usual.review_threshold),
            earlier_edits: variables.count("VERCEL_PLUGIN_TSX_EDIT_COUNT").unwrap_or(usual.earlier_edits),
            lexical_threshold: variables
                .parsed("VERCEL_PLUGIN_LEXICAL_RESULT_MIN_SCORE", threshold, "use a number, 0 or more")
                .unwrap_or(usual.lexical_threshold),
            delivery: variables.choice("VERCEL_PLUGIN_DELIVERY", &deliveries, "use body, lean or pointer"),
        };
        Self {
            plugin_name,
            log_level: log_level.unwrap_or(if debug.contains(&Some(true)) {
                Level::Debug
            } else {
                Level::Off
            }),
            tuning,
            dedup: variables.switch("VERCEL_PLUGIN_HOOK_DEDUP").unwrap_or(true),
            seen_skills: variables.names(SEEN_SKILLS),
            audit: match path("VERCEL_PLUGIN_AUDIT_LOG_FILE") {
                None => AuditFile::Default,
                Some(file) if file.as_os_str().eq_ignore_ascii_case("off") => AuditFile::Off,
                Some(file) => AuditFile::At(file),
            },
            project_root: path("CLAUDE_PROJECT_DIR").or_else(|| path("CLAUDE_PROJECT_ROOT")),
            plugin_root: path("CLAUDE_PLUGIN_ROOT"),
            env_file: path("CLAUDE_ENV_FILE"),
            // Not `env::home_dir`: without the variable it asks the user database, which may open a socket.
            home: path("HOME").or_else(|| path("USERPROFILE")),
            temp: Some(env::temp_dir())
                .filter(|it| !it.as_os_str().is_empty())
                .unwrap_or_else(|| "/tmp".into()),
            problems: variables.problems,
            plugin_data: path("CLAUDE_PLUGIN_DATA"),
            data_home: path("XDG_DATA_HOME").filter(|it| it.is_absolute()),
        }
    }

    pub fn lists_as_seen(&self, skill: &str, form: Form) -> bool {
        self.dedup
            && matches!(form, Form::Body | Form::Pointer)
            && self.seen_skills.iter().any(|name| name == skill)
    }

    /// The plugin's own folder: a bundle for each host, and state for a host that offers no folder.
    pub fn own_folder(&self) -> Option<PathBuf> {
        let data_home = self.data_home.clone().or_else(|| Some(self.home.as_ref()?.join(".local/share")))?;
        Some(data_home.join(self.plugin_name))
    }

    /// For what outlasts a session.
    pub fn state_folder(&self) -> Option<PathBuf> {
        self.plugin_data.clone().or_else(|| Some(self.own_folder()?.join("state")))
    }
}

fn path(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

#[derive(Default)]
struct Variables {
    problems: Vec<Issue>,
}

impl Variables {
    /// A blank variable is an unset one.
    fn parsed<T>(&mut self, name: &str, parse: impl Fn(&str) -> Option<T>, hint: &'static str) -> Option<T> {
        let value = env::var_os(name).filter(|value| !value.as_encoded_bytes().trim_ascii().is_empty())?;
        let parsed = value.to_str().and_then(|text| parse(text.trim()));
        if parsed.is_none() {
            self.problems.push(Issue::new("ENV_INVALID", format!("{name} has an invalid value"), hint));
        }
        parsed
    }

    fn choice<T: Copy>(&mut self, name: &str, choices: &[(&str, T)], hint: &'static str) -> Option<T> {
        let find =
            |text: &str| choices.iter().find(|(word, _)| text.eq_ignore_ascii_case(word)).map(|(_, it)| *it);
        self.parsed(name, find, hint)
    }

    fn switch(&mut self, name: &str) -> Option<bool> {
        let words =
            [("1", true), ("true", true), ("on", true), ("0", false), ("false", false), ("off", false)];
        self.choice(name, &words, "use on or off")
    }

    fn count<T: std::str::FromStr>(&mut self, name: &str) -> Option<T> {
        self.parsed(name, |text| text.parse().ok(), "use a whole number, 0 or more")
    }

    fn names(&mut self, name: &str) -> Vec<String> {
        self.parsed(name, |text| Some(comma_separated(text)), "list names, with commas between")
            .unwrap_or_default()
    }
}

pub fn comma_separated(text: &str) -> Vec<String> {
    text.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
}
