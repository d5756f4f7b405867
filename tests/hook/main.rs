//! The binary as clients and people run it: a new process for each event, in a scratch project.
//! Its catalog is `catalog/`. What depends on the shipped one belongs in `tests/shipped`.

#![cfg(unix)]

mod caps;
mod commands;
mod config;
mod diagnoses;
mod editions;
mod escaping;
mod every_host;
mod excerpts;
mod faults;
mod font_fix;
mod hosts;
mod limits;
mod logs;
mod privacy;
mod projects;
mod prompts;
mod races;
mod router;
mod scratch;
mod sessions;
mod stored;
mod subagents;
mod tools;
mod upgrades;
mod validation;
mod variables;
mod without_hooks;

const BINARY: &str = env!("CARGO_BIN_EXE_fixture-plugin");

static CATALOG: vercel_plugin_engine::Catalog = include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
