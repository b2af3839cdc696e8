//! Characters from a file. A GM's is shown first, and fetched again at the press.

use serenity::all::Attachment;

use super::whose;
use crate::{
    discord::interaction::{Answer, Handled, Interaction},
    engine::{Error, HeavyJob, Target},
    games::mortals::{
        posts::files::{self, Party},
        rules::{Campaign, ImportAs, Move},
    },
    ids::{InteractionId, TableId},
    posts::Post,
};

const AS_PREVIEWED: ImportAs = ImportAs::Party { unmarked_are_npcs: false, may_rename: true };

pub async fn own(interaction: &Interaction, file: &Attachment) -> Handled {
    let (_job, read) = read(interaction, file, false).await?;
    let warning = read.warning();
    let mut answer = whose::create(interaction, Move::Import { records: read.records, how: ImportAs::Own }).await?;
    if let Some((post, warning)) = answer.post_mut().zip(warning) {
        post.text = Post::text(&*post.text).line(warning).text;
    }
    Ok(answer)
}

pub async fn preview(interaction: &Interaction, file: &Attachment) -> Handled {
    let (_job, read) = read(interaction, file, true).await?;
    let (_, post) = rehearse(interaction, &Target::Here, &read, interaction.request.id).await?;
    interaction.engine().users().save_draft(&interaction.request, serde_json::to_string(file)?).await?;
    Ok(Answer::private(post))
}

pub async fn confirm(
    interaction: &Interaction,
    table: TableId,
    draft: InteractionId,
    digest: u32,
    how: ImportAs,
) -> Handled {
    let file = interaction.engine().users().draft(&interaction.request, draft).await?;
    let file = file.ok_or_else(|| Error::refuse("That was a day ago. Send the file again with `/gm import`."))?;
    let (_job, read) = read(interaction, &serde_json::from_str(&file)?, true).await?;
    match rehearse(interaction, &Target::Table(table), &read, draft).await? {
        (now, _) if now == digest => {
            interaction.play::<Campaign>(Target::Table(table), Move::Import { records: read.records, how }).await
        }
        (_, post) => {
            Ok(Answer::private(Post::text("The party has changed since I showed you that.").followed_by(post)))
        }
    }
}

/// The turn is to last until the move is stored, so that other moves wait at the writer for one party at most.
async fn read(interaction: &Interaction, file: &Attachment, is_gms: bool) -> Result<(HeavyJob, Party), Error> {
    let (job, bytes) = interaction.download_in_turn(file, files::MAX_MIB).await?;
    let party = job.run(move || files::read(&bytes, is_gms)).await?.map_err(Error::plain)?;
    Ok((job, party))
}

async fn rehearse(
    interaction: &Interaction,
    target: &Target,
    file: &Party,
    draft: InteractionId,
) -> Result<(u32, Post), Error> {
    let import = Move::Import { records: file.records.clone(), how: AS_PREVIEWED };
    let preview = interaction.engine().rehearse::<Campaign, _>(&interaction.request, target, import, |events, view| {
        files::preview(&file.records, events, draft, view)
    });
    let preview = preview.await?;
    Ok((preview.digest, file.warning().into_iter().fold(preview.post, Post::line)))
}
