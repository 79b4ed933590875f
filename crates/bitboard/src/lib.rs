//! Word search by depth-first search on bit masks.

#![forbid(unsafe_code)]
