//! Looking at tables of any game: the status, a hand, and a recap.

use super::{Tables, listing::SummaryParts, recap::recap};
use crate::{
    engine::{
        Error, Request, Status, Summary,
        play::status,
        table::{MemberStatus, State, Table, not_seated},
    },
    ids::{ChannelId, Seat, TableId, UserId},
    posts::{Faces, Names, Post, common, door::Door, listing, say, seats},
    store::{Db, outbox, ties},
};

/// What to show of a table.
#[derive(Clone, Copy, Debug)]
pub enum Aspect {
    Status,
    Hand,
    /// So many pages before the last.
    Recap(usize),
    Lines,
    Roster,
}

impl Tables<'_> {
    /// A look at the status also sends again the posts that Discord had refused.
    pub async fn view(self, request: &Request, id: TableId, aspect: Aspect) -> Result<Post, Error> {
        let Self { engine } = self;
        if matches!(aspect, Aspect::Hand) {
            engine.outbox.try_dms_again(request.person.user);
        }
        let world = match aspect {
            Aspect::Recap(0) => self.readable_worlds(request, id).await?.pop(),
            _ => None,
        };
        let mut db = engine.store.read().await?;
        let mut table = engine.games.load(&mut db, id).await?;
        let mut post = draw(&mut db, &mut table, &engine.faces(), request, aspect).await?;
        // A campaign that has only just begun has little to tell, and its world's end is the news.
        if let Some(world) = world
            && ties::is_fresh(&mut db, id, table.seat_of(request.person.user), world).await?
        {
            let mut world = engine.games.load(&mut db, world).await?;
            let earlier = draw(&mut db, &mut world, &engine.faces(), request, aspect).await?;
            post.panels.splice(..0, earlier.panels);
        }
        let is_stalled_here =
            matches!(aspect, Aspect::Status) && outbox::is_stalled(&mut db, request.origin.channel.into()).await?;
        drop(db);
        let stalled = stalled_channel(&table).or(is_stalled_here.then_some(request.origin.channel));
        let (Aspect::Status, Some(channel)) = (aspect, stalled) else { return Ok(post) };
        engine.unstall(channel, request.now).await?;
        Ok(Post::text(say!("done-posts-retried")).followed_by(post))
    }
}

async fn draw(db: &mut Db, table: &mut Table, faces: &Faces, request: &Request, aspect: Aspect) -> Result<Post, Error> {
    let reader = table.state.roster.seat_of(request.person.user);
    if let Aspect::Recap(back) = aspect {
        return recap(db, table, faces, request, back).await;
    }
    let scene = table.scene_at(db, request.origin).await?;
    let show = |table: &Table| {
        let state = &table.state;
        let views = table.views(state, &table.texts, faces).in_scene(scene).shown_in(request.language);
        match aspect {
            Aspect::Status if table.is_stranded => {
                Ok(Post::text(listing::STRANDED).followed_by(status(state, &views).spent()))
            }
            Aspect::Status | Aspect::Recap(_) => Ok(with_seats(status(state, &views), state, reader, &views.names())),
            Aspect::Hand if reader.is_none() => Err(not_seated()),
            Aspect::Hand if state.status == Status::Ended => Ok(status(state, &views)),
            Aspect::Hand if table.is_stranded => {
                Ok(Post::text(listing::STRANDED).followed_by(views.show(reader, |view| view.hand()).spent()))
            }
            Aspect::Hand => Ok(views.show(reader, |view| view.hand())),
            Aspect::Lines if state.common.lines.is_empty() => Ok(Post::text(say!("done-no-lines"))),
            Aspect::Lines => Ok(Post::default().panel(common::lines(&state.common.lines, &views.names()))),
            Aspect::Roster => table.check_runs(request).map(|()| roster_post(state, &views.names())),
        }
    };
    table.with_texts(db, show).await?
}

/// Adds what the reader can do about seats that need a player.
fn with_seats(status: Post, state: &State, reader: Option<Seat>, names: &Names) -> Post {
    if reader.is_none_or(|seat| !state.game.holds_cards(seat)) {
        state.with_way_in(status, names.table)
    } else {
        status.buttons(seats::fill_buttons(&state.missed(state.awaited()), names))
    }
}

pub async fn summary(db: &mut Db, table: &mut Table, caller: Option<UserId>) -> Result<Summary, Error> {
    let title = table.plain_title(db).await?;
    let Table { id, place, created_at, is_stranded, ref state, .. } = *table;
    let State { status, ref common, ref roster, .. } = *state;
    Ok(SummaryParts { id, place, status, created_at, is_stranded, common, roster }.summary(title, caller))
}

/// The table's channel, if Discord refuses its posts.
fn stalled_channel(table: &Table) -> Option<ChannelId> {
    (table.stalled && !table.is_stranded).then_some(table.place?.channel)
}

fn roster_post(state: &State, names: &Names) -> Post {
    let asking = state.roster.with(MemberStatus::Asking).filter_map(|member| Some((member.user?, &*member.name)));
    let door = Door {
        is_closed: state.common.is_closed,
        players: state.roster.seated().map(|(seat, _)| seat).filter(|&seat| Some(seat) != state.game.host()).collect(),
        assistants: state.game.assistants(),
        asking: asking.collect(),
    };
    door.post(names)
}
