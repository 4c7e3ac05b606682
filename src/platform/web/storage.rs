//! The data folder in the browser's storage. Files from elsewhere are uploads and downloads.

use std::io::{self, ErrorKind, Read};
use std::sync::LazyLock;

use js_sys::Uint8Array;
use marble_core::{Document, Pack, Reader};
use marble_store::{Facts, FileName, Fill, Guard, Keyed, Keys, Memory, Mode, Shelf, Storage};
use serde::Deserialize;

use super::page;
use crate::locale::{Worded, say};
use crate::platform::clock::fresh_id;
use crate::platform::state::storage_is_blocked;

static UPLOADS: LazyLock<Memory> = LazyLock::new(Memory::default);
const OWN: Keyed<Local> = Keyed(Local);

#[derive(Deserialize)]
pub(super) struct Upload {
    name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    bytes: Uint8Array,
}

impl Upload {
    /// Until the page is closed.
    pub(super) fn keep(self) -> FileName {
        let name =
            FileName::new(&format!("/uploads/{}/{}", fresh_id(), self.name.replace('/', "-")));
        _ = UPLOADS.write(
            &name,
            Mode::Replace,
            Box::new(|out| out.write_all(&self.bytes.to_vec())),
        );
        name
    }
}

pub(super) fn download_name(name: &str) -> FileName {
    FileName::new(&format!("/downloads/{name}"))
}

#[derive(Clone)]
struct Local;

impl Keys for Local {
    fn get(&self, key: &str) -> Option<String> {
        page::get(key)
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        match &*page::set(key, text) {
            "done" => Ok(()),
            "full" => {
                Err(io::Error::new(ErrorKind::StorageFull, Worded(say!("cause-browser-full"))))
            }
            _ => Err(storage_is_blocked()),
        }
    }

    fn remove(&self, key: &str) {
        page::remove(key)
    }

    fn beginning_with(&self, start: &str) -> Vec<String> {
        page::beginning_with(start)
    }

    fn milliseconds(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn own_tab(&self) -> String {
        page::own_tab()
    }

    fn is_open(&self, tab: &str) -> bool {
        page::is_open(tab)
    }
}

pub(super) struct Browser;

fn holder(name: &FileName) -> &'static dyn Storage {
    if name.is_own() { &OWN } else { &*UPLOADS }
}

fn is_downloaded(name: &FileName) -> bool {
    !name.is_own() || name.is_in(&Shelf::Exports.folder())
}

fn pack_in(bytes: impl Read) -> Option<Pack> {
    match Reader::new(bytes).into_document().ok()?.0 {
        Document::Pack(pack) => Some(pack),
        _ => None,
    }
}

impl Storage for Browser {
    fn open(&self, name: &FileName) -> io::Result<Box<dyn Read>> {
        holder(name).open(name)
    }

    fn write(&self, name: &FileName, mode: Mode, fill: Fill) -> io::Result<()> {
        if !is_downloaded(name) {
            return OWN.write(name, mode, fill);
        }
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        page::download(&name.last_part(), &bytes);
        // A pack's next export is compared with its last. Nothing else is worth the little room.
        if name.is_own()
            && let Some(pack) = pack_in(&bytes[..])
        {
            let is_earlier = |file: &FileName| {
                OWN.open(file)
                    .ok()
                    .and_then(pack_in)
                    .is_some_and(|it| it.is_edition_of(&pack) && it.revision() <= pack.revision())
            };
            for (file, _) in OWN.list(&name.folder(), 1).iter().filter(|it| is_earlier(&it.0)) {
                _ = OWN.remove(file);
            }
            _ = OWN.write(name, mode, Box::new(|out| out.write_all(&bytes)));
        }
        Ok(())
    }

    fn rename(&self, from: &FileName, to: &FileName) -> io::Result<()> {
        OWN.rename(from, to)
    }

    fn remove(&self, name: &FileName) -> io::Result<()> {
        holder(name).remove(name)
    }

    fn facts(&self, name: &FileName) -> Option<Facts> {
        holder(name).facts(name)
    }

    fn list(&self, folder: &FileName, depth: usize) -> Vec<(FileName, io::Result<()>)> {
        holder(folder).list(folder, depth)
    }

    fn lock(&self) -> io::Result<Guard> {
        OWN.lock()
    }

    fn claim(&self, name: &FileName) -> io::Result<Option<Guard>> {
        OWN.claim(name)
    }

    fn lasts(&self, name: &FileName) -> bool {
        name.is_own()
    }

    fn show(&self, name: &FileName) -> String {
        if is_downloaded(name) { name.last_part() } else { name.to_string() }
    }

    fn tidy(&self) {
        OWN.tidy()
    }
}
