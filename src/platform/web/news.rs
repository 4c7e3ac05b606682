//! What has happened in the page since the last frame, and what the page should know after this one.

use accesskit::{Action, ActionData, NodeId, TreeId};
use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::text::FontCx;
use js_sys::Uint8Array;
use serde::Deserialize;
use wasm_bindgen::closure::Closure;

use super::page;
use super::storage::Upload;
use crate::engine::idle::{Awake, plan_next_frame};
use crate::platform::jobs::Jobs;
use crate::platform::state::{Incoming, PageState, Phone, WindowState};

pub(super) fn plugin(app: &mut App) {
    let jobs = app.world().resource::<Jobs>().clone();
    page::listen(Closure::<dyn Fn()>::new(move || jobs.wake()).into_js_value());
    let tell = |at: Res<PageState>, phone: Res<Phone>| {
        page::end_frame(
            serde_wasm_bindgen::to_value(&*at).unwrap_or_default(),
            serde_wasm_bindgen::to_value(&*phone).unwrap_or_default(),
        )
    };
    app.add_systems(First, take).add_systems(Last, tell.after(plan_next_frame));
}

#[derive(Deserialize)]
enum News {
    Incoming(Incoming),
    Dropped(Upload),
    Font(#[serde(with = "serde_wasm_bindgen::preserve")] Uint8Array),
    Hidden(bool),
    FullScreen(bool),
    /// Of a node of the tree, by its id.
    Pressed(String),
    Focused(String),
    Typed(String, String),
}

fn take(
    window: Single<Entity, With<Window>>,
    mut state: ResMut<WindowState>,
    mut awake: ResMut<Awake>,
    mut fonts: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
    mut incoming: MessageWriter<Incoming>,
    mut drops: MessageWriter<FileDragAndDrop>,
    mut requests: MessageWriter<ActionRequest>,
) {
    let mut request = |action: Action, id: String, data: Option<ActionData>| {
        let target_node = NodeId(id.parse().unwrap_or_default());
        requests.write(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node,
            data,
        }));
    };
    for news in
        serde_wasm_bindgen::from_value::<Vec<News>>(page::take_news()).expect("the page is ours")
    {
        awake.redraw();
        match news {
            News::Incoming(news) => _ = incoming.write(news),
            News::Dropped(upload) => {
                let path_buf = upload.keep().to_string().into();
                drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf });
            }
            News::Font(bytes) => {
                marble_picture::add_font(bytes.to_vec(), Some(&mut fonts.collection));
                texts.iter_mut().for_each(|mut font| font.set_changed());
            }
            News::Hidden(is_hidden) => (state.is_hidden, awake.is_hidden) = (is_hidden, is_hidden),
            News::FullScreen(is_full_screen) => state.is_full_screen = is_full_screen,
            News::Pressed(id) => request(Action::Click, id, None),
            News::Focused(id) => request(Action::Focus, id, None),
            News::Typed(id, text) => {
                request(Action::SetValue, id, Some(ActionData::Value(text.into())))
            }
        }
    }
}
