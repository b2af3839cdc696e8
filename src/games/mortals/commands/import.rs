//! Characters from a file. A GM's party, or a file that would overwrite a character, is shown first.

use std::mem;

use serde::{Deserialize, Serialize};

use super::whose;
use crate::{
    discord::interaction::{Answer, Attachment, Handled, Interaction},
    engine::{Error, HeavyJob, Target},
    games::mortals::{
        posts::files::{self, Before, Party, Preview},
        rules::{Campaign, ImportAs, Move},
    },
    ids::InteractionId,
    posts::{Post, Route, Stamp, say},
};

/// A file that waits for a press, when it is fetched again.
#[derive(Serialize, Deserialize)]
struct Upload {
    #[serde(flatten)]
    file: Attachment,
    /// The sender's locale, so that the press reads the file as the preview did.
    #[serde(default)]
    locale: String,
}

pub async fn own(interaction: &Interaction, file: &Attachment, locale: &str) -> Handled {
    let upload = Upload { file: file.clone(), locale: locale.into() };
    let (_job, party) = read(interaction, &upload, ImportAs::Own).await?;
    match rehearse(interaction, whose::new_character(), &party, ImportAs::Own, interaction.request.id).await {
        Ok((_, preview)) if preview.overwrites => return ask(interaction, &upload, preview).await,
        // The move itself makes a table where there is none yet, and gives any other refusal again.
        Ok(_) | Err(Error::Refused(_)) => {}
        Err(error) => return Err(error),
    }
    let warning = party.warning();
    let mut answer = whose::create(interaction, Move::Import { records: party.records, how: ImportAs::Own }).await?;
    if let Some((post, warning)) = answer.post_mut().zip(warning) {
        post.text = mem::take(&mut post.text).line(warning);
    }
    Ok(answer)
}

pub async fn preview(interaction: &Interaction, file: &Attachment, locale: &str) -> Handled {
    let upload = Upload { file: file.clone(), locale: locale.into() };
    let (_job, party) = read(interaction, &upload, ImportAs::Party).await?;
    let (_, preview) = rehearse(interaction, Target::Here, &party, ImportAs::Party, interaction.request.id).await?;
    ask(interaction, &upload, preview).await
}

/// Imports a draft's file if the characters and the changes are as they were `shown`, and else previews it again.
pub async fn confirm(
    interaction: &Interaction,
    route: &Route,
    draft: InteractionId,
    shown: Stamp,
    how: ImportAs,
) -> Handled {
    let (_job, party) = read(interaction, &saved(interaction, draft).await?, how).await?;
    // A party's preview is the same for all of its buttons.
    let previewed = if how == ImportAs::Own { how } else { ImportAs::Party };
    let (before, preview) = rehearse(interaction, Target::Table(route.table), &party, previewed, draft).await?;
    if route.stamp == Some(before.stamp) && preview.stamp == shown {
        interaction.play::<Campaign>(route, Move::Import { records: party.records, how }).await
    } else {
        Ok(Answer::private(Post::text(say!("mortals-file-preview-outdated")).followed_by(preview.post)))
    }
}

async fn ask(interaction: &Interaction, upload: &Upload, preview: Preview) -> Handled {
    interaction.engine().users().save_draft(&interaction.request, serde_json::to_string(upload)?).await?;
    Ok(Answer::private(preview.post))
}

async fn saved(interaction: &Interaction, draft: InteractionId) -> Result<Upload, Error> {
    let upload = interaction.engine().users().draft(&interaction.request, draft).await?;
    Ok(serde_json::from_str(&upload.ok_or_else(|| Error::refuse(say!("mortals-refused-import-lapsed")))?)?)
}

/// The turn is to last until the move is stored, so that other moves wait at the writer for one party at most.
async fn read(interaction: &Interaction, upload: &Upload, how: ImportAs) -> Result<(HeavyJob, Party), Error> {
    let (job, bytes) = interaction.download_in_turn(&upload.file, files::MAX_MIB).await?;
    let locale = upload.locale.clone();
    let party = job.run(move || files::read(&bytes, &locale, how != ImportAs::Own)).await?.map_err(Error::refuse)?;

    Ok((job, party))
}

/// A move between the two reads leaves the earlier stamp on the buttons, so such a preview has lapsed already.
async fn rehearse(
    interaction: &Interaction,
    target: Target,
    party: &Party,
    how: ImportAs,
    draft: InteractionId,
) -> Result<(Before, Preview), Error> {
    let before = interaction.look::<Campaign, _>(target, |view| Ok(Before::of(view))).await?;
    let table = Target::Table(before.table);
    let import = Move::Import { records: party.records.clone(), how };
    let preview = interaction.engine().rehearse::<Campaign, _>(&interaction.request, &table, import, |after| {
        files::preview(&party.records, how, draft, &before, after)
    });
    let preview = preview.await?;
    Ok((before, Preview { post: party.warning().into_iter().fold(preview.post, Post::line), ..preview }))
}
