//! Files as text under keys, which is what a browser can store before its tab is gone.

use std::io::{self, ErrorKind, Read};
use std::time::{Duration, SystemTime};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::{Facts, FileName, Fill, Guard, Mode, Storage};

/// The prefix of every file's key, since other sites may share the store.
const FILES: &str = "marble-escape/file/";
const CLAIMS: &str = "marble-escape/claim/";

/// A store of text that several tabs share.
pub trait Keys: Clone + Send + Sync + 'static {
    /// The text under `key`. None if there is none, or if the store is blocked.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores `text` under `key`. If that fails, the old text stays.
    fn set(&self, key: &str, text: &str) -> io::Result<()>;
    /// Removes `key`, if it exists.
    fn remove(&self, key: &str);
    /// The keys that begin with `start`, in any order.
    fn beginning_with(&self, start: &str) -> Vec<String>;
    /// The current time, in milliseconds since 1970.
    fn milliseconds(&self) -> u64;
    /// An id for this tab that no other tab has ever had.
    fn own_tab(&self) -> String;
    /// Whether that tab is still there.
    fn is_open(&self, tab: &str) -> bool;
}

/// A [`Storage`] in [`Keys`]. Each file is its time, its length and its deflated bytes, one to a character.
#[derive(Clone)]
pub struct Keyed<K>(pub K);

fn key_of(name: &FileName) -> String {
    format!("{FILES}{name}")
}

fn parts(text: &str) -> Option<(u64, u64, &str)> {
    let mut parts = text.splitn(3, ' ');
    Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?, parts.next()?))
}

struct Claim<K: Keys>(K, String);

impl<K: Keys> Drop for Claim<K> {
    fn drop(&mut self) {
        self.0.remove(&self.1);
    }
}

impl<K: Keys> Keyed<K> {
    /// Stores a file. Its timestamp always increases, even within a millisecond, since it is
    /// used to detect changes.
    fn put(&self, name: &FileName, mode: Mode, length: u64, deflated: &str) -> io::Result<()> {
        let old = self.0.get(&key_of(name));
        if mode == Mode::Create && old.is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let earliest = old.as_deref().and_then(parts).map_or(0, |it| it.0.saturating_add(1));
        let time = self.0.milliseconds().max(earliest);
        self.0.set(&key_of(name), &format!("{time} {length} {deflated}"))
    }

    fn under(&self, folder: &FileName) -> Vec<FileName> {
        let keys = self.0.beginning_with(&key_of(folder));
        let names = keys.iter().map(|key| FileName::new(&key[FILES.len()..]));
        names.filter(|name| name.is_in(folder) && name != folder).collect()
    }

    fn is_claimed(&self, key: &str) -> bool {
        self.0.get(key).is_some_and(|tab| self.0.is_open(&tab))
    }
}

impl<K: Keys> Storage for Keyed<K> {
    fn open(&self, name: &FileName) -> io::Result<Box<dyn Read>> {
        let text = self.0.get(&key_of(name)).ok_or(ErrorKind::NotFound)?;
        let deflated = parts(&text).ok_or(ErrorKind::InvalidData)?.2;
        let bytes: Vec<u8> = deflated.chars().map(|byte| byte as u8).collect();
        Ok(Box::new(DeflateDecoder::new(io::Cursor::new(bytes))))
    }

    fn write(&self, name: &FileName, mode: Mode, fill: Fill) -> io::Result<()> {
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        let mut out = DeflateEncoder::new(Vec::new(), Compression::default());
        io::Write::write_all(&mut out, &bytes)?;
        let deflated: String = out.finish()?.into_iter().map(char::from).collect();
        self.put(name, mode, bytes.len() as u64, &deflated)
    }

    fn rename(&self, from: &FileName, to: &FileName) -> io::Result<()> {
        let text = self.0.get(&key_of(from)).ok_or(ErrorKind::NotFound)?;
        let (_, length, deflated) = parts(&text).ok_or(ErrorKind::InvalidData)?;
        let put = || self.put(to, Mode::Create, length, deflated);
        match put() {
            // With no room for both, nothing could be put in the trash to make room.
            Err(error) if error.kind() == ErrorKind::StorageFull => {
                self.remove(from)?;
                put().inspect_err(|_| _ = self.0.set(&key_of(from), &text))
            }
            copied => copied.and_then(|()| self.remove(from)),
        }
    }

    fn remove(&self, name: &FileName) -> io::Result<()> {
        self.0.remove(&key_of(name));
        Ok(())
    }

    fn facts(&self, name: &FileName) -> Option<Facts> {
        let Some(text) = self.0.get(&key_of(name)) else {
            return self.under(name).first().map(|_| Facts { is_folder: true, ..Facts::default() });
        };
        let (time, bytes, _) = parts(&text).unwrap_or_default();
        let changed = SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(time));
        Some(Facts { is_file: true, bytes, changed, ..Facts::default() })
    }

    fn list(&self, folder: &FileName, depth: usize) -> Vec<(FileName, io::Result<()>)> {
        let mut names = self.under(folder);
        names.retain(|name| name.0.iter().count() - folder.0.iter().count() <= depth);
        names.sort();
        names.into_iter().map(|name| (name, Ok(()))).collect()
    }

    /// Takes no real lock, since a tab cannot block. A tab writes only on player input, which
    /// goes to one tab at a time.
    fn lock(&self) -> io::Result<Guard> {
        Ok(Box::new(()))
    }

    fn claim(&self, name: &FileName) -> io::Result<Option<Guard>> {
        let key = format!("{CLAIMS}{name}");
        if self.is_claimed(&key) {
            return Ok(None);
        }
        self.0.set(&key, &self.0.own_tab())?;
        Ok(Some(Box::new(Claim(self.0.clone(), key))))
    }

    fn tidy(&self) {
        let claims = self.0.beginning_with(CLAIMS);
        claims.iter().filter(|key| !self.is_claimed(key)).for_each(|key| self.0.remove(key));
    }
}
