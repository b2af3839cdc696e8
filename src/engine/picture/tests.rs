use image::{
    AnimationDecoder, Frame, GenericImageView, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage,
    codecs::{
        gif::{GifDecoder, GifEncoder},
        webp::WebPEncoder,
    },
};
use moxcms::ColorProfile;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};

use super::*;

const PLACE: &[u8] = b"51.5N 0.1W";

fn png(width: u32, height: u32) -> Vec<u8> {
    tiny_skia::Pixmap::new(width, height).unwrap().encode_png().unwrap()
}

fn noise(width: u32, height: u32) -> RgbImage {
    let mut rng = ChaCha20Rng::seed_from_u64(1);
    RgbImage::from_fn(width, height, |_, _| Rgb(rng.random()))
}

/// A picture of 16 by 8 whose Exif has this orientation, and says where it was taken.
fn tagged(mut encoder: impl ImageEncoder, orientation: u8) -> ImageResult {
    let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation, 0, 0, 0, 0, 0, 0, 0][..], PLACE];
    encoder.set_exif_metadata(exif.concat()).unwrap();
    noise(16, 8).write_with_encoder(encoder)
}

type ImageResult = image::ImageResult<()>;

fn animation() -> Vec<u8> {
    let mut file = Vec::new();
    let frames = [0, 255].map(|red| Frame::new(RgbaImage::from_pixel(16, 8, Rgba([red, 0, 0, 255]))));
    GifEncoder::new(&mut file).encode_frames(frames).unwrap();
    [&file[..file.len() - 1], b"!\xfe\x0a", PLACE, b"\0;"].concat()
}

fn samples(orientation: u8) -> [Vec<u8>; 4] {
    let [mut png, mut jpeg, mut webp] = [Vec::new(), Vec::new(), Vec::new()];
    tagged(PngEncoder::new(&mut png), orientation).unwrap();
    tagged(JpegEncoder::new(&mut jpeg), orientation).unwrap();
    tagged(WebPEncoder::new_lossless(&mut webp), orientation).unwrap();
    [png, jpeg, webp, animation()]
}

fn tells_place(file: &[u8]) -> bool {
    file.windows(PLACE.len()).any(|window| window == PLACE)
}

fn drawn(file: &[u8]) -> DynamicImage {
    image::load_from_memory(file).unwrap()
}

#[test]
fn a_small_picture_loses_its_metadata_and_nothing_else() {
    for (file, extension) in samples(1).into_iter().zip(["png", "jpg", "webp", "gif"]) {
        let kept = prepare([&file, PLACE].concat()).unwrap();
        assert!(tells_place(&file) && !tells_place(&kept.bytes), "{extension}");
        assert_eq!((kept.extension.as_str(), drawn(&kept.bytes)), (extension, drawn(&file)));
        assert_eq!(prepare(&kept.bytes), Ok(kept));
    }
    let kept = prepare(animation()).unwrap();
    assert_eq!(GifDecoder::new(Cursor::new(kept.bytes)).unwrap().into_frames().count(), 2);
}

#[test]
fn a_photo_taken_sideways_is_turned_upright() {
    let kept = prepare(&samples(6)[1]).unwrap();
    assert_eq!((drawn(&kept.bytes).dimensions(), tells_place(&kept.bytes)), ((8, 16), false));
}

/// A flat orange in the colours of this profile.
fn orange_in(icc: &[u8], width: u32) -> [Vec<u8>; 3] {
    fn write(mut encoder: impl ImageEncoder, icc: &[u8], width: u32) {
        encoder.set_icc_profile(icc.into()).unwrap();
        RgbImage::from_pixel(width, 8, Rgb([200, 100, 50])).write_with_encoder(encoder).unwrap();
    }
    let [mut png, mut jpeg, mut webp] = [Vec::new(), Vec::new(), Vec::new()];
    write(PngEncoder::new(&mut png), icc, width);
    write(JpegEncoder::new(&mut jpeg), icc, width);
    write(WebPEncoder::new_lossless(&mut webp), icc, width);
    [png, jpeg, webp]
}

