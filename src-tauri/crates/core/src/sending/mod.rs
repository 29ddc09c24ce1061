//! Sending a puzzle as a file, and taking one in. A file comes from a stranger, so nothing in it is believed unchecked.

pub mod file;

use quintet_games::mines::read_board_file;
use quintet_games::{Artwork, Dealer, Kind, Order, Origin, Refusal, Timeline, read_code, write_code};
use quintet_pictures::Picture;
use serde::Deserialize;
use ts_rs::TS;

use file::{Puzzle, SendersGame, damaged};

use crate::app::Quintet;
use crate::error::{AppError, Fault, Result};
use crate::library::{ReceivedPhoto, built_in_artworks};
use crate::store::{Arrival, Dealt, Letter, Seat, SendersResult, digest};

/// What the sender chooses.
#[derive(Default, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct SendOptions {
    pub to: String,
    pub from: String,
    pub message: String,
    pub hides_picture: bool,
    /// The sender's finished game goes along, to be beaten or watched.
    pub with_result: bool,
    /// The sender's unfinished game goes along, to be carried on.
    pub with_progress: bool,
}

/// What is sent.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Sent {
    Seated(Seat),
    /// A board that is dealt for the friend alone.
    Present {
        game: Kind,
        order: Order,
    },
}

impl Sent {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Seated(seat) => seat.kind,
            Self::Present { game, .. } => *game,
        }
    }
}

/// The sender's progress as the start of a game here, once its moves have passed the checks of live play.
fn progress_of(
    kind: Kind,
    deal: &str,
    SendersGame { moves, assisted }: SendersGame,
) -> std::result::Result<Timeline, Refusal> {
    let elapsed_ms = moves.iter().filter_map(|stored| stored.at_ms).max().unwrap_or(0);
    let timeline = Timeline { played: moves.len() as u32, moves, elapsed_ms, assisted, ..Timeline::default() };
    match kind.load(deal, timeline.clone())?.status().outcome {
        Some(_) => Err(Refusal::GameOver),
        None => Ok(timeline),
    }
}

/// Plays the sender's moves through the checks of live play. The result is what they come to, and not what is claimed.
fn result_of(kind: Kind, deal: &str, game: &SendersGame) -> std::result::Result<SendersResult, Refusal> {
    let timeline = Timeline { moves: game.moves.clone(), played: game.moves.len() as u32, ..Timeline::default() };
    let status = kind.load(deal, timeline)?.status();
    let malformed = |detail: &str| Refusal::Malformed { detail: detail.into() };
    let outcome = status.outcome.ok_or_else(|| malformed("the game has not ended"))?;
    if !game.moves.iter().filter_map(|stored| stored.at_ms).is_sorted() {
        return Err(malformed("the clock runs backwards"));
    }
    Ok(SendersResult {
        outcome,
        moves: status.moves,
        elapsed_ms: game.moves.last().and_then(|last| last.at_ms),
        assisted: game.assisted || status.assisted,
    })
}

impl Quintet {
    pub fn puzzle_file(&self, sent: &Sent, options: SendOptions) -> Result<Vec<u8>> {
        let kind = sent.kind();
        let (deal, mut timeline) = match sent {
            Sent::Seated(seat) => self.seats.deal_and_timeline(*seat)?,
            Sent::Present { order, .. } => (self.seats.deal_aside(kind, order)?.stored_deal(), Timeline::default()),
        };
        let mut played = None;
        if options.with_result || options.with_progress {
            // Five Flying's code is of the position as it stands, and moves must start from the deal.
            let Timeline { mut moves, assisted, played: on_board, .. } = std::mem::take(&mut timeline);
            if options.with_progress {
                moves.truncate(on_board as usize);
            }
            played = Some(SendersGame { moves, assisted });
        }
        let table = kind.load(&deal, timeline)?;
        let built_in = built_in_artworks();
        let code = write_code(kind, &*table, &built_in)?;
        // Checked as the friend's app will check them, on the board that the code gives.
        let as_received = || Ok::<_, AppError>(read_code(&code, &mut Dealer::seeded(0))?.1.stored_deal());
        let (game, progress) = if options.with_progress { (None, played) } else { (played, None) };
        if let Some(game) = &game {
            result_of(kind, &as_received()?, game).map_err(|_| Fault::NoResultToSend)?;
        }
        if let Some(progress) = &progress {
            progress_of(kind, &as_received()?, progress.clone())?;
        }

        let is_own = |artwork: &Artwork| built_in.iter().all(|known| known.picture != artwork.picture);
        let jpeg = match table.artwork() {
            Some(artwork) if is_own(&artwork) => self.library.excerpt(&artwork, kind)?,
            _ => Vec::new(),
        };
        let [to, from, message] = [options.to, options.from, options.message].map(|text| text.trim().into());
        let hides_picture = options.hides_picture && table.artwork().is_some();
        Puzzle { code, to, from, message, hides_picture, game, progress }.encode(&jpeg)
    }

    /// Puts a friend's puzzle on the shelf. The same file twice is one game.
    pub fn receive_puzzle(&self, bytes: &[u8]) -> Result<Arrival> {
        let (Puzzle { code, to, from, message, hides_picture, game, progress }, jpeg) = Puzzle::decode(bytes)?;
        let photo = match jpeg {
            [] => None,
            jpeg => Some(ReceivedPhoto::new(&Picture::open(jpeg).map_err(damaged)?)),
        };
        let pictures = match &photo {
            Some(photo) => vec![photo.artwork()],
            None => built_in_artworks(),
        };
        let (kind, table) = read_code(&code, &mut Dealer { pictures, ..Dealer::seeded(0) }).map_err(unreadable_code)?;
        let result = match &game {
            Some(game) => Some(result_of(kind, &table.stored_deal(), game).map_err(damaged)?),
            None => None,
        };

        let progress =
            progress.map(|progress| progress_of(kind, &table.stored_deal(), progress)).transpose().map_err(damaged)?;

        if let Some(photo) = &photo
            && table.artwork().is_some()
        {
            self.library.keep_received(photo)?;
        }
        let dealt = Dealt::new(kind, Origin::File, None, &*table);
        let letter = Letter { to, from, message, hides_picture, result, is_board_file: false };
        let moves = game.map(|game| game.moves).unwrap_or_default();
        self.store.lock().shelve_received(&digest(bytes), &dealt, &letter, &moves, &progress.unwrap_or_default())
    }

    /// Puts the board of an `.mbf` file on the shelf, like a friend's puzzle that came with no letter.
    pub fn receive_board(&self, bytes: &[u8]) -> Result<Arrival> {
        let dealt = Dealt::new(Kind::Mines, Origin::File, None, &*read_board_file(bytes)?);
        let letter = Letter { is_board_file: true, ..Letter::default() };
        self.store.lock().shelve_received(&digest(bytes), &dealt, &letter, &[], &Timeline::default())
    }
}

fn unreadable_code(refusal: Refusal) -> AppError {
    if refusal == Refusal::NewerCode { Fault::NewerPuzzle.into() } else { damaged(refusal) }
}
