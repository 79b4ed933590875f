//! Compiling C and C++ solutions.

use std::path::PathBuf;

use super::source::{Entry, Source};
use super::workshop::Workshop;
use super::{Method, Profile};
use crate::Error;
use crate::outside::process::Launch;

const QUOTED_INCLUDE: &str = r#"#[ \t]*include[ \t]*"[^"\n]*""#;
/// Headers that only a driver needs, and that may not be here.
const FOREIGN_INCLUDE: &str = r"#[ \t]*include[ \t]*<(gtest|gmock|catch|doctest|windows|conio).*";
const CPP_PREAMBLE: &str = r"(?m)^[ \t]*(#[ \t]*include.*|using namespace .*)\n";

pub(super) fn build_c(source: &Source, shop: &Workshop, profile: Profile) -> Result<Launch, Error> {
    let call =
        |method| source.entry(method).map_or("0".into(), |it| it.name.clone() + "(__VA_ARGS__)");
    let takes_one_width = source.entries().any(|entry| !entry.parameters[2].contains(['*', '[']));
    let widths = if takes_one_width { "asked->widths[0]" } else { "asked->widths" };
    shop.write("calls.h", &format!("{}#define WIDTHS {widths}\n", calls(call)))?;
    shop.write("adapter.c", include_str!("../../../adapters/adapter.c"))?;
    shop.write("Solution.c", &with_whole_header_paths(source).without_drivers().text)?;
    let mut compiler = compiler("cc -std=gnu11 adapter.c", source, shop, profile);
    compiler.words.push("-lm".into());
    match shop.attempt(&compiler)? {
        None => Ok(program(shop, profile)),
        Some(messages) if messages.contains("UT_hash_handle") => {
            Err(shop.refusal("it uses uthash.h, which the judge has: install uthash"))
        }
        Some(messages) => Err(shop.refusal(&messages)),
    }
}

pub(super) fn build_cpp(
    source: &Source,
    shop: &Workshop,
    profile: Profile,
) -> Result<Launch, Error> {
    shop.write("adapter.cpp", include_str!("../../../adapters/adapter.cpp"))?;
    // The adapter includes the library itself, and only GCC has this header.
    shop.write("bits/stdc++.h", "")?;
    let attempt = |source: &Source, headers: &str| {
        shop.write("Solution.cpp", &source.text)?;
        let call = |method| source.entry(method).map_or_else(|| stand_in(method), cpp_call);
        shop.write("calls.h", &calls(call))?;
        let line = format!("c++ -std=c++2b -fno-access-control -I. {headers} adapter.cpp");
        shop.attempt(&compiler(&line, source, shop, profile))
    };
    let source = with_whole_header_paths(source);
    if attempt(&source, "")?.is_some()
        && let source = source.replace(FOREIGN_INCLUDE, |_, _| Some("".into())).without_drivers()
        && let Some(messages) = attempt(&source, "-DEVERY_HEADER")?
    {
        // Methods with no class do not compile as functions if one calls a later one.
        let has_no_class = source.entries().any(|it| it.scopes.is_empty() && it.owner.is_none());
        let class = source.wrapped(CPP_PREAMBLE, "struct Solution { ", "};");
        if !has_no_class || attempt(&class, "-DEVERY_HEADER")?.is_some() {
            return Err(shop.refusal(&messages));
        }
    }
    Ok(program(shop, profile))
}

fn calls(call: impl Fn(Method) -> String) -> String {
    let [exist, find_words] = Method::BOTH.map(call);
    format!("#define EXIST(...) {exist}\n#define FIND_WORDS(...) {find_words}\n")
}

fn cpp_call(entry: &Entry) -> String {
    let mut path = entry.scope_names(r"\b(?:class|struct|namespace)\s+([\w:]*\w)");
    path.extend(entry.owner.clone());
    let is_method = entry.owner.is_some() || !entry.scope_names(r"\b(class|struct)\s").is_empty();
    let (path, name) = (path.iter().map(|it| format!("::{it}")).collect::<String>(), &entry.name);
    match is_method {
        // An object may be too large for the stack.
        true => format!("std::make_unique<{path}>()->{name}(__VA_ARGS__)"),
        false => format!("{path}::{name}(__VA_ARGS__)"),
    }
}

/// A value in place of a method that the solution lacks, and so is never asked for.
fn stand_in(method: Method) -> String {
    if method == Method::Exist { "false" } else { "Words()" }.into()
}

/// Points each `#include "…"` at its file. One that is lost, such as `stdafx.h`, is dropped, since
/// it mostly includes what the judge gives anyway.
fn with_whole_header_paths(source: &Source) -> Source {
    source.replace(QUOTED_INCLUDE, |line, _| {
        let path = header(source, line);
        Some(if path.is_file() {
            format!("#include \"{}\"", path.display())
        } else {
            String::new()
        })
    })
}

fn header(source: &Source, include: &str) -> PathBuf {
    source.folder().join(include.split('"').nth(1).unwrap_or_default())
}

fn compiler(line: &str, source: &Source, shop: &Workshop, profile: Profile) -> Launch {
    let flags = match profile {
        Profile::Timing => "-O2",
        Profile::Correctness => "-g1 -fsanitize=address,undefined -fno-sanitize-recover=all",
    };
    let mut compiler = shop.command(&format!("{line} -w {flags} -o {profile:?}"));
    // A helper's header may have its definitions in a file of the same name.
    for line in source.text.lines().filter(|line| line.starts_with("#include \"")) {
        let extension = source.path.extension().unwrap_or_default();
        let helper = header(source, line).with_extension(extension);
        if helper != header(source, line) && Source::read(&helper).is_ok_and(|it| !it.is_solution())
        {
            compiler.words.push(helper.into());
        }
    }
    compiler
}

fn program(shop: &Workshop, profile: Profile) -> Launch {
    let mut launch = shop.launch([shop.path(&format!("{profile:?}"))]);
    // The judge does not mind leaks.
    launch.variables.push(("ASAN_OPTIONS", "detect_leaks=0".into()));
    launch
}
