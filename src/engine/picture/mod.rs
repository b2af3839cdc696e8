//! Makes an upload fit to keep. It is judged by its bytes, since its name and type are only the sender's word.

mod colours;
mod strip;
#[cfg(test)]
mod tests;

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    codecs::{
        jpeg::JpegEncoder,
        png::{PngDecoder, PngEncoder},
        webp::WebPDecoder,
    },
    metadata::Orientation,
};

use self::colours::Conversion;
use crate::{
    posts::{Spans, say},
    referee::Picture,
};

/// The most that Discord lets anyone upload without paying.
pub const MAX_MIB: usize = 20;
const MAX_SIDE: u32 = 8000;
/// A decoder may need twelve bytes for each pixel. A camera's JPEG needs three, and only `MAX_SIDE` limits it.
const MAX_PIXELS: u32 = 25_000_000;
/// Limits what a decoder holds besides the pixels, such as a compressed colour profile.
const MAX_SCRATCH: u64 = 100 << 20;

const KEPT_SIDE: u32 = 1600;
const KEPT_BYTES: usize = 1 << 20;
/// Shrinking keeps only the first frame, so the formats of animations get more room.
const KEPT_ANIMATION_BYTES: usize = 4 << 20;
const PORTRAIT_SIDE: u32 = 256;
pub const PORTRAIT_BYTES: usize = 96 << 10;
const JPEG_QUALITY: u8 = 85;

#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    Format,
    Damaged,
    Size { width: u32, height: u32 },
    Pixels { width: u32, height: u32 },
}

impl From<Unusable> for Spans {
    fn from(unusable: Unusable) -> Self {
        match unusable {
            Unusable::Format => say!("refused-picture-format"),
            Unusable::Damaged => say!("refused-picture-damaged"),
            Unusable::Size { width, height } => say!("refused-picture-side", width = width, height = height),
            Unusable::Pixels { width, height } => say!("refused-picture-pixels", width = width, height = height),
        }
    }
}

impl From<ImageError> for Unusable {
    fn from(_: ImageError) -> Self {
        Self::Damaged
    }
}

/// The picture as it is kept: no larger than a chat needs, and without metadata. Doing it twice changes nothing.
///
/// Hand over a large file by value, so that it is freed as early as it can be.
pub fn prepare(file: impl AsRef<[u8]>) -> Result<Picture, Unusable> {
    let may_move = matches!(format_of(file.as_ref())?, ImageFormat::Gif | ImageFormat::WebP);
    shrink(file, KEPT_SIDE, if may_move { KEPT_ANIMATION_BYTES } else { KEPT_BYTES })
}

/// As [`prepare`], but a picture that cannot be decoded is kept too, since the first release stored and exported such
/// pictures.
pub fn restore(bytes: &[u8]) -> Result<Picture, Unusable> {
    match prepare(bytes) {
        Err(Unusable::Damaged | Unusable::Pixels { .. }) => {
            let format = format_of(bytes)?;
            Ok(picture(format, strip::metadata(format, bytes).unwrap_or_else(|| bytes.into())))
        }
        prepared => prepared,
    }
}

/// As [`prepare`], for a picture that is only ever shown small.
pub fn portrait(file: impl AsRef<[u8]>) -> Result<Picture, Unusable> {
    shrink(file, PORTRAIT_SIDE, PORTRAIT_BYTES)
}

pub fn is_larger_than_kept(bytes: &[u8]) -> bool {
    side_in_header(bytes).is_some_and(|side| side > KEPT_SIDE)
}

pub fn is_portrait(bytes: &[u8]) -> bool {
    side_in_header(bytes).is_some_and(|side| side <= PORTRAIT_SIDE)
}

fn side_in_header(bytes: &[u8]) -> Option<u32> {
    let (width, height) =
        ImageReader::with_format(Cursor::new(bytes), format_of(bytes).ok()?).into_dimensions().ok()?;
    Some(width.max(height))
}

