//! Compiling Java solutions.

use std::path::PathBuf;

use itertools::Itertools;

use super::build_folder::BuildFolder;
use super::source::{EntryPoint, Method, Source, pattern};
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
    let javac = format!("javac {} -J-XX:TieredStopAtLevel=1", OPTIONS.replace("-X", "-J-X"));
    // The judge allows preview features. The compiler then wants to be told its own version.
    let (_, version) = folder.run(&folder.command(&format!("{javac} -version")))?;
    let version = pattern(r"javac (\d\d+)").captures(&version);
    let preview = version.as_ref().map_or("", |_| "--enable-preview");
    let flags = version.map_or(String::new(), |found| format!("{preview} -source {}", &found[1]));
    let compile = |source: &Source, helpers: &[Source]| {
        let line = format!("{javac} {flags} -encoding UTF-8 -proc:none -nowarn -d .");
        let mut compiler = folder.command(&line);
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
    };
    if compile(&source, &[])?.is_some() {
        let alone = without_its_project(&source);
        let helpers = alone.helpers(&package_folders(original), TYPE);
        if let Some(messages) = compile(&without_lost_parents(&alone, &helpers), &helpers)? {
            return Err(folder.refusal(&messages));
        }
    }

    let mut launch = folder.command(&format!("java {OPTIONS} {preview} -cp . wordsearch.Adapter"));
    let path = |entry: &EntryPoint| format!("{}.{}", entry.scope_names(TYPE).join("$"), entry.name);
    let paths = Method::BOTH.map(|method| source.entry(method).map(path).unwrap_or_default());
    launch.words.extend(paths.map(Into::into));
    Ok(launch)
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
        let (_, name, _, parent) = old.trim_end_matches('{').split_whitespace().next_tuple()?;
        let declared = format!(r"\b(class|interface)\s+{parent}\b");
        let is_here = helpers.iter().chain([source]).any(|file| file.has(&declared));
        (!is_here).then(|| format!("class {name} {{"))
    })
}

/// Removes tests, drivers, annotations and the imports of other libraries than the standard one.
fn without_its_project(source: &Source) -> Source {
    let standard = pattern(r"^import\s+(static\s+)?java(x|fx)?\.");
    source
        .replace(IMPORT, |import, _| (!standard.is_match(import)).then(String::new))
        .without(r"@(Test\w+|Rule)\s[^;(]*=[^;]*;")
        .without_blocks(r"@(Test|ParameterizedTest|Before\w*|After\w*)\b[^{]*\{")
        .without(r"@[A-Z]\w*(\([^()]*\))?")
        .without_drivers()
}

/// Removes what ties a file to its name and its folder.
fn out_of_its_package(source: &Source) -> Source {
    let source = source.without(r"\bpackage\s[^;]*;");
    let hidden =
        |old: &str, at| source.scopes_at(at).is_empty().then(|| old.replacen("public", "", 1));
    source.replace(r"\bpublic\s+((final|abstract)\s+)?(class|interface|enum|record)\b", hidden)
}
