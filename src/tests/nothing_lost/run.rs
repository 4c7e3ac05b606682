//! The steps of one run, taken as the screens take them.

use marble_core::{Board, Direction, Document, Grid, Level, Pack, Replay};
use marble_store::{Change, DataFolder, FileName, Mode, ProgressKeeper, Settings};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use strum::IntoEnumIterator;

use super::files::Files;
use super::flaky::{Fault, Flaky};
use super::ledger::{Boards, Ledger, Stored, boards_of, boards_of_draft};
use crate::model::documents::*;
use crate::model::installing::{IncomingPack, Installed};
use crate::model::library;
use crate::model::packs::installed;
use crate::model::save_queue::SaveQueue;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum Step {
    New,
    Open,
    Edit,
    Save,
    SaveAs,
    Leave,
    Discard,
    Resume,
    DiscardADraft,
    RemoveFromThePack,
    Look,
    Rename,
    Duplicate,
    Delete,
    Restore,
    EmptyTheTrash,
    InstallAStranger,
    InstallAnEdition,
    Win,
    StartAfresh,
    Set,
    ChangeOutside,
    DeleteOutside,
    FillTheDisk,
    Quit,
    Kill,
}

/// One running copy of the game.
struct Running {
    storage: Flaky,
    queue: SaveQueue,
    pack: Option<OpenPack>,
    level: Option<OpenLevel>,
    settings: Settings,
    unwritten_wins: Vec<Level>,
}

impl Running {
    fn start(files: &Files, fault: Option<Fault>) -> Self {
        let storage = Flaky { files: files.clone(), fault, ..Flaky::default() };
        let data = DataFolder::new(storage.clone());
        let settings = data.load_settings().0;
        let queue = SaveQueue::new(data.clone(), ProgressKeeper::open(data).0);
        Self { storage, queue, pack: None, level: None, settings, unwritten_wins: Vec::new() }
    }

    fn boards(&self) -> Boards {
        let unwritten =
            self.queue.unwritten_drafts().into_iter().flat_map(|it| boards_of_draft(&it.1));
        let of_pack = self.pack.iter().flat_map(boards_in);
        unwritten.chain(of_pack).chain(self.level.iter().flat_map(boards_in)).collect()
    }

    fn draft_ids(&self) -> impl Iterator<Item = u64> {
        self.pack.iter().map(OpenPack::draft_id).chain(self.level.iter().map(OpenLevel::draft_id))
    }
}

fn boards_in<C: Content>(document: &OpenDocument<C>) -> Boards {
    boards_of_draft(&C::to_draft(document))
}

/// What is not part of any copy.
struct Player {
    random: ChaCha8Rng,
    fault: Option<Fault>,
    ledger: Ledger,
    levels_made: u32,
    wins: Vec<Level>,
    settings: Settings,
}

pub struct Run {
    files: Files,
    copies: [Running; 2],
    player: Player,
    pub steps: Vec<(usize, Step)>,
}

impl Run {
    pub fn new(seed: u64, fault: Option<Fault>) -> Self {
        let files = Files::of_kind(seed % 2 == 1);
        let player = Player {
            random: ChaCha8Rng::seed_from_u64(seed),
            fault,
            ledger: Ledger::default(),
            levels_made: 0,
            wins: Vec::new(),
            settings: Settings::default(),
        };
        Self {
            copies: [(); 2].map(|()| Running::start(&files, fault)),
            files,
            player,
            steps: Vec::new(),
        }
    }

