//! What the system's keys mean.

use std::collections::HashMap;

use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

/// Whether shortcuts go with the Command key as well as with Ctrl.
pub const HAS_COMMAND_KEY: bool = cfg!(target_os = "macos");
/// Whether AltGr arrives as Ctrl and Alt.
pub const ALT_GR_IS_CTRL_ALT: bool = cfg!(windows);

/// What the key in each place, such as `KeyW`, types by itself.
pub type Typed = HashMap<String, char>;

/// Asks the system for the keyboard layout, since winit reports only keys that are pressed. Empty
/// where the system cannot be asked.
pub(super) fn layout() -> Typed {
    let named = |(scancode, typed): (u32, char)| match PhysicalKey::from_scancode(scancode) {
        PhysicalKey::Code(place) => Some((format!("{place:?}"), typed.to_lowercase().next()?)),
        PhysicalKey::Unidentified(_) => None,
    };
    by_scancode().unwrap_or_default().into_iter().filter_map(named).collect()
}

/// All the letters, digits and marks are below this on every system.
const SCANCODES: u8 = 64;

/// Reads the layout from X11. On a Wayland desktop, XWayland has the layout too.
#[cfg(target_os = "linux")]
fn by_scancode() -> Option<Vec<(u32, char)>> {
    use x11rb::protocol::xkb::{self, ConnectionExt as _};
    use x11rb::protocol::xproto::ConnectionExt as _;

    let server = super::window::X_SERVER.as_ref()?;
    server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let group =
        u8::from(server.xkb_get_state(xkb::ID::USE_CORE_KBD.into()).ok()?.reply().ok()?.group);
    let map = server.get_keyboard_mapping(8, SCANCODES).ok()?.reply().ok()?;
    // Only the first two layouts have a fixed column. The symbols of Latin-1 are their characters.
    let column = [0, 2].get(usize::from(group))?;
    let typed =
        |symbols: &[u32]| Some(u8::try_from(*symbols.get(*column)?).map_or('\u{FFFD}', char::from));
    let keys = map.keysyms.chunks(map.keysyms_per_keycode.max(1).into());
    Some(
        (0..)
            .zip(keys)
            .filter_map(|(scancode, symbols)| Some((scancode, typed(symbols)?)))
            .collect(),
    )
}

#[cfg(windows)]
#[expect(
    unsafe_code,
    reason = "the calls take numbers and a buffer of the length that they are told"
)]
fn by_scancode() -> Option<Vec<(u32, char)>> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
        MAPVK_VSC_TO_VK, MapVirtualKeyW, ToUnicode,
    };
    /// So that a dead key is not left waiting for its letter.
    const LEAVE_THE_STATE: u32 = 4;

    let typed = |scancode: u32| {
        let (held, mut text) = ([0_u8; 256], [0_u16; 4]);
        let length = unsafe {
            let key = MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK);
            ToUnicode(key, scancode, held.as_ptr(), text.as_mut_ptr(), 4, LEAVE_THE_STATE)
        };
        Some((scancode, char::from_u32(text[0].into()).filter(|_| length > 0)?))
    };
    Some((0..SCANCODES.into()).filter_map(typed).collect())
}

#[cfg(target_os = "macos")]
#[expect(
    unsafe_code,
    reason = "Carbon has no safe binding; each pointer is checked, and used while its source is held"
)]
fn by_scancode() -> Option<Vec<(u32, char)>> {
    use std::ffi::c_void;
    #[link(name = "Carbon", kind = "framework")]
    unsafe extern "C" {
        static kTISPropertyUnicodeKeyLayoutData: *const c_void;
        fn TISCopyCurrentKeyboardLayoutInputSource() -> *const c_void;
        fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
        fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
        fn CFRelease(object: *const c_void);
        fn LMGetKbdType() -> u8;
        fn UCKeyTranslate(
            layout: *const u8,
            key: u16,
            action: u16,
            modifiers: u32,
            keyboard: u32,
            options: u32,
            dead_keys: *mut u32,
            room: usize,
            length: *mut usize,
            text: *mut u16,
        ) -> i32;
    }
    const DISPLAY: u16 = 3;
    const NO_DEAD_KEYS: u32 = 1;

    unsafe {
        let source = Some(TISCopyCurrentKeyboardLayoutInputSource()).filter(|it| !it.is_null())?;
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        let typed = |key: u16| {
            let (mut dead_keys, mut length, mut text) = (0, 0, [0_u16; 4]);
            let status = UCKeyTranslate(
                CFDataGetBytePtr(data),
                key,
                DISPLAY,
                0,
                LMGetKbdType().into(),
                NO_DEAD_KEYS,
                &mut dead_keys,
                4,
                &mut length,
                text.as_mut_ptr(),
            );
            Some((
                key.into(),
                char::from_u32(text[0].into()).filter(|_| status == 0 && length > 0)?,
            ))
        };
        let keys = (!data.is_null()).then(|| (0..SCANCODES.into()).filter_map(typed).collect());
        CFRelease(source);
        keys
    }
}
