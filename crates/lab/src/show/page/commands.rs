//! The commands that run a measurement again, for a POSIX shell.

use serde_json::{Value, json};

use crate::results::{CaseSource, Measurement, QuestionKind, RunFacts};
use crate::text::printable;

/// The options that say how a source of cases is read.
const SOURCE_OPTIONS: [&str; 3] = ["--dict=", "--dict-encoding=", "--encoding="];
/// What stands for a file of cases whose name is not known.
const UNKNOWN_FILE: &str = "CASES";

/// Commands for the case of `result` under the conditions of its `run`. Each wants its solvers
/// after it. They get the case's line on standard input if it `may_feed`, or else name its file.
pub(super) fn commands(run: Option<&RunFacts>, result: &Measurement, may_feed: bool) -> Value {
    let (case, (seed, timeout)) = (&result.case, seed_and_timeout(run, result));
    let mut words = run.iter().flat_map(|run| &run.command);
    let program = words.next().map_or("wordsearch".into(), |program| quoted(program));
    let (mut id, mut racing) = (option("--id", &case.id), String::new());
    for word in words {
        let is_for_source = SOURCE_OPTIONS.iter().any(|start| word.starts_with(start));
        *(if is_for_source { &mut id } else { &mut racing }) += &format!(" {}", quoted(word));
    }

    let (source, mut feed) = (run.and_then(|run| run.source.as_ref()), String::new());
    let in_file = |file: &str| {
        let file = if file.starts_with('-') { format!("./{file}") } else { file.into() };
        let rest = quoted(&file) + &id + if case.has_diagonals { " --diagonal" } else { "" };
        [format!(" {rest}"), format!(" --cases {rest}")]
    };
    let [for_compare, for_trace] = match (source, case.line.as_ref().filter(|_| may_feed)) {
        (Some(CaseSource::BuiltIn), _) => {
            let family = option("--family", result.family().unwrap_or("all")) + &id;
            [family.clone(), family]
        }
        (_, Some(line)) => {
            feed = format!("printf '%s\\n' {} |\n  ", quoted(line));
            [String::new(), " --cases -".into()]
        }
        (Some(CaseSource::File(file)), None) => in_file(file),
        (None, None) => in_file(UNKNOWN_FILE),
    };
    let mut shared = format!(" --timeout {}", timeout.unwrap_or(0.0));
    shared += &if seed == 0 { String::new() } else { format!(" --seed {seed}") };
    shared += if case.ignores_case { " --ignore-case" } else { "" };
    shared += if case.ignores_accents { " --ignore-accents" } else { "" };
    let is_as_given = run.is_some_and(|run| run.orientations == 1);
    racing += if is_as_given { " --as-given" } else { "" };
    racing += if result.is_prepared() { " --prepared" } else { "" };
    let turn = result.missed_orientation.filter(|&turn| turn > 0);
    let turn = turn.map(|turn| format!(" --orientation {turn}")).unwrap_or_default();

    let mut notes = Vec::new();
    if source.is_none() && feed.is_empty() {
        notes.push("Put your file of cases in place of CASES.");
    }
    if !is_as_given && result.seconds().is_none() && result.missed_orientation.is_none() {
        notes
            .push("The replay has the board as given, and the miss may have been on a turned one.");
    }
    if case.question == Some(QuestionKind::Count) {
        notes.push("The replay looks for one path, where the race counted all.");
    }
    json!({
        "feed": feed,
        "compare": format!("{program} compare{for_compare}{shared}{racing}"),
        "trace": format!("{program} trace{for_trace}{shared}{turn} --html replay.html"),
        "notes": notes,
    })
}

/// The arguments that add the solver of `result` to its commands, if any do.
pub(super) fn solver_arguments(run: Option<&RunFacts>, result: &Measurement) -> Option<String> {
    let (entrant, (seed, timeout)) = (&result.entrant, seed_and_timeout(run, result));
    let solver = entrant.argument(seed, timeout);
    if let Some(command) = &entrant.command {
        // A name ends at its first `=`, so such a file goes by its path.
        let is_unnamed = *command == entrant.name || entrant.name.contains('=');
        let with = if is_unnamed { command.clone() } else { format!("{}={command}", entrant.name) };
        let solver = if solver == entrant.name { "none" } else { &solver };
        return Some(option("--solver", solver) + &option("--with", &with));
    }
    // Only a program built on ours can have a solver that the library lacks.
    let program = run.and_then(|run| run.command.first());
    let is_known = program.is_some_and(|name| name != "wordsearch") || result.built_in().is_some();
    (is_known && !result.outside).then(|| option("--solver", &solver))
}

fn seed_and_timeout(run: Option<&RunFacts>, result: &Measurement) -> (u64, Option<f64>) {
    run.map_or((result.entrant.seed, result.entrant.timeout), |run| (run.seed, run.timeout))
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
        let octal = |byte: u8| format!("\\0{byte:03o}");
        let written = |byte| if is_plain(byte) { char::from(byte).into() } else { octal(byte) };
        format!("\"$(printf %b '{}')\"", String::from_iter(text.bytes().map(written)))
    }
}
