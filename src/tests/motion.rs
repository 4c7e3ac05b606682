use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::bench::Bench;
use crate::scene::animation::Motions;
use crate::scene::board::{BoardMarble, Pose};

fn slowed(rows: &str) -> Bench {
    let mut game = Bench::open(&format!("(rows: {:?})", rows.split(' ').collect::<Vec<_>>()), &[]);
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(8)));
    game
}

/// In each frame, the marbles that are in plain sight.
fn film(game: &mut Bench, key: char) -> Vec<Vec<(Pose, Transform)>> {
    let mut marbles =
        game.app.world_mut().query_filtered::<(&Pose, &Transform), With<BoardMarble>>();
    let mut frames = Vec::new();
    game.send(&key.to_string());
    while !game.frames(1).get::<Motions>().are_over() {
        let seen = marbles
            .iter(game.app.world())
            .filter(|(pose, _)| pose.sunk < 0.75 && pose.faded < 0.99);
        frames.push(seen.map(|(&pose, &place)| (pose, place)).collect());
    }
    frames
}

#[test]
fn no_two_marbles_overlap_in_a_roll_an_undo_or_a_rewind() {
    for (rows, keys) in [
        ("RB...O", "Rzyr"),
        ("RRRRB..O", "Rz"),
        ("R.R..R.......R.O", "Rzyr"),
        ("BRS..C... ########O", "Rzyr"),
        ("BRS...~..#O", "RRRzzzyyr"),
        ("RBS.1#O #1..%.#", "RRLzzzyyyr"),
        ("RB. ... O#.", "RDLURrzr"),
    ] {
        let mut game = slowed(rows);
        for key in keys.chars() {
            for frame in film(&mut game, key) {
                for (index, (_, one)) in frame.iter().enumerate() {
                    for (_, other) in &frame[..index] {
                        let gap = one.translation.distance(other.translation)
                            - one.scale.x
                            - other.scale.x;
                        assert!(gap > -0.03, "{key} of {keys} on {rows}: {gap} in {frame:#?}");
                    }
                }
            }
        }
    }
}

#[test]
fn all_marbles_start_together_and_a_follower_slows_at_the_rim() {
    let mut game = slowed("RB...O");
    let start = game.all::<Pose, With<BoardMarble>>();
    let frames = film(&mut game, 'R');
    let rolled = |frame: &[(Pose, Transform)]| {
        [0, 1].map(|marble| frame[marble].0.at.x - start[marble].at.x)
    };
    let early = frames
        .iter()
        .filter(|frame| frame.len() == 2)
        .map(|frame| rolled(frame))
        .filter(|it| it[1] < 2.0);
    assert!(
        early.clone().count() > 8 && early.into_iter().all(|[red, blue]| (red - blue).abs() < 0.01)
    );
    let reds: Vec<f32> =
        frames.iter().filter_map(|frame| Some(frame.first()?.0.at.x - start[0].at.x)).collect();
    assert!(reds.iter().filter(|&&cells| (4.0..4.3).contains(&cells)).count() > 4, "{reds:?}");
}
