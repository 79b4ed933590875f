//! Compiling Go solutions.

use itertools::Itertools;

use super::build_folder::{BuildFolder, Complaint};
use super::source::{EntryPoint, Method, Source, pattern};
use crate::Error;
use crate::outside::process::Launch;

/// This and any imports share the first line, so that line numbers stay the user's.
const PACKAGE: &str = "package main; ";
const DECLARATION: &str = r"(?m)^(?:func|type|var|const)\s+(\w+)";
const LOST_IMPORT: &str =
    r".*(is not in (GOROOT|std)|module provid\w+ package|cannot find package).*";
/// Each can uncover the next: a lost import, an unused or a missing one, and a newer feature.
const MOST_MENDINGS: usize = 3;
/// The judge imports a standard package for a solution that uses it.
const PACKAGES: &str = "bufio bytes cmp container/heap container/list errors fmt maps math \
    math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time unicode";
/// For Go before 1.21, which lacks the built-in `min` and `max`.
const EXTREME: &str = "\nfunc NAME[T ~int | ~int32 | ~int64 | ~uint8 | ~float64 | ~string]\
    (best T, others ...T) T { for _, it := range others { if it BEATS best { best = it } }; return best }";

const SIGNATURES: [&str; 2] = [
    "wordsearchExist = func(board [][]byte, asked string) bool",
    "wordsearchFindWords = func(board [][]byte, asked []string) []string",
];

pub(super) fn build(source: &Source, folder: &BuildFolder) -> Result<Launch, Error> {
    folder.write("adapter.go", include_str!("../../../adapters/adapter.go"))?;
    if compile(source, &[], folder)?.is_some()
        && let alone = source.without_drivers()
        && let helpers = alone.helpers(&[source.folder()], DECLARATION)
        && let Some(messages) = compile(&alone, &helpers, folder)?
    {
        return Err(folder.refusal(&messages));
    }
    Ok(folder.launch([folder.path("adapter.exe")]))
}

fn compile(main: &Source, helpers: &[Source], folder: &BuildFolder) -> Result<Complaint, Error> {
    let mut files = vec![("Solution.go".to_owned(), in_package(main) + &bindings(main))];
    for (index, helper) in helpers.iter().enumerate() {
        files.push((format!("helper{index}.go"), in_package(&helper.without_drivers())));
    }
    let [compiler, vet] = ["build -gcflags=-e -o adapter.exe", "vet -loopclosure"].map(|words| {
        let mut tool = folder.compiler(&format!("go {words} adapter.go"));
        tool.words.extend(files.iter().map(|(name, _)| name.into()));
        // A build must not download a module or another toolchain.
        tool.variables.extend([("GOPROXY", "off".into()), ("GOTOOLCHAIN", "local".into())]);
        tool
    });
    let (mut lost, mut last) = (String::new(), String::new());
    for _ in 0..=MOST_MENDINGS {
        files.iter().try_for_each(|(name, text)| folder.write(name, text).map(drop))?;
        let Some(messages) = folder.attempt(&compiler)? else {
            // Before Go 1.22, the closures of a loop share its variable. Only then does vet object.
            let doubts =
                main.has(r"\b(go|defer) func").then(|| folder.attempt(&vet)).transpose()?;
            return Ok(doubts.flatten().filter(|messages| messages.contains("loop variable")));
        };
        if messages == last {
            break;
        }
        lost.extend(pattern(LOST_IMPORT).find_iter(&messages).flat_map(|at| [at.as_str(), "\n"]));
        files.iter_mut().for_each(|(name, text)| *text = mended(name, text, &messages));
        last = messages;
    }
    Ok(Some(lost + &last))
}

/// Hands the solution's functions to the adapter.
fn bindings(source: &Source) -> String {
    let bindings = Method::BOTH.into_iter().zip(SIGNATURES).filter_map(|(method, signature)| {
        let EntryPoint { name, owner, .. } = source.entry(method)?;
        let receiver = owner.as_ref().map_or("return ".into(), |owner| {
            let make = format!("if wordsearchObject == nil {{ wordsearchObject = new({owner}) }}");
            format!("{make}; return wordsearchObject.(*{owner}).")
        });
        Some(format!("\nfunc init() {{ {signature} {{ {receiver}{name}(board, asked) }} }}"))
    });
    bindings.collect()
}

/// The file as a part of the adapter's package, which has its own `main`.
fn in_package(source: &Source) -> String {
    let source = source.without(r"(?m)^[ \t]*package[ \t]+\w+;?");
    PACKAGE.to_owned() + &source.replace(r"\bfunc main\(", |_, _| Some("func _(".into())).text
}

/// Changes only what `messages` blame on the judge's imports or on its newer Go.
fn mended(file: &str, text: &str, messages: &str) -> String {
    let is_said = |line: &str, what: &str| {
        pattern(&format!(r"(?m){file}:{line}:\d+: ({what})")).is_match(messages)
    };
    let lines = text[PACKAGE.len()..].lines().zip(1_usize..).map(|(line, number)| {
        let is_blamed = |what: &str| is_said(&number.to_string(), what);
        if line.contains('"') && is_blamed(&format!("{LOST_IMPORT}|.*imported .*not used")) {
            "".into()
        } else if line.contains("range") && is_blamed(r"cannot range over .*\bint\b") {
            // Go before 1.22 cannot range over a number.
            pattern(r"\brange\s+([^{]*)\{").replace(line, "range make([]struct{}, $1) {")
        } else {
            line.into()
        }
    });
    let mut text = { lines }.join("\n") + "\n";
    let is_undefined = |name: &str| is_said(r"\d+", &format!("undefined: {name}$"));
    let is_missing = |package: &&str| package.rsplit('/').next().is_some_and(is_undefined);
    for package in PACKAGES.split(' ').filter(is_missing) {
        // With other quotes, the user's first line would later be taken for a lost import.
        text.insert_str(0, &format!("import `{package}`; "));
    }
    for (name, sign) in [("min", "<"), ("max", ">")].iter().filter(|pair| is_undefined(pair.0)) {
        text += &EXTREME.replace("NAME", name).replace("BEATS", sign);
    }
    PACKAGE.to_owned() + &text
}
