//! The temporary folder in which a solution is compiled and run.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read, Seek};
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use itertools::Itertools;

use super::source::{Source, pattern};
use crate::Error;
use crate::outside::confinement::Confinement;
use crate::outside::group::Scratch;
use crate::outside::process::{Launch, excerpt};

/// Far more than any solution needs, even on a busy machine.
const COMPILING_TIME: Duration = Duration::from_secs(600);
const MOST_MESSAGE_BYTES: u64 = 1 << 20;
const MOST_ERRORS_SHOWN: usize = 5;

/// A compiler's messages, if it failed.
pub(super) type Complaint = Option<String>;

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BuildKind {
    Timing,
    /// With sanitizers, in a language that has them.
    Correctness,
}

pub(super) struct BuildFolder {
    folder: Scratch,
    /// The solution's path, as it was given.
    name: String,
    tools: &'static str,
}

impl BuildFolder {
    pub(super) fn new(source: &Source) -> Result<Self, Error> {
        let folder = Scratch::new().map_err(Error::file(&std::env::temp_dir()))?;
        Ok(Self { folder, name: source.path.display().to_string(), tools: source.language.tools })
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<PathBuf, Error> {
        let path = self.path(name);
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(Error::file(&path))?;
        fs::write(&path, text).map_err(Error::file(&path))?;
        Ok(path)
    }

    /// A command that can write only in this folder, so that whatever it writes goes away with it.
    pub(super) fn launch(&self, words: impl IntoIterator<Item = impl Into<OsString>>) -> Launch {
        let folder = self.folder.path();
        Launch {
            words: words.into_iter().map(Into::into).collect(),
            // glibc reserves 64 MB for each thread's arena, which would not fit under a memory cap.
            variables: vec![("TMPDIR", folder.into()), ("MALLOC_ARENA_MAX", "1".into())],
            confinement: Some(Confinement { folder: folder.into(), may_set_modes: false }),
            marker: Some("@wordsearch\t"),
        }
    }

    /// A command with no space inside any of its words.
    pub(super) fn command(&self, line: &str) -> Launch {
        self.launch(line.split_whitespace())
    }

    /// A command that makes an executable, and runs none of the solution's code.
    pub(super) fn compiler(&self, line: &str) -> Launch {
        let mut compiler = self.command(line);
        compiler.confinement.iter_mut().for_each(|rights| rights.may_set_modes = true);
        // What one solution left in a shared cache would be built into the next.
        let caches = ["GOCACHE", "CCACHE_DIR", "CCACHE_TEMPDIR"];
        compiler.variables.extend(caches.map(|name| (name, self.path("cache").into())));
        compiler
    }

    pub(super) fn attempt(&self, compiler: &Launch) -> Result<Complaint, Error> {
        self.run(compiler).map(|(has_succeeded, messages)| (!has_succeeded).then_some(messages))
    }

    /// Whether a compiler succeeds, and what it prints.
    pub(super) fn run(&self, compiler: &Launch) -> Result<(bool, String), Error> {
        let run = || {
            let (mut log, mut messages) = (tempfile::tempfile_in(self.folder.path())?, Vec::new());
            let streams = [Stdio::null(), log.try_clone()?.into(), log.try_clone()?.into()];
            let status = compiler.spawn(streams)?.wait(COMPILING_TIME);
            log.rewind().and_then(|()| log.take(MOST_MESSAGE_BYTES).read_to_end(&mut messages))?;
            Ok(status.map(|status| (status.success(), String::from_utf8_lossy(&messages).into())))
        };
        let ending = run().map_err(|cause| self.lacks(compiler, &cause))?;
        ending.ok_or_else(|| self.refusal("the compiler did not finish in ten minutes"))
    }

    /// The error for a solution on which the compiler printed `messages`.
    pub(super) fn refusal(&self, messages: &str) -> Error {
        let useful = pattern(r"\berror\b.*:|^\S+\.go:\d+|undefined reference|^\s+symbol:");
        let takes_all = !messages.lines().any(|line| useful.is_match(line));
        let lines = messages.lines().filter(|line| takes_all || useful.is_match(line));
        let lines = lines.filter(|line| !line.starts_with("error: aborting")).dedup();
        let lines = lines.take(MOST_ERRORS_SHOWN).map(|line| excerpt(&self.tidy(line))).join("\n");
        Error::with_lines(format!("{} does not compile: ", self.name), &lines)
    }

    pub(super) fn lacks(&self, tool: &Launch, cause: &io::Error) -> Error {
        let (name, program) = (&self.name, tool.words[0].to_string_lossy());
        Error::new(match cause.kind() {
            io::ErrorKind::NotFound => {
                format!("{name} needs {program}, which is not on the path: install {}", self.tools)
            }
            _ => format!("{name}: cannot start {program}: {cause}"),
        })
    }

    /// `message` without this folder's name.
    pub(super) fn tidy(&self, message: &str) -> String {
        message.replace(&format!("{}{MAIN_SEPARATOR}", self.folder.path().display()), "")
    }
}
