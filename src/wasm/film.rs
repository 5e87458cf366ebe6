//! A game as an animated GIF. The page paints the frames.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use wasm_bindgen::prelude::*;

/// The one index that is no colour: a pixel that is as it was in the frame before.
const UNCHANGED: u8 = 255;
/// The palette learns from one pixel in so many.
const SAMPLING: i32 = 6;

#[wasm_bindgen]
pub struct Film {
    encoder: Encoder<Vec<u8>>,
    palette: NeuQuant,
    /// The index of each colour of six bits a channel, or `UNCHANGED` until it is first looked up.
    indices: Vec<u8>,
    shown: Vec<u8>,
    size: (u16, u16),
}

#[wasm_bindgen]
impl Film {
    /// The colours are chosen from `sample`, which is RGBA like every frame.
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16, sample: &[u8]) -> Result<Self, JsError> {
        let palette = NeuQuant::new(SAMPLING, usize::from(UNCHANGED), sample);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.color_map_rgb())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Self {
            encoder,
            palette,
            indices: vec![UNCHANGED; 1 << 18],
            shown,
            size: (width, height),
        })
    }

    /// Adds a frame. Only what has changed takes room.
    pub fn add(&mut self, pixels: &[u8], centiseconds: u16) -> Result<(), JsError> {
        let changes = pixels.chunks_exact(4).zip(&mut self.shown).map(|(pixel, shown)| {
            let key = pixel[..3].iter().fold(0, |key, &part| key << 6 | usize::from(part >> 2));
            if self.indices[key] == UNCHANGED {
                self.indices[key] = self.palette.index_of(pixel) as u8;
            }
            let index = self.indices[key];
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        let (width, height) = self.size;
        let changes: Vec<u8> = changes.collect();
        let mut frame = Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED));
        (frame.delay, frame.dispose) = (centiseconds, DisposalMethod::Keep);
        Ok(self.encoder.write_frame(&frame)?)
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.encoder.into_inner()?)
    }
}
