//! The large files. They are put together from repeated pieces, which is quick even in an unoptimised build.

use std::io::{Cursor, Write};

use anyhow::{Context, Result};
use image::{
    ExtendedColorType, ImageEncoder, ImageFormat, Rgb, RgbImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use itertools::Itertools;
use serde_json::{Value, json};
use zip::{ZipWriter, write::SimpleFileOptions};

/// A text that the sample world lacks.
pub const NEW_TEXT: u32 = 9000;

pub fn entry(id: u32) -> String {
    format!(r#"{{"id":{id},"age":0,"source":"note","wording":{{"text":{NEW_TEXT},"by":[]}}}}"#)
}

/// The sample world as a zip. Its lore is one note over and over, and the items of `more` are added to those lists.
pub fn world(entries: u32, note: &str, more: &[(&str, String)]) -> Result<Vec<u8>> {
    let mut world: Value = serde_json::from_str(include_str!("../../../docs/samples/world.json"))?;
    (world["state"]["lore"], world["state"]["numbered"]) = (json!(["<lore>"]), entries.into());
    let mut push = |list: &str, item| world[list].as_array_mut().map(|items| items.push(item)).context("no such list");
    push("texts", json!({"id": NEW_TEXT, "kind": "story", "body": note}))?;
    for (list, _) in more {
        push(list, format!("<{list}>").into())?;
    }
    let lore = [("lore", (1..=entries).map(entry).join(","))];
    let fill = |json: String, (list, items): &(&str, String)| json.replacen(&format!(r#""<{list}>""#), items, 1);
    let json = lore.iter().chain(more).fold(world.to_string(), fill);

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("world.json", SimpleFileOptions::default().compression_level(Some(1)))?;
    zip.write_all(json.as_bytes())?;
    Ok(zip.finish()?.into_inner())
}

pub fn deep_png() -> Result<Vec<u8>> {
    const SIDE: u32 = 5000;
    let (mut png, pixels) = (Vec::new(), vec![0; 8 * SIDE.pow(2) as usize]);
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::NoFilter);
    encoder.write_image(&pixels, SIDE, SIDE, ExtendedColorType::Rgba16)?;
    Ok(png)
}

/// Every block of middle grey takes the same 14 bits, so a row of them is whole bytes, and can be repeated.
pub fn grey_jpeg(side: u16) -> Result<Vec<u8>> {
    const BLOCK: u16 = 8;
    let mut strip = Cursor::new(Vec::new());
    RgbImage::from_pixel(side.into(), BLOCK.into(), Rgb([128; 3])).write_to(&mut strip, ImageFormat::Jpeg)?;
    let mut strip = strip.into_inner();
    let marker = |code| strip.windows(2).position(|pair| pair == [0xff, code]).context("the JPEG lacks a marker");
    let (height, scan, end) = (marker(0xc0)? + 5, marker(0xda)? + 14, marker(0xd9)?);
    strip[height..][..2].copy_from_slice(&side.to_be_bytes());
    Ok([&strip[..scan], &strip[scan..end].repeat((side / BLOCK).into()), &strip[end..]].concat())
}

/// A phone puts a short video after the end of its photo.
pub fn padded(mut jpeg: Vec<u8>, bytes: usize) -> Vec<u8> {
    jpeg.resize(bytes, 0);
    jpeg
}
