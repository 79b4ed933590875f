//! An analysis as terminal text, Markdown, CSV, SVG and a page. Nothing here judges a time.

mod advice;
mod baseline;
mod chart;
mod findings;
mod grades;
mod map;
mod notes;
mod one_case;
mod page;
mod per_case;
mod plots;
mod portfolio;
mod profiles;
mod ranking;
mod report;
mod run_times;
mod table;

pub use self::grades::grade_table;
pub use self::plots::is_plot_name;
pub use self::profiles::profile_report;
pub use self::table::Format;
