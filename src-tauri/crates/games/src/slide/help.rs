//! What the player can ask about a game of Slide.

use serde::Serialize;
use ts_rs::TS;

use super::plan::Plan;
use super::review::Review;
use super::view::Hint;
use super::{Board, Slide, Solution, notation};
use crate::play::{Asked, Job, Purpose, Questions, at_once};
use crate::{Budget, Refusal};

/// The dealt board and the moves so far, as people write them.
#[derive(Serialize, TS)]
#[ts(rename = "SlideText")]
struct Text {
    board: String,
    solution: String,
}

fn along(board: &Board, cells: Vec<u8>) -> Hint {
    Hint::new(board, Solution { cells, proven: false })
}

pub(super) fn list(questions: &mut impl Questions<Slide>) {
    questions.add(Purpose::Help, "nextMove", Slide::next_move);
    questions.add(Purpose::Help, "method", Slide::method);
    // The shuffle played backwards gives a solution away.
    questions.add(Purpose::Help, "rewind", |game, (), _| {
        at_once(along(&game.dealt, game.rewind().ok_or(Refusal::IllegalMove)?))
    });
    questions.add(Purpose::Help, "solution", |game, written: String, _| {
        at_once(along(&game.board, notation::read_solution(&written, &game.board)?))
    });
    // Refuses what "solution" would refuse from the start of this board, or of a typed one, and changes nothing.
    questions.add(Purpose::Query, "check", |game, (board, moves): (Option<String>, String), _| {
        let start = board.map_or(Ok(game.dealt.clone()), |board| notation::read_board(&board))?;
        at_once(notation::read_solution(&moves, &start).map(drop)?)
    });
    questions.add(Purpose::Query, "text", |game, (), _| {
        let solution = notation::write_solution(&game.dealt, &game.pushed);
        at_once(Text { board: notation::write_board(&game.dealt), solution })
    });
    questions.add(Purpose::Query, "review", |game, (), asked| {
        let pushes: Vec<_> = game.pushed.iter().zip(&asked.moves).map(|(&cell, &(_, at_ms))| (cell, at_ms)).collect();
        at_once(Review::new(&game.dealt, &pushes))
    });
}

impl Slide {
    /// The cells to push to play the shuffle backwards, if it is known.
    pub(super) fn rewind(&self) -> Option<Vec<u8>> {
        (!self.deal.walk.is_empty()).then(|| self.dealt.retrace(&self.deal.walk))
    }

    /// A job that solves a board by this game's rules.
    pub(super) fn solver(
        &self,
        board: &Board,
    ) -> impl FnOnce(&Plan, Option<Vec<u8>>, &Budget) -> Result<Solution, Refusal> + use<> {
        let (board, locks) = (board.clone(), self.deal.locks);
        move |plan, known, budget| {
            let solution = plan.solve(&board, known, budget)?;
            Ok(if locks { board.keep_finished_rows(solution, budget) } else { solution })
        }
    }

    pub(super) fn next_move(&self, (): (), _: &Asked<Self>) -> Result<Job<Hint>, Refusal> {
        let (board, plan, solve) = (self.board.clone(), self.plan.clone(), self.solver(&self.board));
        Ok(Box::new(move |dealer| {
            let solution = solve(&plan, None, &dealer.budget)?;
            plan.adopt(board.clone(), solution.clone());
            Ok(Hint::new(&board, solution))
        }))
    }

    /// The present stage of the method that people use.
    pub(super) fn method(&self, (): (), _: &Asked<Self>) -> Result<Job<Hint>, Refusal> {
        let board = self.board.clone();
        Ok(Box::new(move |_| {
            let stage = board.present_stage().ok_or(Refusal::GameOver)?;
            let mut hint = along(&board, stage.cells.clone());
            hint.stage = Some(stage);
            Ok(hint)
        }))
    }
}
