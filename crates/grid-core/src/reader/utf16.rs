//! Drops a byte-order mark, and turns UTF-16 into UTF-8 as it streams by.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};

pub(super) fn to_utf8<'a>(input: &'a mut dyn Read) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    Read::take(&mut *input, 3).read_to_end(&mut start)?;
    let (mark, unit): (usize, Option<Unit>) = match start[..] {
        [0xEF, 0xBB, 0xBF] => (3, None),
        [0xFF, 0xFE, ..] => (2, Some(u16::from_le_bytes)),
        [0xFE, 0xFF, ..] => (2, Some(u16::from_be_bytes)),
        _ => (0, None),
    };
    let input = Cursor::new(start.split_off(mark)).chain(input);
    Ok(match unit {
        Some(unit) => Box::new(Utf16 { input, unit, decoded: VecDeque::new() }),
        None => Box::new(input),
    })
}

type Unit = fn([u8; 2]) -> u16;

struct Utf16<R> {
    input: R,
    unit: Unit,
    decoded: VecDeque<u8>,
}

impl<R: Read> Utf16<R> {
    fn decode_more(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.input.by_ref().take(8192).read_to_end(&mut bytes)?;
        // A surrogate pair must not be split between two batches.
        if matches!(bytes[..], [.., a, b] if (0xD800..0xDC00).contains(&(self.unit)([a, b]))) {
            self.input.by_ref().take(2).read_to_end(&mut bytes)?;
        }
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, self.unit));
        self.decoded = String::from_utf16_lossy(&units.collect::<Vec<u16>>()).into_bytes().into();
        Ok(())
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.is_empty() {
            self.decode_more()?;
        }
        self.decoded.read(buffer)
    }
}
