//! The commands that run a measurement again, for a POSIX shell.

use serde::Serialize;

use crate::measure::{CaseSource, Measurement, Results, RunFacts};
use crate::text::printable;

/// The options that say how a source of cases is read.
const SOURCE_OPTIONS: [&str; 3] = ["--dict=", "--dict-encoding=", "--encoding="];
/// What stands for a file of cases whose name is not known.
const UNKNOWN_FILE: &str = "CASES";

/// Commands for one case under the conditions of one run. Each wants its solvers after it.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Commands {
    /// What goes before each, to give it the case on standard input.
    pub(super) feed: String,
    compare: String,
    trace: String,
    lacks_file: bool,
}

/// The commands for the case of `measurement`, and the arguments that add its solver, if any do.
/// The case's line goes into them if it `may_feed`, or else they name its file.
pub(super) fn repeat(
    results: &Results,
    measurement: &Measurement,
    may_feed: bool,
) -> (Commands, Option<String>) {
    let (case, entrant) = (&measurement.case, &measurement.entrant);
    let run: Option<&RunFacts> = results.runs.iter().find(|run| run.run == measurement.run);
    let (seed, timeout) =
        run.map_or((entrant.seed, entrant.timeout), |run| (run.seed, run.timeout));
    let command = run.and_then(|run| run.command.split_first());
    let (program, options) =
        command.map_or(("wordsearch".into(), &[][..]), |it| (quoted(it.0), it.1));
    let is_for_source = |option: &&String| SOURCE_OPTIONS.iter().any(|it| option.starts_with(it));
    let words = |options: Vec<&String>| {
        String::from_iter(options.iter().map(|it| format!(" {}", quoted(it))))
    };
    let (reading, racing) = options.iter().partition(is_for_source);
    let (id, racing) = (option("--id", &case.id) + &words(reading), words(racing));

    let (source, mut feed) = (run.and_then(|run| run.source.as_ref()), String::new());
    let (for_compare, for_trace) = match (source, case.line.as_ref().filter(|_| may_feed)) {
        (Some(CaseSource::BuiltIn), _) => {
            let family = option("--family", measurement.family().unwrap_or("all")) + &id;
            (family.clone(), family)
        }
        (_, Some(line)) => {
            feed = format!("printf '%s\\n' {} |\n  ", quoted(line));
            (String::new(), " --cases -".into())
        }
        (source, None) => {
            let file = match source {
                Some(CaseSource::File(file)) if file.starts_with('-') => {
                    quoted(&format!("./{file}"))
                }
                Some(CaseSource::File(file)) => quoted(file),
                _ => UNKNOWN_FILE.into(),
            };
            let rest = id + if case.has_diagonals { " --diagonal" } else { "" };
            (format!(" {file}{rest}"), format!(" --cases {file}{rest}"))
        }
    };
    let mut shared = format!(" --timeout {}", timeout.unwrap_or(0.0));
    shared += &if seed == 0 { String::new() } else { format!(" --seed {seed}") };
    shared += if case.ignores_case { " --ignore-case" } else { "" };
    shared += if case.ignores_accents { " --ignore-accents" } else { "" };
    let as_given = if run.is_some_and(|run| run.orientations == 1) { " --as-given" } else { "" };
    let commands = Commands {
        compare: format!("{program} compare{for_compare}{shared}{racing}{as_given}"),
        trace: format!("{program} trace{for_trace}{shared} --html replay.html"),
        lacks_file: source.is_none() && feed.is_empty(),
        feed,
    };

    let solver = match &entrant.command {
        // A name ends at its first `=`, so such a file goes by its path.
        Some(command) if *command == entrant.name || entrant.name.contains('=') => {
            Some(command.clone())
        }
        Some(command) => Some(format!("{}={command}", entrant.name)),
        None => None,
    };
    let is_in_program =
        !measurement.outside && (command.is_some() || measurement.built_in().is_some());
    let linked = is_in_program.then(|| option("--solver", &entrant.argument(seed, timeout)));
    (commands, solver.map(|it| format!(" --solver none{}", option("--with", &it))).or(linked))
}

fn option(flag: &str, value: &str) -> String {
    format!(" {flag}{}{}", if value.starts_with('-') { "=" } else { " " }, quoted(value))
}

/// `text` as one word, with nothing in it that a terminal would obey when it is pasted.
fn quoted(text: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"+,./-_:=".contains(&byte);
    if !text.is_empty() && !text.starts_with('=') && text.bytes().all(is_plain) {
        text.into()
    } else if printable(text) == text {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        let bytes = text
            .bytes()
            .map(|it| if is_plain(it) { char::from(it).into() } else { format!("\\0{it:03o}") });
        format!("\"$(printf %b '{}')\"", bytes.collect::<String>())
    }
}
