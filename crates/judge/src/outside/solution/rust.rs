//! Compiling Rust solutions.

use itertools::Itertools;

use super::build_folder::{BuildFolder, Complaint};
use super::source::{EntryPoint, Method, Source, pattern};
use crate::Error;
use crate::outside::process::Launch;

const SIGNATURES: [&str; 2] = [
    "wordsearch_exist(board: &mut Vec<Vec<char>>, mut asked: String) -> bool",
    "wordsearch_find_words(board: &mut Vec<Vec<char>>, mut asked: Vec<String>) -> Vec<String>",
];

pub(super) fn build(source: &Source, folder: &BuildFolder) -> Result<Launch, Error> {
    let program = folder.launch([folder.path("adapter.exe")]);
    if compile(source, 2021, folder)?.is_none() {
        return Ok(program);
    }
    let source = out_of_its_crate(source);
    let Some(messages) = compile(&source, 2021, folder)? else { return Ok(program) };
    let source = without_lost_imports(&source, &messages).without_drivers();
    // The judge's edition has changed over the years, and each rejects a little of the others.
    for edition in [2021, 2018, 2024] {
        if compile(&source, edition, folder)?.is_none() {
            return Ok(program);
        }
    }
    Err(folder.refusal(&messages))
}

fn compile(source: &Source, edition: u32, folder: &BuildFolder) -> Result<Complaint, Error> {
    let bridges = Method::BOTH.into_iter().zip(SIGNATURES).map(|(method, signature)| {
        let call = source.entry(method).map_or("unreachable!()".into(), call);
        format!("pub fn {signature} {{ {call} }}\n")
    });
    // These imports come last, to keep line numbers, and give way to the solution's own names.
    let text = format!("{}\nuse crate::*; use std::collections::*;\n", source.text);
    folder.write("solution.rs", &(text + &String::from_iter(bridges)))?;
    let adapter = include_str!("../../../adapters/adapter.rs");
    folder.write("adapter.rs", &format!("{adapter}{}", sibling_modules(source)))?;
    let flags = "-C opt-level=2 --cap-lints allow --error-format short -o adapter.exe";
    folder.attempt(&folder.compiler(&format!("rustc --edition {edition} {flags} adapter.rs")))
}

/// Removes the imports that the compiler did not find. Mostly only the author's tests need them.
fn without_lost_imports(source: &Source, messages: &str) -> Source {
    source.replace(r"(#\[macro_use\]\s*)?\b(pub )?(use|extern crate) [^;]*;", |import, at| {
        let first = source.text[..at].matches('\n').count() + 1;
        let lines = (first..first + import.lines().count()).join("|");
        let error = pattern(&format!(r"solution\.rs:({lines}):\d+: error\[E04(32|33|63)"));
        error.is_match(messages).then(String::new)
    })
}

fn out_of_its_crate(source: &Source) -> Source {
    let source = source.without(r"(?m)^(pub )?use (crate|super)::[\w:]*Solution;");
    let mut source = source.replace(r"\bmod\s+\w+\s*;", |old, _| {
        let name = old["mod".len()..old.len() - 1].trim();
        // `pub` may come before this, so the attribute cannot.
        let path = module_file(&source, name)?;
        Some(format!("use self::{name}_file as {name}; #[path = {path:?}] pub mod {name}_file;"))
    });
    // The trait of a project's own test harness is in another file.
    let foreign_trait = r"\bimpl\s+(crate|super)::[\w:]+\s+for\s+";
    let inherent = source.without_blocks(&format!(r"{foreign_trait}\w+\s*\{{"));
    source = match inherent.is_solution() {
        true => inherent,
        false => source.replace(foreign_trait, |_, _| Some("impl ".into())),
    };
    if source.has(r"\b(Self|Solution)::") && !source.has(r"\b(impl|struct)\b") {
        source = source.wrapped(r"(?m)^use [^;]*;", "impl Solution { ", "}");
    }
    source
}

fn module_file(source: &Source, name: &str) -> Option<String> {
    let files = [".rs", "/mod.rs"].map(|ending| source.folder().join(format!("{name}{ending}")));
    files.into_iter().find(|file| file.is_file()).map(|file| file.display().to_string())
}

/// Declares the files beside the solution that it reaches as `crate::name` or `super::name`.
fn sibling_modules(source: &Source) -> String {
    let path = pattern(r"\b(?:crate|super)::(\w+)");
    let source = source.without_blocks(r"#\[cfg\(test\)\][^{;]*\{");
    let names = path.captures_iter(&source.code).map(|found| found[1].to_owned()).unique();
    let files = names.filter_map(|name| Some((module_file(&source, &name)?, name)));
    files.map(|(file, name)| format!("#[path = {file:?}] pub mod {name};\n")).collect()
}

fn call(entry: &EntryPoint) -> String {
    let path = entry.scope_names(r"\b(?:mod|impl(?:\s+[\w:]+\s+for)?)\s+([\w:]+)").join("::");
    // The judge passes values, and some files take references.
    let [board, asked] = [0, 1].map(|index| {
        let takes = |borrow: &&str| entry.parameters[index].contains(&format!(": {borrow}"));
        ["&mut ", "&"].into_iter().find(takes).unwrap_or_default()
    });
    let board = if board.is_empty() { "std::mem::take(board)" } else { "board" };
    let separator = match entry.takes_self {
        true => ".",
        false if path.is_empty() => "",
        false => "::",
    };
    format!("{path}{separator}{}({board}, {asked}asked)", entry.name)
}
