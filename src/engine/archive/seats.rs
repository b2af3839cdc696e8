//! Who holds and held each seat, into an export and out of one.

use itertools::Itertools;

use super::{
    read::{Flaw, ensure},
    schema::{EarlierName, SeatName},
};
use crate::{
    engine::table::{Member, MemberStatus, Roster, State},
    ids::{Seat, TextId, UserId},
    posts::{FormerHolder, Holder, When, say},
    referee::{TextError, TextKind},
};

/// A table's former holders are loaded with each move, so an import may bring only this many.
const MAX_FORMER_HOLDERS: usize = 1000;

/// The seats as they were `when`. `end_of` gives the last move and text of a spell, as the export numbers them.
pub fn export(state: &State, when: When, end_of: impl Fn(&FormerHolder) -> (u32, TextId)) -> Vec<SeatName> {
    let seat_name = |holder: Holder| {
        let mut named = SeatName { seat: holder.seat, name: holder.name.clone(), earlier: Vec::new() };
        // This goes from the latest holder back, so that two spells in a row under one name become one.
        for former in state.former_holders.iter().rev().filter(|former| former.seat == holder.seat) {
            let has_returned = former.user.is_some() && former.user == holder.user;
            let name = if has_returned { &holder.name } else { &former.name };
            if former.had_not_left(when) {
                named.name.clone_from(name);
            } else if name != named.earlier.last().map_or(&named.name, |next| &next.name) {
                let (last_move, last_text) = end_of(former);
                named.earlier.push(EarlierName { name: name.clone(), last_move, last_text, withdrew: former.withdrew });
            }
        }
        named.earlier.reverse();
        named
    };
    state.roster.holders().into_iter().map(seat_name).collect()
}

/// A file names no users. The importer takes the host's seat, and the others wait under their old names.
pub fn roster(seats: &[SeatName], count: usize, host: Seat, importer: UserId) -> Result<Roster, Flaw> {
    ensure(seats.iter().map(|sitter| sitter.seat).all_unique(), say!("import-seat-twice"))?;
    ensure(seats.iter().all(|sitter| sitter.seat.index() < count), say!("import-unknown-seat"))?;
    let unlisted_host = seats.iter().all(|sitter| sitter.seat != host).then_some((host, ""));
    let member = |(seat, name): (Seat, &str)| {
        let (user, standing) =
            if seat == host { (Some(importer), MemberStatus::Seated) } else { (None, MemberStatus::Left) };
        Ok(Member { user, name: tidy(name)?, seat: Some(seat), standing })
    };
    seats.iter().map(|sitter| (sitter.seat, &*sitter.name)).chain(unlisted_host).map(member).try_collect().map(Roster)
}

/// Lists an import's former holders. The host is among them, since the importer may be someone else. The file ends at
/// `last_move` and `last_text`.
pub fn former_holders(
    seats: &[SeatName],
    host: Seat,
    last_move: i64,
    last_text: TextId,
) -> Result<Vec<FormerHolder>, Flaw> {
    let mut holders = Vec::new();
    for SeatName { seat, name, earlier } in seats {
        ensure(earlier.is_sorted_by_key(|each| (each.last_move, each.last_text)), say!("import-players-out-of-order"))?;
        let until_the_end =
            FormerHolder { seat: *seat, last_move, last_text, user: None, name: tidy(name)?, withdrew: false };
        for each in earlier {
            holders.push(FormerHolder {
                last_move: last_move.min(each.last_move.into()),
                last_text: last_text.min(each.last_text),
                name: tidy(&each.name)?,
                withdrew: each.withdrew,
                ..until_the_end
            });
        }
        if *seat == host && !until_the_end.name.is_empty() {
            holders.push(until_the_end);
        }
    }
    ensure(holders.len() <= MAX_FORMER_HOLDERS, say!("import-too-many-players", limit = MAX_FORMER_HOLDERS))?;
    Ok(holders)
}

fn tidy(name: &str) -> Result<String, Flaw> {
    match TextKind::Name.tidy(name) {
        Err(TextError::TooLong { .. }) => Err(say!("import-name-too-long", limit = TextKind::Name.limit())),
        tidied => Ok(tidied.unwrap_or_default()),
    }
}
