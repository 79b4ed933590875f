//! The comparison page. Its scripts are in `pages/comparison`, where `data.js` describes each field
//! that is written here. They filter and draw, and decide nothing.

mod cases;
mod commands;
mod document;
mod duels;
mod scopes;
