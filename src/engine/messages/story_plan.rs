//! Whether a message is a passage of a story, and whose. Nothing here writes.

use super::{Said, aliases::claimant, plan::Plan};
use crate::{
    engine::{
        Engine, Error, Games, Origin, Person, Request,
        table::{Nearby, Table},
        texts::typing_at,
    },
    ids::{ChannelId, MessageId, PromptId, TableId, UserId},
    posts::{messages::Hint, say},
    store::{
        Db, open_scenes, recorded_players,
        taken::{self, TakenAs},
    },
    typed,
};

/// A message that is to become a passage.
pub struct NewPassage {
    pub writer: Person,
    /// Where it stands, if that is known better than its request knows.
    pub origin: Option<Origin>,
    pub taken_as: TakenAs,
    /// The scene that records it.
    pub recorded_in: Option<PromptId>,
    /// It gets a ✅, as every passage does that someone has asked to be kept.
    pub is_marked: bool,
}

impl NewPassage {
    fn given_by(writer: Person) -> Self {
        Self { writer, origin: None, taken_as: TakenAs::Given, recorded_in: None, is_marked: true }
    }
}

/// Whose a webhook's post is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProxyWriter {
    /// The post is a passage of theirs already.
    Taken(UserId),
    Claimed(UserId),
    Unknown,
}

impl Engine {
    pub async fn proxy_writer(&self, channel: ChannelId, post: MessageId, name: &str) -> Result<ProxyWriter, Error> {
        let db = &mut *self.store.read().await?;
        if let Some(row) = taken::find(db, post).await?.filter(|row| row.taken_as != TakenAs::Move) {
            return Ok(ProxyWriter::Taken(row.author));
        }
        let Some(scene) = open_scenes::recorded_in(db, channel).await? else { return Ok(ProxyWriter::Unknown) };
        let table = self.games.load(db, scene.table_id).await?;
        Ok(claimant(db, &table, name).await?.map_or(ProxyWriter::Unknown, |(_, row)| ProxyWriter::Claimed(row.user)))
    }
}

/// Plans for a message in a recorded scene. Returns `None` if it is not to be recorded.
pub async fn plan_recorded(
    games: Games,
    db: &mut Db,
    request: &Request,
    said: &Said,
    answers_a_prompt: bool,
) -> Result<Option<(TableId, Plan)>, Error> {
    let scene = open_scenes::recorded_in(db, request.origin.channel).await?;
    let Some(scene) = scene.filter(|scene| said.id > scene.since) else { return Ok(None) };
    let table = games.load(db, scene.table_id).await?;
    let Some(writer) = table.player(request.person.user).filter(|_| !table.is_paused()) else { return Ok(None) };
    let origin = Origin::from(&scene);
    if !is_part_of(db, &table, origin).await? {
        return Ok(Some((table.id, Plan::StopUnlinked(scene.prompt))));
    }
    let plan = match recorded_players::find(db, table.id, writer.user).await? {
        None if !answers_a_prompt => Plan::TellFirst,
        Some(player) if !player.is_out && said.id > player.since => {
            if is_only_asides(said) || said.is_blank() {
                return Err(Error::Ignored);
            }
            Plan::Passage(NewPassage {
                writer,
                origin: Some(origin),
                taken_as: TakenAs::Recorded,
                recorded_in: Some(scene.prompt),
                is_marked: answers_a_prompt,
            })
        }
        _ => return Ok(None),
    };
    Ok(Some((table.id, plan)))
}

/// Plans for a player's reply to a prompt of a story, such as a scene's post or a call.
pub async fn plan_reply_to_story(db: &mut Db, table: &Table, request: &Request, said: &Said) -> Result<Plan, Error> {
    let writer = table.player(request.person.user).filter(|_| !is_only_asides(said)).ok_or(Error::Ignored)?;
    if table.is_paused() {
        return Ok(Plan::Hint(Hint::Paused));
    } else if said.is_blank() {
        return Ok(Plan::Hint(Hint::Blank(said.if_blank)));
    }
    let origin = match open_scenes::in_channel(db, request.origin.channel).await? {
        Some(scene) => Some(Origin::from(&scene)),
        None => table.place.filter(|home| home.channel == request.origin.channel).map(Origin::from),
    };
    Ok(Plan::Passage(NewPassage { origin, ..NewPassage::given_by(writer) }))
}

/// Plans for a message that its writer has handed over, and that nobody waits for.
pub async fn plan_unasked(games: Games, db: &mut Db, id: TableId, request: &Request) -> Result<Plan, Error> {
    let table = games.load(db, id).await?;
    let user = request.person.user;
    let Some(seat) = table.seat_of(user).filter(|_| table.keeps_story()) else { return Ok(Plan::UnaskedStory) };
    let last = taken::latest(db, id, user, 1).await?.pop().and_then(|row| row.text);
    let has_other_use = table.state.game.replies().is_some_and(|game| game.unasked_story(seat, "", last).is_some());
    Ok(if has_other_use { Plan::UnaskedStory } else { plan_given(request) })
}

pub fn plan_given(request: &Request) -> Plan {
    Plan::Passage(NewPassage { origin: Some(request.origin), ..NewPassage::given_by(request.person.clone()) })
}

/// Plans for a player's message that the GM adds. Returns `None` if the caller is no GM here, or it is nobody else's.
pub async fn plan_added(
    games: Games,
    db: &mut Db,
    request: &Request,
    said: &Said,
) -> Result<Option<(TableId, Plan)>, Error> {
    let Some(id) = Nearby::running(db, request).await?.campaign() else { return Ok(None) };
    let table = games.load(db, id).await?;
    let author = match &said.proxy {
        Some(name) => claimant(db, &table, name).await?.map(|(_, row)| row.user),
        None => said.other_author,
    };
    let may_add = table.keeps_story() && table.is_staff(request.person.user);
    let Some(author) = author.filter(|&author| may_add && author != request.person.user) else { return Ok(None) };
    let writer = table.player(author).ok_or_else(|| Error::refuse(say!("refused-passage-of-bystander")))?;
    if taken::find(db, said.id).await?.is_some() {
        return Err(Error::refuse(say!("passage-kept-already")));
    }
    let is_out = recorded_players::find(db, id, author).await?.is_some_and(|player| player.is_out);
    if is_out || taken::passed_at(db, said.id).await? == Some(taken::FOR_GOOD) {
        return Err(Error::refuse(say!("refused-passage-kept-out")));
    }
    let passage = NewPassage { origin: Some(request.origin), taken_as: TakenAs::Added, ..NewPassage::given_by(writer) };
    Ok(Some((id, Plan::Passage(passage))))
}

/// Whether this is the table's own channel, a thread of it, or a channel that is linked to it.
pub async fn is_part_of(db: &mut Db, table: &Table, origin: Origin) -> Result<bool, Error> {
    let typing = typing_at(db, table, origin).await?;
    Ok(typing.scene.is_some() || typing.closed_place.is_none())
}

/// Such a message is out of character, and so are its pictures.
pub fn is_only_asides(said: &Said) -> bool {
    !said.text.trim().is_empty() && !said.has_file_of_words && typed::without_asides(&said.text).is_empty()
}
