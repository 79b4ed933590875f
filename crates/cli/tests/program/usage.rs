use crate::run;

#[test]
fn bad_input_gets_one_line_and_status_2() {
    for (arguments, input, message) in [
        ("find A", "", "standard input: the board is empty"),
        ("find A --board AB/C", "", "--board: row 2 has 1 tile, row 1 has 2"),
        ("find A", "AB\nC", "line 2: row 2 has 1 tile"),
        ("find A --solver fast", "A", "unknown solver \"fast\"; choose from "),
        ("find A no-such-file", "", "cannot read no-such-file"),
        ("words --dict no-such-file", "A", "cannot read no-such-file"),
        ("words --dict -", "A", "cannot both come from standard input"),
        ("find --word-from-file -", "A", "cannot both come from standard input"),
        ("words --dict - --board A", "\n", "the list has no words"),
        ("solve", "", "there is no problem to solve"),
        ("solve .", "", "cannot read ."),
    ] {
        let run = run(arguments, input).gives(2, "").remarks(message);
        assert_eq!(run.err.lines().count(), 1, "{run:?}");
    }
}

#[test]
fn bad_options_get_status_2() {
    for option in ["--timeout -1", "--timeout NaN", "--threads -1", "--size 0x3", "--board A file"]
    {
        run(&format!("find A {option}"), "A").gives(2, "");
    }
    run("find A --timeout 1e300", "A").starts(0, "found");
}

#[test]
fn every_command_has_an_example() {
    let help = run("--help", "").out;
    let listed =
        help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let names: Vec<&str> = listed
        .filter_map(|line| line[2..].split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(names.contains(&"find"));
    for name in names {
        let help = run(&format!("{name} --help"), "").out;
        let examples = help.split_once("Example").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("wordsearch {name}")), "{name} has no example");
    }
}

#[test]
fn every_solver_is_listed_and_completed() {
    let (listing, script) = (run("solvers", "").out, run("completions bash", "").out);
    for about in wordsearch::solvers().map(|solver| solver.about()) {
        assert!(listing.contains(about.name()) && listing.contains(about.idea()));
        assert!(script.contains(about.name()));
    }
}

#[test]
fn a_board_in_the_place_of_a_file_is_pointed_out() {
    run("find AB AB/CD", "").gives(2, "").remarks("put --board before it");
    assert!(!run("find AB boards/my.txt", "").err.contains("--board"));
}
