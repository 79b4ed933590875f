//! Compiling Java solutions.

use std::path::PathBuf;

use itertools::Itertools;

use super::build_folder::BuildFolder;
use super::method::Method;
use super::source::{Source, pattern};
use crate::Error;
use crate::outside::process::Launch;

/// What the judge imports. It shares the first line, so that line numbers stay the user's.
const IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.regex.*; \
    import java.util.stream.*; import java.io.*; import java.math.*; import javafx.util.*; ";
const TYPE: &str = r"\b(?:class|interface|enum|record)\s+(\w+)";
const IMPORT: &str = r"\bimport\s[^;]*;";
/// A virtual machine is quicker to start with these, and fits under a cap of 2 GB.
const OPTIONS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Xmx768m -XX:CompressedClassSpaceSize=64m \
    -XX:ReservedCodeCacheSize=64m";

pub(super) fn build(original: &Source, folder: &BuildFolder) -> Result<Launch, Error> {
    let mut source = out_of_its_package(original);
    if source.entries().any(|entry| entry.scopes.is_empty()) {
        source = source.wrapped(IMPORT, "class Solution { ", "}");
    }
    // The judge allows preview features. The compiler then wants to be told its own version.
    let (_, version) = folder.run(&folder.command(&format!("{} -version", javac())))?;
    let version = pattern(r"javac (\d\d+)").captures(&version);
    let preview = version.as_ref().map_or("", |_| "--enable-preview");
    let flags = version.map_or(String::new(), |found| format!("{preview} -source {}", &found[1]));
    if compile(&source, &[], &flags, folder)?.is_some() {
        let alone = without_its_project(&source);
        let helpers = alone.helpers(&package_folders(original), TYPE);
        let alone = without_lost_parents(&alone, &helpers);
        if let Some(messages) = compile(&alone, &helpers, &flags, folder)? {
            return Err(folder.refusal(&messages));
        }
    }

    let mut launch = folder.command(&format!("java {OPTIONS} {preview} -cp . wordsearch.Adapter"));
    launch.words.extend(Method::BOTH.map(|method| {
        let entry = source.entry(method);
        let path =
            entry.map(|entry| format!("{}.{}", entry.scope_names(TYPE).join("$"), entry.name));
        path.unwrap_or_default().into()
    }));
    Ok(launch)
}

/// Gives the compiler's messages if it fails.
fn compile(
    source: &Source,
    helpers: &[Source],
    flags: &str,
    folder: &BuildFolder,
) -> Result<Option<String>, Error> {
    let mut compiler =
        folder.command(&format!("{} {flags} -encoding UTF-8 -proc:none -nowarn -d .", javac()));
    let mut add = |name: &str, text: &str| {
        folder.write(name, text).map(|path| compiler.words.push(path.into()))
    };
    add("wordsearch/Adapter.java", include_str!("../../../adapters/Adapter.java"))?;
    add("javafx/util/Pair.java", include_str!("../../../adapters/Pair.java"))?;
    add("Solution.java", &format!("{IMPORTS}{}", source.text))?;
    for helper in helpers {
        let name = helper.path.file_name().unwrap_or_default().to_string_lossy();
        let text = without_its_project(&out_of_its_package(helper)).text;
        add(&format!("helpers/{name}"), &format!("{IMPORTS}{text}"))?;
    }
    folder.attempt(&compiler)
}

fn javac() -> String {
    format!("javac {} -J-XX:TieredStopAtLevel=1", OPTIONS.replace("-X", "-J-X"))
}

/// The solution's own folder, and that of each package of its project that it imports from.
fn package_folders(source: &Source) -> Vec<PathBuf> {
    let (own, import) = (source.folder(), pattern(r"\bimport\s+([\w.]+)\.[\w*]+\s*;"));
    let imported = import.captures_iter(&source.code).filter_map(|found| {
        own.ancestors().map(|path| path.join(found[1].replace('.', "/"))).find(|path| path.is_dir())
    });
    imported.chain([own.clone()]).unique().collect()
}

/// A project's solutions often share an interface or a base class that only its tests need.
fn without_lost_parents(source: &Source, helpers: &[Source]) -> Source {
    let owners: Vec<_> = source.entries().flat_map(|entry| entry.scope_names(TYPE)).collect();
    let header = format!(r"\bclass\s+({})\s+(extends|implements)\s+\w+\s*\{{", owners.join("|"));
    source.replace(&header, |old, _| {
        let [_, name, _, parent, ..] =
            old[..old.len() - 1].split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let declared = format!(r"\b(class|interface)\s+{parent}\b");
        let is_here = helpers.iter().chain([source]).any(|file| file.has(&declared));
        (!is_here).then(|| format!("class {name} {{"))
    })
}

/// Removes tests, drivers, annotations and the imports of other libraries than the standard one.
fn without_its_project(source: &Source) -> Source {
    let nothing = |_: &str, _| Some(String::new());
    let standard = pattern(r"^import\s+(static\s+)?java(x|fx)?\.");
    source
        .replace(IMPORT, |import, _| (!standard.is_match(import)).then(String::new))
        .replace(r"@(Test\w+|Rule)\s[^;(]*=[^;]*;", nothing)
        .without_blocks(r"@(Test|ParameterizedTest|Before\w*|After\w*)\b[^{]*\{")
        .replace(r"@[A-Z]\w*(\([^()]*\))?", nothing)
        .without_drivers()
}

/// Removes what ties a file to its name and its folder.
fn out_of_its_package(source: &Source) -> Source {
    let source = source.replace(r"\bpackage\s[^;]*;", |_, _| Some(String::new()));
    source
        .replace(r"\bpublic\s+((final|abstract)\s+)?(class|interface|enum|record)\b", |old, at| {
            source.scopes_at(at).is_empty().then(|| old.replacen("public", "", 1))
        })
}
