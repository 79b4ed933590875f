use crate::run;

fn square(side: usize) -> String {
    format!("{}\n", "a".repeat(side)).repeat(side)
}

/// Three rows of 100 have 2^98 full paths from one corner to the opposite.
#[test]
fn a_count_beyond_64_bits_keeps_every_digit() {
    let (word, count) = (format!("b{}c", "a".repeat(298)), 1_u128 << 98);
    let rows = [&word[..100], &word[100..200], &word[200..]];
    run(&format!("find --count {word}"), rows.join("\n")).gives(0, &format!("{count}\n"));

    let case = |expected| {
        format!(r#"{{"board":{rows:?},"word":"{word}","count":true,"expected":{expected}}}"#)
    };
    run("solve --json", case(count))
        .starts(0, &format!(r#"{{"id":null,"solver":"auto","answer":{count},"#));
    run("solve", case(count + 1)).gives(1, &format!("{count}\n")).remarks("was expected");
}

#[test]
fn a_count_that_times_out_says_how_far_it_got() {
    let command = format!("find --count {} --solver bitboard --timeout 0.2", "a".repeat(30));
    run(&command, square(20)).starts(3, "undecided").remarks("had reached").remarks("--estimate");
    let line = &run(&format!("{command} --json"), square(20)).json_lines()[0];
    assert!(line["answer"].is_null() && line["at_least"].as_u64().unwrap() > 0);
}

#[test]
fn an_estimate_has_an_interval_and_is_no_answer() {
    let line =
        &run("find --count --estimate aaaaaaaaaaaaaaaaaaaaaaaa --json", square(8)).json_lines()[0];
    let [low, log10, high] =
        ["low", "log10", "high"].map(|name| line["estimate"][name].as_f64().unwrap());
    assert!(low < log10 && log10 < high && (log10 - 10.0).abs() < 0.02, "{line}");
    let at_most = line["estimate"]["at_most"].as_f64().unwrap();
    assert!((10.001..13.0).contains(&at_most), "{line}");
    assert!(line["estimate"]["reliable"] == true && line["answer"].is_null());

    run("find --count --estimate aaaa", square(2)).starts(0, "8\nexact");
    let absent = run("find --count --estimate aaaaa --json", square(2)).starts(1, "{");
    assert!(absent.json_lines()[0]["estimate"]["log10"].is_null());
    run("find --estimate aaaa", square(2)).gives(2, "").remarks("--count");
}

#[test]
#[ignore = "slow"]
fn an_estimate_that_cannot_be_trusted_says_so_and_gives_its_bound() {
    let estimate =
        |length| run(&format!("find --count --estimate {}", "a".repeat(length)), square(26));
    let nearly_full = estimate(500).starts(0, "about ").out;
    assert!(nearly_full.contains("\ncertainly at most ") && nearly_full.contains("not reliable"));

    // A path holds at most one cell more of one colour than of the other.
    let board = format!("b{}b\n", &square(8)[1..70]);
    let command = format!("find --count --estimate {}", "a".repeat(62));
    assert!(run(&command, board).starts(3, "undecided").out.contains("\ncertainly at most "));
}

#[test]
fn encode_writes_dimacs_or_refuses() {
    let formula = run("encode BA --board ab --ignore-case", "").starts(0, "c ");
    let ending = "c place 1 0 0 1\nc place 2 1 0 0\np cnf 2 4\n1 0\n-1 2 0\n2 0\n-2 1 0\n";
    assert!(formula.out.ends_with(ending), "{formula:?}");
    run(&format!("encode {}", "a".repeat(1000)), square(200)).gives(2, "").remarks("too large");
}
