//! Photos, as phones make them.

use image::{ImageEncoder, Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use moxcms::ColorProfile;

use super::*;

#[tokio::test]
async fn a_photo_of_15_mib_in_display_p3_is_kept_small_and_in_its_colours() {
    let room = Room::open(1).await;
    let everyone @ [_, ann, _] = &world(&room).await;
    win(everyone, ann, "What lies below?", "question").await;
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photo);
    encoder.set_icc_profile(ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    RgbImage::from_pixel(8, 8, Rgb([200, 100, 50])).write_with_encoder(encoder).unwrap();
    // A phone puts a few seconds of video after the picture.
    photo.resize(15 << 20, 0);

    answer_with_files(&room, ann, "A second sky.", &[File::new("IMG_0001.jpg", photo)]).await;
    let kept: Vec<u8> = sqlx::query_scalar("SELECT bytes FROM pictures").fetch_one(&room.db).await.unwrap();
    let colour = image::load_from_memory(&kept).unwrap().to_rgb8()[(4, 4)].0;
    assert!(colour.iter().zip([215, 93, 31]).all(|(got, srgb)| got.abs_diff(srgb) <= 4), "{colour:?}");
    assert!(kept.len() < 1000);
}
