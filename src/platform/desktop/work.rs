//! Jobs on threads.

use std::io;

use bevy::tasks::AsyncComputeTaskPool;
use bevy::tasks::futures_lite::future::block_on;
use marble_core::Control;
use marble_store::{DataFolder, FileName, WriteError};
use marble_work::{Draw, Question};

use crate::locale::Language;
use crate::platform::jobs::{Failed, Runner};

pub fn spawn(runner: Runner, work: impl AsyncFnOnce() + Send + 'static) {
    let language = Language::current();
    let run = move || language.speak(|| block_on(work()));
    match runner {
        Runner::OwnThread => drop(std::thread::spawn(run)),
        Runner::Pool => AsyncComputeTaskPool::get().spawn(async { run() }).detach(),
    }
}

pub async fn ask<Q: Question>(
    question: Q,
    control: &Control,
    reply: &(dyn Fn(Q::Reply) + Sync),
) -> Result<(), Failed> {
    marble_work::ask(question, control, reply);
    Ok(())
}

/// Streams the picture to a file among the exports while it is drawn.
pub async fn export_picture(
    data: &DataFolder,
    name: &str,
    picture: Draw,
    control: &Control,
) -> Result<FileName, WriteError> {
    data.export(name, picture.ending(), |file| {
        let (sender, parts) = std::sync::mpsc::sync_channel(4);
        std::thread::scope(|scope| {
            scope.spawn(move || {
                marble_work::ask(picture, control, &|part| {
                    _ = sender.send(part).map_err(|_| control.cancel())
                })
            });
            parts.into_iter().try_for_each(|part| file.write_all(&part.map_err(io::Error::other)?))
        })
    })
}
