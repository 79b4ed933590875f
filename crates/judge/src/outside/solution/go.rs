//! Compiling Go solutions.

use super::build_folder::BuildFolder;
use super::method::Method;
use super::source::{Source, pattern};
use crate::Error;
use crate::outside::process::Launch;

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

/// A file of the package that is compiled.
struct GoFile {
    name: String,
    /// Shares the first line, so that line numbers stay the user's.
    imports: String,
    text: String,
}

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

/// Gives the compiler's messages if it fails.
fn compile(
    source: &Source,
    helpers: &[Source],
    folder: &BuildFolder,
) -> Result<Option<String>, Error> {
    let mut files = vec![GoFile::new("Solution.go".into(), source)];
    files[0].text += &bindings(source);
    for (index, helper) in helpers.iter().enumerate() {
        files.push(GoFile::new(format!("helper{index}.go"), &helper.without_drivers()));
    }
    let [compiler, vet] = ["build -gcflags=-e -o adapter.exe", "vet -loopclosure"].map(|words| {
        let mut tool = folder.compiler(&format!("go {words} adapter.go"));
        tool.words.extend(files.iter().map(|file| (&file.name).into()));
        // A build must not download a module or another toolchain.
        tool.variables.extend([("GOPROXY", "off".into()), ("GOTOOLCHAIN", "local".into())]);
        tool
    });
    let (mut lost, mut last) = (String::new(), String::new());
    for _ in 0..=MOST_MENDINGS {
        for GoFile { name, imports, text } in &files {
            folder.write(name, &format!("package main; {imports}{text}"))?;
        }
        let Some(messages) = folder.attempt(&compiler)? else {
            // Before Go 1.22, the closures of a loop share its variable. Only then does vet object.
            let doubts =
                if source.has(r"\b(go|defer) func") { folder.attempt(&vet)? } else { None };
            return Ok(doubts.filter(|messages| messages.contains("loop variable")));
        };
        if messages == last {
            break;
        }
        lost.extend(
            pattern(LOST_IMPORT).find_iter(&messages).flat_map(|line| [line.as_str(), "\n"]),
        );
        files.iter_mut().for_each(|file| file.mend(&messages));
        last = messages;
    }
    Ok(Some(lost + &last))
}

/// Hands the solution's functions to the adapter.
fn bindings(source: &Source) -> String {
    let signatures = [
        "wordsearchExist = func(board [][]byte, asked string) bool",
        "wordsearchFindWords = func(board [][]byte, asked []string) []string",
    ];
    let bindings = Method::BOTH.into_iter().zip(signatures).filter_map(|(method, signature)| {
        let entry = source.entry(method)?;
        let receiver = entry.owner.as_ref().map_or("return ".into(), |owner| {
            let make = format!("if wordsearchObject == nil {{ wordsearchObject = new({owner}) }}");
            format!("{make}; return wordsearchObject.(*{owner}).")
        });
        Some(format!(
            "\nfunc init() {{ {signature} {{ {receiver}{}(board, asked) }} }}",
            entry.name
        ))
    });
    bindings.collect()
}

impl GoFile {
    /// The adapter has the package's name and its `main`.
    fn new(name: String, source: &Source) -> Self {
        let source = source
            .replace(r"(?m)^[ \t]*package[ \t]+\w+;?", |_, _| Some(String::new()))
            .replace(r"\bfunc main\(", |_, _| Some("func _(".into()));
        Self { name, imports: String::new(), text: source.text }
    }

    /// Changes only what `messages` blame on the judge's imports or on its newer Go.
    fn mend(&mut self, messages: &str) {
        let is_said = |line: &str, what: &str| {
            messages.lines().any(|message| {
                message.contains(&self.name)
                    && pattern(&format!(r"\.go:{line}:\d+: ({what})")).is_match(message)
            })
        };
        let mended = self.text.lines().zip(1..).map(|(line, number): (_, usize)| {
            let number = number.to_string();
            if line.contains('"')
                && is_said(&number, &format!("{LOST_IMPORT}|.*imported .*not used"))
            {
                "\n".into()
            } else if line.contains("range") && is_said(&number, r"cannot range over .*\bint\b") {
                // Go before 1.22 cannot range over a number.
                let range = pattern(r"\brange\s+([^{]*)\{");
                format!("{}\n", range.replace(line, "range make([]struct{}, $1) {"))
            } else {
                format!("{line}\n")
            }
        });
        let mut text: String = mended.collect();
        let is_undefined = |name: &str| is_said(r"\d+", &format!("undefined: {name}$"));
        for package in PACKAGES
            .split(' ')
            .filter(|package| package.rsplit('/').next().is_some_and(is_undefined))
        {
            self.imports += &format!("import \"{package}\"; ");
        }
        for (name, beats) in
            [("min", "<"), ("max", ">")].into_iter().filter(|pair| is_undefined(pair.0))
        {
            text += &EXTREME.replace("NAME", name).replace("BEATS", beats);
        }
        self.text = text;
    }
}
