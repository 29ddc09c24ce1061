//! Swap: a picture whose tiles change places two at a time.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::arrangement::{Arrangement, Exchange};
use crate::artwork::{PictureChoice, PictureRequest};
use crate::play::{Dealer, Game, Job, Look, Outcome, Par, Purpose, Questions};
use crate::{Artwork, Refusal};

const LEAST_SIDE: u32 = 2;
const MOST_SIDE: u32 = 10;

#[derive(Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "SwapOptions")]
pub(crate) struct Options {
    width: u32,
    height: u32,
    picture: PictureChoice,
}

impl Default for Options {
    fn default() -> Self {
        Self { width: 4, height: 4, picture: PictureChoice::Random }
    }
}

#[derive(Clone, Serialize, Deserialize, TS)]
#[ts(rename = "SwapDeal")]
pub(crate) struct Deal {
    width: u32,
    height: u32,
    tiles: Vec<u8>,
    artwork: Option<Artwork>,
}

#[derive(Serialize, TS)]
#[ts(rename = "SwapView")]
pub(crate) struct View {
    /// For each cell, the home cell of the tile on it.
    tiles: Vec<u8>,
    /// The cells whose tiles are home.
    home: Vec<u8>,
    /// For each cell, whether its tile is rightly beside the one above, to the right, below and to the left.
    joined: Vec<[bool; 4]>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "SwapCategory")]
pub(crate) enum Category {
    Size { width: u32, height: u32 },
}

pub(crate) struct Swap {
    deal: Deal,
    board: Arrangement,
}

fn cell_count(width: u32, height: u32) -> Result<usize, Refusal> {
    Refusal::require_size(width, height, LEAST_SIDE, MOST_SIDE)?;
    Ok((width * height) as usize)
}

impl Swap {
    /// For each cell and each of its sides, whether the tile there is the one that belongs beside its own.
    fn joins(&self) -> Vec<[bool; 4]> {
        let (tiles, width) = (self.board.tiles(), self.deal.width as usize);
        let beside = |cell: usize| {
            let above = cell.checked_sub(width);
            let right = (cell % width + 1 < width).then_some(cell + 1);
            let below = (cell + width < tiles.len()).then_some(cell + width);
            let left = (!cell.is_multiple_of(width)).then(|| cell - 1);
            [above, right, below, left]
        };
        let joins_of = |(cell, &tile): (usize, &u8)| {
            let neighbours = beside(cell);
            let neighbours_at_home = beside(tile.into());
            [0, 1, 2, 3].map(|side: usize| match neighbours[side] {
                Some(neighbour) => Some(usize::from(tiles[neighbour])) == neighbours_at_home[side],
                None => false,
            })
        };
        tiles.iter().enumerate().map(joins_of).collect()
    }
}

impl Game for Swap {
    type Options = Options;
    type Request = PictureRequest;
    type Deal = Deal;
    type Move = Exchange;
    type Change = Exchange;
    type Setup = Deal;
    type View = View;
    type Category = Category;
    type Figures = ();
    type Summary = ();

    fn deal(options: Options, request: Option<PictureRequest>, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let request = request.as_ref().map(|request| &request.picture);
        let (width, height) = request.and_then(|request| request.size).unwrap_or((options.width, options.height));
        let cells = cell_count(width, height)?;
        let solved = Arrangement::solved(cells);
        let board = Arrangement::deranged(cells, solved.tiles(), &mut dealer.chance);
        let artwork = options.picture.artwork(request, dealer);
        match artwork.as_ref().and_then(|artwork| artwork.on_better_grid((width, height))) {
            Some(picture) => Self::deal(options, Some(PictureRequest { picture }), dealer),
            None => Ok(Deal { width, height, tiles: board.tiles().to_vec(), artwork }),
        }
    }

    fn daily(_: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        Self::deal(Options { width: 5, height: 5, picture: PictureChoice::Random }, None, dealer)
    }

    fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let mut bytes = vec![self.deal.width as u8, self.deal.height as u8];
        bytes.extend_from_slice(&self.deal.tiles);
        Ok(bytes)
    }

    fn unpack(board: &[u8], artwork: Option<Artwork>) -> Option<Deal> {
        let (&[width, height], tiles) = board.split_first_chunk()?;
        Some(Deal { width: width.into(), height: height.into(), tiles: tiles.into(), artwork })
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        let board = Arrangement::new(&deal.tiles, cell_count(deal.width, deal.height)?)?;
        Refusal::require(!board.is_solved(), "the board is already solved")?;
        Ok(Self { deal, board })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, &exchange: &Exchange) -> Result<Exchange, Refusal> {
        self.board.exchange(exchange)?;
        Ok(exchange)
    }

    fn undo(&mut self, &exchange: &Exchange) {
        self.board.exchange(exchange).expect("it was legal when it was played");
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.is_solved().then_some(Outcome::Won)
    }

    fn setup(&self) -> Deal {
        self.deal.clone()
    }

    fn view(&self, _: Look<Exchange>) -> View {
        let tiles = self.board.tiles().to_vec();
        let home = (0..tiles.len() as u8).filter(|&cell| tiles[usize::from(cell)] == cell).collect();
        View { tiles, home, joined: self.joins() }
    }

    fn category(&self) -> Category {
        Category::Size { width: self.deal.width, height: self.deal.height }
    }

    fn questions(questions: &mut impl Questions<Self>) {
        questions.add(Purpose::Help, "hint", |game, (), _| game.board.hint());
    }

    fn par(&self) -> Option<Job<Par>> {
        Arrangement::par_of(&self.deal.tiles)
    }

    fn artwork(&self) -> Option<&Artwork> {
        self.deal.artwork.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::play::testing::cases(200))]

        #[test]
        fn a_deal_is_won_exactly_when_the_last_tile_comes_home(seed: u64, width in 2..=10u32, height in 2..=10u32) {
            let options = Options { width, height, ..Options::default() };
            let mut game = Swap::start(Swap::deal(options, None, &mut Dealer::seeded(seed)).unwrap()).unwrap();
            for _ in 0..game.board.par() {
                prop_assert_eq!(game.outcome(), None);
                let way = game.board.ways_home().next().unwrap();
                game.play(&way).unwrap();
            }
            prop_assert_eq!(game.outcome(), Some(Outcome::Won));
        }
    }
}
