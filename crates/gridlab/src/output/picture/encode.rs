//! Canvases as the bytes of PNG and GIF files.

use anyhow::{Context, Result};

use super::canvas::Canvas;
use super::palette::{self, UNCHANGED};

pub fn png(canvas: &Canvas) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut bytes, canvas.width.try_into()?, canvas.height.try_into()?);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette::bytes());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// A loop of about eight seconds that rests on its first and last frames.
pub fn gif(frames: impl ExactSizeIterator<Item = Canvas>) -> Result<Vec<u8>> {
    // In hundredths of a second.
    const REST: u16 = 150;
    let count = frames.len();
    let pause = u16::try_from((800 / count.max(1)).min(70))?;

    let mut frames = frames.enumerate().peekable();
    let (_, first) = frames.peek().context("an animation needs a frame")?;
    let (width, height) = (first.width.try_into()?, first.height.try_into()?);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette::bytes())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut on_screen = vec![UNCHANGED.0; first.pixels.len()];
    for (nth, canvas) in frames {
        // Most pixels stay as they were, and a run of "unchanged" compresses to almost nothing.
        let changes = canvas
            .pixels
            .iter()
            .zip(&on_screen)
            .map(|(&new, &old)| if new == old { UNCHANGED.0 } else { new });
        let mut frame = gif::Frame::from_indexed_pixels(
            width,
            height,
            changes.collect::<Vec<u8>>(),
            Some(UNCHANGED.0),
        );
        frame.dispose = gif::DisposalMethod::Keep;
        frame.delay = if nth == 0 || nth + 1 == count { REST } else { pause };
        encoder.write_frame(&frame)?;
        on_screen = canvas.pixels;
    }
    Ok(encoder.into_inner()?)
}
