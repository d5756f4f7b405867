//! One invocation: what its handlers share, and the reply that they build up.

use jiff::Timestamp;
use vercel_plugin_engine::limits::REPLY_BYTES;
use vercel_plugin_engine::render::why;
use vercel_plugin_engine::select::plan::{Budget, Outcome, Plan, Reason};

use crate::audit::{Entry, Injection, Tally};
use crate::environment::Environment;
use crate::event::{Event, EventKind, Phase};
use crate::handlers::Hook;
use crate::log::Issue;
use crate::session::{Claims, Store};
use crate::{audit, session};

pub struct Invocation<'a> {
    pub event: &'a Event<'a>,
    pub env: &'a Environment<'a>,
    pub store: &'a Store<'a>,
    pub claims: &'a Claims<'a>,
    /// The handler that the event is chiefly for, or the last that spoke.
    pub hook: Option<Hook>,
    pub was_disabled: bool,
    pub context: String,
    pub tally: Tally,
    injections: Vec<Injection>,
    unasked_bytes: usize,
}

impl<'a> Invocation<'a> {
    pub fn new(
        event: &'a Event<'a>,
        env: &'a Environment<'a>,
        store: &'a Store<'a>,
        claims: &'a Claims<'a>,
    ) -> Self {
        let hook = match event.kind {
            EventKind::SessionStart(_) => Some(Hook::Brief),
            EventKind::SessionEnd(_) => Some(Hook::Cleanup),
            EventKind::Prompt(_) => Some(Hook::PromptInject),
            EventKind::Tool(_, Phase::Before, _) | EventKind::Research(_) | EventKind::SkillCall { .. } => {
                Some(Hook::ToolInject)
            }
            EventKind::Tool(..) => Some(Hook::Validate),
            EventKind::Output { .. } => Some(Hook::Diagnose),
            EventKind::Launch { .. } => Some(Hook::SpawnObserve),
            EventKind::SubagentStart | EventKind::SubagentPrompt(_) => Some(Hook::SubagentBootstrap),
            EventKind::SubagentStop => Some(Hook::SubagentStop),
            EventKind::Compaction => Some(Hook::SeenSkills),
            EventKind::Other => None,
        };
        let (context, tally) = (String::new(), Tally::default());
        Self {
            event,
            env,
            store,
            claims,
            hook,
            was_disabled: false,
            context,
            tally,
            injections: Vec::new(),
            unasked_bytes: 0,
        }
    }

    /// Reads the config files, so ask only once there is something to do.
    pub fn runs(&mut self, hook: Hook) -> bool {
        let runs = self.env.runs(hook);
        self.was_disabled |= !runs;
        runs
    }

    pub fn say(&mut self, hook: Hook, text: String) {
        if text.is_empty() {
            return;
        }
        self.hook = Some(hook);
        if self.context.is_empty() {
            self.context = text;
        } else {
            self.context.extend(["\n", &text]);
        }
    }

    /// Says what counts toward the agent's cap.
    pub fn volunteer(&mut self, hook: Hook, text: String) {
        self.unasked_bytes += text.len();
        self.say(hook, text);
    }

    /// By how much the reply would pass `budget` with `text` added, as the host receives it.
    pub fn excess(&self, text: &str, budget: usize) -> usize {
        let size = |text: &str| self.env.host.adapted(text).len();
        let total =
            if self.context.is_empty() { size(text) } else { size(&[&self.context, "\n", text].concat()) };
        total.saturating_sub(budget.min(REPLY_BYTES))
    }

    /// `budget`, less what has been said.
    pub fn left_of(&self, budget: Budget) -> Budget {
        let said = self.context.len() + usize::from(!self.context.is_empty());
        budget.within(budget.bytes.min(REPLY_BYTES).saturating_sub(said))
    }

    pub fn record(&mut self, injection: Injection) {
        self.tally.injected_count += 1;
        self.tally.injected_skills.push(injection.skill.clone());
        self.injections.push(injection);
    }

    /// For the audit log alone: a finding or a diagnosis is no injected skill.
    pub fn record_remark(&mut self, remark: Injection) {
        self.injections.push(remark);
    }

    pub fn record_plan(&mut self, plan: &Plan) {
        self.tally.matched_count += plan.candidates.len();
        for candidate in &plan.candidates {
            let skill = self.env.catalog.skill(candidate.hit.skill).name.to_owned();
            self.tally
                .boosts_applied
                .extend(candidate.boosts.iter().map(|boost| format!("{skill}: {boost}")));
            match &candidate.outcome {
                Outcome::Injected { form, text } => {
                    self.record(Injection {
                        skill,
                        mode: form.name().to_owned(),
                        why: why(&candidate.hit),
                        bytes: text.len(),
                    });
                }
                Outcome::Out(Reason::Seen | Reason::Unearned | Reason::Excerpted) => {
                    self.tally.deduped_count += 1
                }
                Outcome::Out(Reason::OverCap) => self.tally.dropped_by_cap.push(skill),
                Outcome::Out(Reason::OverBudget) => self.tally.dropped_by_budget.push(skill),
                Outcome::Out(_) => {}
            }
        }
        self.tally.capped_count = self.tally.dropped_by_cap.len();
    }

    /// A reply that did not go out gives its claims back, and leaves no line in the audit log.
    pub fn finish(&mut self, is_delivered: bool) {
        if is_delivered {
            self.claims.confirm();
            self.claims.spend(self.unasked_bytes);
            self.audit();
        } else {
            self.claims.release(|_| true);
        }
    }

    fn audit(&mut self) {
        let Environment { settings, disk, log, host, .. } = *self.env;
        let Some(path) =
            (!self.injections.is_empty()).then(|| audit::path(settings, disk.client_root())).flatten()
        else {
            return;
        };
        let entry = Entry {
            version: audit::VERSION,
            timestamp: format!("{:.3}", Timestamp::now()),
            session_id: self
                .event
                .session_id
                .as_deref()
                .map(session::file_name)
                .unwrap_or_default()
                .into_owned(),
            agent_id: self.event.agent.as_ref().map(|agent| session::file_name(&agent.id).into_owned()),
            host: host.name().to_owned(),
            hook: self.hook.map(Hook::name).unwrap_or_default().to_owned(),
            bytes: host.adapted(&self.context).len(),
            tally: self.tally.clone(),
            injections: std::mem::take(&mut self.injections),
        };
        if let Err(error) = audit::append(&path, &entry) {
            let hint = "set VERCEL_PLUGIN_AUDIT_LOG_FILE to another file, or to off";
            log.issue(Issue::new(
                "AUDIT_WRITE_FAIL",
                format!("cannot write {}: {error}", path.display()),
                hint,
            ));
        }
    }
}
