//! Slow work.
