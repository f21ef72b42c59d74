//! A smaller input that is still like the one that it comes from.

use super::{Cut, Format};

impl Format {
    /// A legal input with about half of its cells cut out, unless it cannot be made smaller.
    ///
    /// Rows and columns go from the middle, which keeps the corners and the border. They go in
    /// fours, which keeps a pattern that repeats, such as a winding corridor.
    pub fn halved(&self, text: &[u8]) -> Option<Vec<u8>> {
        let mut input = self.read(text).ok()?;
        let volume = input.volume();
        for id in self.extents(&input) {
            let extent = self.extent(&input, id);
            let length = extent * 3 / 10;
            let length = if length < 4 { length } else { length / 4 * 4 };
            let start = (extent - length) / 2;
            let cut = Cut { range: start..start + length, first_column: start };
            input = self.cut(&input, id, &cut).unwrap_or(input);
        }
        (input.volume() < volume).then(|| self.write(&input))
    }
}
