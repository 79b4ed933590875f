//! The registry's entries, the solvers' settings, and engines taken from `auto` or added to it.

use wordsearch::*;
use wordsearch_testkit::Differential;

use crate::{filled, unlimited};

fn auto_without(names: &str) -> Box<dyn Solver> {
    Auto::new().configured("without", names).unwrap()
}

/// The engines that look for one word.
fn engines() -> Vec<String> {
    let techniques = techniques().map(|technique| technique.about().name().to_owned());
    techniques.chain(["scan", "bitboard", "constraint", "frontier"].map(String::from)).collect()
}

/// The method that answers when every engine but `name` is off, if one does.
fn method_left(name: &str) -> Option<&'static str> {
    let others = Vec::from_iter(engines().into_iter().filter(|engine| engine != name));
    let mut meter = Budget::unlimited().with_steps(10_000_000).start();
    let outcome = auto_without(&others.join("+")).find(&filled(3, 3, "a"), "aaaaa", &mut meter);
    outcome.path().and(meter.method())
}

#[test]
fn each_engine_has_a_switch_of_its_own() {
    for name in engines() {
        let method = method_left(&name).map(|it| it.replace(" (", "-").replace(')', ""));
        assert_eq!(method, Some(name));
    }
    assert_eq!(method_left("none of them"), None);
}

#[test]
fn counts_and_lists_do_not_use_what_is_switched_off() {
    let counted_by = |solver: &dyn Solver| {
        let mut meter = unlimited();
        (solver.count(&filled(3, 9, "a"), &"a".repeat(27), &mut meter), meter.method().unwrap())
    };
    let (count, method) = counted_by(&Auto::new());
    let (same_count, other_method) = counted_by(&*auto_without(method));
    assert!(same_count == count && other_method != method, "{method}, {other_method}");
    assert_eq!(counted_by(&*auto_without("scan+bitboard+frontier")), (count, "constraint"));
    assert_eq!(counted_by(&*auto_without("scan+bitboard+constraint")), (count, "frontier"));
    assert_eq!(counted_by(&*auto_without("scan+frontier+constraint")), (count, "bitboard"));
    assert_eq!(counted_by(&*auto_without("bitboard+frontier+constraint")), (count, "scan"));
    let nothing = auto_without("scan+bitboard+constraint+frontier");
    let refusal = nothing.count(&filled(2, 2, "a"), "aa", &mut unlimited()).unwrap_err();
    assert!(refusal.to_string().contains("switched off"));

    let (list, mut meter) = (WordList::new(["aa", "ab"], Folding::EXACT), unlimited());
    let found = auto_without("trie").find_words(&filled(2, 2, "a"), &list, &mut meter);
    assert_eq!((found.words.len(), found.gave_up), (1, None));
    assert_ne!(SolverEntry::of_method(meter.method().unwrap()).unwrap().basis(), "trie");
}

#[test]
fn what_is_left_of_auto_is_right_and_states_its_abilities() {
    let names = [
        "scan+bitboard+trie",
        "scan+bitboard+constraint",
        "scan+bitboard+constraint+dead-ends+walk",
    ];
    let solvers = names.map(auto_without);
    let abilities =
        solvers.each_ref().map(|it| (it.about().is_complete(), it.about().enumerates()));
    assert_eq!(abilities, [(true, true), (true, false), (false, false)]);
    let checks = Differential::new(solvers.iter().map(|solver| &**solver));
    checks.random(100).unwrap_or_else(|disagreement| panic!("{disagreement}"));
}

#[test]
fn a_setting_has_one_spelling_however_it_was_given() {
    let spelling =
        |names| auto_without(names).about().setting("without").unwrap().value().to_owned();
    assert_eq!(spelling("walk-beam+frontier+regions+regions"), "regions+frontier+walk-beam");
    assert_eq!(spelling("walk-beam+walk"), "walk");
    assert_eq!(spelling("all").split('+').count(), Rule::ALL.len());
}

#[test]
fn a_bad_setting_is_refused_with_the_choices() {
    for (name, setting, value, cause) in [
        ("auto", "without", "regions+wit", "unknown rule \"wit\""),
        ("auto", "without", "recursive", "the engines are bitboard, "),
        ("auto", "without", "", "unknown rule \"\""),
        ("auto", "width", "3", "auto has no setting \"width\"; it declares without"),
        ("constraint", "without", "walk", "constraint does not take without=walk: unknown rule"),
        ("trie", "without", "all", "it declares none"),
    ] {
        let error = solver(name).unwrap().configured(setting, value).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// Answers with the cell whose number is the seed.
struct SeedCell(u64);

impl Engine for SeedCell {
    fn method(&self) -> &'static str {
        "seed-cell"
    }

    fn resume(&mut self, _: u64, _: &mut Meter) -> Result<Option<Verdict>, Stop> {
        Ok(Some(Verdict::Found(vec![Cell::new(self.0 as usize)])))
    }
}

#[test]
fn an_added_engine_gets_turns_the_seed_and_a_switch() {
    let solver =
        Auto::new().with_engine("seed-cell", Share::even(1.0), |_, seed| Box::new(SeedCell(seed)));
    let ask = |names: &str| {
        let solver = solver.configured("without", names).unwrap();
        let mut meter = Budget::unlimited().with_seed(3).start();
        let outcome = solver.find(&filled(2, 2, "a"), "a", &mut meter);
        (outcome.path().map(<[_]>::to_vec), meter.method())
    };
    let built_in = engines().join("+");
    assert_eq!(ask(&built_in), (Some(vec![Cell::new(3)]), Some("seed-cell")));
    assert_eq!(ask(&format!("{built_in}+seed-cell")), (None, Some("deduce")));
}

#[test]
fn solvers_that_share_code_have_one_basis() {
    let basis = |method: &str| SolverEntry::of_method(method).map(SolverEntry::basis);
    for about in solvers().map(|solver| solver.about()) {
        assert_eq!(basis(about.name()), basis(about.name().trim_end_matches("+prune")));
    }
    for name in engines() {
        assert_eq!(basis(method_left(&name).unwrap()), basis(&name), "{name}");
    }
    assert_eq!([basis("walk (beam)"), basis("constraint")], [Some("deduce"); 2]);
    assert_eq!([basis("worklist-avx2"), basis("trie, then word by word")], [Some("trie"); 2]);
    assert_eq!(basis("mine"), None);
}
