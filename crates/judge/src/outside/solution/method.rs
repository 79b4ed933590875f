//! The methods that LeetCode calls, and how they are called.

/// What LeetCode asks a solution to define.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Exist,
    FindWords,
}

impl Method {
    pub(super) const BOTH: [Self; 2] = [Self::Exist, Self::FindWords];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Exist => "exist",
            Self::FindWords => "findWords",
        }
    }
}

/// What the next call reuses of this one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Keep {
    Nothing,
    Object,
    Board,
}
