//! `explain --out`: the files are decoded again and looked at.

use std::fs::{self, File};
use std::io::BufReader;

use itertools::Itertools;

use crate::Folder;

/// The width and the palette indices of a PNG.
fn pixels(folder: &Folder, name: &str) -> (usize, Vec<u8>) {
    let file = BufReader::new(File::open(folder.path(name)).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().width as usize, pixels)
}

/// What is on the screen during each frame of a GIF.
fn screens(folder: &Folder, name: &str) -> Vec<Vec<u8>> {
    let mut decoder = gif::Decoder::new(File::open(folder.path(name)).unwrap()).unwrap();
    let mut screens: Vec<Vec<u8>> = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let shown = frame.buffer.iter().enumerate().map(|(at, &ink)| match screens.last() {
            Some(before) if Some(ink) == frame.transparent => before[at],
            _ => ink,
        });
        screens.push(shown.collect());
    }
    screens
}

#[test]
fn an_animation_shows_each_step_as_its_still_does() {
    let folder = Folder::new();
    folder.stdout("explain cheese --sample example-1 --out melt.gif");
    let screens = screens(&folder, "melt.gif");
    assert_eq!(screens.iter().unique().count(), 5);
    for (step, screen) in screens.iter().enumerate() {
        folder.stdout(&format!("explain cheese --sample example-1 --step {step} --out step.png"));
        assert!(*screen == pixels(&folder, "step.png").1, "step {step}");
    }
}

#[test]
fn a_map_gives_each_wave_a_colour() {
    let folder = Folder::new();
    folder.stdout("explain sandcastle --sample falls-all-at-once --out map.png");
    let (width, pixels) = pixels(&folder, "map.png");
    // A line through the middle row of cells, above their labels.
    let line = pixels.chunks(width).nth(68 + 64 + 5).unwrap();
    let cells =
        line.iter().dedup_with_count().filter(|&(length, _)| length == 63).map(|(_, &ink)| ink);
    let [empty, first, second, third, fourth, also_empty] = cells.collect_array().unwrap();
    assert!(
        empty == also_empty && empty < first && first < second && second < third && third < fourth
    );
}

#[test]
fn long_stories_and_odd_sizes_stay_small() {
    for size in ["1x1", "1x5000", "5000x3", "200x200"] {
        let folder = Folder::new().with_grid(&format!("sandcastle --shape snake --size {size}"));
        folder.stdout("explain sandcastle grid.txt --out a.gif");
        folder.stdout("explain sandcastle grid.txt --out a.png");
        let frames = gif::Decoder::new(File::open(folder.path("a.gif")).unwrap()).unwrap();
        assert!((1..=60).contains(&frames.into_iter().map(Result::unwrap).count()), "{size}");
        assert!(pixels(&folder, "a.png").1.len() < 1200 * 1200, "{size}");
    }
}

#[test]
fn a_failed_write_leaves_nothing_behind() {
    let folder = Folder::new().with("old.png", "mine").with("bad.in", "1 1\nx\n");
    fs::create_dir(folder.path("taken.png")).unwrap();
    assert!(
        folder.refusal("explain pool --sample example-1 --out taken.png").contains("cannot write")
    );
    assert!(
        folder.refusal("explain pool --sample example-1 --out no/a.gif").contains("cannot write")
    );
    folder.refusal("explain pool bad.in --out old.png");
    assert_eq!(folder.files(), ["bad.in", "old.png", "taken.png"]);
    assert_eq!(fs::read(folder.path("old.png")).unwrap(), b"mine");
}

#[test]
#[cfg(unix)]
fn a_symlink_and_a_private_mode_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new().with("real/private.png", "old");
    fs::set_permissions(folder.path("real/private.png"), fs::Permissions::from_mode(0o600))
        .unwrap();
    for (link, target) in [("a.png", "real/private.png"), ("b.png", "real/new.png")] {
        symlink(target, folder.path(link)).unwrap();
        folder.stdout(&format!("explain pool --sample example-1 --out {link}"));
        assert!(folder.path(link).is_symlink() && pixels(&folder, target).0 > 0);
    }
    assert_eq!(
        folder.path("real/private.png").metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
}
