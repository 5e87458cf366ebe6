//! Draws the app's icon: a pawn before a fence, on a corner of the board.

use std::fs::{self, File};
use std::path::Path;

use anyhow::Result;

/// The file's name, its side in pixels, and whether the system will cut its own outline from it.
const ICONS: [(&str, u32, bool); 3] =
    [("192.png", 192, false), ("512.png", 512, false), ("maskable.png", 512, true)];

/// A rounded box on a canvas of 100 by 100, shaded from its top to its bottom.
#[derive(Clone, Copy)]
struct Shape {
    centre: (f32, f32),
    size: (f32, f32),
    radius: f32,
    /// The width of the top, as a share of the bottom's.
    taper: f32,
    /// The width of a soft edge.
    blur: f32,
    /// As `0xRRGGBBAA`.
    colours: (u32, u32),
}

fn shape(centre: (f32, f32), size: (f32, f32), radius: f32, colours: (u32, u32)) -> Shape {
    Shape { centre, size, radius, taper: 1.0, blur: 0.0, colours }
}

fn shadow(centre: (f32, f32), size: (f32, f32), radius: f32) -> Shape {
    Shape { blur: 4.0, ..shape(centre, size, radius, (0x1a0c0480, 0x1a0c0480)) }
}

fn scene() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for centre in [(29.0, 28.0), (71.0, 28.0), (29.0, 70.0), (71.0, 70.0)] {
        shapes.push(shape((centre.0, centre.1 + 2.0), (34.0, 34.0), 6.0, (0x4a2a14ff, 0x4a2a14ff)));
        shapes.push(shape(centre, (34.0, 34.0), 6.0, (0x96602fff, 0x7d4c24ff)));
    }
    shapes.extend([
        shadow((50.0, 54.0), (80.0, 12.0), 4.0),
        shape((50.0, 48.5), (80.0, 14.0), 2.5, (0xe2bd80ff, 0xc79a58ff)),
        shape((50.0, 43.5), (80.0, 6.0), 2.5, (0xfff0d0ff, 0xf6deaeff)),
        shadow((51.0, 82.0), (44.0, 10.0), 5.0),
        Shape { taper: 0.3, ..shape((50.0, 59.0), (30.0, 36.0), 2.0, (0x2563c0ff, 0x3f86e6ff)) },
        shape((50.0, 78.0), (40.0, 10.0), 4.5, (0x4a92efff, 0x1d4f9fff)),
        shape((50.0, 42.5), (22.0, 5.5), 2.75, (0x4a92efff, 0x1d4f9fff)),
        shape((50.0, 29.0), (26.0, 26.0), 13.0, (0x6aabf7ff, 0x2563c0ff)),
        Shape { blur: 4.0, ..shape((45.5, 23.5), (7.0, 6.0), 3.0, (0xffffffb0, 0xffffff80)) },
    ]);
    shapes
}

pub(super) fn write_all(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for (name, side, maskable) in ICONS {
        let mut encoder = png::Encoder::new(File::create(folder.join(name))?, side, side);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Default);
        encoder.write_header()?.write_image_data(draw(side, maskable).as_flattened())?;
    }
    Ok(())
}

fn draw(side: u32, maskable: bool) -> Vec<[u8; 4]> {
    // Only a circle in the middle of a maskable icon is sure to be seen.
    let (zoom, frame_side) = if maskable { (0.78, 200.0) } else { (1.0, 100.0) };
    let frame = shape((50.0, 50.0), (frame_side, frame_side), 20.0, (0x3d2312ff, 0x27150aff));
    let pixel = 100.0 / zoom / side as f32;
    let place = |index: u32| 50.0 + (index as f32 + 0.5 - side as f32 / 2.0) * pixel;

    let scene = scene();
    let mut image = Vec::new();
    for y in (0..side).map(place) {
        let in_row: Vec<_> = scene
            .iter()
            .filter(|shape| shape.reaches(y))
            .map(|shape| (shape, shape.colour(y)))
            .collect();
        let background = frame.colour(y);
        for x in (0..side).map(place) {
            let mut colour = background;
            for (shape, paint) in &in_row {
                let cover = shape.cover(x, y, pixel) * paint[3] / 255.0;
                if cover > 0.0 {
                    colour = mix(colour, *paint, cover);
                }
            }
            colour[3] = 255.0 * frame.cover(x, y, pixel);
            image.push(colour.map(|channel| channel.round() as u8));
        }
    }
    image
}

impl Shape {
    fn reaches(&self, y: f32) -> bool {
        (y - self.centre.1).abs() < self.size.1 / 2.0 + self.blur + 1.0
    }

    /// 0 at the top, 1 at the bottom.
    fn depth(&self, y: f32) -> f32 {
        ((y - self.centre.1) / self.size.1 + 0.5).clamp(0.0, 1.0)
    }

    fn colour(&self, y: f32) -> [f32; 4] {
        let channels = |colour: u32| colour.to_be_bytes().map(f32::from);
        mix(channels(self.colours.0), channels(self.colours.1), self.depth(y))
    }

    /// How much of a pixel the shape covers, from the pixel's distance to its edge.
    fn cover(&self, x: f32, y: f32, pixel: f32) -> f32 {
        let width = self.size.0 * (self.taper + (1.0 - self.taper) * self.depth(y).powi(2));
        let dx = (x - self.centre.0).abs() - width / 2.0 + self.radius;
        let dy = (y - self.centre.1).abs() - self.size.1 / 2.0 + self.radius;
        let distance = dx.max(0.0).hypot(dy.max(0.0)) + dx.max(dy).min(0.0) - self.radius;
        (0.5 - distance / (pixel + self.blur)).clamp(0.0, 1.0)
    }
}

fn mix(from: [f32; 4], to: [f32; 4], share: f32) -> [f32; 4] {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
}