/// As [`prepare`], in at most `room` bytes.
pub fn fit(bytes: &[u8], room: usize) -> Result<Picture, Unusable> {
    shrink(bytes, KEPT_SIDE, room)
}

fn shrink(file: impl AsRef<[u8]>, side: u32, room: usize) -> Result<Picture, Unusable> {
    let format = format_of(file.as_ref())?;
    let bare = strip::metadata(format, file.as_ref()).filter(|bare| bare.len() <= room);
    let Decoded { mut image, orientation, conversion } = decode(format, file)?;
    // Converting an animation's colours would cost it its frames.
    let keeps_its_colours = |bare: &Vec<u8>| conversion.is_none() || may_be_animated(format, bare);
    if longest_side(&image) > side {
        image = image.thumbnail(side, side);
    } else if let (Orientation::NoTransforms, Some(bare)) = (orientation, bare.filter(keeps_its_colours)) {
        return Ok(picture(format, bare));
    }
    if let Some(conversion) = conversion {
        image = conversion.apply(&image.into_rgba8())?.into();
    }
    image.apply_orientation(orientation);
    loop {
        let encoded = encode(&image)?;
        let side = longest_side(&image) * 3 / 4;
        if encoded.bytes.len() <= room.min(KEPT_BYTES) || side == 0 {
            return Ok(encoded);
        }
        image = image.thumbnail(side, side);
    }
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat, Unusable> {
    image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled).ok_or(Unusable::Format)
}

fn may_be_animated(format: ImageFormat, bytes: &[u8]) -> bool {
    match format {
        ImageFormat::Png => PngDecoder::new(Cursor::new(bytes)).and_then(|png| png.is_apng()).unwrap_or_default(),
        ImageFormat::WebP => WebPDecoder::new(Cursor::new(bytes)).is_ok_and(|webp| webp.has_animation()),
        other => other == ImageFormat::Gif,
    }
}

/// A picture's first frame, and what its metadata says must be done to show it.
struct Decoded {
    image: DynamicImage,
    orientation: Orientation,
    conversion: Option<Conversion>,
}

/// The decoder of JPEGs copies its file, and drops the original before it makes room for the pixels.
fn decode(format: ImageFormat, file: impl AsRef<[u8]>) -> Result<Decoded, Unusable> {
    let is_decoded_by_rows = strip::is_jpeg_of_one_scan(file.as_ref());
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_SCRATCH);
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|_| Unusable::Format)?;
    match decoder.dimensions() {
        (0, _) | (_, 0) => Err(Unusable::Format),
        (width, height) if width.max(height) > MAX_SIDE => Err(Unusable::Size { width, height }),
        (width, height) if width * height > MAX_PIXELS && !is_decoded_by_rows => {
            Err(Unusable::Pixels { width, height })
        }
        _ => {
            let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
            let conversion = decoder.icc_profile().ok().flatten().and_then(|icc| Conversion::from_profile(&icc));
            Ok(Decoded { image: DynamicImage::from_decoder(decoder)?, orientation, conversion })
        }
    }
}

/// A JPEG, unless something shows through the picture.
fn encode(image: &DynamicImage) -> Result<Picture, Unusable> {
    let pixels = image.to_rgba8();
    let mut bytes = Vec::new();
    if pixels.pixels().any(|pixel| pixel[3] < u8::MAX) {
        pixels.write_with_encoder(PngEncoder::new(&mut bytes))?;
        return Ok(picture(ImageFormat::Png, bytes));
    }
    JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(&pixels)?;
    Ok(picture(ImageFormat::Jpeg, bytes))
}

fn longest_side(image: &DynamicImage) -> u32 {
    image.width().max(image.height())
}

fn picture(format: ImageFormat, bytes: Vec<u8>) -> Picture {
    Picture {
        extension: format.extensions_str().first().copied().unwrap_or_default().into(),
        bytes: bytes.into(),
        is_spoiler: false,
    }
}
