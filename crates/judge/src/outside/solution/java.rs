//! Compiling Java solutions.

use std::path::PathBuf;

use super::source::{Source, pattern};
use super::workshop::Workshop;
use super::{Method, Profile};
use crate::Error;
use crate::distinct::distinct;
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

pub(super) fn build(original: &Source, shop: &Workshop, _: Profile) -> Result<Launch, Error> {
    let mut source = out_of_its_project(original);
    if source.entries().any(|entry| entry.scopes.is_empty()) {
        source = source.wrapped(IMPORT, "class Solution { ", "}");
    }
    if shop.attempt(&compiler(&source, &[], shop)?)?.is_some() {
        let alone = source.without_drivers();
        let helpers = alone.helpers(&package_folders(original), TYPE);
        shop.compile(&compiler(&without_lost_parents(&alone, &helpers), &helpers, shop)?)?;
    }

    let mut launch = shop.command(&format!("java {OPTIONS} -cp . wordsearch.Adapter"));
    launch.words.extend(Method::BOTH.map(|method| {
        let entry = source.entry(method);
        let path = entry.map(|it| format!("{}.{}", it.scope_names(TYPE).join("$"), it.name));
        path.unwrap_or_default().into()
    }));
    Ok(launch)
}

fn compiler(source: &Source, helpers: &[Source], shop: &Workshop) -> Result<Launch, Error> {
    let options = OPTIONS.replace("-X", "-J-X");
    let mut compiler = shop.command(&format!(
        "javac {options} -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -nowarn -d ."
    ));
    let mut add =
        |name: &str, text: &str| shop.write(name, text).map(|it| compiler.words.push(it.into()));
    add("wordsearch/Adapter.java", include_str!("../../../adapters/Adapter.java"))?;
    add("javafx/util/Pair.java", include_str!("../../../adapters/Pair.java"))?;
    add("Solution.java", &format!("{IMPORTS}{}", source.text))?;
    for helper in helpers {
        let name = helper.path.file_name().unwrap_or_default().to_string_lossy();
        let text = out_of_its_project(helper).without_drivers().text;
        add(&format!("helpers/{name}"), &format!("{IMPORTS}{text}"))?;
    }
    Ok(compiler)
}

/// The solution's own folder, and that of each package of its project that it imports from.
fn package_folders(source: &Source) -> Vec<PathBuf> {
    let (own, import) = (source.folder(), pattern(r"\bimport\s+([\w.]+)\.[\w*]+\s*;"));
    let imported = import.captures_iter(&source.code).filter_map(|found| {
        own.ancestors().map(|it| it.join(found[1].replace('.', "/"))).find(|it| it.is_dir())
    });
    distinct(imported.chain([own.clone()]))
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
        let is_here = helpers.iter().chain([source]).any(|it| it.has(&declared));
        (!is_here).then(|| format!("class {name} {{"))
    })
}

/// Removes what ties a file to its name, its package and its project's libraries.
fn out_of_its_project(source: &Source) -> Source {
    let nothing = |_: &str, _| Some(String::new());
    let standard = pattern(r"^import\s+(static\s+)?java(x|fx)?\.");
    let source = source
        .replace(r"\bpackage\s[^;]*;", nothing)
        .replace(IMPORT, |import, _| (!standard.is_match(import)).then(String::new))
        .replace(r"@(Test\w+|Rule)\s[^;(]*=[^;]*;", nothing)
        .without_blocks(r"@(Test|ParameterizedTest|Before\w*|After\w*)\b[^{]*\{")
        .replace(r"@[A-Z]\w*(\([^()]*\))?", nothing);
    source
        .replace(r"\bpublic\s+((final|abstract)\s+)?(class|interface|enum|record)\b", |old, at| {
            source.scopes_at(at).is_empty().then(|| old.replacen("public", "", 1))
        })
}
