//! Languages whose adapters load the solution themselves: Python, Ruby, JavaScript and TypeScript.

use std::path::{Component, Path, PathBuf};

use serde_json::json;

use super::build_folder::BuildFolder;
use super::source::{Method, Source, pattern};
use crate::Error;
use crate::outside::process::Launch;

pub(super) fn build(source: &Source, folder: &BuildFolder) -> Result<Launch, Error> {
    let (interpreter, name, adapter) = match source.language.name {
        "Python" => ("python3 -B", "adapter.py", include_str!("../../../adapters/adapter.py")),
        "Ruby" => ("ruby", "adapter.rb", include_str!("../../../adapters/adapter.rb")),
        _ => ("node", "adapter.cjs", include_str!("../../../adapters/adapter.js")),
    };
    folder.write(name, adapter)?;
    let copy = match source.language.name {
        "TypeScript" => compile_typescript(source, folder)?,
        _ => folder.write("solution.txt", &source.text)?,
    };
    let mut launch = folder.command(&format!("{interpreter} {name}"));
    launch.words.extend([copy.into(), source.absolute_path().into()]);
    let entries = Method::BOTH.map(|method| source.entry(method));
    launch.words.extend(entries.map(|entry| entry.map_or("", |entry| &entry.name).into()));
    // Deep enough for long words.
    launch.variables.push(("RUBY_THREAD_VM_STACK_SIZE", (16 << 20).to_string().into()));
    Ok(launch)
}

/// Types are removed but not checked, since a saved file often leans on its project's declarations.
fn compile_typescript(source: &Source, folder: &BuildFolder) -> Result<PathBuf, Error> {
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
    // The compiler of the solution's own project comes before the one on the path.
    let (name, project) = (if cfg!(windows) { "tsc.cmd" } else { "tsc" }, source.folder());
    let mut own = project.ancestors().map(|above| above.join("node_modules/.bin").join(name));
    let mut compiler = folder.command("tsc --pretty false");
    compiler.words[0] = own.find(|path| path.is_file()).map_or(name.into(), Into::into);
    let (_, messages) = folder.run(&compiler)?;

    // Syntax errors are numbered from 1000 to 1999.
    let syntax_error = pattern(r"[^/\\\n]+: error TS1\d{3}:.*");
    let errors: Vec<&str> = syntax_error.find_iter(&messages).map(|line| line.as_str()).collect();
    if !errors.is_empty() {
        return Err(folder.refusal(&errors.join("\n")));
    }
    let inside = original.components().filter(|part| matches!(part, Component::Normal(_)));
    let output = folder.path("out").join(PathBuf::from_iter(inside));
    let outputs = ["js", "mjs", "cjs"].map(|end| output.with_extension(end));
    outputs.into_iter().find(|output| output.is_file()).ok_or_else(|| folder.refusal(&messages))
}
