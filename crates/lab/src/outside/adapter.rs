//! Turning a LeetCode `Solution` file into a program that answers case lines.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::Error;

/// What the judge imports. It shares the first line, so that line numbers stay the user's.
const JAVA_PRELUDE: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; ";

#[derive(Clone, Copy)]
enum Language {
    Python,
    Cpp,
    Java,
}

/// A file with a class `Solution`, as it would be pasted into the judge.
pub(super) struct SolutionFile<'a> {
    path: &'a Path,
    language: Language,
    source: String,
}

/// A command line, and the folder that holds what it runs.
pub(super) struct Built {
    pub(super) command: Vec<OsString>,
    pub(super) folder: TempDir,
}

impl<'a> SolutionFile<'a> {
    /// The file at `path`, unless it is something else, such as a script that runs by itself.
    pub(super) fn recognise(path: &'a Path) -> Option<Self> {
        let language = match path.extension()?.to_str()? {
            "py" => Language::Python,
            "cpp" | "cc" | "cxx" => Language::Cpp,
            "java" => Language::Java,
            _ => return None,
        };
        let bytes = fs::read(path).ok()?;
        let source = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
        let has_class = source.contains("class Solution") || source.contains("struct Solution");
        let runs_by_itself = source.starts_with("#!") && source.contains("stdin");
        (has_class && !runs_by_itself).then_some(Self { path, language, source })
    }

    /// Compiles the file with its adapter, in a folder of its own.
    pub(super) fn build(&self) -> Result<Built, Error> {
        let folder = tempfile::Builder::new().prefix("wordsearch-").tempdir();
        let folder = folder.map_err(Error::file(&std::env::temp_dir()))?;
        let write = |name: &str, text: &str| {
            let path = folder.path().join(name);
            fs::write(&path, text).map(|()| path.clone()).map_err(Error::file(&path))
        };
        let command = match self.language {
            Language::Python => {
                let adapter = write("adapter.py", include_str!("../../adapters/adapter.py"))?;
                vec!["python3".into(), adapter.into(), self.path.into()]
            }
            Language::Cpp => {
                write("adapter.cpp", include_str!("../../adapters/adapter.cpp"))?;
                write("Solution.cpp", &self.source)?;
                let flags = "-std=c++20 -O2 -w -DSOLUTION=\"Solution.cpp\" adapter.cpp -o adapter";
                self.compile("c++", flags, folder.path())?;
                vec![folder.path().join("adapter").into()]
            }
            Language::Java => {
                write("Adapter.java", include_str!("../../adapters/Adapter.java"))?;
                write(
                    "Solution.java",
                    &format!("{JAVA_PRELUDE}{}", without_package(&self.source)),
                )?;
                self.compile("javac", "-encoding UTF-8 Adapter.java Solution.java", folder.path())?;
                vec!["java".into(), "-cp".into(), folder.path().into(), "Adapter".into()]
            }
        };
        Ok(Built { command, folder })
    }

    fn compile(&self, compiler: &str, flags: &str, folder: &Path) -> Result<(), Error> {
        let mut command = Command::new(compiler);
        command.args(flags.split(' ')).current_dir(folder).stdin(Stdio::null());
        let output = command.output().map_err(|cause| Error::start(compiler, &cause))?;
        if output.status.success() {
            return Ok(());
        }
        let messages = String::from_utf8_lossy(&output.stderr);
        let first = messages.lines().find(|line| line.contains("error")).unwrap_or(&messages);
        Err(Error::new(format!("{} does not compile: {first}", self.path.display())))
    }
}

/// The judge has no packages, but a file from an editor's project often names one.
fn without_package(source: &str) -> String {
    let lines = source.lines().map(|line| if line.starts_with("package ") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}
