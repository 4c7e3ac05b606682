//! Every search but the generator's runs through here, and waits for its share of the cores and the memory.
//!
//! The queue is one for the process, as the memory is.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use marble_core::{Answer, Board, Control, GaveUp, Position, Solver};
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::turns::{FULL_SHARE, Queue, Share, Turn, Urgency};

static CORES: LazyLock<usize> = LazyLock::new(rayon::current_num_threads);
static QUEUE: LazyLock<Mutex<Queue>> = LazyLock::new(|| Mutex::new(Queue::new(*CORES)));
static QUEUE_CHANGED: Condvar = Condvar::new();
/// A cache of the positions that ran out of memory with a full share, as hashes of board and position.
static GIVEN_UP: LazyLock<Mutex<HashSet<u64>>> = LazyLock::new(Mutex::default);

static MOST_BYTES: AtomicUsize = AtomicUsize::new(FULL_SHARE);

/// Caps the memory of each search, for a machine that turns out to have less than a full share.
pub fn limit_searches_to(bytes: usize) {
    MOST_BYTES.store(bytes, Ordering::Relaxed);
}

pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Leaves the queue however the search ends.
struct HeldTurn(Turn);

impl Drop for HeldTurn {
    fn drop(&mut self) {
        if self.0.share != Share::Quick {
            give_freed_memory_back();
        }
        locked(&QUEUE).leave(self.0);
        QUEUE_CHANGED.notify_all();
    }
}

/// Returns freed memory to the system. glibc keeps what each thread frees, which adds up over many searches.
#[allow(unsafe_code, reason = "a C function that takes no pointer")]
fn give_freed_memory_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it may be called at any time, from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Waits in the queue, then runs `work`. Cancelled work skips the wait, since its solver stops
/// at the first step.
fn in_turn<T>(
    urgency: Urgency,
    share: Share,
    control: &Control,
    work: impl FnOnce(&mut Solver) -> T,
) -> T {
    let mut queue = locked(&QUEUE);
    let place = HeldTurn(queue.join(urgency, share));
    while !control.is_cancelled() && !queue.start(place.0) {
        let woken = QUEUE_CHANGED.wait_timeout(queue, Duration::from_millis(20));
        queue = woken.unwrap_or_else(PoisonError::into_inner).0;
    }
    let bytes = queue.bytes_of(share).min(MOST_BYTES.load(Ordering::Relaxed));
    drop(queue);
    let mut solver = Solver::new().with_memory(bytes).with_control(control.clone());
    work(&mut solver)
}

/// Gives `work` a solver with the full share. It must not search through this module itself.
pub(crate) fn with_solver<T>(
    urgency: Urgency,
    control: &Control,
    work: impl FnOnce(&mut Solver) -> T,
) -> T {
    in_turn(urgency, Share::Part(FULL_SHARE), control, work)
}

/// Tries `work` with a quick share, and only then with a full one.
pub(crate) fn with_least_memory<T>(
    urgency: Urgency,
    control: &Control,
    work: impl Fn(&mut Solver) -> Result<T, GaveUp>,
) -> Result<T, GaveUp> {
    match in_turn(urgency, Share::Quick, control, &work) {
        Err(GaveUp::OutOfMemory) => with_solver(urgency, control, work),
        ended => ended,
    }
}

/// Solves with a quick share of memory, then a full one if needed. Nearly every position needs only the quick
/// share, and so never waits for a large search.
pub(crate) fn solve(
    urgency: Urgency,
    control: &Control,
    board: &Board,
    position: &Position,
) -> Answer {
    let mut hasher = DefaultHasher::new();
    (board, position).hash(&mut hasher);
    let out_of_memory = Answer::GaveUp(GaveUp::OutOfMemory);
    for share in [Share::Quick, Share::Part(FULL_SHARE)] {
        if locked(&GIVEN_UP).contains(&hasher.finish()) {
            break;
        }
        let answer = in_turn(urgency, share, control, |solver| solver.solve_from(board, position));
        if answer != out_of_memory {
            return answer;
        }
    }
    locked(&GIVEN_UP).insert(hasher.finish());
    out_of_memory
}

/// Solves the board of each item in the background, on all cores, and the quick ones first.
/// Returns the items that need more than a core's part of the memory.
pub(crate) fn solve_many<T: Send + Sync + Clone>(
    items: &[T],
    board_of: impl Fn(&T) -> Option<Board> + Sync,
    control: &Control,
    hand_over: &(dyn Fn(&T, Option<Answer>) + Sync),
) -> Vec<T> {
    let pass = |items: &[T], share: Share| -> Vec<T> {
        let is_heavy = |item: &&T| {
            let solve = |board| in_turn(Urgency::Background, share, control, |it| it.solve(&board));
            match board_of(item).map(solve) {
                Some(Answer::GaveUp(_)) => return true,
                answer => hand_over(item, answer),
            }
            false
        };
        let wanted = items.iter().take_while(|_| !control.is_cancelled());
        wanted.par_bridge().filter(is_heavy).cloned().collect()
    };
    // More parts would leave each too little to be worth a second try.
    pass(&pass(items, Share::Quick), Share::Part(FULL_SHARE / CORES.min(8)))
}
