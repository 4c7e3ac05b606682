//! Short messages that show for a while over any screen.

use std::time::Duration;

use bevy::prelude::*;

use crate::idle::Awake;
use crate::interface::{Interface, Layer};
use crate::phase::Phase;
use crate::theme::*;

const MOST_SHOWN: usize = 3;
/// Notices lie in the header, where they hide no board or card, and leave this much of it on each
/// side for the name and the figures.
const MARGIN: f32 = 200.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, show.in_set(Phase::Presentation));
}

struct Notice {
    text: String,
    is_trouble: bool,
    /// Set when it is first shown.
    ends: Option<Duration>,
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn tell(&mut self, text: impl ToString) {
        self.add(text.to_string(), false);
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.add(text.to_string(), true);
    }

    fn add(&mut self, text: String, is_trouble: bool) {
        let mut text = clipped(text.lines().next().unwrap_or_default(), 300);
        if !text.split(' ').next().is_some_and(|word| word.contains(['.', '/'])) {
            text.get_mut(..1).map(str::make_ascii_uppercase);
        }
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice { text, is_trouble, ends: None });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    #[cfg(test)]
    pub fn texts(&self) -> String {
        self.0.iter().map(|notice| notice.text.as_str()).collect()
    }
}

fn show(
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut interface: ResMut<Interface>,
) {
    let now = time.elapsed();
    notices.0.retain(|notice| notice.ends.is_none_or(|ends| now < ends));
    let mut stack = column(space::SMALL).sized(percent(100), auto()).style(|node| {
        (node.align_items, node.align_self) = (AlignItems::Center, AlignSelf::Center);
        node.max_width = px(640);
    });
    for notice in &mut notices.0 {
        let reading_time = Duration::from_millis(2500 + 60 * notice.text.len() as u64);
        awake.wake_in(*notice.ends.get_or_insert(now + reading_time) - now);
        let (symbol, colour) =
            if notice.is_trouble { (Icon::TriangleAlert, TROUBLE) } else { (Icon::Info, INK) };
        let text = remark(symbol, &notice.text, colour).padded(space::MEDIUM, space::SMALL);
        stack = stack.child(
            text.rounded(10.0).fill(PANEL).edge(LINE).style(|node| node.max_width = percent(100)),
        );
    }
    interface.show(Layer::Notices, page().padded(MARGIN, space::SMALL).child(stack));
}
