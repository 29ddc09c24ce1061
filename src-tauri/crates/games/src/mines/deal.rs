//! A board as it was dealt, and its forms as a puzzle code and as an `.mbf` file.

use serde::{Deserialize, Serialize};

use super::drill::Drill;
use super::grid::Grid;
use super::options::{Choice, Logic, Options};
use super::units::Units;
use super::{advice, fair};
use crate::{Dealer, Refusal};

const MOST_CELLS_IN_A_CODE: u32 = 4000;
/// In a code, by the logic that finishes the board. Any other byte is a plain board.
const LOGIC_BYTES: [(u8, Logic); 3] = [(1, Logic::Standard), (2, Logic::Easy), (3, Logic::Hard)];
/// Sets the seed of a day's Expert board apart from those of its five.
const EXPERT_SEED: u64 = 0x80;
/// How many openings of a board from a file are tried as a start that needs no guess.
const STARTS_TRIED: usize = 24;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Layout {
    pub mines: Grid,
    pub start: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Deal {
    pub(super) options: Options,
    /// The mines are laid at the first click.
    pub(super) layout: Option<Layout>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) drill: Option<Drill>,
}

impl Deal {
    pub(super) fn new(Choice { board, drill, expert_day }: Choice, dealer: &mut Dealer) -> Result<Self, Refusal> {
        if let Some(day) = expert_day {
            return Self::with_any_start(Options::EXPERT, &mut Dealer::seeded(u64::from(day) << 8 | EXPERT_SEED));
        }
        let Some(choice) = drill else { return Ok(Self { options: board, layout: None, drill: None }) };
        let (layout, drill) = Drill::deal(choice, dealer)?;
        Ok(Self { drill: Some(drill), ..Self::of(layout, None) })
    }

    pub(super) fn of(layout: Layout, logic: Option<Logic>) -> Self {
        Self { options: Options::of(&layout.mines, logic), layout: Some(layout), drill: None }
    }

    pub(super) fn from_start(options: Options, start: u32, dealer: &mut Dealer) -> Result<Self, Refusal> {
        Ok(Self { options, layout: Some(Layout { mines: options.lay(start, dealer)?, start }), drill: None })
    }

    pub(super) fn with_any_start(options: Options, dealer: &mut Dealer) -> Result<Self, Refusal> {
        let start = dealer.chance.below((options.width * options.height) as usize);
        Self::from_start(options, start as u32, dealer)
    }

    /// A deal may come from a damaged file.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        let options = self.options.check()?;
        let size = (options.width as usize, options.height as usize);
        let Some(Layout { mines, start }) = &self.layout else {
            return Refusal::require(self.drill.is_none(), "the drill has no layout");
        };
        let matches = (mines.width, mines.height) == size && mines.count() == options.mines as usize;
        Refusal::require(matches, "the layout does not match the board")?;
        let start = *start as usize;
        Refusal::require(start < mines.cells() && !mines.has(start), "the first cell is not safe")?;
        self.drill.as_ref().map_or(Ok(()), |drill| drill.check(mines))
    }

    pub(super) fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let Options { width, height, fair, logic, .. } = self.options;
        if width * height > MOST_CELLS_IN_A_CODE {
            return Err(Refusal::TooLargeForCode);
        }
        let Layout { mines, start } = self.layout.as_ref().ok_or(Refusal::NotDealtYet)?;
        let mut bytes: Vec<u8> =
            [width, height, *start].into_iter().flat_map(|number| (number as u16).to_be_bytes()).collect();
        bytes.push(LOGIC_BYTES.iter().find(|&&(_, known)| fair && known == logic).map_or(0, |&(byte, _)| byte));
        let mut bits = vec![0; mines.cells().div_ceil(8)];
        for cell in mines.members() {
            bits[cell / 8] |= 1 << (cell % 8);
        }
        Ok([bytes, bits].concat())
    }

    pub(super) fn unpack(board: &[u8]) -> Option<Self> {
        let (header, bits) = board.split_first_chunk::<7>()?;
        let [width, height, start] = [0, 2, 4].map(|at| usize::from(u16::from_be_bytes([header[at], header[at + 1]])));
        if start >= width * height || bits.len() != (width * height).div_ceil(8) {
            return None;
        }
        let mined = (0..width * height).filter(|cell| bits[cell / 8] >> (cell % 8) & 1 == 1);
        let mines = Grid::with(width, height, mined);
        let claimed = LOGIC_BYTES.iter().find(|&&(byte, _)| byte == header[6]).map(|&(_, logic)| logic);
        // Anyone can write a code, so its claim is checked.
        let logic = claimed.filter(|&logic| fair::is_fair(&mines, start, logic));
        Some(Self::of(Layout { mines, start: start as u32 }, logic))
    }

    /// Width, height, the count of mines in two bytes with the high one first, and then each mine's column and row.
    pub(super) fn to_mbf(&self) -> Result<Vec<u8>, Refusal> {
        let mines = &self.layout.as_ref().ok_or(Refusal::NotDealtYet)?.mines;
        let too_large = |_| Refusal::TooLargeForBoardFile { max: u8::MAX.into() };
        let mut bytes =
            vec![u8::try_from(mines.width).map_err(too_large)?, u8::try_from(mines.height).map_err(too_large)?];
        bytes.extend((mines.count() as u16).to_be_bytes());
        bytes.extend(mines.members().flat_map(|cell| [(cell % mines.width) as u8, (cell / mines.width) as u8]));
        Ok(bytes)
    }

    /// The file names no first cell. The board starts from its largest opening that needs no guess, or else its largest.
    pub(super) fn from_mbf(bytes: &[u8]) -> Result<Self, Refusal> {
        let mines = read_mbf(bytes).map_err(|detail| Refusal::NotABoardFile { detail: detail.into() })?;
        Options::of(&mines, None).check()?;
        let openings = Units::new(&mines).openings_by_size();
        let may_be_fair = mines.cells() <= advice::WHOLE_BOARD_CELLS;
        let needs_no_guess = |&start: &usize| may_be_fair && fair::is_fair(&mines, start, Logic::Standard);
        let fair_start = openings.iter().copied().take(STARTS_TRIED).find(needs_no_guess);
        let any_safe = (0..mines.cells()).find(|&cell| !mines.has(cell));
        let start = fair_start.or(openings.first().copied()).or(any_safe).expect("the count of mines was checked");
        Ok(Self::of(Layout { mines, start: start as u32 }, fair_start.map(|_| Logic::Standard)))
    }
}

fn read_mbf(bytes: &[u8]) -> Result<Grid, &'static str> {
    let (&[width, height, high, low], places) = bytes.split_first_chunk().ok_or("it is too short")?;
    if places.len() != 2 * usize::from(u16::from_be_bytes([high, low])) {
        return Err("its length does not match its count of mines");
    }
    let mut mines = Grid::empty(width.into(), height.into());
    for &[x, y] in places.as_chunks().0 {
        if x >= width || y >= height {
            return Err("a mine is off the board");
        }
        let cell = usize::from(y) * mines.width + usize::from(x);
        if mines.has(cell) {
            return Err("two mines are on one cell");
        }
        mines.toggle(cell);
    }
    Ok(mines)
}
