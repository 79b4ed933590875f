//! Charts as plain data, and what draws them: SVG here, and the scripts in `pages` in a browser.
//!
//! Nothing here knows how a time is measured or judged. The crate serves the laboratory and the
//! replay, and its interface may change in any release.

#![doc(hidden)]
#![forbid(unsafe_code)]

mod axis;
pub mod chart;
#[macro_use]
mod document;
mod marks;
pub mod prose;
pub mod svg;

pub use self::axis::Axis;
pub use self::document::{Asset, document};
pub use self::marks::{is_our_page, is_our_plot};

/// The comparison page. `data.js` describes each field of the `data` that it wants.
pub fn comparison_page(data: &impl serde::Serialize) -> String {
    let [(_, licence), (_, library)] = assets!["vendor/LICENSE", "vendor/chart.umd.min.js"];
    let library = library.split("//# sourceMappingURL").next().unwrap_or(library);
    let markup = format!("<script>/*\n{licence}*/\n{library}</script>\n");
    let assets = [COMPARISON_PAGE, &[("library.html", &markup)]].concat();
    document("Word-search solvers compared", &assets, data)
}

const COMPARISON_PAGE: &[Asset] = &assets![
    "comparison/page.html",
    "comparison/page.css",
    "comparison/main.js",
    "comparison/bar.js",
    "comparison/cases.js",
    "comparison/chart.js",
    "comparison/data.js",
    "comparison/detail.js",
    "comparison/duel.js",
    "comparison/plot.js",
    "comparison/rankings.js",
    "comparison/sweeps.js",
    "comparison/table.js",
    "comparison/view.js",
];
