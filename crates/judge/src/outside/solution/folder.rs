//! Telling solution files from the other files that people keep with them.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::languages::language_of;
use super::source::{Source, pattern, read_text};
use crate::Error;

/// Folders that tools fill.
const GENERATED: [&str; 4] = ["node_modules", "target", "__pycache__", "venv"];
/// Tests, headers, and the files that hold a package together.
const SUPPORT: &str = r"(?i)^test|[._-](tests?|spec|config|d)\.|(?-i:Tests?\.)|\.h(pp)?$|^(__init__|conftest|setup|mod|lib)\.";
const IMPORT: &str = r#"^\s*(import|from|#include|(pub )?(mod|use))\b|\brequire|\bfrom ['"]"#;
const READS_INPUT: &str = r"(?i)stdin|\b(ARGF|gets|fileinput)\b|\binput\(|readFileSync\(0";
/// `answer` as the key of an object.
const WRITES_ANSWER: &str = r#"["']answer\\?["']|[{,]\s*answer\s*[:,}]|[(,]\s*answer[=:]"#;
const DECLARATION: &str = r"\b(?:class|interface|enum|record|type|func|const|var)\s+(\w+)";

/// Whether `path` is to be loaded as a LeetCode solution, and not started as a program.
///
/// That goes by its extension. The exception is a script that starts with `#!`, and either defines
/// no `exist` or `findWords` or writes answer lines itself.
pub fn is_solution_file(path: &Path) -> bool {
    let is_program = |text: String| {
        let answers_by_itself =
            [READS_INPUT, WRITES_ANSWER].iter().all(|sign| pattern(sign).is_match(&text));
        text.starts_with("#!")
            && (answers_by_itself || !Source::read(path).is_ok_and(|file| file.is_solution()))
    };
    // A name that is no file here may be a program on the path.
    let is_command = !path.exists() && path.parent() == Some(Path::new("")) && {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        std::env::split_paths(&folders).any(|folder| folder.join(path).is_file())
    };
    language_of(path).is_some() && !is_command && !read_text(path).is_ok_and(is_program)
}

/// The solution files in `folder` and the folders below it, in order of name.
///
/// Hidden files, tests and the helpers of solutions are left out. Any other source file is
/// included even if it cannot be loaded, so that no solution goes missing in silence. It is an
/// error if there are none.
pub fn solution_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && !GENERATED.contains(&&*name)
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.path().is_dir() || language_of(entry.path()).is_none() => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) if error.depth() == 0 => return Err(Error::new(error)),
            // A folder that cannot be read is listed, and so reported, and costs only itself.
            Err(error) => files.extend(error.path().map(Path::to_owned)),
        }
    }
    let sources = files.iter().flat_map(|path| Source::read(path));
    let (solutions, others): (Vec<_>, _) = sources.partition(Source::is_solution);
    let support = pattern(SUPPORT);
    files.retain(|path| {
        let is_support = support.is_match(&path.file_name().unwrap_or_default().to_string_lossy())
            || others.iter().any(|file| file.path == *path && serves(file, &solutions));
        !is_support || solutions.iter().any(|file| file.path == *path)
    });
    if files.is_empty() {
        return Err(Error::new(format!("{} holds no solution file", folder.display())));
    }
    Ok(files)
}

/// Whether `file`, which defines no entry, is a helper or a driver of one of `solutions`.
fn serves(file: &Source, solutions: &[Source]) -> bool {
    // A class with this name and no entry is a solution gone wrong.
    if file.has(r"\b(class|impl)\s+Solution\b") {
        return false;
    }
    let stem = regex_lite::escape(&file.path.file_stem().unwrap_or_default().to_string_lossy());
    let import = pattern(&format!(r"(?m)({IMPORT}).*\b{stem}\b"));
    // Java and Go need no import within a package.
    let names = file.top_level(DECLARATION);
    let needs_a_name = |solution: &Source| {
        let own = solution.top_level(DECLARATION);
        let mut foreign = names.iter().filter(|name| own.iter().all(|own| own.1 != name.1));
        matches!(file.language.name, "Java" | "Go")
            && foreign.any(|(_, name)| solution.has(&format!(r"\b{name}\b")))
    };
    let is_driver = file.has(r"(?m)(\.|::|[(=]\s*|assert\s+)(exist|findWords|find_words)\(");
    let folder = file.folder();
    solutions.iter().filter(|other| other.language.name == file.language.name).any(|other| {
        let is_near = other.folder().starts_with(&folder) || folder.starts_with(other.folder());
        import.is_match(&other.text) || is_near && (is_driver || needs_a_name(other))
    })
}
