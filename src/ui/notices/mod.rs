//! Short messages that show for a while over any screen.

mod placing;

use std::time::Duration;

use bevy::prelude::*;

use crate::engine::phase::Phase;
use crate::locale::{Words, clipped, say};
use crate::platform::jobs::Jobs;
use crate::ui::interface::{Interface, Layer, Role};
use crate::ui::theme::*;
use placing::{Placing, Stack};

const MOST_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, (tell_of_failures, show).chain().in_set(Phase::Presentation));
}

struct Notice {
    text: String,
    is_trouble: bool,
    /// As [`Words::fault`].
    fault: Option<&'static str>,
    /// Set when it is first shown.
    ends: Option<Duration>,
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn tell(&mut self, words: Words) {
        self.add(words, false);
    }

    pub fn warn(&mut self, words: Words) {
        self.add(words, true);
    }

    /// Warns of trouble in the background, unless a notice with the same cause is already showing.
    pub fn warn_unless_told(&mut self, words: Words) {
        if words.fault().is_none() || self.0.iter().all(|it| it.fault != words.fault()) {
            self.warn(words);
        }
    }

    /// Takes back what no longer holds.
    pub fn withdraw(&mut self, words: Words) {
        self.0.retain(|notice| notice.text != *words);
    }

    fn add(&mut self, words: Words, is_trouble: bool) {
        let mut text = clipped(words.lines().next().unwrap_or_default(), 300);
        // A cause is worded to follow a colon, but a file's name keeps its case.
        if !text.split(' ').next().is_some_and(|word| word.contains(['.', '/'])) {
            text.get_mut(..1).map(str::make_ascii_uppercase);
        }
        let fault = words.fault();
        self.0.retain(|notice| notice.text != text && (fault.is_none() || notice.fault != fault));
        self.0.push(Notice { text, is_trouble, fault, ends: None });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    #[cfg(test)]
    pub fn texts(&self) -> String {
        Vec::from_iter(self.0.iter().map(|notice| notice.text.as_str())).join("\n")
    }
}

/// Giving a notice where only `Commands` is at hand.
pub trait Notify {
    fn tell(&mut self, words: Words);
    fn warn(&mut self, words: Words);
}

impl Notify for Commands<'_, '_> {
    fn tell(&mut self, words: Words) {
        self.queue(|world: &mut World| world.resource_mut::<Notices>().tell(words));
    }

    fn warn(&mut self, words: Words) {
        self.queue(|world: &mut World| world.resource_mut::<Notices>().warn(words));
    }
}

fn reading_time(text: &str) -> Duration {
    Duration::from_millis(2500 + 60 * text.chars().count() as u64)
}

fn tell_of_failures(jobs: Res<Jobs>, mut notices: ResMut<Notices>) {
    if jobs.take_failure() {
        notices.warn(say!("job-failed"));
    }
}

fn show(
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
    mut placing: Placing,
    mut interface: ResMut<Interface>,
) {
    let now = time.elapsed();
    notices.0.retain(|notice| notice.ends.is_none_or(|ends| now < ends));
    let (left, width) = placing.find(notices.0.iter().map(|it| it.text.as_str()).collect());
    let mut stack = column(space::SMALL)
        .with("notices", Stack)
        .sized(px(width), auto())
        .style(|node| node.align_items = AlignItems::Center)
        .pinned(Vec2::new(left, space::SMALL));
    for notice in &mut notices.0 {
        placing.awake.wake_in(*notice.ends.get_or_insert(now + reading_time(&notice.text)) - now);
        let (symbol, colour) =
            if notice.is_trouble { (Icon::TriangleAlert, TROUBLE) } else { (Icon::Info, INK) };
        let text = remark(symbol, &notice.text, colour)
            .spoken(Role::Status, &notice.text)
            .padded(space::MEDIUM, space::SMALL);
        stack = stack.child(
            text.rounded(10.0).fill(PANEL).edge(LINE).style(|node| node.max_width = percent(100)),
        );
    }
    interface.show(Layer::Notices, stack);
}

#[cfg(test)]
mod tests {
    use super::reading_time;

    #[test]
    fn a_notice_lasts_by_its_characters_and_not_its_bytes() {
        assert_eq!(reading_time("구슬 탈출"), reading_time("ab cd"));
        assert!(reading_time("ab cd") > reading_time("ab"));
    }
}
