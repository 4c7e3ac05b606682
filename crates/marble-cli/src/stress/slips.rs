//! What is wrong with a program's output, where that is no misreading of the rules.

use clap::ValueEnum;

use super::{MANY_TRIALS, Trial, Verdict};
use crate::problem::Problem;

const STANDARD_INPUT: &str = "It must read the board from standard input, and not from a file such as \
    input.txt. ONLINE_JUDGE is not defined here unless you compile with -DONLINE_JUDGE";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    SameAnswer,
    CaseNumber,
    OtherProblem(Problem),
    ExtraOutput,
    OverTheLimit,
    ZeroForNoWin,
    AlwaysCrashes,
}

impl Slip {
    pub fn name(self) -> &'static str {
        match self {
            Self::SameAnswer => "same_answer",
            Self::CaseNumber => "case_number",
            Self::OtherProblem(_) => "other_problem",
            Self::ExtraOutput => "extra_output",
            Self::OverTheLimit => "over_the_limit",
            Self::ZeroForNoWin => "zero_for_no_win",
            Self::AlwaysCrashes => "always_crashes",
        }
    }

    pub fn description(self) -> String {
        match self {
            Self::SameAnswer => format!("it prints the same for every board. {STANDARD_INPUT}"),
            Self::AlwaysCrashes => format!("it does not get as far as the board. {STANDARD_INPUT}"),
            Self::ZeroForNoWin => {
                "it prints 0 where there is no win. This problem asks for -1".into()
            }
            Self::CaseNumber => {
                "it numbers its answer, as in \"#1 2\". Here a run has one board, and prints the \
                 answer alone"
                    .into()
            }
            Self::OtherProblem(other) => {
                let number = other.to_possible_value().expect("no problem is hidden");
                format!(
                    "it answers problem {0}. Run marble stress {0}, or print what this problem asks",
                    number.get_name()
                )
            }
            Self::ExtraOutput => {
                "its answers are right, but it prints more. Take out prompts, and send debugging \
                 lines to standard error"
                    .into()
            }
            Self::OverTheLimit => {
                "its answer is over the limit. Ten tilts are the most, so look at where it counts \
                 them"
                    .into()
            }
        }
    }
}

/// Splits `output` into numbers and words, ignoring what separates them.
fn words(output: &str) -> Vec<&str> {
    output
        .split(|it: char| !it.is_ascii_alphanumeric() && it != '-')
        .filter(|it| !it.is_empty())
        .collect()
}

/// Finds a slip that explains all `trials`, or else one that explains `failure`.
pub fn explain(problem: Problem, trials: &[Trial], failure: &Trial) -> Option<Slip> {
    let has_answered = |it: &Trial| matches!(it.verdict, Verdict::Passed | Verdict::WrongAnswer);
    let all = |holds: &dyn Fn(&Trial) -> bool| {
        trials.len() >= MANY_TRIALS && trials.iter().all(|it| has_answered(it) && holds(it))
    };
    let is_right = |trial: &Trial, words: &[&str]| {
        problem.accepts(&trial.board, trial.route_for(problem), &words.join(" "))
    };
    let is_numbered = |it: &Trial| {
        let after = it.run.output.trim_start_matches("Case ").strip_prefix("#1");
        after.is_some_and(|rest| is_right(it, &words(rest)))
    };
    // At the same distance from the start or from the end in every run, as a number among others could be anywhere.
    let has_it_at = |trial: &Trial, skipped: usize, is_from_the_end: bool| {
        let (words, length) = (
            words(&trial.run.output),
            1 + usize::from(problem == Problem::Route && trial.route_for(problem).is_some()),
        );
        let mut windows = words.windows(length);
        if is_from_the_end { windows.nth_back(skipped) } else { windows.nth(skipped) }
            .is_some_and(|it| is_right(trial, it))
    };
    let answers = |other: &&Problem| {
        all(&|it| other.accepts(&it.board, it.route_for(**other), &it.run.output))
    };
    let number = words(&failure.run.output).first().and_then(|it| it.parse::<u32>().ok());
    if all(&|it| it.run.output == failure.run.output) && !failure.run.output.is_empty() {
        Some(Slip::SameAnswer)
    } else if all(&|it| {
        it.verdict == Verdict::Passed || it.route_for(problem).is_none() && it.run.output == "0"
    }) {
        Some(Slip::ZeroForNoWin)
    } else if all(&is_numbered) {
        Some(Slip::CaseNumber)
    } else if let Some(&other) = Problem::value_variants().iter().find(answers) {
        Some(Slip::OtherProblem(other))
    } else if (0..8)
        .any(|skipped| [true, false].into_iter().any(|end| all(&|it| has_it_at(it, skipped, end))))
    {
        Some(Slip::ExtraOutput)
    } else {
        (has_answered(failure)
            && problem != Problem::Possible
            && number > Some(problem.most_moves()))
        .then_some(Slip::OverTheLimit)
    }
}
