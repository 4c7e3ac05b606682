//! Searching, sorting and paging a list of files.

use std::cmp::Reverse;
use std::time::SystemTime;

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;
use marble_store::{DataFolder, FileName};

use super::gallery::{self, Page};
use crate::input::Action;
use crate::locale::{Words, clipped, say};
use crate::model::screens::ScreenState;
use crate::ui::interface::{Element, Focus};
use crate::ui::prompt::ask_for_text;
use crate::ui::question::{self, Choice};
use crate::ui::theme::*;

/// A screen that shows a [`Listing`].
pub trait Lists: ScreenState {
    fn listing(&mut self) -> &mut Listing;
}

/// What a file is found and sorted by.
#[derive(Clone)]
pub struct SearchKeys {
    name: String,
    /// The text to search, in lower case.
    words: String,
    pub changed: Option<SystemTime>,
    /// The number of cells, or of moves.
    size: usize,
}

impl SearchKeys {
    pub fn new<'a>(
        name: &str,
        more_words: impl IntoIterator<Item = &'a str>,
        file: Option<(&FileName, &DataFolder)>,
        size: usize,
    ) -> Self {
        let file_name = file.map(|(file, _)| file.last_part()).unwrap_or_default();
        let more: Vec<&str> = more_words.into_iter().collect();
        Self {
            name: name.to_lowercase(),
            words: format!("{name} {file_name} {}", more.join(" ")).to_lowercase(),
            changed: file.and_then(|(file, data)| data.facts(file)?.changed),
            size,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SortOrder {
    #[default]
    File,
    Name,
    Newest,
    Oldest,
    Smallest,
    Shortest,
}

impl SortOrder {
    fn words(self) -> Words {
        match self {
            Self::File => say!("order-file"),
            Self::Name => say!("order-name"),
            Self::Newest => say!("order-newest"),
            Self::Oldest => say!("order-oldest"),
            Self::Smallest => say!("order-smallest"),
            Self::Shortest => say!("order-shortest"),
        }
    }
}

#[derive(Default)]
pub struct Listing {
    search_keys: Vec<SearchKeys>,
    orders: &'static [SortOrder],
    order: SortOrder,
    query: String,
    /// For each card, which file it is.
    shown: Vec<usize>,
    /// The card that takes the focus, and decides the page.
    pub chosen: usize,
}

impl Listing {
    /// It begins in the first of `orders`.
    pub fn new(orders: &'static [SortOrder]) -> Self {
        Self { orders, order: orders[0], ..default() }
    }

    pub fn fill(&mut self, search_keys: Vec<SearchKeys>) {
        self.search_keys = search_keys;
        self.arrange();
    }

    pub fn file_of(&self, card: usize) -> Option<usize> {
        self.shown.get(card).copied()
    }

    pub fn page(&self) -> Page {
        Page::new(self.chosen, self.shown.len())
    }

    fn arrange(&mut self) {
        let (search_keys, query) = (&self.search_keys, self.query.to_lowercase());
        let matches = |&file: &usize| {
            query.split_whitespace().all(|word| search_keys[file].words.contains(word))
        };
        self.shown = (0..search_keys.len()).filter(matches).collect();
        match self.order {
            SortOrder::File => {}
            SortOrder::Name => self.shown.sort_by(|&one, &other| {
                natord::compare(&search_keys[one].name, &search_keys[other].name)
            }),
            // What has no file yet is the newest of all.
            SortOrder::Newest => {
                self.shown.sort_by_key(|&file| search_keys[file].changed.map(Reverse))
            }
            SortOrder::Oldest => {
                self.shown.sort_by_key(|&file| Reverse(search_keys[file].changed.map(Reverse)))
            }
            SortOrder::Smallest | SortOrder::Shortest => {
                self.shown.sort_by_key(|&file| search_keys[file].size)
            }
        }
        self.chosen = self.chosen.min(self.shown.len().saturating_sub(1));
    }

    fn change(&mut self, focus: &mut Focus, change: impl FnOnce(&mut Self)) {
        change(self);
        self.chosen = 0;
        self.arrange();
        focus.forget();
    }

    /// Ends the search, and returns whether there was one.
    pub fn end_search(&mut self, focus: &mut Focus) -> bool {
        let was_searching = !self.query.is_empty();
        if was_searching {
            self.change(focus, |it| it.query.clear());
        }
        was_searching
    }

    /// In place of the cards, when the search leaves none.
    pub fn nothing_found(&self) -> Element {
        gallery::nothing_yet(Icon::Search, say!("nothing-found", query = clipped(&self.query, 60)))
    }

    /// The search, sort and paging controls for the header.
    pub fn controls<S: Lists>(&self) -> Element {
        if self.search_keys.is_empty() {
            return row(0.0);
        }
        let words = match self.query.as_str() {
            "" => say!("search"),
            query => say!("title-with-name", name = clipped(query, 14)).known_as(&say!("search")),
        };
        row(space::SMALL).children([
            small_button(Icon::Search, words, !self.query.is_empty()).on_press(search::<S>),
            small_button(Icon::ArrowDownUp, self.order.words().known_as(&say!("sort")), false)
                .on_press(offer_orders::<S>),
            self.page().turner(|In(card), mut screen: ResMut<S>| screen.listing().chosen = card),
        ])
    }
}

/// The keys for searching and paging.
pub fn act<S: Lists>(
    mut actions: MessageReader<Action>,
    mut screen: ResMut<S>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        if action == Action::Find {
            commands.run_system_cached(search::<S>);
        } else if let Some(card) = screen.listing().page().turned_by(action, &mut focus) {
            screen.listing().chosen = card;
        }
    }
}

fn search<S: Lists>(mut screen: ResMut<S>, mut commands: Commands) {
    let set = |In(query): In<String>, mut screen: ResMut<S>, mut focus: ResMut<Focus>| {
        screen.listing().change(&mut focus, |it| it.query = query)
    };
    ask_for_text(&mut commands, say!("search"), &screen.listing().query, MAX_NAME_CHARS, set);
}

fn offer_orders<S: Lists>(mut screen: ResMut<S>, mut commands: Commands) {
    let listing = &*screen.listing();
    let choice = |&order: &SortOrder| {
        let symbol = if order == listing.order { Icon::Check } else { Icon::ArrowDownUp };
        Choice::new(
            symbol,
            order.words(),
            move |mut screen: ResMut<S>, mut focus: ResMut<Focus>| {
                screen.listing().change(&mut focus, |it| it.order = order)
            },
        )
    };
    let about = say!("files-listed", count = listing.shown.len());
    question::ask(&mut commands, say!("sort"), about, listing.orders.iter().map(choice));
}
