//! The playground: an editor, the replay's player, and the solvers as WebAssembly.
//!
//! `cargo xtask playground` builds this crate for `wasm32-unknown-unknown`, and hands the result
//! to [`page`]. In the browser, `pages/playground/engine.js` passes each request to [`respond`].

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

const NO_COUNTS: &str = "the playground finds words, and does not count paths";

/// The whole page. `module` is the WebAssembly, compressed by zlib and written in base 64.
pub fn page(module: &str, licences: &str) -> String {
    let editor: [Asset; 10] = assets![
        "playground/page.html",
        "playground/main.js",
        "playground/address.js",
        "playground/box.js",
        "playground/cells.js",
        "playground/engine.js",
        "playground/examples.js",
        "playground/form.js",
        "playground/input.js",
        "playground/results.js",
    ];
    let ending: [Asset; 2] = assets!["playground/footer.html", "playground/page.css"];
    let abouts = wordsearch::solvers().map(|solver| solver.about());
    let solvers = abouts.map(|about| json!({"name": about.name(), "idea": about.idea()}));
    let data = json!({
        "solvers": Vec::from_iter(solvers),
        "rules": Vec::from_iter(Rule::ALL.iter().map(|rule| rule.name())),
        "licences": licences,
        "module": module,
    });
    document("Word search playground", &[&editor[..], &PLAYER, &ending].concat(), &data)
}

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "camelCase")]
enum Request {
    Outline(Input),
    Record(Input),
    Time(Input),
}

/// Answers a request in JSON, as `pages/playground/engine.js` describes both. `now` is the clock.
pub fn respond(request: &[u8], now: fn() -> Duration) -> String {
    let response = match serde_json::from_slice(request) {
        Ok(Request::Outline(input)) => input.outline(),
        Ok(Request::Record(input)) => record(&input),
        Ok(Request::Time(input)) => timing::race(&input, now).map(|times| json!(times)),
        Err(error) => Err(Refusal::new("", error)),
    };
    response.unwrap_or_else(|refusal| json!({ "refusal": refusal })).to_string()
}

fn record(input: &Input) -> Result<Value, Refusal> {
    let (mut notes, room) = (Vec::new(), &mut Vec::new());
    let case = input.read(&mut notes)?;
    let (board, question) = (case.problem.board(), case.problem.question());
    let (solvers, budget) = (input.solvers(room)?, input.budget()?);
    let replay = match question {
        Question::Words(list) => Replay::of_list(board, list),
        Question::Find(word) => Replay::new(board, word),
        _ => return Err(Refusal::new("board", NO_COUNTS)),
    };
    let named = input.solvers.iter().zip(solvers);
    let runs = named.map(|(name, solver)| (name.clone(), solver, budget.clone()));
    let recording = replay.expecting(case.expected.as_ref()).record(runs);
    Ok(json!({"recording": recording.map_err(|error| Refusal::new("", error))?, "notes": notes}))
}
