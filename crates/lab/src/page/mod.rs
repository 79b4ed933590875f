//! Pages that are one file each and work offline.

mod comparison;
