//! Where spots would lie if the distances between them were their numbers of moves.
//!
//! It is stress majorisation, with the route held on a straight line. A height counts away from that
//! line, on whichever side the spot belongs.

use super::spots::{Spots, neighbours_of, spread};
use crate::shapes::Point;

const ROUNDS: usize = 40;
/// Of a long route, only so many positions pull at the rest.
const MOST_ANCHORS: usize = 100;

pub(super) fn places(spots: &Spots) -> Vec<Point> {
    let neighbours = neighbours_of(spots.rooms.len(), spots.links.keys().copied());
    let mut nearest =
        Vec::from_iter((0..spots.rooms.len()).map(|it| (it < spots.fixed).then_some((it, 0_u32))));
    spread(&mut nearest, &neighbours, |_, _| true, |(anchor, moves)| (anchor, moves + 1));
    let nearest = Vec::from_iter(nearest.into_iter().map(Option::unwrap_or_default));
    let first_guess = |(spot, &(anchor, moves)): (usize, &(usize, u32))| {
        // Steps of the golden ratio part those that would start in one place.
        let aside = if moves == 0 { 0.0 } else { (spot as f32 * 0.618_034).fract() - 0.5 };
        let along = if spots.fixed == 1 { moves as f32 } else { anchor as f32 };
        [along + aside, moves as f32]
    };
    let mut places = Vec::from_iter(nearest.iter().enumerate().map(first_guess));
    let pulls = Vec::from_iter(spots.free().map(|spot| pulls_on(spot, spots, &neighbours)));
    for _ in 0..ROUNDS {
        for (spot, pulls) in spots.free().zip(&pulls) {
            let ([x, y], mut sum, mut weights) = (places[spot], [0.0; 2], f32::EPSILON);
            for &(other, moves) in pulls {
                let [other_x, other_y] = places[other];
                let (across, up) = (x - other_x, y - other_y);
                let (stretch, weight) =
                    (moves / (across * across + up * up).sqrt().max(0.01), (moves * moves).recip());
                sum = [
                    sum[0] + weight * (other_x + across * stretch),
                    sum[1] + weight * (other_y + up * stretch),
                ];
                weights += weight;
            }
            // Without a floor, all that joins far parts of the route would lie flat along it.
            let least = 0.3 + 0.4 * nearest[spot].1 as f32;
            places[spot] = [sum[0] / weights, (sum[1] / weights).max(least)];
        }
    }
    places
}

/// The spots that pull on `spot`, each with its distance in moves: the route's, and the others on its side.
fn pulls_on(spot: usize, spots: &Spots, neighbours: &[Vec<usize>]) -> Vec<(usize, f32)> {
    let mut moves = vec![None; spots.rooms.len()];
    moves[spot] = Some(0_u32);
    spread(&mut moves, neighbours, |_, _| true, |moves| moves + 1);
    let anchors = (0..spots.fixed).step_by(spots.fixed.div_ceil(MOST_ANCHORS));
    let alike = spots.free().filter(|&it| it != spot && spots.is_lost[it] == spots.is_lost[spot]);
    anchors.chain(alike).filter_map(|other| Some((other, moves[other]? as f32))).collect()
}
