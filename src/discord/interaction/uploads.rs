//! The files that come with a command or a form.

use serenity::all::Attachment;

use super::Interaction;
use crate::{
    engine::{Error, HeavyJob, picture},
    referee::Picture,
};

impl Interaction {
    /// An uploaded picture as it is kept: checked, shrunk, and without its metadata.
    pub async fn picture(&self, upload: &Attachment) -> Result<Picture, Error> {
        let picture = self.read_upload(upload, picture::MAX_MIB, picture::prepare).await?.map_err(Error::plain)?;
        Ok(Picture { is_spoiler: upload.filename.starts_with(Picture::SPOILER_MARK), ..picture })
    }

    /// Fetches a file, and reads it off the thread that answers.
    pub async fn read_upload<T: Send + 'static>(
        &self,
        upload: &Attachment,
        max_mib: usize,
        read: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (job, bytes) = self.download_in_turn(upload, max_mib).await?;
        job.run(move || read(&bytes)).await
    }

    /// Waits for its turn first, so that files do not pile up in memory.
    pub async fn download_in_turn(&self, upload: &Attachment, max_mib: usize) -> Result<(HeavyJob, Vec<u8>), Error> {
        if upload.size as usize > max_mib << 20 {
            return Err(Error::refuse(format!("That file is larger than the limit of {max_mib} MiB.")));
        }
        let job = HeavyJob::start().await?;
        Ok((job, self.download(upload, max_mib).await?))
    }
}
