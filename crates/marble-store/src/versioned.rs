//! The game's own files: versioned, kept with a backup, and changed under a lock.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};

use ron::value::RawValue;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{DataFolder, FileName, Guard, Mode, StoreError, WriteError};

const MAX_BYTES: usize = 64 << 20;

pub(crate) trait Versioned: Default + Serialize + DeserializeOwned {
    /// The newest version that can be read.
    const VERSION: u64;
    /// Whether a missing file is restored from its backup, instead of being reset to the defaults.
    const IS_PRECIOUS: bool = false;

    /// Keeps the fields that this release does not know. `text` is what the value was read from.
    fn keep_unknown_fields(&mut self, _text: &str) {}

    /// The text of each unknown field, by name.
    fn unknown_fields(&self) -> Option<&BTreeMap<String, String>> {
        None
    }
}

/// A file's `version` field. Whichever was read, the newest is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Version<const NEWEST: u64>;

impl<const NEWEST: u64> Serialize for Version<NEWEST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        NEWEST.serialize(serializer)
    }
}

impl<'de, const NEWEST: u64> Deserialize<'de> for Version<NEWEST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u64::deserialize(deserializer).map(|_| Self)
    }
}

pub(crate) enum Contents<T> {
    Absent,
    Newer,
    Good(T),
    Damaged(String),
}

/// One stored file of a data folder, with its backup.
pub(crate) struct Slot<'a> {
    pub data: &'a DataFolder,
    pub stem: String,
}

/// A value, and anything that the player should be told about it.
pub(crate) type Loaded<T> = (T, Option<StoreError>);

impl Slot<'_> {
    /// Loads the value. This never fails: any problem is returned along with the best value
    /// that could be read.
    pub(crate) fn load<T: Versioned>(&self) -> Loaded<T> {
        let mend = || {
            let backup = |error| (self.backup_value().unwrap_or_default(), Some(error));
            self.update(|_| ()).unwrap_or_else(backup)
        };
        match self.read::<T>(&self.file()) {
            Ok(Contents::Absent) if T::IS_PRECIOUS && self.data.facts(&self.backup()).is_some() => {
                mend()
            }
            Ok(Contents::Absent) => (T::default(), None),
            Ok(Contents::Good(value)) => (value, None),
            Ok(Contents::Newer) => (T::default(), Some(StoreError::Newer(self.file().to_string()))),
            Ok(Contents::Damaged(_)) => mend(),
            Err(error) => (T::default(), Some(error)),
        }
    }

    /// Changes what is stored now, not what was once loaded, so two games never undo each other.
    pub(crate) fn update<T: Versioned>(
        &self,
        change: impl FnOnce(&mut T),
    ) -> Result<Loaded<T>, StoreError> {
        let _lock = self.lock()?;
        let (mut value, damage) = self.take_up()?;
        change(&mut value);
        self.write(&value)?;
        Ok((value, damage))
    }

    pub(crate) fn lock(&self) -> Result<Guard, WriteError> {
        self.data.storage.lock().map_err(self.data.failed(&self.file()))
    }

    /// Reads the value, recovering from damage, for a caller that holds the lock and will write it back.
    pub(crate) fn take_up<T: Versioned>(&self) -> Result<Loaded<T>, StoreError> {
        let is_lost = T::IS_PRECIOUS && !self.exists();
        let file = if is_lost { self.backup() } else { self.file() };
        match self.read::<T>(&file)? {
            Contents::Absent => Ok((T::default(), None)),
            Contents::Good(value) => {
                Ok((value, is_lost.then(|| StoreError::Restored(self.file().to_string()))))
            }
            Contents::Newer => Err(StoreError::Newer(file.to_string())),
            Contents::Damaged(cause) => {
                let (set_aside, backup) = (self.set_aside(&file)?, self.backup_value());
                let (file, restored) = (file.to_string(), backup.is_some());
                let damage = StoreError::Damaged { file, cause, set_aside, restored };
                Ok((backup.unwrap_or_default(), Some(damage)))
            }
        }
    }

    pub(crate) fn write<T: Versioned>(&self, value: &T) -> Result<(), WriteError> {
        let text = to_text(value).map_err(self.data.failed(&self.file()))?;
        let write = |name| self.data.write(&name, Mode::Replace, text.as_bytes());
        write(self.file()).and_then(|()| write(self.backup()))
    }

    /// Deletes the file and its backup. The backup goes first, since only the file itself is looked for.
    pub(crate) fn remove(&self) -> Result<(), WriteError> {
        _ = self.data.remove(&self.backup());
        self.data.remove(&self.file())
    }

    pub(crate) fn exists(&self) -> bool {
        self.data.facts(&self.file()).is_some()
    }

    pub(crate) fn is_damaged<T: Versioned>(&self) -> bool {
        matches!(self.read::<T>(&self.file()), Ok(Contents::Damaged(_)))
    }

    pub(crate) fn file(&self) -> FileName {
        FileName::new(&format!("{}.ron", self.stem))
    }

    fn backup(&self) -> FileName {
        FileName::new(&format!("{}.backup.ron", self.stem))
    }

    fn backup_value<T: Versioned>(&self) -> Option<T> {
        match self.read(&self.backup()) {
            Ok(Contents::Good(value)) => Some(value),
            _ => None,
        }
    }

    /// Copies a damaged file aside, and returns the copy's name. It is not moved, so a crash
    /// just after loses nothing.
    fn set_aside(&self, file: &FileName) -> Result<String, WriteError> {
        let name = (1_u64..)
            .map(|number| FileName::new(&format!("{}.damaged-{number}.ron", self.stem)))
            .find(|name| self.data.facts(name).is_none())
            .unwrap_or_default();
        self.data.copy(file, &name)?;
        Ok(name.to_string())
    }

    fn read<T: Versioned>(&self, name: &FileName) -> Result<Contents<T>, StoreError> {
        self.data.read_versioned(name).map_err(|it| StoreError::Unreadable(name.to_string(), it))
    }
}

