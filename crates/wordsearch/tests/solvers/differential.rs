use wordsearch::{Auto, Bitboard, Constraint, Cpu, Rule, Rules, Solver};
use wordsearch_testkit::{Differential, Disagreement, Mix};

fn report(run: Result<Mix, Disagreement>) -> Mix {
    let mix = run.unwrap_or_else(|disagreement| panic!("{disagreement}"));
    println!("{mix}");
    mix
}

#[test]
fn random_problems() {
    let mix = report(Differential::new(wordsearch::solvers()).random(400));
    assert!(mix.found > 100 && mix.absent > 100);
}

#[test]
fn every_two_letter_board_up_to_2x3() {
    let mix = report(Differential::new(wordsearch::solvers()).exhaustive(2, 3));
    assert_eq!(mix.found + mix.absent, 33_768);
}

#[test]
fn large_problems() {
    let engines = ["constraint", "walk", "auto"].map(|name| wordsearch::solver(name).unwrap());
    let mix = report(Differential::new(engines).large(55));
    assert!(mix.found > 20 && mix.absent > 5);
}

#[test]
fn portable_routes() {
    let (bitboard, constraint) = (
        Bitboard::with_cpu(Cpu::PORTABLE),
        Constraint::with_rules(Rules::all().with_cpu(Cpu::PORTABLE)),
    );
    report(Differential::new([&bitboard as &dyn Solver, &constraint]).with_seed(2).random(400));
}

#[test]
fn any_rule_can_be_switched_off() {
    let settings: Vec<Rules> =
        Rule::ALL.iter().map(|&rule| Rules::all().without(rule)).chain([Rules::none()]).collect();
    let constraints: Vec<Constraint> =
        settings.iter().map(|&rules| Constraint::with_rules(rules)).collect();
    report(
        Differential::new(constraints.iter().map(|solver| solver as &dyn Solver))
            .with_seed(3)
            .random(100),
    );
    report(
        Differential::new([&Auto::with_rules(Rules::none()) as &dyn Solver]).with_seed(3).large(22),
    );
}
