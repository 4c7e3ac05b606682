//! On macOS, Cmd+Q and the Dock's Quit end the process without asking the window. While that would
//! lose work, they close the window instead, which asks first.

#![expect(unsafe_code, reason = "winit has no way to refuse Quit")]

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use objc2::runtime::{AnyObject, Imp, Sel};
use objc2::{class, ffi, msg_send, sel};

use crate::platform::state::PageState;

/// The values of `NSApplicationTerminateReply`.
const CANCEL: usize = 0;
const TERMINATE: usize = 1;

static HAS_UNWRITTEN_WORK: AtomicBool = AtomicBool::new(false);

type Answer = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject) -> usize;

pub(super) fn plugin(app: &mut App) {
    let note =
        |at: Res<PageState>| HAS_UNWRITTEN_WORK.store(at.has_unwritten_work, Ordering::Relaxed);
    app.add_systems(Startup, teach_the_delegate).add_systems(Last, note);
}

fn teach_the_delegate(_: NonSendMarker) {
    // SAFETY: this is the main thread, and `Answer` is the method's type, as its encoding says.
    unsafe {
        let application: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
        let delegate: Option<&AnyObject> = msg_send![application, delegate];
        let Some(delegate) = delegate else { return };
        ffi::class_addMethod(
            std::ptr::from_ref(delegate.class()).cast_mut(),
            sel!(applicationShouldTerminate:),
            std::mem::transmute::<Answer, Imp>(should_terminate),
            c"Q@:@".as_ptr(),
        );
    }
}

extern "C-unwind" fn should_terminate(_: &AnyObject, _: Sel, application: &AnyObject) -> usize {
    if !HAS_UNWRITTEN_WORK.load(Ordering::Relaxed) {
        return TERMINATE;
    }
    // SAFETY: AppKit calls this on the main thread, and every window has both actions.
    unsafe {
        let windows: *mut AnyObject = msg_send![application, windows];
        // The question must not be asked in a minimised window.
        for action in [sel!(deminiaturize:), sel!(performClose:)] {
            let () =
                msg_send![windows, makeObjectsPerformSelector: action, withObject: application];
        }
    }
    CANCEL
}
