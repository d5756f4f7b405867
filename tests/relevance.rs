//! The figures in `docs/relevance.md` must not fall. Raise a floor when its figure rises.

use std::path::Path;

use vercel_plugin_codegen::simulate::score::score;
use vercel_plugin_engine::Catalog;

static CATALOG: Catalog = include!(concat!(env!("OUT_DIR"), "/catalog.rs"));

/// The floors are for precision, recall on files and commands, and recall on prompts.
#[track_caller]
fn holds(set: &str, floors: [f64; 3], most_noisy_off_stack: usize) {
    // Only totals are shown, so that a failure gives away no case of the held-out set.
    let score = score(&CATALOG, &Path::new("tests/relevance").join(set)).unwrap();
    assert!(score.tool.wanted > 30 && score.prompt.wanted > 50 && score.off_stack.cases > 20);
    let figures = [score.all.precision(), score.tool.recall(), score.prompt.recall()];
    assert!(figures.iter().zip(floors).all(|(figure, floor)| *figure >= floor), "{figures:.3?} < {floors:?}");
    assert!(score.off_stack.noisy <= most_noisy_off_stack, "{:?}", score.off_stack);
}

#[test]
fn the_held_out_set_of_commits() {
    holds("commits", [0.98, 0.97, 0.83], 0);
}

#[test]
fn the_held_out_set() {
    holds("held-out", [0.945, 0.9, 0.76], 0);
}

#[test]
fn the_public_set() {
    holds("public", [0.995, 0.985, 0.97], 0);
}

#[test]
fn the_tuning_set() {
    holds("tuning", [0.975, 0.97, 0.845], 0);
}

#[test]
fn the_tuning_set_of_commits() {
    holds("commits-tuning", [0.965, 0.96, 0.93], 0);
}
