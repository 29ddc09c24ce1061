//! What a player can ask about a game. Help makes the game an assisted one, and a query does not.
//!
//! A game lists its questions once. That list both answers them, and tells the UI the type of each answer.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

use super::{Game, Job, Window, json_job};
use crate::Refusal;

/// What a question may depend on, beside the position.
pub(crate) struct Asked<'a, G: Game> {
    pub window: Option<Window>,
    /// Those that can be redone too, each with its time on the clock.
    pub moves: Vec<(&'a G::Move, Option<u32>)>,
}

pub(crate) type Answering<G, Argument, Answer> = fn(&G, Argument, &Asked<G>) -> Result<Job<Answer>, Refusal>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Help,
    /// Help only if the answer is not null.
    Warning,
    Query,
}

pub(crate) trait Questions<G: Game> {
    fn add<Argument, Answer>(&mut self, purpose: Purpose, name: &str, answer: Answering<G, Argument, Answer>)
    where
        Argument: DeserializeOwned + TS + 'static,
        Answer: Serialize + TS + 'static;
}

/// An answer that is still to be worked out.
pub struct Pending {
    pub job: Job<Value>,
    /// Seeing it makes the game an assisted one.
    pub assists: bool,
    /// Unless it is null.
    pub may_be_silent: bool,
}

/// Goes through a game's questions, and takes up the one with a name.
pub(super) struct Lookup<'a, G: Game> {
    pub game: &'a G,
    pub name: &'a str,
    pub argument: &'a Value,
    pub asked: Asked<'a, G>,
    pub found: Result<Pending, Refusal>,
}

impl<G: Game> Questions<G> for Lookup<'_, G> {
    fn add<Argument, Answer>(&mut self, purpose: Purpose, name: &str, answer: Answering<G, Argument, Answer>)
    where
        Argument: DeserializeOwned,
        Answer: Serialize + 'static,
    {
        if name != self.name {
            return;
        }
        let assists = purpose != Purpose::Query && self.game.outcome().is_none() && self.game.can_be_helped();
        let argument = Argument::deserialize(self.argument).map_err(Refusal::from);
        let job = argument.and_then(|argument| answer(self.game, argument, &self.asked));
        self.found = job.map(|job| Pending { job: json_job(job), assists, may_be_silent: purpose == Purpose::Warning });
    }
}
