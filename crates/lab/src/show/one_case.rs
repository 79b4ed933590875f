//! The short report for a newcomer's first race: every solver on one case.

use wordsearch::Answer;

use super::advice;
use super::notes::{self, paragraphs};
use super::table::{self, Entry, Format};
use crate::analyse::{Analysis, Standing};
use crate::measure::CaseStatus;
use crate::text::{bytes, counted, quantity, ratio, time};

const STRATEGIES: [&str; 4] = ["recursive", "iterative", "bitboard", "trie"];

/// `None` unless the four classic strategies and others met one case, each with one seed.
pub(super) fn report(analysis: &Analysis) -> Option<String> {
    let (ranking, advice) = (&analysis.overall.ranking, analysis.overall.advice.as_ref());
    let all = &ranking.standings;
    if analysis.cases.len() > 1 || all.iter().any(|it| it.seeds > 1) {
        return None;
    }
    let strategies = STRATEGIES.map(|name| all.iter().position(|it| it.solver == name));
    let mut shown: Vec<usize> = strategies.into_iter().collect::<Option<_>>()?;
    let is_wanted = |place: usize| {
        let (solver, sample) = (all[place].solver, all[place].sample());
        let is_users_own = sample.built_in().is_none() || solver != sample.solver_name();
        let is_best = advice.is_some_and(|it| place == 0 || place == it.chosen);
        solver == "auto" || is_best || is_users_own || sample.is_fault()
    };
    let others = (0..all.len()).filter(|&place| !STRATEGIES.contains(&all[place].solver));
    let (wanted, hidden): (Vec<usize>, Vec<usize>) = others.partition(|&place| is_wanted(place));
    shown.extend(wanted);

    let mut rows = shown.iter().map(|&place| {
        let (standing, sample) = (&all[place], all[place].sample());
        let miss = || Entry::Number(sample.status.name().replace('-', " "), String::new());
        vec![
            ("solver", "", Entry::text(standing.solver)),
            ("time", "", standing.seconds.map_or_else(miss, |it| Entry::number(Some(it), time))),
            ("vs best", "", Entry::number(ranking.slowdowns[place].map(|it| it.value), ratio)),
            ("steps", "", Entry::exact(sample.steps, quantity)),
            ("peak heap", "", Entry::exact(sample.peak_bytes, bytes)),
        ]
    });
    let right = all.iter().find_map(|it| it.seconds.and(it.sample().answer()));
    let mut remarks =
        Vec::from_iter(right.map(|it| format!("The answer: {}.", answer_in_words(it))));
    remarks.extend(hidden_in_words(&Vec::from_iter(hidden.iter().map(|&place| &all[place]))));
    remarks.extend([notes::doubts(analysis), notes::faults(analysis)].concat());
    let ending = match advice.filter(|it| !it.tied.is_empty()) {
        Some(advice) => {
            let (best, others) =
                (advice::with_crate(&all[advice.chosen]), counted(advice.tied.len(), "other"));
            let caution = advice::caution(advice, all);
            format!("Use {best} here, with {others} within noise of it. {caution}")
                .trim_end()
                .into()
        }
        None => advice::sentence(&analysis.overall),
    };
    let lines = |sentences: &[String]| paragraphs(sentences, Format::Terminal);
    let table = table::render(&mut rows, Format::Terminal);
    Some(
        [lines(&[notes::conditions(analysis)]), table, lines(&remarks), lines(&[ending])]
            .join("\n"),
    )
}

fn hidden_in_words(hidden: &[&Standing]) -> Option<String> {
    let answered = hidden.iter().filter(|it| it.count(CaseStatus::Answered) > 0).count();
    let solvers = counted(hidden.len(), "more solver");
    (!hidden.is_empty())
        .then(|| format!("Of {solvers}, {answered} answered; --per-case lists them all."))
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