    pub fn step(&mut self) -> Result<(), String> {
        let Self { files, copies, player, steps } = self;
        let usual = [
            Step::Edit,
            Step::Edit,
            Step::Edit,
            Step::Save,
            Step::Save,
            Step::Open,
            Step::Open,
            Step::Resume,
            Step::Resume,
            Step::New,
        ];
        let step = player.any(Step::iter().chain(usual)).unwrap();
        let which = usize::from(player.below(3) == 0);
        steps.push((which, step));
        let copy = &mut copies[which];
        copy.storage.condition().changes_until_a_kill =
            (player.below(10) == 0).then(|| player.below(4));
        player.take(step, copy, files)?;

        copy.pack.iter_mut().for_each(|it| it.keep_draft(&copy.queue));
        copy.level.iter_mut().for_each(|it| it.keep_draft(&copy.queue));
        if step == Step::Quit || player.below(4) > 0 {
            copy.queue.write();
        }
        if copy.queue.unwritten_wins() == 0 {
            player.wins.append(&mut copy.unwritten_wins);
        }
        let would_ask = copy.queue.unwritten_drafts().len() + copy.queue.unwritten_wins() > 0;
        let quits =
            step == Step::Quit && (!would_ask || player.fault == Some(Fault::ClosingNeverAsks));
        if quits {
            copy.queue.finish();
        }
        let is_killed = step == Step::Kill || copy.storage.condition().is_killed;
        if quits || is_killed {
            // The old one must let go of its drafts first.
            *copy = Running::start(&Files::default(), None);
            *copy = Running::start(files, player.fault);
        }

        let mut stored = Stored::of(files);
        player.ledger.check(
            &stored,
            &copies.iter().flat_map(Running::boards).collect(),
            is_killed,
        )?;
        stored.progress.merge(&stored.trashed_progress);
        let settings =
            DataFolder::new(Flaky { files: files.clone(), ..Flaky::default() }).load_settings().0;
        let is_lost = [
            (
                "a win is lost",
                player.wins.iter().any(|it| stored.progress.shortest_win(it).is_none()),
            ),
            (
                "a setting is undone",
                settings.volume < player.settings.volume
                    || settings.music_volume < player.settings.music_volume,
            ),
            (
                "a draft is open twice",
                copies[0].draft_ids().any(|id| copies[1].draft_ids().any(|it| it == id)),
            ),
        ];
        is_lost.iter().find(|it| it.1).map_or(Ok(()), |it| Err(it.0.to_owned()))
    }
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
    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    fn any<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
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

    fn take(&mut self, step: Step, copy: &mut Running, files: &Files) -> Result<(), String> {
        let data = &copy.queue.data().clone();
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
                    false => copy.pack = Some(OpenPack::of_levels(vec![self.painted(None)], "")),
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
                (None, Some(pack)) => pack.edit(|it| it.levels.insert(0, self.painted(None))),
                (None, None) => {}
            },
            (Step::Save, _) if copy.level.as_ref().is_some_and(OpenLevel::is_in_a_pack) => {
                let (level, pack) = (copy.level.as_mut().unwrap(), copy.pack.as_mut().unwrap());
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
                if in_front!(copy, it => it.is_unsaved() && it.discard(&copy.queue).is_ok())
                    != Some(true) => {}
            (Step::Leave | Step::Discard, _) if copy.level.is_some() => self.leave_level(copy),
            (Step::Leave | Step::Discard, _) => self.leave(copy),
            (Step::Resume | Step::DiscardADraft, _) => {
                self.leave(copy);
                match self.any(copy.queue.drafts()) {
                    Some((id, _)) if step == Step::DiscardADraft => {
                        _ = copy.queue.discard_draft(id)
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
            (Step::Delete, Some((file, _))) => _ = data.throw_away(&file),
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
                let is_taken_for_an_edition = match self.fault {
                    Some(Fault::PacksGoByName) => {
                        installed(data).any(|it| it.1.name() == "My pack")
                    }
                    _ => !matches!(incoming.find_installed(data), Installed::Nothing),
                };
                if is_taken_for_an_edition {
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
                    Installed::AnEdition(file, _) if toss => incoming.replace(&file, data),
                    _ => incoming.as_another_pack().add(data),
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
            _ => {}
        }
        Ok(())
    }

    /// Both only ever go up, so a lower one has been undone.
    fn set(&mut self, copy: &mut Running, is_music: bool) {
        let before = match self.fault {
            Some(Fault::SettingsAreSavedWhole) => copy.queue.data().load_settings().0,
            _ => copy.settings.clone(),
        };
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

    fn look(&mut self, copy: &mut Running) {
        let data = copy.queue.data();
        match (&mut copy.level, &mut copy.pack) {
            (Some(level), Some(pack)) => {
                pack.look_at_file(data);
                let news = level.look_at_pack(pack);
                self.hear(level, news, data);
            }
            _ => {
                _ = in_front!(copy, it => { let news = it.look_at_file(data); self.hear(it, news, data) })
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
        if self.fault == Some(Fault::TheFileWinsAConflict) {
            return document.edit(|it| *it = theirs);
        }
        // The question can also be closed unanswered.
        if let Some(&keep) = [Keep::Both, Keep::Mine, Keep::Theirs].get(self.below(4)) {
            _ = document.resolve(theirs, keep, data);
        }
    }

    fn save<C: Content>(
        &mut self,
        document: &mut OpenDocument<C>,
        target: Target,
        queue: &SaveQueue,
    ) {
        match document.save(target, queue) {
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
        if document.secure(queue) && document.is_unsaved() {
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
