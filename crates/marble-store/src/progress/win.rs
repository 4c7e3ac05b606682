//! The best wins of one level: the shortest of all, and the shortest without help.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Win {
    best: String,
    #[serde(rename = "without_ghosts")]
    has_unaided: bool,
    /// The shortest unaided win, where `best` was helped and is shorter.
    #[serde(default, rename = "unaided", skip_serializing_if = "Option::is_none")]
    longer_unaided: Option<String>,
}

impl Win {
    pub(super) fn new(moves: String, is_helped: bool) -> Self {
        Self { best: moves, has_unaided: !is_helped, longer_unaided: None }
    }

    pub(super) fn unaided(&self) -> Option<&str> {
        self.has_unaided.then(|| self.longer_unaided.as_deref().unwrap_or(&self.best))
    }

    /// The moves of each game that it holds, and whether that was unaided.
    pub(super) fn games(&self) -> impl Iterator<Item = (&str, bool)> {
        let helped = Some(&*self.best).filter(|&best| Some(best) != self.unaided());
        helped.map(|it| (it, false)).into_iter().chain(self.unaided().map(|it| (it, true)))
    }

    pub(super) fn add(&mut self, other: &Self) {
        let games = || self.games().chain(other.games());
        let best = games().min_by_key(|&(moves, is_unaided)| (moves.len(), !is_unaided));
        let best = best.map_or("", |it| it.0);
        let unaided = games().filter(|it| it.1).map(|it| it.0).min_by_key(|it| it.len());
        *self = Self {
            best: best.to_owned(),
            has_unaided: unaided.is_some(),
            longer_unaided: unaided.filter(|&it| it != best).map(str::to_owned),
        };
    }

    /// Whether `other` has nothing better.
    pub(super) fn has(&self, other: &Self) -> bool {
        other.games().all(|(moves, is_unaided)| {
            self.games().any(|own| own.0.len() <= moves.len() && own.1 >= is_unaided)
        })
    }
}
