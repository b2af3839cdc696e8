//! The files that come with a command or a form.

use std::slice;

use super::{Attachment, ControlInput, Interaction};
use crate::{
    engine::{Error, HeavyJob, picture},
    posts::{
        Input, Reply,
        messages::{LostPicture, ONLY_A_PICTURE, lost_pictures},
        say,
    },
    referee::Picture,
};

/// What came in a form's [`Input::picture`], beside its story.
pub enum Illustration {
    None,
    Kept(Picture),
    Lost(LostPicture),
}

impl Illustration {
    /// A picture alone is a story too.
    pub fn story(&self, typed: Option<String>) -> Option<String> {
        typed.or_else(|| matches!(self, Self::Kept(_)).then(|| ONLY_A_PICTURE.into()))
    }

    pub fn kept(&self) -> Option<Picture> {
        self.pictures().first().cloned()
    }

    /// Adds why the picture was not kept, if it was not.
    pub fn warning_in(&self, reply: Reply) -> Reply {
        if let Self::Lost(lost) = self { reply.with_warning(lost_pictures(slice::from_ref(lost))) } else { reply }
    }

    pub(super) fn pictures(&self) -> &[Picture] {
        if let Self::Kept(picture) = self { slice::from_ref(picture) } else { &[] }
    }
}

impl Interaction {
    pub async fn illustration(&self, input: &ControlInput) -> Result<Illustration, Error> {
        self.illustration_of(input.upload(Input::PICTURE)).await
    }

    pub async fn illustration_of(&self, upload: Option<&Attachment>) -> Result<Illustration, Error> {
        let Some(upload) = upload else { return Ok(Illustration::None) };
        Ok(self.picture_or_reason(upload).await?.map_or_else(Illustration::Lost, Illustration::Kept))
    }

    /// Fetches a picture. A refusal is returned as a value, so that it does not cost the words that came with the
    /// picture.
    pub(super) async fn picture_or_reason(&self, upload: &Attachment) -> Result<Result<Picture, LostPicture>, Error> {
        match self.picture(upload).await {
            Err(Error::Refused(why)) => Ok(Err(LostPicture { name: upload.filename.clone(), reason: why.text })),
            picture => picture.map(Ok),
        }
    }

    /// An uploaded picture as it is kept: checked, shrunk, and without its metadata.
    pub async fn picture(&self, upload: &Attachment) -> Result<Picture, Error> {
        let picture = self.read_upload(upload, picture::MAX_MIB, picture::prepare).await?.map_err(Error::refuse)?;
        Ok(Picture { is_spoiler: upload.filename.starts_with(Picture::SPOILER_MARK), ..picture })
    }

    pub async fn portrait(&self, upload: &Attachment) -> Result<Picture, Error> {
        self.read_upload(upload, picture::MAX_MIB, picture::portrait).await?.map_err(Error::refuse)
    }

    /// Fetches a file, and reads it off the thread that answers.
    pub async fn read_upload<T: Send + 'static>(
        &self,
        upload: &Attachment,
        max_mib: usize,
        read: impl FnOnce(Vec<u8>) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (job, bytes) = self.download_in_turn(upload, max_mib).await?;
        job.run(move || read(bytes)).await
    }

    /// Waits for its turn first, so that files do not pile up in memory.
    pub async fn download_in_turn(&self, upload: &Attachment, max_mib: usize) -> Result<(HeavyJob, Vec<u8>), Error> {
        if upload.size as usize > max_mib << 20 {
            return Err(Error::refuse(say!("upload-too-large", mebibytes = max_mib)));
        }
        let job = HeavyJob::start().await?;
        Ok((job, self.download(upload, max_mib).await?))
    }
}
