//! Scans and raw files with random damage, the same on every run.

use super::{jpeg_of, raw_files, scan_files};

/// Marsaglia's xorshift.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }
}

/// Changes a few places, half of them near the start, where the directories are.
fn mutate(file: &[u8], random: &mut Random) -> Vec<u8> {
    let mut file = file.to_vec();
    for _ in 0..=random.below(3) {
        let reach = if random.below(2) == 0 { file.len().min(200) } else { file.len() };
        let at = random.below(reach - 4);
        match random.below(5) {
            0 => file[at] ^= 1 << random.below(8),
            1 => file[at] = random.below(256) as u8,
            2 => file[at] = random.below(9) as u8,
            3 => file[at..at + 4].fill(0xff),
            _ => file[at..at + 4].fill(0),
        }
    }
    file
}

fn assert_survives(name: &str, file: &[u8], rounds: usize, random: &mut Random) {
    let mut refused = 0;
    for round in 0..rounds {
        println!("{name}, round {round}");
        refused += usize::from(crate::is_refused(&mutate(file, random)));
    }
    assert!(refused > 0, "{name}");
}

#[test]
fn a_damaged_scan_gives_a_picture_or_a_reason() {
    let mut random = Random(0x5ca9_5eed);
    for scan in scan_files::all() {
        assert_survives(&scan.name, &scan.file, 150, &mut random);
    }
}

#[test]
fn a_damaged_raw_file_gives_a_picture_or_a_reason() {
    let mut random = Random(0xca3e_5eed);
    for (kind, make) in raw_files::KINDS {
        assert_survives(kind, &make(jpeg_of(&raw_files::photo()), 6), 400, &mut random);
    }
    assert_survives("tiled DNG", &raw_files::dng_in_blocks(true, 6), 400, &mut random);
}
