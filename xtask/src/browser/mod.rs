//! `cargo xtask browser`: opens the pages in headless Chromium, and works their controls.

mod chromium;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use wordsearch::Board;
use wordsearch_lab::{Race, Replay, Results, workloads};

use self::chromium::Chromium;

/// Text that would make an element, or end a script, if a page did not keep it as text.
const MARKUP: &str = "</script><b id=leak>";
const VIEWS: [(&str, u32, &str); 4] = [
    ("desktop-light", 1280, "light"),
    ("desktop-dark", 1280, "dark"),
    ("phone-light", 375, "light"),
    ("phone-dark", 375, "dark"),
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The browser to run
    #[arg(long, value_name = "PROGRAM", default_value = "chromium")]
    chromium: PathBuf,
    /// Show these saved results instead of a short race
    #[arg(long, value_name = "RESULTS")]
    load: Option<PathBuf>,
}

type Exercise = fn(&mut Chromium) -> Result<()>;

pub(crate) fn run(options: &Options) -> Result<()> {
    let folder = crate::output_folder("browser")?;
    let mut browser = Chromium::start(&options.chromium)?;
    let results =
        options.load.as_ref().map_or_else(short_race, |path| Ok(Results::load([path])?))?;
    let pages: [(&str, String, Exercise); 4] = [
        ("comparison", results.page(), hide_a_solver),
        ("replay", replay(&["aaaaa", "aabaa", "aaaaa", "aaaab"], "aaaaaaaabba")?, work_the_replay),
        ("replay-found", replay(&["ABCE", "SFES", "ADEE"], "ABCESEEEFS")?, play_to_the_end),
        ("replay-markup", markup_replay()?, |_| Ok(())),
    ];
    for (name, html, exercise) in pages {
        let page = folder.join(format!("{name}.html"));
        std::fs::write(&page, html)?;
        for (view, width, scheme) in VIEWS {
            let picture = folder.join(format!("{name}-{view}.png"));
            visit(&mut browser, &page, (width, scheme), exercise, &picture)
                .with_context(|| format!("{name}, {view}"))?;
        }
        eprintln!("{name}: passed in {} views", VIEWS.len());
    }
    eprintln!("the screenshots are in {}", folder.display());
    Ok(())
}

fn visit(
    browser: &mut Chromium,
    page: &Path,
    (width, scheme): (u32, &str),
    exercise: Exercise,
    picture: &Path,
) -> Result<()> {
    browser.open(page, width, scheme)?;
    exercise(browser)?;
    browser.screenshot(picture)?;
    expect(browser, &format!("document.documentElement.scrollWidth <= {width}"))?;
    expect(browser, "document.getElementById('leak') === null")?;
    let red = "getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]";
    expect(browser, &format!("{red} {} 128", if scheme == "dark" { "<" } else { ">" }))?;
    ensure!(browser.complaints.is_empty(), "the browser reports {}", browser.complaints.join("\n"));
    Ok(())
}

fn expect(browser: &mut Chromium, condition: &str) -> Result<()> {
    ensure!(browser.evaluate(condition)? == true, "this is not true: {condition}");
    Ok(())
}

/// Waits until `condition` holds, for up to half a minute.
fn expect_soon(browser: &mut Chromium, condition: &str) -> Result<()> {
    let wait = "await new Promise(done => setTimeout(done, 50))";
    let poll =
        format!("for (let i = 0; i < 600 && !({condition}); i++) {wait}; return {condition}");
    expect(browser, &format!("(async () => {{ {poll} }})()"))
}

fn hide_a_solver(browser: &mut Chromium) -> Result<()> {
    let hidden = "[...document.querySelectorAll('svg polyline')]\
        .filter(line => getComputedStyle(line).display == 'none').length";
    browser.click("#line0", 0.5)?;
    expect(browser, &format!("{hidden} == document.querySelectorAll('svg').length"))?;
    browser.click("#line0", 0.5)?;
    expect(browser, &format!("{hidden} == 0"))
}

fn work_the_replay(browser: &mut Chromium) -> Result<()> {
    let drawing = "document.querySelector('.board').toDataURL()";
    let at_the_start = browser.evaluate(drawing)?;
    for (button, step) in [("#forward", 1), ("#forward", 2), ("#back", 1)] {
        browser.click(button, 0.5)?;
        expect(browser, &format!("slider.value == {step}"))?;
        expect(
            browser,
            &format!("document.querySelector('.status').innerText.startsWith('Step {step} ')"),
        )?;
    }
    ensure!(browser.evaluate(drawing)? != at_the_start, "a step did not change the drawing");
    browser.click("#play", 0.5)?;
    expect_soon(browser, "slider.value > 5")?;
    browser.click("#play", 0.5)?;
    let paused_at = browser.evaluate("slider.value")?;
    browser.evaluate("new Promise(done => setTimeout(done, 300))")?;
    expect(browser, &format!("slider.value == {paused_at} && play.innerText == 'Play'"))?;
    browser.click("#slider", 0.5)?;
    expect(browser, "Math.abs(slider.value / slider.max - 0.5) < 0.05")?;
    expect(browser, "document.body.innerText.includes('cut off after the first 2,000 events')")
}

fn play_to_the_end(browser: &mut Chromium) -> Result<()> {
    browser.evaluate("speed.value = 200")?;
    browser.click("#play", 0.5)?;
    expect_soon(browser, "forward.disabled && play.innerText == 'Play'")?;
    expect(browser, "document.querySelectorAll('.status.found').length == 3")
}

fn short_race() -> Result<Results> {
    let mut cases = workloads(["text", "few-letters", "parity", "board-size"], 0, &Arc::default())?;
    cases[0].family = Some(MARKUP.into());
    let race = wordsearch::solvers().fold(Race::new(), Race::with_solver);
    Ok(race.with_timeout(Some(Duration::from_millis(10))).run(&cases, || {})?)
}

fn replay(rows: &[&str], word: &str) -> Result<String> {
    let names = ["recursive", "recursive-inplace+prune", "auto"].map(String::from);
    let board = Board::from_rows(rows)?;
    Ok(Replay::new(&board, word).with_events(2000).page(&crate::chosen_solvers(&names)?)?)
}

fn markup_replay() -> Result<String> {
    let board = Board::from_tiles([[MARKUP, "<!--"], ["&amp;", "é"]])?;
    Ok(Replay::new(&board, MARKUP).page(&crate::chosen_solvers(&[])?)?)
}
