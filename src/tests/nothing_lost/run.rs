//! One run: two copies of the game, and what must hold after each step.

use marble_core::Level;
use marble_store::{DataFolder, ProgressKeeper, Settings};
use strum::IntoEnumIterator;

use super::files::Files;
use super::flaky::{Fault, Flaky};
use super::ledger::{Boards, Stored, boards_of_draft};
use super::player::Player;
use crate::model::documents::*;
use crate::model::save_queue::SaveQueue;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum Step {
    New,
    Open,
    Edit,
    Paste,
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
    FillTheTrash,
    Export,
    Import,
    Quit,
    Kill,
}

/// One running copy of the game.
pub struct Running {
    pub storage: Flaky,
    pub queue: SaveQueue,
    pub pack: Option<OpenPack>,
    pub level: Option<OpenLevel>,
    pub settings: Settings,
    pub unwritten_wins: Vec<Level>,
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

pub fn boards_in<C: Content>(document: &OpenDocument<C>) -> Boards {
    boards_of_draft(&C::to_draft(document))
}

pub struct Run {
    files: Files,
    copies: [Running; 2],
    player: Player,
    fault: Option<Fault>,
    pub steps: Vec<(usize, Step)>,
}

impl Run {
    pub fn new(seed: u64, fault: Option<Fault>) -> Self {
        let files = Files::of_kind(seed % 2 == 1);
        let player = Player::new(seed);
        Self {
            copies: [(); 2].map(|()| Running::start(&files, fault)),
            files,
            player,
            fault,
            steps: Vec::new(),
        }
    }

    pub fn step(&mut self) -> Result<(), String> {
        let Self { files, copies, player, fault, steps } = self;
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
        let is_trash_full = copy.storage.condition().is_trash_full;
        if is_trash_full || copy.storage.condition().is_full {
            let stored = Stored::of(files);
            player.ledger.given_up(|it| stored.only_in_versions.contains(it));
        }
        player.take(step, copy, files)?;

        copy.pack.iter_mut().for_each(|it| it.keep_draft(&copy.queue));
        copy.level.iter_mut().for_each(|it| it.keep_draft(&copy.queue));
        if player.below(4) > 0 {
            copy.queue.write();
        }
        // A player who is asked stays.
        let quits = step == Step::Quit && copy.queue.prepare_to_quit().is_ok();
        if copy.queue.unwritten().is_none_or(|it| it.wins == 0) || quits {
            player.wins.append(&mut copy.unwritten_wins);
        }
        if quits {
            copy.queue.finish();
        }
        let is_killed = step == Step::Kill || copy.storage.condition().is_killed;
        if quits || is_killed {
            // The old one must let go of its drafts first.
            *copy = Running::start(&Files::default(), None);
            *copy = Running::start(files, *fault);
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
