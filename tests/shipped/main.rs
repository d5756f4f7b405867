//! The shipped binary: its catalog through the hook, and its manual.

#![cfg(unix)]

mod check;
mod check_faults;
mod conversations;
mod diagnoses;
mod docs;
mod excerpts;
mod findings;
mod pages;
mod prompts;
mod questions;
#[allow(dead_code, reason = "this suite needs only part of the harness")]
#[path = "../hook/scratch.rs"]
mod scratch;

const BINARY: &str = env!("CARGO_BIN_EXE_vercel-plugin");

static CATALOG: vercel_plugin_engine::Catalog = include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
