//! `cargo xtask playground`: builds the WebAssembly, and packs it into `docs/playground.html`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

use crate::{cargo, finish, workspace};

const PACKAGE: &str = "--package=wordsearch-playground";
const TARGET: &str = "wasm32-unknown-unknown";
const MOST_BYTES: usize = 2_000_000;

/// The name and version of a package whose code is in the module, and its folder.
type Package = (String, PathBuf);

pub(crate) fn run() -> Result<()> {
    env::set_current_dir(workspace())?;
    let packages = packages()?;
    let module = miniz_oxide::deflate::compress_to_vec_zlib(&build(&packages)?, 10);
    let page = wordsearch_playground::page(&STANDARD.encode(module), &licences(&packages)?);
    ensure!(page.len() < MOST_BYTES, "the page has {} bytes, over its limit of 2 MB", page.len());
    let file = workspace().join("docs/playground.html");
    wordsearch_formats::replace_file(&file, &page)?;
    eprintln!("wrote {}, of {} kB", file.display(), page.len() / 1000);
    Ok(())
}

fn packages() -> Result<Vec<Package>> {
    let edges = "--edges=normal,no-proc-macro --prefix=none";
    let tree = finish(&mut cargo(&format!("tree --locked {PACKAGE} --target={TARGET} {edges}")))?;
    let metadata = format!("metadata --locked --format-version=1 --filter-platform={TARGET}");
    let metadata: Value = serde_json::from_str(&finish(&mut cargo(&metadata))?)?;
    let embedded = metadata["packages"].as_array().into_iter().flatten().filter_map(|package| {
        let name = format!("{} v{}", package["name"].as_str()?, package["version"].as_str()?);
        let folder = Path::new(package["manifest_path"].as_str()?).parent()?.to_owned();
        tree.lines().any(|line| line.starts_with(&name)).then_some((name, folder))
    });
    Ok(embedded.collect())
}

/// Panic messages name source files, so the folders of this machine are taken out of their paths.
fn build(packages: &[Package]) -> Result<Vec<u8>> {
    // Another compiler can be named for the module alone, if the usual one lacks the target.
    let compiler = env::var_os("WASM_RUSTC").unwrap_or_else(|| "rustc".into());
    let sysroot = finish(Command::new(&compiler).arg("--print=sysroot"))?;
    let mut local = BTreeSet::from_iter(packages.iter().filter_map(|(_, folder)| folder.parent()));
    local.insert(Path::new(sysroot.trim_end()));
    let renaming = |folder: &&Path| format!("--remap-path-prefix={}=source", folder.display());
    // Every current browser has WebAssembly's vectors, but the target leaves them off.
    let flags = local.iter().map(renaming).chain(["-Ctarget-feature=+simd128".to_owned()]);
    let folder = crate::output_folder("playground")?;
    let mut command = cargo(&format!(
        "rustc --locked {PACKAGE} --target={TARGET} --profile=playground --crate-type=cdylib"
    ));
    command.env("CARGO_TARGET_DIR", &folder).env("RUSTC", compiler);
    command.env("CARGO_ENCODED_RUSTFLAGS", Vec::from_iter(flags).join("\x1f"));
    finish(&mut command).context(format!("the build needs `rustup target add {TARGET}`"))?;
    Ok(fs::read(folder.join(TARGET).join("playground/wordsearch_playground.wasm"))?)
}

/// Each distinct text of a licence, under the names of the packages that have it.
fn licences(packages: &[Package]) -> Result<String> {
    let mut by_words = BTreeMap::<String, (Vec<&str>, String)>::new();
    for (name, folder) in packages {
        let is_ours = folder.starts_with(workspace().join("crates"));
        let (name, folder) =
            if is_ours { ("wordsearch", workspace()) } else { (&**name, &**folder) };
        let mut files = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
        files.retain(|file| {
            let name = file.file_name().to_string_lossy().to_uppercase();
            ["LICEN", "UNLICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start))
        });
        ensure!(!files.is_empty(), "{name} has no licence file");
        for file in files {
            let text = fs::read_to_string(file.path())?;
            let (names, _) =
                by_words.entry(text.split_whitespace().collect()).or_insert((Vec::new(), text));
            names.extend(Some(name).filter(|name| !names.contains(name)));
        }
    }
    let section = |(names, text): (Vec<_>, _)| format!("== {} ==\n\n{text}\n", names.join(", "));
    let first = "== Rust's standard library ==\n\nCopyright The Rust Project Contributors. It is \
        used under the Apache License 2.0, whose text is below.\n\n";
    Ok(first.to_owned() + &String::from_iter(by_words.into_values().map(section)))
}
