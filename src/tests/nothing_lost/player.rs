//! Each step, taken through the same calls as the screens make.

use marble_core::{Board, Control, Direction, Document, Grid, Level, Pack, Replay};
use marble_store::{Change, DataFolder, FileName, Mode, Settings, StoreError};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::files::Files;
use super::flaky::Flaky;
use super::ledger::{Ledger, Stored, boards_of};
use super::run::{Running, Step, boards_in};
use crate::model::documents::*;
use crate::model::documents::{
    Content, Home, Keep, NotSaved, OpenDocument, OpenLevel, OpenPack, PackSketch, Resumed, Sketch,
    Target, resume,
};
use crate::model::installing::{IncomingPack, Installed};
use crate::model::library;
use crate::model::save_queue::SaveQueue;
use crate::model::trashing::Trash;

const EXPORT: &str = "/elsewhere/all.zip";

/// What is not part of any copy.
pub struct Player {
    random: ChaCha8Rng,
    pub ledger: Ledger,
    levels_made: u32,
    pub wins: Vec<Level>,
    pub settings: Settings,
}

/// Runs `$work` on the document that is in front.
macro_rules! in_front {
    ($copy:ident, $it:ident => $work:expr) => {
        match (&mut $copy.level, &mut $copy.pack) {
            (Some($it), _) => Some($work),
            (None, Some($it)) => Some($work),
            (None, None) => None,
        }
    };
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self {
            random: ChaCha8Rng::seed_from_u64(seed),
            ledger: Ledger::default(),
            levels_made: 0,
            wins: Vec::new(),
            settings: Settings::default(),
        }
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    pub fn any<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// Each has a board of its own, which one tilt wins.
    fn level(&mut self) -> Level {
        self.levels_made += 1;
        let row = format!("RO{:08b}", self.levels_made).replace('0', ".").replace('1', "#");
        let name = ["", "a", "b"][self.below(3)];
        Level::new(Board::from_rows(&[row]).unwrap()).with_name(name).unwrap()
    }

    fn painted(&mut self, over: Option<&Grid>) -> Level {
        let level = self.level();
        self.ledger.made(level.board().grid().clone(), over);
        level
    }

    pub fn take(&mut self, step: Step, copy: &mut Running, files: &Files) -> Result<(), String> {
        let data = &Trash::Use.applied_to(copy.queue.data());
        let own = self.any(data.own_levels()).map(|it| (it.0, it.1.unwrap()));
        let toss = self.below(2) == 0;
        match (step, own) {
            (Step::New | Step::Open, _) if copy.pack.is_some() && toss => {
                self.leave_level(copy);
                let pack = copy.pack.as_ref().unwrap();
                copy.level =
                    Some(pack.open_level(self.below(pack.levels.len() + 1), Sketch::blank()));
            }
            (Step::New, _) => {
                self.leave(copy);
                match self.below(2) == 0 {
                    true => copy.level = Some(OpenLevel::new(Sketch::blank(), Home::Nowhere)),
                    false => {
                        copy.pack = Some(OpenPack::of_levels(vec![self.painted(None).into()], ""))
                    }
                }
            }
            (Step::Open, Some((file, document))) => {
                self.leave(copy);
                copy.level =
                    Sketch::of_document(&document).map(|it| OpenLevel::of_file(it, &file, data));
                copy.pack =
                    PackSketch::of_document(&document).map(|it| OpenPack::of_file(it, &file, data));
            }
            (Step::Edit, _) => match (&mut copy.level, &mut copy.pack) {
                (Some(level), _) => {
                    level.edit(|it| it.grid = self.painted(Some(&it.grid)).board().grid().clone())
                }
                (None, Some(pack)) => pack.insert(0, vec![self.painted(None).into()]),
                (None, None) => {}
            },
            (Step::Paste, _) if let Some(level) = &mut copy.level => {
                let pasted = self.level();
                if level.replace(Sketch::of(&pasted), &Trash::Use.applied_to(data)).is_ok() {
                    self.ledger.made(pasted.board().grid().clone(), None);
                }
            }
            (Step::Save, _) if copy.level.as_ref().is_some_and(OpenLevel::is_in_a_pack) => {
                let (level, pack) = (copy.level.as_mut().unwrap(), copy.pack.as_mut().unwrap());
                pack.check_its_file(copy.queue.data());
                match level.put_in(pack, &copy.queue) {
                    Ok(()) => {
                        self.save(pack, Target::Home, &copy.queue);
                        let news = level.look_at_pack(pack);
                        self.hear(level, news, data);
                    }
                    Err(NotSaved::Conflict(theirs)) => {
                        self.hear(level, News::Conflict(theirs), data)
                    }
                    Err(_) => {}
                }
            }
            (Step::Save, _) => _ = in_front!(copy, it => self.save(it, Target::Home, &copy.queue)),
            (Step::SaveAs, Some((file, _))) => {
                _ = in_front!(copy, it => self.save(it, Target::As(file), &copy.queue))
            }
            (Step::Discard, _)
                if in_front!(copy, it => it.is_unsaved() && it.discard(&copy.queue, Trash::Use).is_ok())
                    != Some(true) => {}
            (Step::Leave | Step::Discard, _) if copy.level.is_some() => self.leave_level(copy),
            (Step::Leave | Step::Discard, _) => self.leave(copy),
            (Step::Resume | Step::DiscardADraft, _) => {
                self.leave(copy);
                match self.any(copy.queue.drafts()) {
                    Some((id, _)) if step == Step::DiscardADraft => {
                        _ = copy.queue.discard_draft(id, Trash::Use)
                    }
                    Some((id, _)) => {
                        Resumed { pack: copy.pack, level: copy.level, warning: _ } =
                            resume(id, &copy.queue).unwrap();
                        self.look(copy);
                    }
                    None => {}
                }
            }
            (Step::RemoveFromThePack, _) if copy.level.is_none() => {
                _ = copy.pack.as_mut().map(|it| it.remove(usize::from(toss), data))
            }
            (Step::Look, _) => self.look(copy),
            (Step::Rename, Some((file, _))) => {
                _ = library::rename(&file, if toss { "a" } else { "c" }, data)
            }
            (Step::Duplicate, Some((file, document))) => {
                let copied =
                    library::duplicate(&file, "My pack", data).map(|it| data.read_document(&it));
                if let (Document::Pack(old), Ok(Ok((Document::Pack(new), _)))) = (document, copied)
                    && new.id() == old.id()
                {
                    return Err("a duplicate is the same pack".to_owned());
                }
            }
            (Step::Delete, Some((file, document))) => {
                let thrown = data.throw_away(&file);
                if matches!(thrown, Err(StoreError::Trash(_))) && toss {
                    self.ledger.given_up(|it| boards_of(&document).contains(it));
                    _ = Trash::Skip.applied_to(data).throw_away(&file);
                }
            }
            (Step::Restore, _) => {
                _ = self.any(data.trash()).map(|it| {
                    data.restore(&it.file, |progress| copy.queue.merge_progress(progress))
                })
            }
            (Step::EmptyTheTrash, _) if toss => {
                let stored = Stored::of(files);
                self.ledger.given_up(|it| stored.in_trash.contains(it));
                self.wins.retain(|it| stored.trashed_progress.shortest_win(it).is_none());
                _ = data.empty_trash();
            }
            (Step::InstallAStranger, _) => {
                let id = if toss { format!("id {}", self.levels_made) } else { String::new() };
                let pack = Pack::new(vec![self.level()])
                    .and_then(|it| it.with_name("My pack")?.with_id(&id));
                let incoming = IncomingPack { pack: pack.unwrap(), file: None };
                if !matches!(incoming.find_installed(data), Installed::Nothing) {
                    return Err("a stranger's pack would replace another".to_owned());
                }
                _ = incoming.add(data);
            }
            (Step::InstallAnEdition, Some((_, Document::Pack(old)))) => {
                let pack = Pack::new(vec![old.levels()[0].clone(), self.level()])
                    .and_then(|it| it.with_name(old.name())?.with_id(old.id()));
                let incoming = IncomingPack {
                    pack: pack.unwrap().with_revision(Some(self.levels_made)),
                    file: None,
                };
                _ = match incoming.find_installed(data) {
                    Installed::AnEdition(file, _) if toss => {
                        incoming.replace(&file, data).map(drop)
                    }
                    _ => incoming.as_another_pack().add(data).map(drop),
                };
            }
            (Step::Win, _) => {
                let level = self.level();
                copy.queue.put_change(
                    Change::won(&Replay::new(level.clone(), &[Direction::Right]).unwrap(), false)
                        .unwrap(),
                );
                copy.unwritten_wins.push(level);
            }
            (Step::StartAfresh, _) => _ = copy.queue.start_afresh(),
            (Step::Set, _) if !copy.storage.condition().is_full => self.set(copy, toss),
            (Step::ChangeOutside, Some((file, old))) => {
                let text = match &old {
                    Document::Pack(pack) => {
                        Pack::new([&[self.level()], &pack.levels()[usize::from(toss)..]].concat())
                            .and_then(|it| it.with_id(pack.id())?.to_ron())
                            .unwrap()
                    }
                    _ => self.level().to_ron(),
                };
                self.ledger.given_up(|it| boards_of(&old).contains(it));
                DataFolder::new(Flaky { files: files.clone(), ..Flaky::default() })
                    .write(&file, Mode::Replace, text.as_bytes())
                    .unwrap();
            }
            (Step::DeleteOutside, Some((file, old))) if toss => {
                self.ledger.given_up(|it| boards_of(&old).contains(it));
                files.remove(&file).unwrap();
            }
            (Step::DeleteOutside, _) => files.remove(&FileName::new("progress.ron")).unwrap(),
            (Step::FillTheDisk, _) => copy.storage.condition().is_full ^= true,
            (Step::FillTheTrash, _) => copy.storage.condition().is_trash_full ^= true,
            (Step::Export, _) => self.export(copy)?,
            (Step::Import, _) => self.import(copy)?,
            _ => {}
        }
        Ok(())
    }

    /// Both only ever go up, so a lower one has been undone.
    fn set(&mut self, copy: &mut Running, is_music: bool) {
        let before = copy.settings.clone();
        self.levels_made += 1;
        let set = |it: &mut Settings| {
            *if is_music { &mut it.music_volume } else { &mut it.volume } = 100 + self.levels_made
        };
        set(&mut copy.settings);
        copy.queue.put_settings(before, copy.settings.clone());
        if copy.queue.write().is_empty() {
            set(&mut self.settings);
        }
    }

    /// It is cancelled at some point of the work, or else not at all.
    fn control(&mut self, copy: &Running) -> Control {
        let control = Control::default();
        copy.storage.condition().cancels = Some((1 + self.below(24), control.clone()));
        control
    }

    fn export(&mut self, copy: &Running) -> Result<(), String> {
        let (data, file) = (copy.queue.data(), FileName::new(EXPORT));
        let (before, control) = (data.read_bytes(&file), self.control(copy));
        let written = copy.queue.export_all(Default::default(), (&file, Trash::Use), &control);
        match (written.is_ok(), control.is_cancelled()) {
            (true, true) => Err("a cancelled export was written".to_owned()),
            (false, _) if data.read_bytes(&file) != before => {
                Err("a failed export changed its file".to_owned())
            }
            _ => Ok(()),
        }
    }

    fn import(&mut self, copy: &Running) -> Result<(), String> {
        let data = copy.queue.data();
        let Ok(import) = data.read_export(&FileName::new(EXPORT)) else { return Ok(()) };
        let count = || data.own_levels().len() + data.drafts().len();
        let (before, imported) = (count(), data.import_files(&import, &self.control(copy)));
        let is_true = count() == before + imported.files;
        if is_true { Ok(()) } else { Err("an import miscounts what it added".to_owned()) }
    }

    fn look(&mut self, copy: &mut Running) {
        let data = copy.queue.data();
        match (&mut copy.level, &mut copy.pack) {
            (Some(level), Some(pack)) => {
                pack.check_its_file(data);
                let news = level.look_at_pack(pack);
                self.hear(level, news, data);
            }
            _ => {
                _ = in_front!(copy, it => { let news = it.check_its_file(data); self.hear(it, news, data) })
            }
        }
    }

    fn hear<C: Content>(
        &mut self,
        document: &mut OpenDocument<C>,
        news: News<C>,
        data: &DataFolder,
    ) {
        let News::Conflict(theirs) = news else { return };

        // The question can also be closed unanswered.
        if let Some(&keep) = [Keep::Both, Keep::Mine, Keep::Theirs].get(self.below(4)) {
            _ = document.resolve(theirs, keep, &Trash::Use.applied_to(data));
        }
    }

    fn save<C: Content>(
        &mut self,
        document: &mut OpenDocument<C>,
        target: Target,
        queue: &SaveQueue,
    ) {
        match document.save(target.clone(), Trash::Use, queue) {
            Err(NotSaved::AuthorInDoubt) => {
                document.settle_author(self.below(2) == 0);
                self.save(document, target, queue);
            }
            Ok(_) => self.ledger.called_safe(boards_in(document)),
            Err(NotSaved::Conflict(theirs)) => {
                self.hear(document, News::Conflict(theirs), queue.data())
            }
            Err(NotSaved::InTheWay(_, file)) => {
                let target = if self.below(2) == 0 { Target::Levels } else { Target::Over(file) };
                self.save(document, target, queue);
            }
            Err(NotSaved::Incomplete(_) | NotSaved::Failed(_)) => self.secure(document, queue),
        }
    }

    fn secure<C: Content>(&mut self, document: &mut OpenDocument<C>, queue: &SaveQueue) {
        if queue.secure(document.queue_draft(queue)) && document.is_unsaved() {
            self.ledger.called_safe(boards_in(document));
        }
    }

    fn leave_level(&mut self, copy: &mut Running) {
        copy.level.take().iter_mut().for_each(|it| self.secure(it, &copy.queue));
    }

    fn leave(&mut self, copy: &mut Running) {
        self.leave_level(copy);
        copy.pack.take().iter_mut().for_each(|it| self.secure(it, &copy.queue));
    }
}
