//! Pictures of jigsaws: a finished one with its seams, and an unfinished one as it was left.

use quintet_games::jigsaw::Outlines;
use quintet_pictures::{Lying, Picture};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::app::Quintet;
use crate::error::{Fault, Result};
use crate::library::{Design, to_region};
use crate::store::GameId;

/// The length of a finished jigsaw on the screen, and of the frame in the picture of a table.
const SHOWN_SIDE: u32 = 1280;
const TABLE_SIDE: u32 = 280;
/// How much of the table is shown on each side of the frame, as a share of the frame.
const MARGIN: f32 = 0.15;
const FELT: [u8; 3] = [47, 92, 72];

/// What this needs of a jigsaw's view.
#[derive(Deserialize)]
struct View {
    pieces: Vec<(usize, Piece)>,
}

#[derive(Deserialize)]
struct Piece {
    at: Point,
    turns: u8,
    place: Value,
    height: u32,
}

#[derive(Deserialize)]
struct Point {
    x: f32,
    y: f32,
}

fn parse<T: DeserializeOwned>(json: Value) -> Result<T> {
    Ok(serde_json::from_value(json).map_err(|_| Fault::NoGame)?)
}

impl Quintet {
    /// An image of the tile protocol. The library has all but `finished-RECORD` and `table-GAME-MOVES`.
    pub fn image(&self, key: &str) -> Result<Vec<u8>> {
        let number_after = |start: &str| key.strip_prefix(start)?.split('-').next()?.parse().ok();
        match (number_after("finished-"), number_after("table-")) {
            (Some(record), _) => Ok(self.finished_jigsaw(record, SHOWN_SIDE)?.to_jpeg()),
            (_, Some(game)) => Ok(self.table_of(game)?.to_jpeg()),
            _ => self.library.image(key),
        }
    }

    pub fn finished_jigsaw(&self, record: u32, long_side: u32) -> Result<Picture> {
        let deal = self.store.lock().finished_deal(record)?;
        let (picture, outlines) = self.face_of(&serde_json::from_str(&deal).map_err(|_| Fault::NoGame)?, long_side)?;
        Ok(picture.with_seams(&outlines))
    }

    /// The picture of a jigsaw, and the outline of each piece on it.
    fn face_of(&self, Design { artwork, pattern }: &Design, long_side: u32) -> Result<(Picture, Vec<Vec<[f32; 2]>>)> {
        pattern.check()?;
        let artwork = artwork.as_ref().ok_or(Fault::MissingPicture)?;
        let face = to_region(artwork.crop).middle_shaped(pattern.size());
        let picture = self.library.excerpt_at(&artwork.picture, face, long_side)?;
        let outlines = Outlines::new(*pattern).polygons(picture.size());
        Ok((picture, outlines))
    }

    fn table_of(&self, id: GameId) -> Result<Picture> {
        let stored = self.store.lock().read_game(id)?;
        let game = stored.load()?;
        let (design, View { mut pieces }) = (parse::<Design>(game.setup())?, parse(game.view(None))?);
        let (picture, outlines) = self.face_of(&design, TABLE_SIDE)?;
        let (columns, rows) = (design.pattern.columns as usize, design.pattern.rows as usize);
        let (width, height) = (picture.size().0 as f32, picture.size().1 as f32);
        let scale = width / design.pattern.size().0 as f32;

        pieces.retain(|(_, piece)| piece.place.is_string());
        pieces.sort_by_key(|(_, piece)| (piece.place != "frame", piece.height));
        let lying = |(id, piece): &(usize, Piece)| Lying {
            outline: &outlines[*id],
            home: [
                ((id % columns) as f32 + 0.5) * width / columns as f32,
                ((id / columns) as f32 + 0.5) * height / rows as f32,
            ],
            at: [piece.at.x * scale + MARGIN * width, piece.at.y * scale + MARGIN * height],
            turns: piece.turns,
        };
        let [across, down] = [width, height].map(|side| (side * (1.0 + 2.0 * MARGIN)) as u32);
        Ok(picture.laid_out((across, down), FELT, &pieces.iter().map(lying).collect::<Vec<_>>()))
    }
}
