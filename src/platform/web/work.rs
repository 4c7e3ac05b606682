//! Questions go to workers, which run this same program. All other jobs run just after their frame.

use std::io;
use std::sync::Mutex;

use js_sys::Uint8Array;
use marble_core::Control;
use marble_store::{DataFolder, FileName, WriteError};
use marble_work::{AnyQuestion, AnyReply, Draw, Question, Urgency};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::page;
use crate::platform::jobs::{Failed, Runner};

pub fn spawn(_: Runner, work: impl AsyncFnOnce() + 'static) {
    wasm_bindgen_futures::spawn_local(async { work().await });
}

#[derive(Deserialize)]
enum Report {
    Reply(#[serde(with = "serde_wasm_bindgen::preserve")] Uint8Array),
    /// It comes many times a second, whatever the worker does.
    Progress(f64, u8),
    Done,
    Failed,
}

pub async fn ask<Q: Question>(
    question: Q,
    control: &Control,
    reply: &dyn Fn(Q::Reply),
) -> Result<(), Failed> {
    let question: AnyQuestion = question.into();
    let bytes = postcard::to_allocvec(&question).map_err(|_| Failed)?;
    let asked = page::ask(&bytes, question.urgency() == Urgency::Player);
    while !control.is_cancelled() {
        match serde_wasm_bindgen::from_value(asked.next().await).unwrap_or(Report::Failed) {
            Report::Reply(bytes) => {
                reply(postcard::from_bytes(&bytes.to_vec()).ok().and_then(Q::own).ok_or(Failed)?)
            }
            Report::Progress(positions, percent) => control.mirror(positions as u64, percent),
            Report::Done => return Ok(()),
            Report::Failed => break,
        }
    }
    asked.cancel();
    Err(Failed)
}

pub async fn export_picture(
    data: &DataFolder,
    name: &str,
    picture: Draw,
    control: &Control,
) -> Result<FileName, WriteError> {
    let (parts, ending) = (Mutex::new(Vec::new()), picture.ending());
    let drawn =
        ask(picture, control, &|part| _ = parts.lock().map(|mut parts| parts.push(part))).await;
    data.export(name, ending, |file| {
        drawn.map_err(|_| io::ErrorKind::OutOfMemory)?;
        let mut parts = parts.into_inner().into_iter().flatten();
        parts.try_for_each(|part| file.write_all(&part.map_err(io::Error::other)?))
    })
}

/// All that a worker runs.
#[wasm_bindgen]
pub fn answer(question: &[u8], most_bytes: usize) {
    marble_work::limit_searches_to(most_bytes);
    let control = Control::watched_by(|it| page::progress(it.progress() as f64, it.percent()));
    let send =
        |reply: AnyReply| page::reply(&postcard::to_allocvec(&reply).expect("it is plain data"));
    marble_work::answer(
        postcard::from_bytes(question).expect("this program wrote it"),
        &control,
        &send,
    );
}

#[wasm_bindgen(js_name = addFont)]
pub fn add_font(bytes: Vec<u8>) {
    marble_picture::add_font(bytes, None);
}

/// Apart from `main`, which a worker must not run.
#[wasm_bindgen]
pub fn play() {
    crate::play();
}
