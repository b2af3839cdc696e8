//! One live prompt for each wait: whatever a step has outdated is taken out of the table's posts and DMs.

use super::refresh::redraw;
use crate::{
    engine::{
        Destination, Engine, Error, OutgoingPost, now,
        outbox::{KeptPost, Occasion},
        table::{Alarm, MemberStatus, State, Table},
    },
    ids::{ChannelId, MessageId, TableId, UserId},
    posts::{Faces, HAND, Post, Until},
    referee::WaitId,
    store::{Db, outbox},
};

/// Judges posts by the state of their table, from the newest to the oldest.
struct Sweep<'a> {
    state: &'a State,
    waits: Vec<WaitId>,
    /// What newer posts ask, and where.
    asked: Vec<(Destination, Until)>,
}

impl<'a> Sweep<'a> {
    fn new(state: &'a State) -> Self {
        Self { state, waits: state.blocking_waits(), asked: Vec::new() }
    }

    fn tidy(&mut self, destination: Destination, post: Post) -> Post {
        let is_unseated = matches!(destination, Destination::Direct(user) if self.state.roster.seat_of(user).is_none());
        if !self.state.status.is_running() || is_unseated {
            return post.spent();
        }
        // A keyed post stays where it is, so it is neither the newer one nor the older.
        let is_keyed = post.key.is_some();
        let is_rival = |other: Destination| !is_keyed && other.has_same_readers(destination);
        let newer: Vec<&Until> = self.asked.iter().filter(|(at, _)| is_rival(*at)).map(|(_, until)| until).collect();
        let post = post.tidied(|until| self.holds(until, &newer), |prompt| self.state.game.is_open(prompt));
        if !is_keyed {
            self.asked.extend(post.asks().map(|until| (destination, until.clone())));
        }
        post
    }

    fn holds(&self, until: &Until, newer: &[&Until]) -> bool {
        let State { game, common, roster, .. } = self.state;
        let is_asked_anew = |wait: &WaitId| newer.iter().any(|until| until.waits().contains(wait));
        match until {
            Until::Answered(waits) => waits.iter().any(|wait| self.waits.contains(wait) && !is_asked_anew(wait)),
            Until::Moved(waits) => waits.iter().any(|wait| self.waits.contains(wait)),
            Until::Written(wait) => self.state.word_waits().iter().any(|asked| asked.id() == *wait),
            Until::Closed(prompt) => game.is_open(*prompt),
            Until::Superseded(_) => !newer.contains(&until),
            Until::Resumed => common.pause.is_some(),
            Until::Filled(seat) => {
                let is_offered = roster.with(MemberStatus::Offered).any(|member| member.seat == Some(*seat));
                (is_offered || common.open_seats.contains(seat)) && !newer.contains(&until)
            }
            Until::Replaced(seat) => !self.state.missed([*seat]).is_empty() && !newer.contains(&until),
            Until::Taken(seat) => common.open_seats.contains(seat),
            Until::Relieved(seat) => roster.is_automa(*seat) && self.state.is_free(*seat),
            Until::Reprieved => common.clocks.lobby().is_some_and(|clock| clock.alarm == Alarm::LobbyClosing),
            Until::TheEnd => true,
        }
    }
}

