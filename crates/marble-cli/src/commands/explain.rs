//! `marble explain`.

use std::io::{self, Write};

use marble_core::{Answer, Level, Plan, PlanStage, Proof, Replay, format_moves, printable};
use serde::Serialize;

use crate::answers::{self, Question};
use crate::exit::{Exit, Failure, tell};
use crate::input::Input;
use crate::json::{self, Status};
use crate::memory::Memory;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marble explain level.ron\n  marble explain pack.ron --level 3 --json"
)]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object a line: name, status, par and moves as solve does, stages and needed
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    memory: Memory,
}

#[derive(Serialize)]
struct Report {
    name: String,
    status: Status,
    par: Option<u32>,
    moves: Option<String>,
    stages: Vec<StageReport>,
    needed: Option<Vec<String>>,
}

#[derive(Serialize)]
struct StageReport {
    moves: String,
    sentence: String,
    event: String,
    holds_for: &'static str,
}

impl Explain {
    pub fn run(self) -> Result<Exit, Failure> {
        let (mut exit, mut number) = (Exit::Answered, 0);
        answers::for_each(&self.input, Question::unlimited(self.memory), None, |out, found| {
            number += 1;
            let its_exit = match found {
                Ok((level, answer)) => self.explain(out, level, number, &answer)?,
                Err(error) => {
                    tell(format!("error: {error}"));
                    if self.json {
                        let name = self.input.name_by_number(number);
                        json::write_line(
                            out,
                            &Report {
                                name,
                                status: Status::Unreadable,
                                par: None,
                                moves: None,
                                stages: Vec::new(),
                                needed: None,
                            },
                        )?;
                    }
                    Exit::BadInput
                }
            };
            exit = exit.max(its_exit);
            Ok(())
        })?;
        Ok(exit)
    }

    fn explain(
        &self,
        out: &mut impl Write,
        level: &Level,
        number: usize,
        answer: &Answer,
    ) -> io::Result<Exit> {
        let (name, status) = (self.input.name_of(level, number), Status::of(level, answer));
        let solution = answer
            .route()
            .filter(|_| status == Status::Solved)
            .map(|route| Replay::lifting_the_limit(level.clone(), route));
        let plan = solution.and_then(|it| self.memory.search(|solver| solver.plan(&it)).ok()?);
        let needed = plan.as_ref().and_then(|plan| plan.needed.as_ref());
        let has_given_up = matches!(status, Status::Solved | Status::GaveUp) && needed.is_none();
        if self.json {
            let stages = plan.iter().flat_map(|plan| {
                (0..plan.stages.len()).map(move |index| stage_report(plan, index))
            });
            let (par, moves) = (answer.par(), answer.route().map(format_moves));
            let needed = needed.map(|events| events.iter().map(ToString::to_string).collect());
            json::write_line(
                out,
                &Report { name, status, par, moves, stages: stages.collect(), needed },
            )?;
        } else {
            writeln!(
                out,
                "{}: {}",
                printable(&name),
                super::solve::verdict(level, answer, self.memory)
            )?;
            plan.iter().try_for_each(|plan| print_plan(out, plan))?;
            if has_given_up && status == Status::Solved {
                writeln!(out, "  The search for what every win needs {}.", self.memory.ran_out())?;
            }
        }
        Ok(if has_given_up { Exit::GaveUp } else { Exit::Answered })
    }
}

fn moves_of(plan: &Plan, index: usize) -> String {
    format_moves(&plan.route[plan.start_of(index)..plan.stages[index].end])
}

fn stage_report(plan: &Plan, index: usize) -> StageReport {
    let stage: &PlanStage = &plan.stages[index];
    let holds_for = match stage.proof {
        Proof::ThisWin => "this_solution",
        Proof::EveryShortestWin => "every_shortest_win",
        Proof::EveryWin => "every_win",
    };
    StageReport {
        moves: moves_of(plan, index),
        sentence: stage.to_string(),
        event: stage.proved_event().to_string(),
        holds_for,
    }
}

fn print_plan(out: &mut impl Write, plan: &Plan) -> io::Result<()> {
    plan.snag.iter().try_for_each(|snag| writeln!(out, "  {snag}"))?;
    plan.stages.iter().enumerate().try_for_each(|(index, stage)| {
        writeln!(out, "  {}. {stage}", index + 1)?;
        writeln!(
            out,
            "     {}; in {}: {}",
            moves_of(plan, index),
            stage.proof,
            stage.proved_event()
        )
    })
}
