//! Which level of one edition of a pack is which of another.

use std::collections::HashMap;
use std::hash::Hash;

use crate::Level;

/// For each of `later`, which of `earlier` it was, if any: one that is the same, or else has the
/// same board, or else the same name.
pub fn sure_origins(earlier: &[Level], later: &[Level]) -> Vec<Option<usize>> {
    let (editions, mut origins) = ([earlier, later], vec![None; later.len()]);
    pair_up(editions, &mut origins, |_, level| Some(level));
    pair_up(editions, &mut origins, |_, level| Some(level.board()));
    pair_up(editions, &mut origins, |_, level| Some(level.name()).filter(|it| !it.is_empty()));
    origins
}

/// As [`sure_origins`], or else the one that stood in the same place.
pub fn origins(earlier: &[Level], later: &[Level]) -> Vec<Option<usize>> {
    let mut origins = sure_origins(earlier, later);
    pair_up([earlier, later], &mut origins, |place, _| Some(place));
    origins
}

/// Gives each level that has no origin yet the first free one with the same `key`.
fn pair_up<'a, K: Eq + Hash>(
    [earlier, later]: [&'a [Level]; 2],
    origins: &mut [Option<usize>],
    key: impl Fn(usize, &'a Level) -> Option<K>,
) {
    let mut is_taken = vec![false; earlier.len()];
    origins.iter().flatten().for_each(|&origin| is_taken[origin] = true);
    let mut free: HashMap<K, Vec<usize>> = HashMap::new();
    for (place, level) in earlier.iter().enumerate().rev() {
        if let Some(key) = key(place, level).filter(|_| !is_taken[place]) {
            free.entry(key).or_default().push(place);
        }
    }
    for (place, (level, origin)) in later.iter().zip(origins).enumerate() {
        *origin = origin.or_else(|| free.get_mut(&key(place, level)?)?.pop());
    }
}
