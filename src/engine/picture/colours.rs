//! Colour profiles. A kept picture has none, so its colours must be those of sRGB.

use std::sync::Arc;

use image::RgbaImage;
use itertools::iproduct;
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

use super::Unusable;

/// The many profiles that stand for sRGB differ by this much, out of 255.
const ROUNDING: u8 = 2;

/// Turns the colours of some other profile, such as a phone's Display P3, into sRGB.
pub struct Conversion(Arc<Transform8BitExecutor>);

impl Conversion {
    /// Returns `None` if the ICC profile would change nothing, or cannot be used. A browser ignores such a one too.
    pub fn from_profile(icc: &[u8]) -> Option<Self> {
        let profile = ColorProfile::new_from_slice(icc).ok().filter(|it| it.color_space == DataColorSpace::Rgb)?;
        let srgb = ColorProfile::new_srgb();
        let transform = profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, TransformOptions::default());
        let conversion = Self(transform.ok()?);
        conversion.is_visible().then_some(conversion)
    }

    pub fn apply(&self, image: &RgbaImage) -> Result<RgbaImage, Unusable> {
        let mut converted = RgbaImage::new(image.width(), image.height());
        self.0.transform(image, &mut converted).map_err(|_| Unusable::Damaged)?;
        Ok(converted)
    }

    fn is_visible(&self) -> bool {
        const LEVELS: [u8; 3] = [64, 128, 192];
        let colours = iproduct!(LEVELS, LEVELS, LEVELS).flat_map(|(red, green, blue)| [red, green, blue, u8::MAX]);
        let before: Vec<u8> = colours.collect();
        let mut after = before.clone();
        self.0.transform(&before, &mut after).is_ok()
            && before.iter().zip(after).any(|(before, after)| before.abs_diff(after) > ROUNDING)
    }
}
