//! Which table a message is for, and what is to be done with it. Nothing here writes.

use itertools::Itertools;

use super::{Said, Via, stray::table_missed_by};
use crate::{
    engine::{
        Error, Games, Request,
        table::{Nearby, Table},
    },
    ids::{PromptId, Seat, TableId, UserId},
    posts::{Spans, messages::Hint, say},
    referee::{TextError, TextKind, Wait},
    store::{
        Db, access, posts, tables,
        taken::{self, TakenRow},
        word_waits,
    },
};

/// How far Discord's clock and ours may differ, in seconds.
pub const CLOCK_SLACK: i64 = 60;

/// What is to be done with a message.
pub enum Plan {
    /// It gives the words that this wait asks for.
    Answer(Wait),
    /// Nobody waits for it, and the game may have a use for it all the same.
    UnaskedStory,
    /// It was taken before, so its text follows what it says now.
    FollowEdit(TakenRow),
    /// It cannot be taken, and its author is told why.
    Hint(Hint),
    /// It would replace the draft that another has made for this prompt.
    AskToReplace(PromptId),
    /// It could answer any of these prompts, so its author must choose.
    Choose(Vec<(PromptId, Spans)>),
}

/// Finds a message's table, and decides what to do with it. Table talk is [`Error::Ignored`].
pub async fn plan_message(games: Games, db: &mut Db, request: &Request, said: &Said) -> Result<(TableId, Plan), Error> {
    let taken = taken::find(db, said.id).await?;
    if said.via == Via::Gateway {
        let seen_at = taken::passed_at(db, said.id).await?.max(taken.as_ref().map(|row| row.edited_at));
        // A blank edit is one whose words Discord hides.
        if seen_at.is_some_and(|seen_at| said.edited_at <= seen_at || said.is_blank()) {
            return Err(Error::Ignored);
        }
    }
    match (taken, said.via) {
        (Some(row), _) if row.author == request.person.user => Ok((row.table_id, Plan::FollowEdit(row))),
        (Some(row), Via::Menu | Via::Button) if row.alias.is_some() => Ok((row.table_id, Plan::UnaskedStory)),
        (Some(_), _) => Err(Error::refuse(say!("refused-message-taken"))),
        (None, Via::Gateway) => plan_reply(games, db, request, said).await,
        (None, Via::Menu | Via::Button) => plan_handed_over(games, db, request, said).await,
    }
}

/// A reply to a post that offered prompts, by a player of its table.
struct PromptReply {
    table: TableId,
    asked: Asked,
    /// The wait that it answers, if that is still open.
    wait: Option<Wait>,
    /// When the post's prompts first asked this player for words, if they ever did.
    asked_at: Option<i64>,
}

async fn as_prompt_reply(
    games: Games,
    db: &mut Db,
    request: &Request,
    said: &Said,
) -> Result<Option<PromptReply>, Error> {
    let Some((table, prompts)) = answered_post(db, request, said).await? else { return Ok(None) };
    let Some(asked) = asked_of(&games.load(db, table).await?, request.person.user) else { return Ok(None) };
    let wait = asked.waits.iter().map(|(wait, _)| *wait).find(|wait| prompts.contains(&wait.prompt));
    let asked_at = word_waits::since(db, table, asked.seat, &prompts).await?;
    Ok(Some(PromptReply { table, asked, wait, asked_at }))
}

/// The table of the post that a message answers, and the prompts that it offered.
async fn answered_post(db: &mut Db, request: &Request, said: &Said) -> Result<Option<(TableId, Vec<PromptId>)>, Error> {
    let recorded = match said.replies_to {
        Some(post) => posts::origin(db, post).await?,
        None => None,
    };
    if let Some((table, Some(prompts))) = recorded {
        return Ok(Some((table, serde_json::from_str(&prompts)?)));
    }
    let Some(table) = said.routes.iter().find(|route| route.prompt.is_some()).map(|route| route.table) else {
        return Ok(None);
    };
    let is_stray = match said.replies_to {
        Some(post) => access::predates(db, post, None, table, request.id).await?,
        None => false,
    };
    let prompts = said.routes.iter().filter(|route| route.table == table).filter_map(|route| route.prompt);
    if tables::head(db, table).await?.is_none() || is_stray {
        return Ok(None);
    }
    Ok(Some((table, prompts.collect())))
}

