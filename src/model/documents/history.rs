//! Something that is edited in steps which can be undone.

#[derive(Clone)]
pub struct History<T> {
    now: T,
    past: Vec<T>,
    future: Vec<T>,
    /// The run of edits that made the last change, and the number of steps before that run.
    run: Option<(u64, usize)>,
}

impl<T: Clone + PartialEq> History<T> {
    pub fn new(now: T) -> Self {
        Self { now, past: Vec::new(), future: Vec::new(), run: None }
    }

    /// Applies `change` as one undo step, unless nothing changes.
    pub fn edit(&mut self, change: impl FnOnce(&mut T)) {
        let before = self.now.clone();
        change(&mut self.now);
        if self.now != before {
            self.past.push(before);
            self.future.clear();
            self.run = None;
        }
    }

    /// Edits of one `run` that follow each other make one step together.
    pub fn edit_in_run(&mut self, run: u64, change: impl FnOnce(&mut T)) {
        let steps = self.run.filter(|it| it.0 == run).map_or(self.steps(), |it| it.1);
        self.back_to(steps);
        self.edit(change);
        self.run = Some((run, steps));
    }

    pub fn undo(&mut self) {
        self.run = None;
        self.future
            .extend(self.past.pop().map(|earlier| std::mem::replace(&mut self.now, earlier)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|later| std::mem::replace(&mut self.now, later)));
    }

    pub fn steps(&self) -> usize {
        self.past.len()
    }

    /// Drops the undo steps after the first `steps`, so that a drag is one step however long it is.
    pub fn back_to(&mut self, steps: usize) {
        if let Some(then) = self.past.drain(steps.min(self.past.len())..).next() {
            self.now = then;
        }
    }
}

impl<T> std::ops::Deref for History<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.now
    }
}
