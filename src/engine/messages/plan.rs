//! Which table a message is for, and what is to be done with it. Nothing here writes.

use itertools::Itertools;

use super::{
    Said, Via,
    story_plan::{NewPassage, plan_added, plan_given, plan_recorded, plan_reply_to_story, plan_unasked},
    stray::table_missed_by,
};
use crate::{
    engine::{
        Error, Games, Person, Request,
        table::{Nearby, Table},
    },
    ids::{PromptId, Seat, TableId, UserId},
    posts::{Spans, messages::Hint, say},
    referee::{TextError, TextKind, Wait},
    store::{
        Db, access, posts, tables,
        taken::{self, TakenAs, TakenRow},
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
    Passage(NewPassage),
    /// It is a passage already. Its writer comes with it, if they still sit at the table.
    FollowPassage(TakenRow, Option<Person>),
    /// It stands in a recorded scene, and its author has not been told that.
    TellFirst,
    /// It stands in this recorded scene, whose channel is no longer part of the table.
    StopUnlinked(PromptId),
}

impl Plan {
    /// A passage is its writer's, whoever hands it over.
    pub fn request_of_writer(&self, request: &Request) -> Request {
        let (person, origin) = match self {
            Self::Passage(passage) => (Some(&passage.writer), passage.origin),
            Self::FollowPassage(_, writer) => (writer.as_ref(), None),
            _ => (None, None),
        };
        Request {
            person: person.unwrap_or(&request.person).clone(),
            origin: origin.unwrap_or(request.origin),
            ..request.clone()
        }
    }

    /// What the author of a reply is told if it is refused. A plan that is a hint is always refused.
    pub fn hint_if_refused(&self, table: TableId, request: &Request) -> Hint {
        match *self {
            Self::Hint(hint) => hint,
            Self::FollowEdit(_) | Self::FollowPassage(..) => Hint::EditRefused,
            Self::AskToReplace(prompt) => Hint::Replaces { table, prompt, draft: request.id },
            Self::Passage(NewPassage { is_marked: false, .. }) => Hint::NotRecorded,
            _ => Hint::Refused,
        }
    }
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
    let is_own = taken.as_ref().is_some_and(|row| row.author == request.person.user);
    if said.via == Via::Menu && !is_own && (said.other_author.is_some() || said.proxy.is_some()) {
        match plan_added(games, db, request, said).await? {
            Some(planned) => return Ok(planned),
            None if said.other_author.is_some() => return Err(Error::refuse(say!("draft-anothers-message"))),
            None => {}
        }
    }
    let (table, plan) = match (taken, said.via) {
        (Some(row), _) if is_own && row.taken_as != TakenAs::Move => {
            let writer = games.load(db, row.table_id).await?.player(row.author);
            (row.table_id, Plan::FollowPassage(row, writer))
        }
        (Some(_), Via::Gateway) if said.proxy.is_some() => return Err(Error::Ignored),
        (Some(row), _) if is_own => (row.table_id, Plan::FollowEdit(row)),
        (Some(row), Via::Menu | Via::Button) if row.alias.is_some() => (row.table_id, Plan::UnaskedStory),
        (Some(_), _) => return Err(Error::refuse(say!("refused-message-taken"))),
        (None, Via::Gateway) => plan_heard(games, db, request, said).await?,
        (None, Via::Menu | Via::Button) => plan_handed_over(games, db, request, said).await?,
    };
    match plan {
        Plan::UnaskedStory => Ok((table, plan_unasked(games, db, table, request).await?)),
        plan => Ok((table, plan)),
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
    /// The post is a prompt of a story, so that a reply to it is a passage even if no words were asked for.
    is_to_story: bool,
}

async fn as_prompt_reply(
    games: Games,
    db: &mut Db,
    request: &Request,
    said: &Said,
) -> Result<Option<PromptReply>, Error> {
    let Some((table, prompts)) = answered_post(db, request, said).await? else { return Ok(None) };
    let loaded = games.load(db, table).await?;
    let Some(asked) = asked_of(&loaded, request.person.user) else { return Ok(None) };
    // The answer to a command, such as a flip, is a prompt only while it holds someone up.
    let is_awaited = || loaded.state.blocking_waits().iter().any(|wait| prompts.contains(&wait.prompt));
    let mut is_to_story = loaded.keeps_story() && !prompts.is_empty() && (!said.replies_to_answer || is_awaited());
    // A post that asks for one player's words is theirs to reply to, unless it holds this player up as well.
    if is_to_story && word_waits::any_under(db, table, &prompts).await? {
        let waits = loaded.state.blocking_waits();
        is_to_story = waits.iter().any(|wait| wait.seat == asked.seat && prompts.contains(&wait.prompt));
    }
    let wait = asked.waits.iter().map(|(wait, _)| *wait).find(|wait| prompts.contains(&wait.prompt));
    let asked_at = word_waits::since(db, table, asked.seat, &prompts).await?;
    Ok(Some(PromptReply { table, asked, wait, asked_at, is_to_story }))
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

/// Plans for a new message from the gateway, which counts only as a reply to a prompt, or in a recorded scene.
async fn plan_heard(games: Games, db: &mut Db, request: &Request, said: &Said) -> Result<(TableId, Plan), Error> {
    let reply = if said.proxy.is_none() { as_prompt_reply(games, db, request, said).await? } else { None };
    let is_to_story = reply.as_ref().is_some_and(|reply| reply.is_to_story && reply.asked_at.is_none());
    if reply.as_ref().is_none_or(|reply| reply.wait.is_none())
        && let Some(planned) = plan_recorded(games, db, request, said, is_to_story).await?
    {
        return Ok(planned);
    }
    let (table, asked, wait, asked_at) = match reply {
        Some(PromptReply { table, asked, wait, asked_at: Some(asked_at), .. }) => (table, asked, wait, asked_at),
        Some(PromptReply { table, .. }) if is_to_story => {
            let loaded = games.load(db, table).await?;
            return Ok((table, plan_reply_to_story(db, &loaded, request, said).await?));
        }
        _ => {
            let table = table_missed_by(games, db, request, said).await?.ok_or(Error::Ignored)?;
            return Ok((table, Plan::Hint(Hint::BesidePrompt)));
        }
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
        Some(PromptReply { table, asked_at: None, is_to_story: true, .. }) => return Ok((table, plan_given(request))),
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
