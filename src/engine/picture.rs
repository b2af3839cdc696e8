//! Checks an upload for an inspiration page by its bytes, since its name and type are only the sender's word.

use imagesize::ImageType;

use crate::referee::Picture;

pub const MAX_MIB: usize = 8;
const MAX_PIXELS: usize = 8000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    #[error("That file is not a picture that Discord can show. Send a PNG, JPEG, GIF or WebP.")]
    Format,
    #[error("That picture is {width} by {height} pixels, and the limit is 8,000 a side. Scale it down.")]
    Size { width: usize, height: usize },
}

pub fn check(bytes: Vec<u8>) -> Result<Picture, Unusable> {
    let extension = match imagesize::image_type(&bytes) {
        Ok(ImageType::Png) => "png",
        Ok(ImageType::Jpeg) => "jpg",
        Ok(ImageType::Gif) => "gif",
        Ok(ImageType::Webp) => "webp",
        _ => return Err(Unusable::Format),
    };
    match imagesize::blob_size(&bytes).map(|size| (size.width, size.height)) {
        Err(_) | Ok((0, _) | (_, 0)) => Err(Unusable::Format),
        Ok((width, height)) if width.max(height) > MAX_PIXELS => Err(Unusable::Size { width, height }),
        Ok(_) => Ok(Picture { extension: extension.into(), bytes: bytes.into() }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn png(width: u32, height: u32) -> Vec<u8> {
        tiny_skia::Pixmap::new(width, height).unwrap().encode_png().unwrap()
    }

    #[test]
    fn the_limit_holds_at_the_edge_of_either_side() {
        assert_eq!(check(png(8000, 1)).unwrap().extension, "png");
        assert_eq!(check(png(8001, 1)), Err(Unusable::Size { width: 8001, height: 1 }));
        assert_eq!(check(png(1, 8001)), Err(Unusable::Size { width: 1, height: 8001 }));
    }

    #[test]
    fn other_files_are_refused() {
        let cut_off = png(4, 4)[..14].to_vec();
        for bytes in [Vec::new(), b"<svg onload='x'></svg>".to_vec(), b"GIF89a\0\0\0\0\0\0\0".to_vec(), cut_off] {
            assert_eq!(check(bytes), Err(Unusable::Format));
        }
    }
}
