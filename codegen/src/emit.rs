//! Writes a catalog as one Rust expression, with its long texts and automata in files beside it.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use regex_automata::dfa::sparse::DFA;
use vercel_plugin_engine::catalog::anchors::Anchors;
use vercel_plugin_engine::catalog::api::{
    Api, Companion, Graph, Kind, Label, Replacement, ShapeId, Successor,
};
use vercel_plugin_engine::catalog::automaton::{Automaton, Heads, Marks, Pass, Search, Shard};
use vercel_plugin_engine::catalog::prefilter::Prefilter;
use vercel_plugin_engine::catalog::signatures::{ErrorPattern, Lead, Rank, Signature, Signatures};
use vercel_plugin_engine::catalog::table::Table;
use vercel_plugin_engine::catalog::{Version, VersionRange, *};
use vercel_plugin_engine::phf;

/// Names and patterns are shorter, and stay beside the tables that hold them.
const MAX_LITERAL: usize = 80;

#[derive(Clone, Copy)]
pub enum ByteOrder {
    Little,
    Big,
}

/// Writes `catalog.rs` and `catalog/` in Cargo's `OUT_DIR`.
pub fn write(catalog: &Catalog, byte_order: ByteOrder, out_dir: &Path) -> io::Result<()> {
    let mut blobs = Blobs { byte_order, texts: Pool::default(), bytes: Pool::default() };
    let catalog = catalog.emit(&mut blobs);
    let folder = out_dir.join("catalog");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    let (texts, bytes) = (blobs.texts.write(&folder, "txt")?, blobs.bytes.write(&folder, "bin")?);
    let code = quote!({
        #[allow(unused_imports)]
        use ::vercel_plugin_engine::{catalog::{anchors::*, api::*, automaton::*, prefilter::*, signatures::*, table::*, *}, phf};
        static TEXTS: &[&str] = &[#(include_str!(concat!(env!("OUT_DIR"), "/catalog/", #texts))),*];
        static BYTES: &[&[u8]] = &[#(include_bytes!(concat!(env!("OUT_DIR"), "/catalog/", #bytes))),*];
        #[allow(dead_code)]
        const fn text(file: usize, start: usize, length: usize) -> &'static str {
            TEXTS[file].split_at(start).1.split_at(length).0
        }
        const fn bytes(file: usize, start: usize, length: usize) -> &'static [u8] {
            BYTES[file].split_at(start).1.split_at(length).0
        }
        #[allow(unsafe_code, long_running_const_eval)]
        let catalog = const { #catalog };
        catalog
    });
    fs::write(out_dir.join("catalog.rs"), code.to_string())
}

/// What is long is pooled. Included one by one, it would lie between the small tables, and spread
/// them over many more pages.
struct Blobs {
    byte_order: ByteOrder,
    texts: Pool,
    bytes: Pool,
}

#[derive(Default)]
struct Pool {
    files: Vec<Vec<u8>>,
    /// A file and a start. Equal blobs share their place.
    places: HashMap<Vec<u8>, (usize, usize)>,
}

impl Pool {
    /// rustc goes through a whole file for each pointer into it, so one file would take quadratic time.
    const FULL_FILE_BYTES: usize = 3 << 20;

    /// The blob's file, start and length, as arguments.
    fn place(&mut self, blob: &[u8]) -> TokenStream {
        let (file, start) = *self.places.entry(blob.to_vec()).or_insert_with(|| {
            if self.files.last().is_none_or(|last| last.len() >= Self::FULL_FILE_BYTES) {
                self.files.push(Vec::new());
            }
            let file = self.files.len() - 1;
            self.files[file].extend(blob);
            (file, self.files[file].len() - blob.len())
        });
        let length = blob.len();
        quote!(#file, #start, #length)
    }

    /// Returns the names of the files.
    fn write(&self, folder: &Path, extension: &str) -> io::Result<Vec<String>> {
        let write = |(number, contents)| {
            let name = format!("{number}.{extension}");
            fs::write(folder.join(&name), contents).map(|()| name)
        };
        self.files.iter().enumerate().map(write).collect()
    }
}

trait Emit {
    fn emit(&self, blobs: &mut Blobs) -> TokenStream;
}

/// Each list of fields is a pattern too, so a field that is added but not listed fails to compile.
macro_rules! structs {
    ($($name:ident { $($field:ident),* })*) => {$(
        impl Emit for $name {
            fn emit(&self, blobs: &mut Blobs) -> TokenStream {
                let Self { $($field),* } = self;
                $(let $field = $field.emit(blobs);)*
                quote!($name { $($field: #$field),* })
            }
        }
    )*};
}

macro_rules! tuples {
    ($($name:ident($($field:ident),*))*) => {$(
        impl Emit for $name {
            fn emit(&self, blobs: &mut Blobs) -> TokenStream {
                let Self($($field),*) = self;
                $(let $field = $field.emit(blobs);)*
                quote!($name($(#$field),*))
            }
        }
    )*};
}

macro_rules! enums {
    ($($name:ident { $($variant:ident $(($($field:ident),*))?),* })*) => {$(
        impl Emit for $name {
            fn emit(&self, _blobs: &mut Blobs) -> TokenStream {
                match self {$(
                    Self::$variant $(($($field),*))? => {
                        $($(let $field = $field.emit(_blobs);)*)?
                        quote!($name::$variant $(($(#$field),*))?)
                    }
                )*}
            }
        }
    )*};
}

macro_rules! primitives {
    ($($name:ty),*) => {$(
        impl Emit for $name {
            fn emit(&self, _: &mut Blobs) -> TokenStream {
                quote!(#self)
            }
        }
    )*};
}

structs! {
    Catalog {
        plugin, skills, names, triggers, prompts, signatures, stack, occasions, variants, guide, apis,
        has_patterns, templates
    }
    Plugin { name, description, fingerprint }
    Skill {
        name, description, summary, body, brief, priority, min_score, evidence, named_need, generic_need, in_brief, is_platform, sites,
        versions, sources, related, pages, excerpts, files, rules, chains
    }
    Evidence { packages, except_packages, files, config_keys }
    FileMark { files, text, beside }
    GlobalOptions { programs, flags, valued }
    Stack { name, evidence, hosting, other_hosts, self_hosting, other_apps, config_files, constraints }
    Checked { package, version, range, docs }
    VersionRange { since, before }
    Page { topic, text }
    Excerpt { topic, heading, page, groups }
    Prose { newest, pieces }
    Piece { text, tests }
    Test { condition, holds }
    Variant { name, package, folders, or_within }
    File { path, bytes, executable }
    TriggerSets { paths, scopes, commands, global_options, imports, content }
    Triggers { shards, entries }
    Trigger { source, target, reach, negated, strength, need, with_look_around }
    Shard { automaton, first, prefilter }
    OccasionSkills { occasion, skills, boost }
    PromptIndex { terms, longest_term, spellings, vocabulary, lexicon, glossary }
    TermUse { term, role }
    Group { index, size }
    Lexicon { features, postings, has_everyday }
    Api { package, skill, releases, graph, replacements, companions, bundled_by, forwards_keys }
    Graph { names, shapes, edges, sets }
    Replacement { name, owners, successor, is_mechanical, fixes, rule }
    Companion { package, majors }
    Structure { scope, query, only_if, unless, rewrite, is_type_error }
    Query { selectors, forms, value, except, arguments, inside, dependency, of_type }
    Selector { root, steps }
    Rule { id, test, message, fix, severity, package, range, upgrade }
    Chain { check, target, message }
    Check { pattern, starts, scope, only_if, skip_if }
    Search { literals, passes }
    Pass { automaton, marks, negated, heads }
    Heads { literals, lead }
    Signatures { entries, patterns, anchors, leads }
    Signature { skill, id, rank, package, cause, fixes, overrides, pages }
    ErrorPattern { automaton, signature, is_generic }
    Anchors { phrases, filter, grams, places }
}

tuples! {
    SkillId(index)
    ScopeId(index)
    Version(major, minor, patch)
    Table(bytes)
    ShapeId(index)
}

enums! {
    Target { Skill(id), Scope(id), Occasion(occasion), Boundary(boundary), FontFix }
    Reach { Usual, AnyFolder, Argument, Within(id) }
    Condition { Version(package, range), Variant(name, choice), Shipped(paths) }
    Strength { Incidental, Generic, Naming }
    Need { Nothing, Own, Stack, OwnOrStack, OwnAndStack }
    Occasion { Review, DevServer, NewProject }
    Boundary { UiRender, ClientRequest, ServerHandler, Environment }
    Role {
        Brand, Host(hosting), Start, Name(id), ShortName(id), OtherSense(id), Phrase(id), AllOf(id, group),
        AnyOf(id), NoneOf(id), Excerpt(id, group)
    }
    Hosting { Ours, Other }
    Severity { Error, Warn }
    Marks { Ends, Starts }
    Rank { Error, Fallback, Warning }
    Lead { Pattern(index), Complaint(index) }
    RuleTest { Pattern(check), Structure(structure) }
    Successor { Renamed(name), Moved(entry_point, name), EntryPoint(entry_point) }
    Kind { EntryPoint, Member, Type, Literal, Parameter, Result, ArgumentCount, Await, Sync, Element, Other }
    Root { Module(name), Export, Config, Global, Any, Directive, AnyDirective, Element, File }
    Form {
        AsyncFunction, SyncFunction, InlineSyncFunction, Object, WholeObject, Array, String, Number, True,
        False, UsedImport, Unawaited, UnawaitedVariable, TypedAsObject, Compared
    }
    Precondition { Matches(query, files), Uses(package, range), Script(pattern) }
    Rewrite { Rename(name), Await }
}

primitives!(bool, u16, u32, u64, usize, i32);

impl Emit for &str {
    fn emit(&self, blobs: &mut Blobs) -> TokenStream {
        if self.len() <= MAX_LITERAL {
            let literal = Literal::string(self);
            return quote!(#literal);
        }
        let place = blobs.texts.place(self.as_bytes());
        quote!(text(#place))
    }
}

impl Emit for Bytes {
    fn emit(&self, blobs: &mut Blobs) -> TokenStream {
        let place = blobs.bytes.place(self.0);
        quote!(Bytes(bytes(#place)))
    }
}

impl Emit for Label<'_> {
    fn emit(&self, blobs: &mut Blobs) -> TokenStream {
        let (kind, name) = (self.0.emit(blobs), self.1.emit(blobs));
        quote!(Label(#kind, #name))
    }
}

impl Emit for Prefilter {
    fn emit(&self, _: &mut Blobs) -> TokenStream {
        let rows = self.0;
        quote!(Prefilter([#(#rows),*]))
    }
}

impl Emit for Automaton {
    fn emit(&self, blobs: &mut Blobs) -> TokenStream {
        let (dfa, _) = DFA::from_bytes(self.bytes()).expect("the compiler validated this DFA");
        let place = blobs.bytes.place(&match blobs.byte_order {
            ByteOrder::Little => dfa.to_bytes_little_endian(),
            ByteOrder::Big => dfa.to_bytes_big_endian(),
        });
        quote!(unsafe { Automaton::trusted(bytes(#place)) })
    }
}

impl Emit for &Search {
    fn emit(&self, blobs: &mut Blobs) -> TokenStream {
        let search = Search::emit(self, blobs);
        quote!(&#search)
    }
}

impl<T: Emit> Emit for &[T] {
    fn emit(&self, blobs: &mut Blobs) -> TokenStream {
        let items = self.iter().map(|item| item.emit(blobs));
        quote!(&[#(#items),*])
    }
}

impl<T: Emit> Emit for Option<T> {
    fn emit(&self, blobs: &mut Blobs) -> TokenStream {
        self.as_ref().map(|it| it.emit(blobs)).map_or(quote!(None), |it| quote!(Some(#it)))
    }
}

impl<A: Emit, B: Emit> Emit for (A, B) {
    fn emit(&self, blobs: &mut Blobs) -> TokenStream {
        let (a, b) = (self.0.emit(blobs), self.1.emit(blobs));
        quote!((#a, #b))
    }
}

impl<K: Emit, V: Emit> Emit for phf::Map<K, V> {
    fn emit(&self, blobs: &mut Blobs) -> TokenStream {
        let (key, disps, entries) = (self.key, self.disps.emit(blobs), self.entries.emit(blobs));
        quote!(phf::Map { key: #key, disps: #disps, entries: #entries })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(byte_order: ByteOrder) -> Vec<Vec<u8>> {
        let out_dir = tempfile::tempdir().unwrap();
        write(crate::compile(&["../skills"]).catalog.unwrap(), byte_order, out_dir.path()).unwrap();
        let entries = walkdir::WalkDir::new(&out_dir).sort_by_file_name().into_iter().map(Result::unwrap);
        entries.filter(|it| it.file_type().is_file()).map(|it| fs::read(it.path()).unwrap()).collect()
    }

    #[test]
    fn the_output_depends_only_on_the_catalog_and_the_byte_order() {
        let little = written(ByteOrder::Little);
        assert!(little == written(ByteOrder::Little));
        assert!(little != written(ByteOrder::Big));
    }
}
