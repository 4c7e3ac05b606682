//! Rules that keep work from being lost. A test takes each out in turn, to show that it would notice.

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum Safeguard {
    TrashComesFirst,
    ConflictsAreAskedAbout,
    PastingKeepsTheSketch,
    QuittingAsks,
    OnlyChangedSettingsAreSaved,
    PacksGoByIdentity,
}

#[cfg(test)]
thread_local! {
    pub static TAKEN_OUT: std::cell::Cell<Option<Safeguard>> = const { std::cell::Cell::new(None) };
}

impl Safeguard {
    /// Whether the safeguard is on. Always true, except in the test that turns it off.
    pub fn holds(self) -> bool {
        #[cfg(test)]
        if TAKEN_OUT.get() == Some(self) {
            return false;
        }
        true
    }
}
