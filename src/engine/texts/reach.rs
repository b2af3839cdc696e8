//! Who may read new words. They reach no further than the place where they were typed, unless their writer agrees.

use itertools::Itertools;

use crate::{
    engine::{
        Error, Games, Origin, Request, Sharing, Unshared,
        game::AnyEvent,
        table::{State, Table},
    },
    ids::{ChannelId, Seat, TextId},
    referee::{Audience, Effects, Mentions, Notice, Readership, Scene, TableEvent, TextKind, Writing},
    store::{Db, ties, wordings},
};

/// Where someone is typing, as far as a table can tell without asking Discord.
#[derive(Clone, Copy, Debug, Default)]
pub struct Typing {
    pub scene: Option<Scene>,
    /// `None` in a place that all of the table's readers can see.
    pub closed_place: Option<ChannelId>,
}

impl Typing {
    fn would_leave(self, readership: &Readership) -> bool {
        self.closed_place.is_some_and(|here| match *readership {
            Readership::Table => true,
            Readership::Place(place) => place != here,
            Readership::Staff(_) | Readership::Gm => false,
        })
    }
}

pub async fn typing_at(db: &mut Db, table: &Table, origin: Origin) -> Result<Typing, Error> {
    let scene = table.scene_at(db, origin).await?;
    let is_open =
        table.place.is_none_or(|home| origin.is_within(home.channel)) || scene.is_some_and(|scene| !scene.is_closed);
    Ok(Typing { scene, closed_place: (!is_open).then_some(origin.channel) })
}

/// Refuses words for this readership, outside a move, until their writer has agreed that they leave their place.
pub async fn check_reach(
    db: &mut Db,
    table: &Table,
    games: Games,
    request: &Request,
    readership: &Readership,
    words: &[&str],
) -> Result<(), Error> {
    if !typing_at(db, table, request.origin).await?.would_leave(readership) {
        return Ok(());
    }
    // A finished world is read, and written on, wherever its campaign is played.
    if let Some(campaign) = ties::campaign_of(db, table.id).await?
        && let campaign = games.load(db, campaign).await?
        && typing_at(db, &campaign, request.origin).await?.closed_place.is_none()
    {
        return Ok(());
    }
    check_agreed(table, request, words.iter().map(|&words| words.into()).collect())
}

fn check_agreed(table: &Table, request: &Request, words: Vec<String>) -> Result<(), Error> {
    let is_agreed = request.sharing == Sharing::Prompted || request.sharing == Sharing::With(table.id);
    match table.place {
        Some(home) if !is_agreed => {
            Err(Error::Unshared(Box::new(Unshared { table: table.id, home: home.channel, words })))
        }
        _ => Ok(()),
    }
}

/// Gives each text of a step its readership, and refuses the step if one would leave its place unasked.
pub fn address_writings(
    table: &Table,
    after: &State,
    effects: &mut Effects,
    notices: &[Notice<AnyEvent>],
    table_events: &[TableEvent],
    request: Option<&Request>,
    typing: Typing,
) -> Result<(), Error> {
    if effects.writings.is_empty() && effects.pictures.is_empty() {
        return Ok(());
    }
    let told = Told::of(notices, table_events)?;
    let staff = after.staff();
    let mut public = None;
    for writing in effects.writings.iter_mut().filter(|writing| writing.source.is_from_the_request()) {
        // A name is how the whole table knows a thing, whoever was told of it.
        if writing.kind == TextKind::Name && !effects.words_stay {
            continue;
        }
        let mut needed = told.readership(writing.id, &staff);
        if let Readership::Place(_) = needed {
            // What is written on a sheet can be looked up by anyone.
            let public = public.get_or_insert_with(|| Mentions::of(&after.game.exported_state(None)));
            if public.as_ref().is_ok_and(|public| public.texts.contains_key(&writing.id.0)) {
                needed = Readership::Table;
            }
        }
        writing.readership = match typing.closed_place {
            Some(here) if effects.words_stay && typing.would_leave(&needed) => Readership::Place(here),
            _ => needed,
        };
    }

    let is_carried =
        |writing: &&Writing| writing.source.is_from_the_request() && typing.would_leave(&writing.readership);
    let carried = effects.writings.iter().filter(is_carried).collect_vec();
    let is_loose = |picture| effects.writings.iter().all(|writing| !writing.pictures.contains(picture));
    let carries_picture = typing.closed_place.is_some() && effects.pictures.iter().any(|(id, _)| is_loose(id));
    match request {
        _ if carried.is_empty() && !carries_picture => Ok(()),
        Some(request) if table_events.is_empty() && was_asked(table, after, request, &carried) => Ok(()),
        Some(request) => check_agreed(table, request, carried.iter().map(|writing| writing.body.clone()).collect()),
        None => Ok(()),
    }
}

/// Whether the table was waiting for these words. A campaign's prompts belong to their scenes, and do not count.
fn was_asked(table: &Table, after: &State, request: &Request, words: &[&Writing]) -> bool {
    let Some(seat) = table.state.roster.seat_of(request.person.user) else { return false };
    let still_waits = after.blocking_waits();
    let ends_a_wait = table.state.blocking_waits().iter().any(|wait| wait.seat == seat && !still_waits.contains(wait));
    let is_awaited = |kind| table.state.word_waits().iter().any(|wait| wait.seat == seat && wait.words == Some(kind));
    !table.state.kind.has_scenes && (ends_a_wait || words.iter().all(|writing| is_awaited(writing.kind)))
}

/// The texts that a step's events name, by the audience of each event.
struct Told<'a>(Vec<(&'a Audience, Mentions)>);

impl<'a> Told<'a> {
    fn of(notices: &'a [Notice<AnyEvent>], table_events: &[TableEvent]) -> Result<Self, Error> {
        let mut told = vec![(&Audience::Table, Mentions::of(&table_events)?)];
        for notice in notices {
            told.push((&notice.audience, Mentions::of(&notice.event)?));
        }
        Ok(Self(told))
    }

    /// Says who needs to read this text. A text that no event names is in the state, where a view may show it to
    /// anyone.
    fn readership(&self, text: TextId, staff: &[Seat]) -> Readership {
        let mut needed = Readership::Table;
        for (audience, _) in self.0.iter().filter(|(_, named)| named.texts.contains_key(&text.0)) {
            needed = match audience {
                Audience::Scene(Scene { channel, is_closed: true }) => Readership::Place(*channel),
                Audience::Table | Audience::Scene(_) => return Readership::Table,
                Audience::Only(seats) => {
                    Readership::Staff(seats.iter().copied().filter(|seat| !staff.contains(seat)).collect())
                }
            };
        }
        needed
    }
}

/// Lets the whole table read the present wording of each of these texts.
pub async fn publish_texts(db: &mut Db, table: &mut Table, texts: &[TextId]) -> Result<(), Error> {
    if !texts.is_empty() {
        wordings::readdress(db, table.id, texts.iter().copied(), serde_json::to_string(&Readership::Table)?).await?;
        table.texts.publish(texts);
    }
    Ok(())
}
