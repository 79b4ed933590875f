//! The rules and engines that `auto` holds, and the setting `without`, which switches them off.

use std::fmt;
use std::sync::Arc;

use wordsearch_core::{About, Solver};
use wordsearch_deduce::{Candidates, Rule, Rules};
use wordsearch_schedule::{Engine, Share};
use wordsearch_walk::Walk;

#[derive(Clone, Debug, Default)]
pub(super) struct Engines {
    pub(super) rules: Rules,
    pub(super) walk: Walk,
    /// A bit for each [`Part`] that is switched off.
    parts_off: u8,
    pub(super) added: Vec<AddedEngine>,
}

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

type Start = dyn for<'a> Fn(&'a Candidates<'a>, u64) -> Box<dyn Engine + 'a> + Send + Sync;

/// An engine from another crate.
#[derive(Clone)]
pub(super) struct AddedEngine {
    pub(super) name: &'static str,
    pub(super) share: Share,
    pub(super) start: Arc<Start>,
    pub(super) is_on: bool,
}

impl Engines {
    #[inline]
    pub(super) fn uses(&self, part: Part) -> bool {
        self.parts_off & 1 << part as u8 == 0
    }

    /// Switches off the rule or engine `name`.
    pub(super) fn switch_off(&mut self, name: &str) -> Result<(), String> {
        if let Some(engine) = self.added.iter_mut().find(|engine| engine.name == name) {
            engine.is_on = false;
        } else if let Some(rules) = self.rules.without_named(name) {
            self.rules = rules;
        } else if let Some(walk) = self.walk.without(name) {
            self.walk = walk;
        } else if let Some(&(part, _)) = PARTS.iter().find(|(_, known)| *known == name) {
            self.parts_off |= 1 << part as u8;
        } else {
            let rules = Vec::from_iter(Rules::none().names_off()).join(", ");
            let mut engines = Vec::from_iter(PARTS.map(|(_, name)| name.to_owned()));
            let walks = [Walk::new()].into_iter().chain(Walk::techniques());
            engines.extend(walks.map(|walk| walk.about().name().to_owned()));
            engines.extend(self.added.iter().map(|engine| engine.name.to_owned()));
            return Err(format!(
                "unknown rule {name:?}, and no engine has that name. The rules are {rules}, \
                 or all of them as `all`; the engines are {}",
                engines.join(", ")
            ));
        }
        Ok(())
    }

    /// What they can still do, and what is switched off.
    pub(super) fn describe(&self) -> About {
        let mut off: Vec<&str> = self.rules.names_off().collect();
        off.extend(PARTS.iter().filter(|(part, _)| !self.uses(*part)).map(|(_, name)| name));
        match self.walk.names_off().count() == Walk::techniques().len() {
            true => off.push("walk"),
            false => off.extend(self.walk.names_off()),
        }
        off.extend(self.added.iter().filter(|engine| !engine.is_on).map(|engine| engine.name));
        let names = ["auto"].into_iter().chain(self.added.iter().map(|engine| engine.name));
        let about = About::new(
            Vec::from_iter(names).join("+"),
            "bit planes, then deductions, then each engine in turn",
        )
        .with_setting(
            "without",
            off.join("+"),
            "rules and engines to switch off, joined by +",
        );
        let is_exact = self.uses(Part::Bitboard) || self.uses(Part::Constraint);
        let about = if is_exact || self.uses(Part::Scan) { about } else { about.first_path_only() };
        if is_exact || self.rules.has(Rule::DeadEnds) { about } else { about.incomplete() }
    }
}

impl fmt::Debug for AddedEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AddedEngine").field("name", &self.name).finish_non_exhaustive()
    }
}
