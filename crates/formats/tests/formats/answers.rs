use wordsearch_core::Answer;
use wordsearch_formats::{AnswerLine, Case};

#[test]
fn lines_are_written_as_they_were_read() {
    for line in [
        r#"{"id":"a","solver":"x","answer":true,"path":[[1,3],[2,3]],"steps":5,"seconds":0.25}"#,
        r#"{"id":7,"answer":18446744073709551615}"#,
        r#"{"id":7,"answer":779903870849450440101587633989096314113000}"#,
        r#"{"id":null,"answer":null,"partial":["a"],"reason":"too slow","timed_out":true}"#,
        r#"{"id":null,"answer":null,"at_least":12}"#,
        r#"{"id":null,"answer":null,"estimate":{"log10":4.5,"low":4.25,"high":4.75,"reliable":true,"at_most":6.0}}"#,
        r#"{"id":null,"answer":null,"estimate":{"log10":null,"low":null,"high":null,"reliable":false,"at_most":null}}"#,
        r#"{"id":null,"answer":true,"changed_board":true}"#,
        r#"{"id":"f","error":"line 6: no"}"#,
    ] {
        assert_eq!(AnswerLine::from_line(line).unwrap().to_line(), line);
    }
}

#[test]
fn an_outside_solvers_list_is_put_in_order_and_keeps_its_repeats() {
    let line = AnswerLine::from_line(r#"{"answer": ["b", "a", "b"], "extra": {}}"#).unwrap();
    assert_eq!(line.answer, Some(Answer::Words(["a", "b", "b"].map(String::from).into())));
}

#[test]
fn a_remark_of_the_wrong_type_is_dropped() {
    let line = r#"{"answer": "12", "steps": 1.5, "reason": 0, "error": false, "method": {}}"#;
    assert_eq!(AnswerLine::from_line(line).unwrap().to_line(), r#"{"id":null,"answer":12}"#);
}

#[test]
fn rubbish_is_not_an_answer() {
    for line in [
        "",
        "true",
        r#"["a", null, true]"#,
        r#"{"id": "a"}"#,
        r#"{"answer": "true"}"#,
        r#"{"answer": 1.5}"#,
        r#"{"answer": {}}"#,
        r#"{"answer": true, "path": [[-1, 0]]}"#,
        r#"{"answer": true, "seconds": -1}"#,
    ] {
        assert!(AnswerLine::from_line(line).is_err(), "{line}");
    }
}

#[test]
fn an_error_line_keeps_the_cases_id() {
    let error = Case::from_line(r#"{"id": 6, "board": []}"#).unwrap_err();
    assert_eq!(
        AnswerLine::from_error(&error).to_line(),
        r#"{"id":6,"error":"the board is empty"}"#
    );
}
