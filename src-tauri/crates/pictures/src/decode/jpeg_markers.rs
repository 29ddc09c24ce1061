//! What a JPEG's markers say of it, without decoding it.

use std::collections::HashSet;

pub(super) const START_OF_IMAGE: [u8; 2] = [0xff, 0xd8];
pub(super) const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
const START_OF_SCAN: u8 = 0xda;
const PROGRESSIVE: u8 = 0xc2;
/// Viewers pass over bytes that stand between two segments.
const MOST_JUNK: usize = 1 << 16;
const MAX_SEGMENTS: usize = 1024;

pub(super) struct Frame<'a> {
    pub size: (u32, u32),
    /// Baseline, extended or progressive, and of 8 bits. Raw files also hold sensor data as lossless or 12-bit JPEG.
    pub is_ordinary: bool,
    kind: u8,
    components: u8,
    rest: &'a [u8],
}

/// With `is_exact`, anything but a segment after a segment means that this is no JPEG.
pub(super) fn frame(bytes: &[u8], is_exact: bool) -> Option<Frame<'_>> {
    let mut rest = bytes.strip_prefix(&START_OF_IMAGE)?;
    for _ in 0..MAX_SEGMENTS {
        rest = match *rest {
            // Padding before a marker.
            [0xff, 0xff, ..] => &rest[1..],
            [
                0xff,
                kind @ (0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf),
                _,
                _,
                bits,
                h1,
                h0,
                w1,
                w0,
                components,
                ..,
            ] => {
                let size = (u16::from_be_bytes([w1, w0]).into(), u16::from_be_bytes([h1, h0]).into());
                return Some(Frame { size, is_ordinary: kind <= PROGRESSIVE && bits == 8, kind, components, rest });
            }
            [0xff, START_OF_SCAN, ..] => return None,
            [0xff, 0xc0..=0xfe, high, low, ..] => rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?,
            [_, ..] if !is_exact => &rest[1 + rest[1..].iter().take(MOST_JUNK).position(|&byte| byte == 0xff)?..],
            _ => return None,
        };
    }
    None
}

impl<'a> Frame<'a> {
    /// Each scan's header, and all that follows it.
    fn scans(&self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
        let rest = self.rest;
        (0..rest.len()).filter_map(move |at| {
            let [0xff, START_OF_SCAN, 0, length, ref after @ ..] = rest[at..] else { return None };
            after.split_at_checked(usize::from(length).checked_sub(2)?)
        })
    }

    pub(super) fn has_picture_data(&self) -> bool {
        self.scans().next().is_some_and(|(_, data)| !data.is_empty() && !data.starts_with(&END_OF_IMAGE))
    }

    /// Whether the last bit of every component's last coefficient has its scan, so that at most the end of one is missing.
    pub(super) fn has_every_scan(&self) -> bool {
        let mut finished = HashSet::new();
        for (header, _) in self.scans() {
            let [_, ref components @ .., _, last, bits] = *header else { continue };
            if self.kind != PROGRESSIVE || (last == 63 && bits & 0xf == 0) {
                finished.extend(components.iter().step_by(2).copied());
            }
        }
        finished.len() >= self.components.into()
    }
}
