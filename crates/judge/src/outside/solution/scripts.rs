//! Languages whose adapters load the solution themselves: Python, Ruby, JavaScript and TypeScript.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use serde_json::json;

use super::build_folder::BuildFolder;
use super::method::Method;
use super::source::{Source, pattern};
use crate::Error;
use crate::outside::process::Launch;

pub(super) fn build_python(source: &Source, folder: &BuildFolder) -> Result<Launch, Error> {
    folder.write("adapter.py", include_str!("../../../adapters/adapter.py"))?;
    let copy = folder.write("solution.txt", &source.text)?;
    Ok(start(folder.command("python3 -B adapter.py"), copy, source))
}

pub(super) fn build_ruby(source: &Source, folder: &BuildFolder) -> Result<Launch, Error> {
    folder.write("adapter.rb", include_str!("../../../adapters/adapter.rb"))?;
    let copy = folder.write("solution.txt", &source.text)?;
    let mut launch = start(folder.command("ruby adapter.rb"), copy, source);
    // Deep enough for long words.
    launch.variables.push(("RUBY_THREAD_VM_STACK_SIZE", (16 << 20).to_string().into()));
    Ok(launch)
}

pub(super) fn build_javascript(source: &Source, folder: &BuildFolder) -> Result<Launch, Error> {
    start_node(folder.write("solution.txt", &source.text)?, source, folder)
}

/// Types are removed but not checked, since a saved file often leans on its project's declarations.
pub(super) fn build_typescript(source: &Source, folder: &BuildFolder) -> Result<Launch, Error> {
    // The compiler follows imports to helper files, and mirrors their whole paths under `out`.
    let original = source.path.canonicalize().map_err(Error::file(&source.path))?;
    let settings = json!({
        "files": [original.to_string_lossy()],
        "compilerOptions": {
            "target": "es2022", "module": "commonjs", "alwaysStrict": true, "sourceMap": true,
            "esModuleInterop": true, "noLib": true, "types": [], "outDir": "out",
            "rootDir": original.ancestors().last().map(Path::to_string_lossy),
        },
    });
    folder.write("tsconfig.json", &settings.to_string())?;
    let mut compiler = folder.command("tsc --pretty false");
    compiler.words[0] = typescript_compiler(source);
    let messages = folder.attempt(&compiler)?.unwrap_or_default();

    // Syntax errors are numbered from 1000 to 1999.
    let syntax_error = pattern(r"[^/\\\n]+: error TS1\d{3}:.*");
    let errors: Vec<&str> = syntax_error.find_iter(&messages).map(|line| line.as_str()).collect();
    let inside: PathBuf =
        original.components().filter(|part| matches!(part, Component::Normal(_))).collect();
    let outputs =
        ["js", "mjs", "cjs"].map(|end| folder.path("out").join(&inside).with_extension(end));
    match outputs.into_iter().find(|output| output.is_file()) {
        _ if !errors.is_empty() => Err(folder.refusal(&errors.join("\n"))),
        Some(output) => start_node(output, source, folder),
        None => Err(folder.refusal(&messages)),
    }
}

/// The compiler of the solution's own project, or else the one on the path.
fn typescript_compiler(source: &Source) -> OsString {
    let name = if cfg!(windows) { "tsc.cmd" } else { "tsc" };
    let folder = source.folder();
    let mut own = folder.ancestors().map(|above| above.join("node_modules/.bin").join(name));
    own.find(|path| path.is_file()).map_or(name.into(), Into::into)
}

fn start_node(copy: PathBuf, source: &Source, folder: &BuildFolder) -> Result<Launch, Error> {
    folder.write("adapter.cjs", include_str!("../../../adapters/adapter.js"))?;
    Ok(start(folder.command("node adapter.cjs"), copy, source))
}

fn start(mut adapter: Launch, copy: PathBuf, source: &Source) -> Launch {
    let names =
        Method::BOTH.map(|method| source.entry(method).map_or("", |entry| &entry.name).into());
    adapter.words.extend([copy.into(), source.absolute_path().into()].into_iter().chain(names));
    adapter
}
