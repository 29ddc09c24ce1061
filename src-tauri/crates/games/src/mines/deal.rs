//! A board as it was dealt, and its form as a puzzle code.

use serde::{Deserialize, Serialize};

use super::drill::{Drill, DrillChoice, Pattern};
use super::fair;
use super::grid::Grid;
use super::options::{Logic, Options};
use crate::{Dealer, Refusal};

const MOST_CELLS_IN_A_CODE: u32 = 4000;
/// In a code, by the logic that finishes the board. Any other byte is a plain board.
const LOGIC_BYTES: [(u8, Logic); 3] = [(1, Logic::Standard), (2, Logic::Easy), (3, Logic::Hard)];
const PLAIN_BYTE: u8 = 0;
/// Sets the seed of a day's Expert board apart from those of its five.
const EXPERT_SEED: u64 = 0x80;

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
    pub(super) fn expert_of(day: u32) -> Result<Self, Refusal> {
        Self::with_any_start(Options::EXPERT, &mut Dealer::seeded(u64::from(day) << 8 | EXPERT_SEED))
    }

    pub(super) fn drill(choice: DrillChoice, dealer: &mut Dealer) -> Result<Self, Refusal> {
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

    /// The width, the height and the start in two bytes each, a byte for the logic, and a bit for each cell.
    /// A drill goes on with its pattern, whether it is a lesson, and such bits for each of its five sets of cells.
    pub(super) fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let Options { width, height, fair, logic, .. } = self.options;
        if width * height > MOST_CELLS_IN_A_CODE {
            return Err(Refusal::TooLargeForCode);
        }
        let Layout { mines, start } = self.layout.as_ref().ok_or(Refusal::NotDealtYet)?;
        let mut bytes: Vec<u8> =
            [width, height, *start].into_iter().flat_map(|number| (number as u16).to_be_bytes()).collect();
        bytes.push(if fair { byte_of(logic) } else { PLAIN_BYTE });
        let bits_of = |members: Vec<usize>| {
            let mut bits = vec![0; mines.cells().div_ceil(8)];
            members.into_iter().filter(|&cell| cell < mines.cells()).for_each(|cell| bits[cell / 8] |= 1 << (cell % 8));
            bits
        };
        bytes.extend(bits_of(mines.members().collect()));
        if let Some(Drill { choice, open, flags, numbers, safe, mines }) = self.drill.clone() {
            bytes.extend([choice.pattern as u8, choice.is_lesson.into()]);
            bytes.extend(
                [open.members().collect(), flags.members().collect(), numbers, safe, mines].map(bits_of).concat(),
            );
        }
        Ok(bytes)
    }

    pub(super) fn unpack(board: &[u8]) -> Option<Self> {
        let (width, rest) = split_number(board)?;
        let (height, rest) = split_number(rest)?;
        let (start, rest) = split_number(rest)?;
        let (&logic_byte, rest) = rest.split_first()?;
        let (bits, drill_bytes) =
            rest.split_at_checked((width * height).div_ceil(8)).filter(|_| start < width * height)?;
        let grid_of = |bits: &[u8]| {
            Grid::with(width, height, (0..width * height).filter(|cell| bits[cell / 8] >> (cell % 8) & 1 == 1))
        };
        let drill = match *drill_bytes {
            [] => None,
            [pattern, is_lesson, ref sets @ ..] if sets.len() == 5 * bits.len() => {
                let choice =
                    DrillChoice { pattern: *Pattern::ALL.get(usize::from(pattern))?, is_lesson: is_lesson != 0 };
                let [open, flags, listed @ ..]: [Grid; 5] =
                    std::array::from_fn(|set| grid_of(&sets[set * bits.len()..]));
                let [numbers, safe, mines] = listed.map(|grid| grid.members().collect());
                Some(Drill { choice, open, flags, numbers, safe, mines })
            }
            _ => return None,
        };
        let mines = grid_of(bits);
        // Anyone can write a code, so its claim is checked.
        let logic = logic_of(logic_byte).filter(|&claimed| fair::is_fair(&mines, start, claimed));
        Some(Self { drill, ..Self::of(Layout { mines, start: start as u32 }, logic) })
    }
}

fn byte_of(logic: Logic) -> u8 {
    LOGIC_BYTES.iter().find(|&&(_, known)| known == logic).map_or(PLAIN_BYTE, |&(byte, _)| byte)
}

fn logic_of(byte: u8) -> Option<Logic> {
    LOGIC_BYTES.iter().find(|&&(known, _)| known == byte).map(|&(_, logic)| logic)
}

/// The number in the first two bytes, and the bytes after it.
fn split_number(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let (&number, rest) = bytes.split_first_chunk()?;
    Some((u16::from_be_bytes(number).into(), rest))
}
