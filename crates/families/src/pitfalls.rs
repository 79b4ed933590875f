//! Small inputs that broke published solvers.

use wordsearch_formats::Case;

/// An input on which a plausible solver goes wrong or is slow.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pitfall {
    /// The problem and its right answer.
    pub case: Case,
    /// The mistake that it exposes.
    pub why: String,
}

impl Pitfall {
    /// Whether a correct textbook solver may time out on it.
    pub fn is_slow(&self) -> bool {
        self.why.starts_with("slow")
    }
}

/// Every pitfall.
pub fn pitfalls() -> Vec<Pitfall> {
    let read = |line| {
        let fields: serde_json::Value = serde_json::from_str(line).ok()?;
        Some(Pitfall { case: Case::from_line(line).ok()?, why: fields["why"].as_str()?.to_owned() })
    };
    let lines = include_str!("pitfalls.jsonl").lines();
    lines.map(|line| read(line).expect("built-in pitfalls are well formed")).collect()
}