#[test]
fn wider_colours_are_converted_to_srgb_once() {
    // The expected colours follow from the matrices of CSS Color 4.
    for (profile, width, expected) in [
        (ColorProfile::new_display_p3(), 8, [215, 93, 31]),
        (ColorProfile::new_display_p3(), 1700, [215, 93, 31]),
        (ColorProfile::new_adobe_rgb(), 8, [227, 100, 42]),
    ] {
        for file in orange_in(&profile.encode().unwrap(), width) {
            let kept = prepare(file).unwrap();
            let colour = drawn(&kept.bytes).get_pixel(4, 4).0;
            assert!(colour.iter().zip(expected).all(|(got, expected)| got.abs_diff(expected) <= 4), "{colour:?}");
            assert_eq!(prepare(&kept.bytes), Ok(kept));
        }
    }
}

#[test]
fn a_profile_that_is_srgb_or_unreadable_changes_no_pixel() {
    let p3 = ColorProfile::new_display_p3().encode().unwrap();
    for icc in [&ColorProfile::new_srgb().encode().unwrap()[..], &p3[..100], b"no profile"] {
        for (file, extension) in orange_in(icc, 8).into_iter().zip(["png", "jpg", "webp"]) {
            let kept = prepare(&file).unwrap();
            assert_eq!((kept.extension.as_str(), drawn(&kept.bytes)), (extension, drawn(&file)));
        }
    }
}

#[test]
fn an_animation_in_wider_colours_keeps_its_frames() {
    let mut info = png::Info::with_size(1, 1);
    info.color_type = png::ColorType::Rgb;
    info.icc_profile = Some(ColorProfile::new_display_p3().encode().unwrap().into());
    let mut file = Vec::new();
    let mut encoder = png::Encoder::with_info(&mut file, info).unwrap();
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for red in [100, 200] {
        writer.write_image_data(&[red, 100, 50]).unwrap();
    }
    writer.finish().unwrap();
    let kept = PngDecoder::new(Cursor::new(prepare(file).unwrap().bytes)).unwrap();
    assert_eq!(kept.apng().unwrap().into_frames().count(), 2);
}

#[test]
fn a_large_picture_is_shrunk_and_keeps_its_shape_and_its_holes() {
    let kept = prepare(png(3200, 20)).unwrap();
    assert_eq!((kept.extension.as_str(), drawn(&kept.bytes).dimensions()), ("png", (1600, 10)));

    let mut heavy = Vec::new();
    noise(128, 128).write_with_encoder(PngEncoder::new(&mut heavy)).unwrap();
    let kept = fit(&heavy, 5000).unwrap();
    assert!(kept.extension == "jpg" && kept.bytes.len() <= 5000 && drawn(&kept.bytes).width() > 32, "{kept:?}");
}

#[test]
fn the_limits_hold_before_anything_is_decoded() {
    assert!(prepare(png(8000, 1)).is_ok());
    assert_eq!(prepare(png(8001, 1)), Err(Unusable::Size { width: 8001, height: 1 }));
    assert_eq!(prepare(png(1, 8001)), Err(Unusable::Size { width: 1, height: 8001 }));

    let mut vast = animation();
    vast[6..10].copy_from_slice(&[5001_u16.to_le_bytes(), 5000_u16.to_le_bytes()].concat());
    assert_eq!(prepare(&vast), Err(Unusable::Pixels { width: 5001, height: 5000 }));
    assert!(!tells_place(&restore(&vast).unwrap().bytes));

    let mut photo = samples(1)[1].clone();
    assert!(strip::is_jpeg_of_one_scan(&photo));
    let frame = photo.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    photo[frame + 1] = 0xc2;
    assert!(!strip::is_jpeg_of_one_scan(&photo));
}

#[test]
fn other_files_are_refused() {
    let whole = png(64, 64);
    for file in [&b""[..], b"<svg onload='x'></svg>", b"GIF89a\0\0\0\0\0\0\0", b"BM\0\0\0\0", &whole[..14]] {
        assert_eq!(prepare(file), Err(Unusable::Format));
    }
    assert_eq!(prepare(&whole[..whole.len() - 30]), Err(Unusable::Damaged));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn stripping_a_damaged_file_never_adds_to_it(sample in 0..4_usize, at: Index, byte: u8) {
        let mut file = samples(1)[sample].clone();
        let format = format_of(&file).unwrap();
        *at.get_mut(&mut file) = byte;
        prop_assert!(strip::metadata(format, &file).is_none_or(|bare| bare.len() <= file.len()));
    }
}
