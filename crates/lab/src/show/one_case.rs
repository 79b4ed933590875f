//! The short report for a newcomer's first race: every solver on one case.

use wordsearch::Answer;

use super::table::{Section, exact, number, plain, text};
use crate::analyse::Analysis;
use crate::results::CaseStatus;
use crate::text::{bytes, counted, quantity, ratio, time, word_for};

/// The solvers as they were entered, and the answer. `None` unless they met one case once each.
pub(super) fn section(analysis: &Analysis) -> Option<Section<'static>> {
    let all = &analysis.standings;
    if analysis.cases.len() > 1 || all.iter().any(|row| row.seeds > 1) {
        return None;
    }
    let best = &analysis.ranking().standings[0];
    let rows = all.iter().map(|standing| {
        let (sample, slowdown) = (standing.sample(), standing.against(best).typical);
        let time = match sample.status {
            CaseStatus::Answered => number(standing.seconds, time),
            miss => plain(word_for(miss).replace('-', " ")),
        };
        vec![
            ("solver", "", text(standing.solver)),
            ("time", "", time),
            ("vs best", "", number(slowdown.map(|ratio| ratio.value), ratio)),
            ("steps", "", exact(sample.steps, quantity)),
            ("peak heap", "", exact(sample.peak_bytes, bytes)),
        ]
    });
    let right = all.iter().find_map(|row| row.seconds.and(row.sample().answer()));
    let right = right.map(|answer| format!("The answer: {}.", answer_in_words(answer)));
    Some((rows.collect(), Vec::from_iter(right)))
}

/// Such as "found" or "3 words".
pub(super) fn answer_in_words(answer: &Answer) -> String {
    match answer {
        Answer::Present(true) => "found".into(),
        Answer::Present(false) => "absent".into(),
        Answer::Words(words) => counted(words.len(), "word"),
        Answer::Count(count) => match count.to_string() {
            one if one == "1" => "1 path".into(),
            digits if digits.len() > 12 => {
                format!("{}.{}e{} paths", &digits[..1], &digits[1..3], digits.len() - 1)
            }
            digits => format!("{digits} paths"),
        },
        other => format!("{other:?}"),
    }
}