/// Plans for a new message from the gateway, which counts only as a reply to a prompt that asked its author.
async fn plan_reply(games: Games, db: &mut Db, request: &Request, said: &Said) -> Result<(TableId, Plan), Error> {
    let Some(PromptReply { table, asked, wait, asked_at: Some(asked_at) }) =
        as_prompt_reply(games, db, request, said).await?
    else {
        let table = table_missed_by(games, db, request, said).await?.ok_or(Error::Ignored)?;
        return Ok((table, Plan::Hint(Hint::BesidePrompt)));
    };
    if said.sent_at + CLOCK_SLACK < asked_at {
        return Err(Error::Ignored);
    }
    let plan = match wait.map(|wait| (wait, wait.text_kind().tidy(&said.text))) {
        None => Plan::Hint(Hint::TooLate),
        Some(_) if asked.is_paused => Plan::Hint(Hint::Paused),
        Some(_) if said.is_blank() => Plan::Hint(Hint::Blank(said.if_blank)),
        Some((_, Err(TextError::TooLong { kind: TextKind::Story, .. }))) if said.has_file_of_words => {
            Plan::Hint(Hint::FileTooLong)
        }
        Some((_, Err(TextError::TooLong { kind, .. }))) => Plan::Hint(Hint::TooLong(kind)),
        Some((wait, _)) => asked.plan_for(wait, said),
    };
    Ok((table, plan))
}

/// Plans for a message that its author handed over, by its menu or with a button.
async fn plan_handed_over(games: Games, db: &mut Db, request: &Request, said: &Said) -> Result<(TableId, Plan), Error> {
    match as_prompt_reply(games, db, request, said).await? {
        Some(PromptReply { table, asked, wait: Some(wait), .. }) => return Ok((table, asked.plan_for(wait, said))),
        Some(_) if said.via == Via::Button => {
            return Err(Error::refuse(say!("refused-message-too-late")));
        }
        // A late story belongs to its own moment, whatever is asked now. A late entry is as good on the next page.
        Some(PromptReply { table, asked, asked_at: Some(_), .. }) if !asked.wants_an_entry() => {
            return Ok((table, Plan::UnaskedStory));
        }
        _ => {}
    }
    let mut seated_at = None;
    for table in Nearby::running(db, request).await?.with_past(db, request).await?.for_message() {
        let Some(asked) = asked_of(&games.load(db, table).await?, request.person.user) else { continue };
        let named = asked
            .waits
            .iter()
            .filter_map(|(wait, name)| Some((wait.prompt, Spans::figure(name.as_ref()?))))
            .collect_vec();
        match asked.waits.first() {
            Some(_) if named.len() > 1 => return Ok((table, Plan::Choose(named))),
            Some(&(wait, _)) => return Ok((table, asked.plan_for(wait, said))),
            None => seated_at = seated_at.or(Some(table)),
        }
    }
    let no_seat = || Error::refuse(say!("refused-message-without-seat"));
    Ok((seated_at.ok_or_else(no_seat)?, Plan::UnaskedStory))
}

/// What a table wants of one player.
struct Asked {
    seat: Seat,
    /// The player's waits for words, each with its name if it has one.
    waits: Vec<(Wait, Option<String>)>,
    /// The prompts at which their words would replace the draft of another.
    drafted: Vec<PromptId>,
    is_paused: bool,
}

impl Asked {
    fn plan_for(&self, wait: Wait, said: &Said) -> Plan {
        if said.via != Via::Button && self.drafted.contains(&wait.prompt) {
            Plan::AskToReplace(wait.prompt)
        } else {
            Plan::Answer(wait)
        }
    }

    fn wants_an_entry(&self) -> bool {
        self.waits.iter().any(|(wait, _)| wait.text_kind() == TextKind::Entry)
    }
}

/// Finds what the table wants of a user, or `None` if they have no seat.
fn asked_of(table: &Table, user: UserId) -> Option<Asked> {
    let seat = table.state.roster.seat_of(user)?;
    let replies = table.state.game.replies();
    let waits = table.state.word_waits().into_iter().filter(|wait| wait.seat == seat).collect_vec();
    let drafted = waits
        .iter()
        .filter(|&&wait| replies.as_ref().is_some_and(|it| it.has_anothers_draft(wait)))
        .map(|wait| wait.prompt)
        .collect();
    let waits = waits.into_iter().map(|wait| (wait, replies.as_ref().and_then(|it| it.name_of_wait(wait)))).collect();
    Some(Asked { seat, waits, drafted, is_paused: table.state.common.pause.is_some() })
}
