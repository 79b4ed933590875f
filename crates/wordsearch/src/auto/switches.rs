//! The setting `without`, which switches off rules and engines of `auto` by name.

use std::borrow::Cow;

use wordsearch_core::{About, Solver};
use wordsearch_deduce::{Rule, Rules};
use wordsearch_walk::Walk;

use super::Auto;
use super::extended::AddedEngine;

/// A solver that `auto` calls on. The rules and the techniques of `walk` have their own switches.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Bitboard,
    Constraint,
    Frontier,
    Scan,
    Trie,
}

const PARTS: [(Part, &str); 5] = [
    (Part::Bitboard, "bitboard"),
    (Part::Constraint, "constraint"),
    (Part::Frontier, "frontier"),
    (Part::Scan, "scan"),
    (Part::Trie, "trie"),
];

impl Auto {
    #[inline]
    pub(super) fn uses(self, part: Part) -> bool {
        self.parts_off & 1 << part as u8 == 0
    }

    /// The same less the rule or built-in engine `name`. The error lists the `added` engines too.
    pub(super) fn without(self, name: &str, added: &[AddedEngine]) -> Result<Self, String> {
        if let Some(rules) = self.rules.without_named(name) {
            Ok(Self { rules, ..self })
        } else if let Some(walk) = self.walk.without(name) {
            Ok(Self { walk, ..self })
        } else if let Some(&(part, _)) = PARTS.iter().find(|(_, known)| *known == name) {
            Ok(Self { parts_off: self.parts_off | 1 << part as u8, ..self })
        } else {
            let rules = Vec::from_iter(Rules::none().names_off()).join(", ");
            let mut engines = Vec::from_iter(PARTS.map(|(_, name)| name.to_owned()));
            let walks = [Walk::new()].into_iter().chain(Walk::techniques());
            engines.extend(walks.map(|walk| walk.about().name().to_owned()));
            engines.extend(added.iter().map(|engine| engine.name.to_owned()));
            Err(format!(
                "unknown rule {name:?}, and no engine has that name. The rules are {rules}, \
                 or all of them as `all`; the engines are {}",
                engines.join(", ")
            ))
        }
    }

    /// What it can still do, with the `added` engines, and what is switched off.
    pub(super) fn describe(self, name: Cow<'static, str>, added: &[AddedEngine]) -> About {
        let mut off: Vec<&str> = self.rules.names_off().collect();
        off.extend(PARTS.iter().filter(|(part, _)| !self.uses(*part)).map(|(_, name)| name));
        match self.walk.names_off().count() == Walk::techniques().len() {
            true => off.push("walk"),
            false => off.extend(self.walk.names_off()),
        }
        off.extend(added.iter().filter(|engine| !engine.is_on).map(|engine| engine.name));
        let about = About::new(name, "cheap search, then deductions, then each engine in turn")
            .with_setting("without", off.join("+"), "rules and engines to switch off, joined by +");
        if self.uses(Part::Bitboard) || self.uses(Part::Constraint) {
            about
        } else if self.rules.has(Rule::DeadEnds) {
            about.first_path_only()
        } else {
            about.first_path_only().incomplete()
        }
    }
}
