//! The playground: an editor, the replay's player, and the solvers as WebAssembly.
//!
//! `cargo xtask playground` builds this crate for `wasm32-unknown-unknown`, and hands the result
//! to [`page`]. In the browser, `pages/playground/worker.js` passes each request to [`respond`].

#[cfg(target_arch = "wasm32")]
mod exports;
mod input;
mod timing;

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use wordsearch::{Question, Rule};
use wordsearch_draw::{Asset, assets, document};
use wordsearch_replay::{PLAYER, Replay};

use crate::input::{Input, Refusal};

/// The whole page. `module` is the WebAssembly, compressed by zlib and written in base 64.
pub fn page(module: &str, licences: &str) -> String {
    let editor: [Asset; 8] = assets![
        "playground/page.html",
        "playground/main.js",
        "playground/cells.js",
        "playground/engine.js",
        "playground/examples.js",
        "playground/form.js",
        "playground/times.js",
        "playground/worker.js",
    ];
    let ending: [Asset; 2] = assets!["playground/footer.html", "playground/page.css"];
    let solvers = wordsearch::solvers().map(|solver| solver.about());
    let data = json!({
        "solvers": Vec::from_iter(solvers.map(|it| json!({"name": it.name(), "idea": it.idea()}))),
        "rules": Vec::from_iter(Rule::ALL.iter().map(|rule| rule.name())),
        "licences": licences,
        "module": module,
    });
    document("Word search playground", &[&editor[..], &PLAYER, &ending].concat(), &data)
}

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "camelCase")]
enum Request {
    Record(Input),
    Time(Input),
}

/// Answers a request in JSON, as `pages/playground/engine.js` describes both. `now` is the clock.
pub fn respond(request: &[u8], now: fn() -> Duration) -> String {
    let response = match serde_json::from_slice(request) {
        Ok(Request::Record(input)) => record(&input),
        Ok(Request::Time(input)) => timing::race(&input, now).map(|times| json!(times)),
        Err(error) => Err(Refusal::new("", error)),
    };
    response.unwrap_or_else(|refusal| json!({ "refusal": refusal })).to_string()
}

fn record(input: &Input) -> Result<Value, Refusal> {
    let (reading, solvers, budget) = (input.read()?, input.solvers()?, input.budget()?);
    let (board, question) = (reading.case.problem.board(), reading.case.problem.question());
    let replay = match question {
        Question::Words(list) => Replay::of_list(board, list),
        Question::Find(word) => Replay::new(board, word),
        _ => {
            return Err(Refusal::new(
                "board",
                "the playground finds words, and does not count paths",
            ));
        }
    };
    let runs =
        solvers.iter().map(|it| (it.about().name().to_owned(), it.as_solver(), budget.clone()));
    let recording = replay.record(runs).map_err(|error| Refusal::new("", error))?;
    Ok(json!({"recording": recording, "notes": reading.notes, "fields": reading.fields()}))
}