impl DataFolder {
    pub(crate) fn read_versioned<T: Versioned>(&self, name: &FileName) -> io::Result<Contents<T>> {
        match self.storage.open(name) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Contents::Absent),
            opened => parse(opened?),
        }
    }

    pub(crate) fn copy(&self, from: &FileName, to: &FileName) -> Result<(), WriteError> {
        let fill = |out: &mut dyn io::Write| io::copy(&mut self.storage.open(from)?, out).map(drop);
        self.storage.write(to, Mode::Create, Box::new(fill)).map_err(self.failed(to))
    }
}

pub(crate) fn parse<T: Versioned>(file: impl Read) -> io::Result<Contents<T>> {
    let mut bytes = Vec::new();
    encoding_rs_io::DecodeReaderBytes::new(file)
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Ok(Contents::Damaged("over the limit of 64 MiB".to_owned()));
    }
    let text = &String::from_utf8_lossy(&bytes);
    if version_of(text) > Some(T::VERSION) {
        return Ok(Contents::Newer);
    }
    Ok(match options().from_str::<T>(text) {
        Ok(mut value) => {
            value.keep_unknown_fields(text);
            Contents::Good(value)
        }
        Err(error) => Contents::Damaged(format!(
            "line {}, column {}",
            error.span.end.line, error.span.end.col
        )),
    })
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

/// Reads the `version` field of `text`, ignoring all other fields.
fn version_of(text: &str) -> Option<u64> {
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    options().from_str::<Head>(text).ok().map(|head| head.version)
}

/// The text of each field of the struct in `text`, by its name.
pub(crate) fn fields_in(text: &str) -> BTreeMap<String, String> {
    #[derive(Deserialize)]
    #[serde(field_identifier)]
    enum Name {
        Any(String),
    }

    struct Fields;

    impl<'de> Visitor<'de> for Fields {
        type Value = BTreeMap<String, String>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("a struct")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut fields = BTreeMap::new();
            while let Some((Name::Any(name), value)) = map.next_entry::<_, Box<RawValue>>()? {
                fields.insert(name, value.trim().get_ron().to_owned());
            }
            Ok(fields)
        }
    }

    let fields =
        |mut reader: ron::Deserializer| reader.deserialize_struct("Settings", &[], Fields).ok();
    ron::Deserializer::from_str(text).ok().and_then(fields).unwrap_or_default()
}

pub(crate) fn to_text(value: &impl Versioned) -> io::Result<String> {
    let layout = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
    let mut text = options().to_string_pretty(value, layout).map_err(io::Error::other)? + "\n";
    for (name, value) in value.unknown_fields().into_iter().flatten() {
        text.insert_str(text.len() - ")\n".len(), &format!("    {name}: {value},\n"));
    }
    if text.len() > MAX_BYTES {
        Err(io::Error::other("it would be over the limit of 64 MiB"))
    } else {
        Ok(text)
    }
}
