//! Compiling C and C++ solutions.

use std::path::PathBuf;

use super::build_folder::{BuildFolder, BuildKind};
use super::source::{EntryPoint, Method, Source, pattern};
use crate::Error;
use crate::outside::process::Launch;

/// As GCC and Clang say it.
const LOST_HEADER: &str = r"fatal error: (?:(.+): No such file|'(.+)' file not found)";
const LINK_ERROR: &str = "undefined reference|Undefined symbols";
const CPP_PREAMBLE: &str = r"(?m)^[ \t]*(#[ \t]*include.*|using namespace .*)\n";

pub(super) fn build(file: &Source, folder: &BuildFolder, kind: BuildKind) -> Result<Launch, Error> {
    // With sanitizers, a plain `inline` function of C is not inlined, and C++ is not optimised, which
    // is slow to compile. Either can keep a file from linking that links on the judge.
    let (line, to_link) = match file.language.name {
        "C" => ("cc -std=gnu11 -O2 adapter.c".into(), "-fgnu89-inline"),
        _ => (cpp_compiler() + " -std=c++2b -fno-access-control adapter.cpp", "-O2"),
    };
    let attempt = |source: &Source, flags| {
        write_files(source, folder)?;
        let command = |more| compiler(&format!("{line} {flags} {more}"), source, folder, kind);
        match folder.attempt(&command(""))? {
            Some(text) if pattern(LINK_ERROR).is_match(&text) => folder.attempt(&command(to_link)),
            messages => Ok(messages),
        }
    };
    let mut launch = folder.launch([folder.path(&format!("{kind:?}"))]);
    // The judge does not mind leaks.
    launch.variables.push(("ASAN_OPTIONS", "detect_leaks=0".into()));

    let (mut source, mut lost) = (file.clone(), String::new());
    loop {
        let Some(messages) = attempt(&source, "")? else { return Ok(launch) };
        // A header that is not here, such as `stdafx.h`, mostly serves tests or includes what the
        // judge gives anyway.
        let found = pattern(LOST_HEADER).captures(&messages);
        let Some(header) = found.and_then(|groups| groups.get(1).or(groups.get(2))) else { break };
        let rest = source.replace(r"#[ \t]*include.*", |line, _| {
            (line.split(['"', '<', '>']).nth(1) == Some(header.as_str())).then(String::new)
        });
        if rest.text == source.text {
            return Err(folder.refusal(&messages));
        }
        lost += &format!("error: the header {} is not here\n", header.as_str());
        source = rest;
    }
    let source = source.without_drivers();
    let Some(messages) = attempt(&source, "-DEVERY_HEADER")? else { return Ok(launch) };
    // Methods with no class do not compile as functions if one calls a later one.
    let has_no_class = source.language.name == "C++"
        && source.entries().any(|entry| entry.scopes.is_empty() && entry.owner.is_none());
    let class = source.wrapped(CPP_PREAMBLE, "struct Solution { ", "};");
    if has_no_class && attempt(&class, "-DEVERY_HEADER")?.is_none() {
        return Ok(launch);
    }
    Err(folder.refusal(&(lost + &messages)))
}

pub(super) fn cpp_compiler() -> String {
    std::env::var("CXX").ok().filter(|name| !name.trim().is_empty()).unwrap_or("c++".into())
}

/// A value stands in for a method that the solution lacks, and so is never asked for.
fn write_files(source: &Source, folder: &BuildFolder) -> Result<PathBuf, Error> {
    let calls = |call: fn(&EntryPoint) -> String, no_list: &str| {
        let exist = source.entry(Method::Exist).map_or("false".into(), call);
        let find_words = source.entry(Method::FindWords).map_or(no_list.into(), call);
        format!("#define EXIST(...) {exist}\n#define FIND_WORDS(...) {find_words}\n")
    };
    if source.language.name == "C++" {
        folder.write("calls.h", &calls(cpp_call, "Words()"))?;
        folder.write("adapter.cpp", include_str!("../../../adapters/adapter.cpp"))?;
        return folder.write("Solution.cpp", &source.text);
    }
    let calls = calls(|entry| entry.name.clone() + "(__VA_ARGS__)", "0");
    let takes_one_width = source.entries().any(|entry| !entry.parameters[2].contains(['*', '[']));
    let widths = if takes_one_width { "asked->widths[0]" } else { "asked->widths" };
    folder.write("calls.h", &format!("{calls}#define WIDTHS {widths}\n"))?;
    folder.write("adapter.c", include_str!("../../../adapters/adapter.c"))?;
    folder.write("Solution.c", &source.text)
}

fn cpp_call(entry: &EntryPoint) -> String {
    let mut path = entry.scope_names(r"\b(?:class|struct|namespace)\s+([\w:]*\w)");
    path.extend(entry.owner.clone());
    let is_method = entry.owner.is_some() || !entry.scope_names(r"\b(class|struct)\s").is_empty();
    let path: String = path.iter().map(|scope| format!("::{scope}")).collect();
    let owner = if is_method { format!("wordsearch_object<{path}>().") } else { path + "::" };
    format!("{owner}{}(__VA_ARGS__)", entry.name)
}

/// The judge runs where `char` has a sign.
fn compiler(line: &str, source: &Source, folder: &BuildFolder, kind: BuildKind) -> Launch {
    let flags = match kind {
        BuildKind::Timing => "-O2",
        BuildKind::Correctness => "-g1 -fsanitize=address,undefined -fno-sanitize-recover=all",
    };
    let mut compiler = folder.compiler(&format!("{line} -w -fsigned-char {flags} -o {kind:?}"));
    let own = source.folder();
    let shared = own.ancestors().take(3).map(|folder| folder.join("include"));
    let folders: Vec<PathBuf> = [own.clone()].into_iter().chain(shared).collect();
    compiler.words.extend(folders.iter().flat_map(|folder| ["-iquote".into(), folder.into()]));
    // A helper's header may have its definitions in a file of the same name.
    for line in source.text.lines().filter(|line| line.starts_with("#include \"")) {
        let header = own.join(line.split('"').nth(1).unwrap_or_default());
        let helper = header.with_extension(source.path.extension().unwrap_or_default());
        if helper != header && Source::read(&helper).is_ok_and(|file| !file.is_solution()) {
            compiler.words.push(helper.into());
        }
    }
    compiler.words.push("-lm".into());
    compiler
}
