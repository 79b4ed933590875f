//! How our own pages and plots begin, in each release. In a pattern, `*` is any text with no `<`.

pub(crate) const HEAD: &str =
    "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n";

/// A page says who wrote it. Those of the first three releases did not.
pub(crate) const PAGE_MARK: &str = r#"<meta name="generator" content="wordsearch">"#;

/// The last is what `svg::figure` writes. A drawing program that saves a plot changes its start.
const PLOTS: [&str; 3] = [
    "<svg width=\"1000\" *>\n<text x=\"90\" y=\"8\" *font-size=\"20.967741935483872\" *#767E88\">",
    "<svg width=\"900\" *><title>*</title>\n<rect *>\n<text x=\"16\" y=\"20\" dy=\"0.5ex\" ",
    "<svg xmlns=* width=\"900\" *><title>*</title>\n<rect *>\n<text x=\"16.0\" y=\"26.0\" ",
];

/// Whether a file that starts with `opening` is a page that some release wrote.
pub fn is_our_page(opening: &str) -> bool {
    let Some(head) = opening.strip_prefix(HEAD) else { return false };
    let is_earlier = |(_, rest): (&str, &str)| {
        let style = "</title>\n<style>\n:root {\n  color-scheme: light dark;";
        let titles = ["Word-search solvers compared", "Looking for *"];
        titles.iter().any(|title| fits(&format!("{title}{style}"), rest))
    };
    head.starts_with(PAGE_MARK)
        || head.split_once("<link rel=\"icon\" href=\"data:,\">\n<title>").is_some_and(is_earlier)
}

/// The same for a plot.
pub fn is_our_plot(opening: &str) -> bool {
    PLOTS.iter().any(|pattern| fits(pattern, opening))
}

/// Whether `text` starts as `pattern` says.
fn fits(pattern: &str, text: &str) -> bool {
    let mut pieces = pattern.split('*');
    let rest = pieces.next().and_then(|first| text.strip_prefix(first));
    let skip_to = |rest, piece| str::split_once(rest, piece).filter(|(gap, _)| !gap.contains('<'));
    pieces.fold(rest, |rest, piece| Some(skip_to(rest?, piece)?.1)).is_some()
}
