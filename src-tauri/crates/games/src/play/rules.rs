//! A kind of game as the app sees it: the same interface for every game, in JSON.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::{Config, TS, TypeVisitor};

use super::questions::Answering;
use super::session::{load, start};
use super::{
    Dealer, Game, Order, Origin, Purpose, Questions, Record, Scoring, Standing, Table, Timeline, json, records,
};
use crate::{Artwork, Refusal};

pub trait Rules: Sync {
    fn default_options(&self) -> Value;
    fn deal(&self, order: &Order, dealer: &mut Dealer) -> Result<Box<dyn Table>, Refusal>;
    fn daily(&self, day: u32, dealer: &mut Dealer) -> Result<Box<dyn Table>, Refusal>;
    fn extra(&self, day: u32, dealer: &mut Dealer) -> Result<Box<dyn Table>, Refusal>;
    fn unpack(&self, board: &[u8], artwork: Option<Artwork>) -> Result<Box<dyn Table>, Refusal>;
    /// Replays a saved game through the same checks as live play.
    fn load(&self, deal: &str, timeline: Timeline) -> Result<Box<dyn Table>, Refusal>;
    /// Whether play uncovers secrets, so that a second try at a board is assisted.
    fn has_secrets(&self) -> bool;
    /// None for a stored category that makes no sense.
    fn scoring(&self, category: &str, origin: Origin) -> Option<Scoring>;
    fn standings(&self, records: Vec<Record>) -> Vec<Standing>;
}

pub(crate) struct RulesOf<G>(pub PhantomData<fn() -> G>);

impl<G: Game> Rules for RulesOf<G> {
    fn default_options(&self) -> Value {
        json(G::Options::default())
    }

    fn deal(&self, order: &Order, dealer: &mut Dealer) -> Result<Box<dyn Table>, Refusal> {
        let options = Option::<G::Options>::deserialize(&order.options)?.unwrap_or_default();
        (dealer.room, dealer.vision) = (order.room, order.vision);
        start::<G>(G::deal(options, Option::deserialize(&order.request)?, dealer)?)
    }

    fn daily(&self, day: u32, dealer: &mut Dealer) -> Result<Box<dyn Table>, Refusal> {
        start::<G>(G::daily(day, dealer)?)
    }

    fn extra(&self, day: u32, dealer: &mut Dealer) -> Result<Box<dyn Table>, Refusal> {
        start::<G>(G::extra(day, dealer)?)
    }

    fn unpack(&self, board: &[u8], artwork: Option<Artwork>) -> Result<Box<dyn Table>, Refusal> {
        start::<G>(G::unpack(board, artwork).ok_or(Refusal::DamagedCode)?)
    }

    fn load(&self, deal: &str, timeline: Timeline) -> Result<Box<dyn Table>, Refusal> {
        load::<G>(deal, timeline)
    }

    fn has_secrets(&self) -> bool {
        G::HAS_SECRETS
    }

    fn scoring(&self, category: &str, origin: Origin) -> Option<Scoring> {
        Some(G::scoring(&serde_json::from_str(category).ok()?, origin))
    }

    fn standings(&self, records: Vec<Record>) -> Vec<Standing> {
        records::standings::<G>(records)
    }
}

/// Writes a game's types in TypeScript, and shows each to a visitor that declares it.
struct Describer<'a, V> {
    visitor: &'a mut V,
    questions: Vec<(Purpose, String)>,
}

impl<V: TypeVisitor> Describer<'_, V> {
    fn name<T: TS + 'static>(&mut self) -> String {
        self.visitor.visit::<T>();
        T::name(&Config::new())
    }

    fn listed(&self, wanted: &[Purpose]) -> String {
        let lines = self.questions.iter().filter(|(purpose, _)| wanted.contains(purpose));
        format!("{{ {} }}", lines.map(|(_, line)| line.as_str()).collect::<String>())
    }
}

impl<G: Game, V: TypeVisitor> Questions<G> for Describer<'_, V> {
    fn add<Argument, Answer>(&mut self, purpose: Purpose, name: &str, _: Answering<G, Argument, Answer>)
    where
        Argument: DeserializeOwned + TS + 'static,
        Answer: Serialize + TS + 'static,
    {
        let line = format!("{name}: [{}, {}]; ", self.name::<Argument>(), self.name::<Answer>());
        self.questions.push((purpose, line));
    }
}

pub(crate) fn describe_types<G: Game>(visitor: &mut impl TypeVisitor) -> String {
    let mut types = Describer { visitor, questions: Vec::new() };
    G::questions(&mut types);
    let roles = [
        ("options", types.name::<G::Options>()),
        ("request", types.name::<G::Request>()),
        ("move", types.name::<G::Move>()),
        ("setup", types.name::<G::Setup>()),
        ("view", types.name::<G::View>()),
        ("category", types.name::<G::Category>()),
        ("figures", types.name::<G::Figures>()),
        ("summary", types.name::<G::Summary>()),
        ("help", types.listed(&[Purpose::Help, Purpose::Warning])),
        ("queries", types.listed(&[Purpose::Query])),
    ];
    format!("{{ {} }}", roles.map(|(role, name)| format!("{role}: {name}")).join(", "))
}
