//! The rules of deduction, each with a switch.

use wordsearch_core::Cpu;

/// One way of ruling out cells or whole words. `docs/deductions.md` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The board must hold each letter as often as the word does.
    Letters,
    /// A run must fit one connected region of its letters, allowing for cut cells and colours.
    Regions,
    /// Every piece of the word must be on the board; short, rare pieces are searched for.
    Pieces,
    /// A cell needs a neighbour that can be the letter before, and one for the letter after.
    Neighbours,
    /// Those must be two different neighbours. It sharpens [`Neighbours`](Self::Neighbours).
    NoReturn,
    /// A letter with one cell left takes that cell from all the others.
    Taken,
    /// Any number of places in the word need as many cells between them.
    Counting,
    /// With four neighbours, each chessboard colour of the first cell is reasoned about apart.
    Colours,
    /// A path passes a door once, which limits the letters that can lie in the room behind it.
    Doors,
    /// A cell is struck out if the word can go on from it only round a short loop, which uses a
    /// cell twice. This is dear, so only the beam of `walk` applies it, once a word proves hard.
    Loops,
    /// A cell from which a search cannot finish the word is struck out. This rule never runs out
    /// of work, so only `auto` applies it, in turns beside its other engines.
    DeadEnds,
}

impl Rule {
    /// Every rule, in the order they are applied.
    pub const ALL: &[Self] = &[
        Self::Letters,
        Self::Regions,
        Self::Pieces,
        Self::Neighbours,
        Self::NoReturn,
        Self::Taken,
        Self::Counting,
        Self::Doors,
        Self::Colours,
        Self::Loops,
        Self::DeadEnds,
    ];

    /// Its name in lower case, such as `no-return`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Letters => "letters",
            Self::Regions => "regions",
            Self::Pieces => "pieces",
            Self::Neighbours => "neighbours",
            Self::NoReturn => "no-return",
            Self::Taken => "taken",
            Self::Counting => "counting",
            Self::Colours => "colours",
            Self::Doors => "doors",
            Self::Loops => "loops",
            Self::DeadEnds => "dead-ends",
        }
    }
}

/// Which rules are switched on, and the instructions they run with. The default is all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    switches: u32,
    pub(crate) cpu: Cpu,
}

impl Rules {
    /// Every rule.
    #[inline]
    pub fn all() -> Self {
        Self { switches: (1 << Rule::ALL.len()) - 1, cpu: Cpu::detect() }
    }

    /// No rule.
    pub fn none() -> Self {
        Self { switches: 0, ..Self::all() }
    }

    /// These rules and `rule`.
    #[must_use]
    pub fn with(self, rule: Rule) -> Self {
        Self { switches: self.switches | 1 << rule as u32, ..self }
    }

    /// These rules less `rule`.
    #[must_use]
    pub fn without(self, rule: Rule) -> Self {
        Self { switches: self.switches & !(1 << rule as u32), ..self }
    }

    /// These rules less the one with this [name](Rule::name), or none of them for `all`. It is
    /// `None` for any other name.
    pub fn without_named(self, name: &str) -> Option<Self> {
        match Rule::ALL.iter().find(|rule| rule.name() == name) {
            Some(&rule) => Some(self.without(rule)),
            None => (name == "all").then_some(Self { switches: 0, ..self }),
        }
    }

    /// The names of the rules that are off.
    pub fn names_off(self) -> impl Iterator<Item = &'static str> {
        Rule::ALL.iter().filter(move |&&rule| !self.has(rule)).map(|rule| rule.name())
    }

    /// The same rules held to these instructions, such as [`Cpu::PORTABLE`].
    #[must_use]
    pub fn with_cpu(self, cpu: Cpu) -> Self {
        Self { cpu, ..self }
    }

    /// Whether `rule` is on.
    #[inline]
    pub fn has(self, rule: Rule) -> bool {
        self.switches & 1 << rule as u32 != 0
    }
}

impl Default for Rules {
    #[inline]
    fn default() -> Self {
        Self::all()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_rules_are_equal_however_they_were_chosen() {
        assert_eq!(Rule::ALL.iter().copied().fold(Rules::none(), Rules::with), Rules::all());
        assert_eq!(Rule::ALL.iter().copied().fold(Rules::all(), Rules::without), Rules::none());
    }
}
