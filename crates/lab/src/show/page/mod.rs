//! The comparison page. Its scripts are in the crate `wordsearch-draw`, where `data.js` describes
//! each field that is written here. They filter and draw, and decide nothing.

mod cases;
mod commands;
mod document;
mod duels;
mod scopes;
