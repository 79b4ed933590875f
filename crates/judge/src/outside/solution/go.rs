//! Compiling Go solutions.

use super::source::{Source, pattern};
use super::workshop::Workshop;
use super::{Method, Profile};
use crate::Error;
use crate::outside::process::Launch;

const DECLARATION: &str = r"(?m)^(?:func|type|var|const)\s+(\w+)";
const IMPORT: &str = r#"(?m)^[ \t]*(import[ \t]*)?([\w.]+[ \t]+)?"[^"\n]*"[ \t]*$"#;
/// The judge imports a standard package for a solution that uses it.
const PACKAGES: &str = "bufio bytes cmp container/heap container/list errors fmt maps math \
    math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time unicode";
/// For Go before 1.21, which lacks the built-in `min` and `max`.
const EXTREME: &str = "\nfunc NAME[T ~int | ~int32 | ~int64 | ~uint8 | ~float64 | ~string]\
    (best T, others ...T) T { for _, it := range others { if it BEATS best { best = it } }; return best }";

pub(super) fn build(source: &Source, shop: &Workshop, _: Profile) -> Result<Launch, Error> {
    let source = source.without_drivers();
    shop.write("adapter.go", include_str!("../../../adapters/adapter.go"))?;
    if compile(&source, &[], shop)?.is_some()
        && let helpers = source.helpers(&[source.folder()], DECLARATION)
        && let Some(messages) = compile(&source, &helpers, shop)?
    {
        return Err(shop.refusal(&messages));
    }
    Ok(shop.launch([shop.path("adapter.exe")]))
}

/// Gives the compiler's messages if it fails.
fn compile(source: &Source, helpers: &[Source], shop: &Workshop) -> Result<Option<String>, Error> {
    let mut files = vec![("Solution.go".to_owned(), in_package_main(source) + &bindings(source))];
    for (index, helper) in helpers.iter().enumerate() {
        files.push((format!("helper{index}.go"), in_package_main(&helper.without_drivers())));
    }
    let mut compiler = shop.command("go build -gcflags=-e -o adapter.exe adapter.go");
    compiler.words.extend(files.iter().map(|(name, _)| name.into()));
    // A build must not download a module or another toolchain.
    compiler.variables.extend([("GOPROXY", "off".into()), ("GOTOOLCHAIN", "local".into())]);
    let attempt = |files: &[(String, String)]| {
        files.iter().try_for_each(|(name, text)| shop.write(name, text).map(drop))?;
        shop.attempt(&compiler)
    };
    let Some(messages) = attempt(&files)? else { return Ok(None) };
    files.iter_mut().for_each(|(name, text)| supply_what_the_judge_has(name, text, &messages));
    attempt(&files)
}

/// Also drops unused imports, which Go forbids and a removed driver leaves behind.
fn in_package_main(source: &Source) -> String {
    let source = source.replace(r"(?m)^[ \t]*package[ \t]+\w+;?", |_, _| Some(String::new()));
    let source = source.replace(IMPORT, |import, at| {
        let path = import.trim_start().trim_start_matches("import").trim_start();
        let name = match path.split('"').collect::<Vec<_>>()[..] {
            ["", path, ..] => path.rsplit('/').next()?,
            _ => path.split([' ', '\t', '"']).next()?,
        };
        let is_used = source.has(&format!(r"\b{}\.", regex_lite::escape(name)));
        (!is_used && source.scopes_at(at).is_empty()).then(String::new)
    });
    format!("package main; {}", source.text)
}

/// Hands the solution's functions to the adapter.
fn bindings(source: &Source) -> String {
    let signatures = [
        "wordsearchExist = func(board [][]byte, asked string) bool",
        "wordsearchFindWords = func(board [][]byte, asked []string) []string",
    ];
    let bindings = Method::BOTH.into_iter().zip(signatures).filter_map(|(method, signature)| {
        let entry = source.entry(method)?;
        let receiver = entry.owner.as_ref().map(|it| format!("new({it}).")).unwrap_or_default();
        Some(format!(
            "\nfunc init() {{ {signature} {{ return {receiver}{}(board, asked) }} }}",
            entry.name
        ))
    });
    bindings.collect()
}

/// Mends `text` where `messages` show that it relies on the judge's imports or its newer Go.
fn supply_what_the_judge_has(file: &str, text: &mut String, messages: &str) {
    // Go before 1.22 cannot range over a number.
    let counting = pattern(&format!(r"{file}:(\d+):\d+: cannot range over .*\bint\b"));
    let places: Vec<usize> =
        counting.captures_iter(messages).filter_map(|found| found[1].parse().ok()).collect();
    let range = pattern(r"\brange\s+([^{]*)\{");
    let lines =
        text.split_inclusive('\n').zip(1..).map(|(line, number)| match places.contains(&number) {
            true => range.replace(line, "range make([]struct{}, $1) {"),
            false => line.into(),
        });
    *text = lines.collect();

    let is_undefined =
        |name: &str| pattern(&format!(r"(?m){file}:.*: undefined: {name}$")).is_match(messages);
    for package in PACKAGES.split(' ').filter(|it| it.rsplit('/').next().is_some_and(is_undefined))
    {
        text.insert_str("package main; ".len(), &format!("import \"{package}\"; "));
    }
    for (name, beats) in [("min", "<"), ("max", ">")].into_iter().filter(|it| is_undefined(it.0)) {
        *text += &EXTREME.replace("NAME", name).replace("BEATS", beats);
    }
}
