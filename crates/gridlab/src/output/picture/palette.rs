//! The one palette of every picture. Things that must be told apart differ in lightness
//! or along the blue-yellow axis, which red-green colour blindness leaves intact.

use embedded_graphics::pixelcolor::PixelColor;

/// An index into the palette.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ink(pub u8);

impl PixelColor for Ink {
    type Raw = ();
}

pub const PAPER: Ink = Ink(0);
pub const TEXT: Ink = Ink(1);
pub const FAINT_TEXT: Ink = Ink(2);
pub const EMPTY: Ink = Ink(3);
pub const SEALED: Ink = Ink(4);
pub const GOING: Ink = Ink(5);
pub const STANDING: Ink = Ink(6);
pub const WALL: Ink = FAINT_TEXT;
const PLAIN: [u32; 7] =
    [0xff_ffff, 0x1b_1f24, 0x57_606a, 0xee_f1f4, 0x56_b4e9, 0x5b_1a6e, 0xb4_b9bf];

/// Never drawn: in an animation it means "as in the frame before".
pub const UNCHANGED: Ink = Ink(7);

/// Colours for cells that are letters or symbols.
const CATEGORIES: [(&str, u32); 11] = [
    ("blue", 0x1f_5fe0),
    ("black", 0x00_0000),
    ("yellow", 0xf0_d030),
    ("red", 0xd7_261e),
    ("green", 0x00_9e53),
    ("pink", 0xf0_a6c8),
    ("brown", 0x6b_4420),
    ("lime", 0xb8_e0a0),
    ("orange", 0xf0_8a1e),
    ("purple", 0xa0_5ad8),
    ("teal", 0x00_6d6d),
];
const FIRST_CATEGORY: u8 = UNCHANGED.0 + 1 + 4 * SHADES;

/// The ink that a word such as `red` names.
pub fn named(word: &str) -> Option<Ink> {
    match word {
        "white" => Some(EMPTY),
        "grey" | "gray" => Some(STANDING),
        _ => CATEGORIES
            .iter()
            .zip(FIRST_CATEGORY..)
            .find(|((name, _), _)| *name == word)
            .map(|(_, ink)| Ink(ink)),
    }
}

/// The inks for symbols whose colour is not named. Blue and black would pass for numbers and walls.
pub fn spare() -> impl Iterator<Item = Ink> {
    (FIRST_CATEGORY + 2..=u8::MAX).map(Ink)
}

/// After the named colours, each hue is far from the one before, in one of three brightnesses.
fn category(nth: u8) -> [u8; 3] {
    const GOLDEN_RATIO: f64 = 1.618_034;
    if let Some(&(_, colour)) = CATEGORIES.get(usize::from(nth)) {
        return channels(colour);
    }
    let hue = colorous::SINEBOW.eval_continuous((f64::from(nth) * GOLDEN_RATIO).fract());
    hue.into_array().map(|channel| [channel / 2 + 128, channel, channel / 2][usize::from(nth % 3)])
}

/// A run of shades in the palette.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ramp {
    Solid,
    Ground,
    Water,
    Time,
}

const SHADES: u8 = 40;

impl Ramp {
    /// The shade for `value` on a scale from `low` to `high`.
    pub fn shade(self, value: i64, (low, high): (i64, i64)) -> Ink {
        let [value, low, high, top] = [value, low, high, (SHADES - 1).into()].map(i128::from);
        let shade =
            if high > low { (value.clamp(low, high) - low) * top / (high - low) } else { top / 2 };
        Ink(UNCHANGED.0 + 1 + self as u8 * SHADES + u8::try_from(shade).unwrap_or(0))
    }

    fn colour(self, shade: u8) -> [u8; 3] {
        let between = |from: u32, to: u32| {
            std::array::from_fn(|channel| {
                let [from, to] = [from, to].map(|colour| u32::from(channels(colour)[channel]));
                let done = u32::from(shade);
                let left = u32::from(SHADES - 1 - shade);
                u8::try_from((from * left + to * done) / (done + left)).unwrap_or(u8::MAX)
            })
        };
        match self {
            Self::Solid => between(0xfb_e7a1, 0xd9_9a1e),
            Self::Ground => between(0x9c_8458, 0xf8_efd8),
            Self::Water => between(0x8f_cdf2, 0x08_306b),
            Self::Time => colorous::VIRIDIS.eval_rational(shade.into(), SHADES.into()).into_array(),
        }
    }
}

fn channels(colour: u32) -> [u8; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

impl Ink {
    fn colour(self) -> [u8; 3] {
        let ramps = [Ramp::Solid, Ramp::Ground, Ramp::Water, Ramp::Time];
        if let Some(nth) = self.0.checked_sub(FIRST_CATEGORY) {
            return category(nth);
        }
        match self.0.checked_sub(UNCHANGED.0 + 1) {
            Some(shade) => ramps[usize::from(shade / SHADES)].colour(shade % SHADES),
            None => PLAIN.get(usize::from(self.0)).copied().map_or([0; 3], channels),
        }
    }

    /// The ink in which text is readable on this one.
    pub fn contrast(self) -> Self {
        let [red, green, blue] = self.colour().map(u32::from);
        if 3 * red + 6 * green + blue > 1250 { TEXT } else { PAPER }
    }
}

/// Red, green and blue of all 256 inks.
pub fn bytes() -> Vec<u8> {
    (0..=u8::MAX).flat_map(|index| Ink(index).colour()).collect()
}
