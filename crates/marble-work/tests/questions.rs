//! Questions as a worker gets them: as text.

use std::sync::Mutex;

use marble_core::{Answer, Board, Control, GaveUp, Level, Replay, Request, Tile, parse_moves};
use marble_work::*;

fn through_text<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    ron::from_str(&ron::to_string(value).unwrap()).unwrap()
}

/// Sorted, since some come from several cores.
fn replies(question: AnyQuestion, carry: fn(&AnyReply) -> AnyReply) -> Vec<String> {
    let replies = Mutex::new(Vec::new());
    answer(question, &Control::default(), &|it| {
        replies.lock().unwrap().push(format!("{:?}", carry(&it)))
    });
    let mut replies = replies.into_inner().unwrap();
    replies.sort();
    replies
}

#[test]
fn every_question_and_reply_means_the_same_after_a_journey_as_text() {
    let board = Board::from_rows(&["R..%.", "#B.#.", "....O"]).unwrap();
    let (grid, boards) = (board.grid().clone(), vec![board.clone()]);
    let replay = Replay::new(Level::new(board.clone()), &parse_moves("RL").unwrap()).unwrap();
    let terms = Terms { move_limit: None, idea: vec!["red breaks glass".parse().unwrap()] };
    let level = terms.level(board.clone()).unwrap();
    let position = board.tilts(board.start(), replay.moves()).last().unwrap().position;
    assert_eq!(position.spent().len(), 1);
    let route = ask_once(Solve::start_of(&board), &Control::default()).route().unwrap().to_vec();
    let picture = Draw { export: Default::default(), subject: Subject::Replay(replay.clone()) };
    let questions: [AnyQuestion; _] = [
        Solve { board: board.clone(), position, urgency: Urgency::Background }.into(),
        SolveInOrder { levels: vec![level.clone()] }.into(),
        SolveMany { boards: boards.clone() }.into(),
        RateMany { boards }.into(),
        LastWinnable { game: replay.clone() }.into(),
        WhyDead { game: replay.clone() }.into(),
        FindPlan { game: replay.clone() }.into(),
        MarkMove {
            board: board.clone(),
            position: board.start().clone(),
            moves_left: 9,
            direction: route[0],
        }
        .into(),
        FindKeyEvent {
            position: board.start().clone(),
            level: level.clone(),
            route,
            moves_left: 99,
            told: None,
        }
        .into(),
        Judge { attempts: vec![replay.clone()] }.into(),
        Review { replay, insists: false }.into(),
        Examine { level: level.clone() }.into(),
        JudgeIdea { level: level.clone() }.into(),
        DrawMaze {
            level: level.clone(),
            games: Vec::new(),
            place: String::new(),
            size: [60.0, 44.0],
            scale: 1.0,
        }
        .into(),
        WhatIf { grid: grid.clone(), brush: Tile::Wall, terms: terms.clone() }.into(),
        Assist { kind: AssistKind::HardestStart, level }.into(),
        Suggest { wanted: BoardsWanted::Harder, grid, terms, seed: 1 }.into(),
        Generate { tries: vec![(Request::new(6, 6, 4..=5), 1)] }.into(),
        DailyBoards { days: vec![marble_core::Day::Classic(20261225)] }.into(),
        picture.clone().into(),
        Weigh { picture }.into(),
    ];
    for question in questions {
        let direct = replies(question.clone(), AnyReply::clone);
        assert!(!direct.is_empty(), "{question:?}");
        assert_eq!(replies(through_text(&question), through_text), direct);
    }
}

#[test]
fn work_reports_how_far_it_is_and_stops_when_cancelled() {
    let (board, control) = (Board::from_rows(&["R.~", "#.O"]).unwrap(), Control::default());
    let replay = Replay::new(Level::new(board.clone()), &parse_moves("RD").unwrap()).unwrap();
    let picture = Draw { export: Default::default(), subject: Subject::Replay(replay) };
    assert!(ask_once(picture.clone(), &control).is_ok());
    assert_eq!(control.percent(), 50);
    control.cancel();
    assert_eq!(ask_once(picture, &control), Err("it was cancelled".to_owned()));
    let generated = ask_once(Generate { tries: vec![(Request::new(9, 9, 9..=9), 1)] }, &control);
    assert_eq!(generated, Err(marble_core::GenerateError::Cancelled));
    assert_eq!(ask_once(Solve::start_of(&board), &control), Answer::GaveUp(GaveUp::Cancelled));
}
