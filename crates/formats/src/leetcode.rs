//! Writing a problem as LeetCode shows it.

use serde_json::json;
use wordsearch_core::Question;

use crate::Case;

impl Case {
    /// The problem as a LeetCode statement has it: `board = [["A","B"]], word = "AB"`.
    ///
    /// That form cannot say that paths are counted, or that they may step diagonally.
    pub fn to_leetcode(&self) -> String {
        let (board, name, question) = self.arguments();
        format!("board = {board}, {name} = {question}")
    }

    /// The problem as the judge's test-case box takes it: the board, then the word or the list.
    pub fn to_judge_lines(&self) -> String {
        let (board, _, question) = self.arguments();
        format!("{board}\n{question}")
    }

    fn arguments(&self) -> (String, &'static str, String) {
        let rows = self.problem.board().tile_rows();
        let rows: Vec<String> =
            rows.map(|row| json!(row.collect::<Vec<_>>()).to_string()).collect();
        let (name, question) = match self.problem.question() {
            Question::Words(list) => ("words", json!(list.iter().collect::<Vec<_>>())),
            Question::Find(word) | Question::Count(word) => ("word", json!(word)),
            _ => ("word", json!(null)),
        };
        (format!("[{}]", rows.join(",")), name, question.to_string())
    }
}