/// Sends the posts of the step that was just stored, and then redraws and tidies older ones. Says if the courier has work.
pub async fn publish(
    db: &mut Db,
    table: &mut Table,
    faces: &Faces,
    mut outgoing: Vec<OutgoingPost>,
    now: i64,
) -> Result<bool, Error> {
    let may_outdate = table.has_live_posts || !table.state.status.is_running();
    let live = if may_outdate { KeptPost::live(db, table.id).await? } else { Vec::new() };
    // A DM that its reader has turned into their whole hand stays so, and is redrawn with the other live posts.
    outgoing.retain(|new| !live.iter().any(|kept| replaces(new, kept) && kept.post.name() == Some(HAND)));
    let (replaced, older): (Vec<_>, Vec<_>) =
        live.into_iter().partition(|kept| outgoing.iter().any(|new| replaces(new, kept)));
    // This is boxed so that the future of a move with nothing to redraw does not carry it.
    let redrawn =
        if older.is_empty() { Vec::new() } else { Box::pin(redraw(db, table, faces, &older, &outgoing)).await? };

    for each in &mut outgoing {
        let language = each.destination.language(db, table.language()).await?;
        each.post.translate(language);
    }
    let mut sweep = Sweep::new(&table.state);
    let tidy = |each: OutgoingPost| {
        let post = sweep.tidy(each.destination, each.post);
        OutgoingPost { post: laid_out(each.destination, post), ..each }
    };
    let changes_nothing = |new: &OutgoingPost| replaced.iter().any(|kept| replaces(new, kept) && new.post == kept.post);
    // In a channel, the edit also brings back a post that someone has deleted.
    let is_needed = |new: &OutgoingPost| matches!(new.destination, Destination::Channel(_)) || !changes_nothing(new);
    let newest_first: Vec<OutgoingPost> = outgoing.into_iter().rev().map(tidy).filter(is_needed).collect();
    let mut outdated = Vec::new();
    for (kept, post) in older.into_iter().zip(redrawn).rev() {
        let is_drawn_anew = post.name().is_some() && post.live != kept.post.live;
        let post = sweep.tidy(kept.destination, post.translated(kept.post.language));
        let post = if is_drawn_anew { laid_out(kept.destination, post) } else { post };
        if post != kept.post {
            outdated.push((kept, post));
        }
    }

    let has_jobs = !newest_first.is_empty() || !outdated.is_empty();
    table.has_live_posts |= newest_first.iter().any(|each| !each.post.lasts_the_game());
    let occasion = Occasion { table: table.id, number: table.moves };
    for each in newest_first.into_iter().rev() {
        each.keep_and_send(db, occasion, now).await?;
    }
    for (kept, post) in outdated {
        kept.revise(db, post, now).await?;
    }
    Ok(has_jobs)
}

fn replaces(new: &OutgoingPost, kept: &KeptPost) -> bool {
    new.post.key.is_some() && new.post.key == kept.post.key && new.destination == kept.destination
}

fn laid_out(destination: Destination, post: Post) -> Post {
    match destination {
        Destination::Channel(_) => post.with_asks_last(),
        Destination::Direct(_) => post,
    }
}

impl Engine {
    /// Keeps a public reply that asks something, so that it is tidied as any post is.
    pub async fn keep_reply(
        &self,
        table: TableId,
        channel: ChannelId,
        message: MessageId,
        post: Post,
    ) -> Result<(), Error> {
        self.keep_answer(table, Destination::Channel(channel), message, post).await
    }

    /// Keeps the post with which the answer to a press has replaced a DM. The new post may be of another table.
    pub async fn keep_redrawn_dm(&self, message: MessageId, post: Post) -> Result<(), Error> {
        let Some(dm) = outbox::message(&mut *self.store.read().await?, message).await? else { return Ok(()) };
        let table = post.routes().map(|route| route.table).find(|&table| table != TableId::default());
        let reader = Destination::Direct(UserId(dm.destination.0));
        self.keep_answer(table.unwrap_or(dm.table_id), reader, message, post).await
    }

    async fn keep_answer(&self, table: TableId, to: Destination, message: MessageId, post: Post) -> Result<(), Error> {
        let mut tx = self.store.write().await?;
        let mut table = self.games.load(&mut tx, table).await?;
        keep_shown(&mut tx, &mut table, &self.faces(), to, message, post).await?;
        tx.commit().await?;
        self.outbox.wake();
        Ok(())
    }
}

async fn keep_shown(
    db: &mut Db,
    table: &mut Table,
    faces: &Faces,
    to: Destination,
    message: MessageId,
    post: Post,
) -> Result<(), Error> {
    // Nothing is kept for someone who has left, or was forgotten meanwhile.
    if matches!(to, Destination::Direct(user) if table.state.roster.seat_of(user).is_none()) {
        return Ok(());
    }
    let occasion = Occasion { table: table.id, number: table.moves };
    let pinged: Vec<UserId> = post.pings.iter().filter_map(|&seat| table.state.roster.user_in(seat)).collect();
    occasion.keep_shown(db, to, message, post, &pinged).await?;
    // Another move may have come between the answer and this.
    table.has_live_posts = true;
    publish(db, table, faces, Vec::new(), now()).await.map(drop)
}
