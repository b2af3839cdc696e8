//! **Play again**: the next game in the same channel, with the same settings and seats kept for the same people.

use itertools::Itertools;

use super::lobby::join;
use crate::{
    engine::{
        AnyMove, Engine, Error, Outcome, Person, Request, Target,
        play::{Mover, Remark, Step, inherit_lines},
        table::{Listing, MemberStatus, Table},
    },
    ids::TableId,
    posts::{Reply, Spans, rematch, say},
    referee::{Earlier, Reader, TextSource},
    store::{Db, tables},
};

/// What the next table takes over, in words, since the ids of texts belong to one table.
struct Settings {
    moves: Vec<AnyMove>,
    lines: Vec<String>,
}

impl Settings {
    fn of(table: &Table, guests: usize) -> Self {
        let common = &table.state.common;
        let earlier = Earlier { texts: &table.texts.for_reader(Reader::default), guests, language: common.language };
        Self {
            moves: table.state.game.moves_to_reopen(&earlier),
            lines: common.lines.iter().filter_map(|&line| earlier.words(Some(line))).collect(),
        }
    }
}

/// Opens the game after `last`, with the caller as its host. If another player has just done that, the caller joins.
pub async fn play_again(engine: &Engine, db: &mut Db, last: &mut Table, request: &Request) -> Result<Outcome, Error> {
    let home = last.place.filter(|_| last.state.offers_rematch());
    let home = home.ok_or_else(|| Error::refuse(say!("refused-no-rematch")))?;
    if !players(last).iter().any(|player| player.user == request.person.user) {
        return Err(Error::refuse(say!("refused-rematch-is-players")));
    }
    // The server's rules for hosting were checked where the caller is.
    if request.origin.channel != home.channel {
        return Err(Error::refuse(say!("refused-rematch-elsewhere", channel = home.link())));
    }
    match running_rematch(engine, db, last).await? {
        Some(mut next) => join(engine, db, &mut next, request).await,
        None => open_next(engine, db, last, request).await,
    }
}

impl Engine {
    /// The running table that was opened by this one's **Play again**.
    pub async fn rematch_of(&self, last: TableId) -> Result<Option<TableId>, Error> {
        let db = &mut *self.store.read().await?;
        let last = self.games.load(db, last).await?;
        Ok(running_rematch(self, db, &last).await?.map(|next| next.id))
    }
}

async fn running_rematch(engine: &Engine, db: &mut Db, last: &Table) -> Result<Option<Table>, Error> {
    let Some(home) = last.place else { return Ok(None) };
    let running = tables::running(db, home.channel.into(), last.state.kind.slot.stored()).await?;
    let Some(running) = running else { return Ok(None) };
    Ok(Some(engine.games.load(db, running.id).await?).filter(|next| next.state.common.rematch_of == Some(last.id)))
}

/// The people who hold cards. Any other seat is free to take at any time, and needs no keeping.
fn players(table: &Table) -> Vec<Person> {
    let seated = table.state.roster.with(MemberStatus::Seated);
    let dealt = seated.filter(|member| member.seat.is_some_and(|seat| table.state.game.holds_cards(seat)));
    dealt.filter_map(|member| Some(Person { user: member.user?, name: member.name.clone() })).collect()
}

async fn open_next(engine: &Engine, db: &mut Db, last: &mut Table, request: &Request) -> Result<Outcome, Error> {
    let host = &request.person;
    engine.quotas.check(db, host.user, request.origin.guild, 0).await?;
    let guests = players(last).into_iter().filter(|guest| guest.user != host.user).collect_vec();
    let Settings { moves, lines } = last.with_texts(db, |table| Settings::of(table, guests.len())).await?;

    let mut next = Target::New(guests).open(db, last.state.kind, request).await?;
    let earlier = &last.state.common;
    next.state.common.language = earlier.language;
    let open = |step: &mut Step| {
        // Another player may have named the last game, and erasing that player must reach this name too.
        step.turn.set_source(TextSource::Quoted);
        moves.iter().try_for_each(|chosen| step.play(chosen))?;
        let common = &mut step.state.common;
        common.listing = earlier.listing.map(|listing| Listing { pitch: None, role: None, ..listing });
        (common.pace, common.rematch_of) = (earlier.pace, Some(last.id));
        step.remarks.push(Remark::Opening(rematch::opening(Spans::player(&host.name, host.user))));
        step.reply = Some(Reply::NOTHING);
        Ok(())
    };
    let outcome = engine.advance(db, &mut next, Mover::Caller(request), &open).await?;
    inherit_lines(engine, db, &mut next, request.now, &lines, false).await?;
    Ok(outcome)
}
