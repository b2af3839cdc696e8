use super::{Campaign, Character, Owner, Player};
use crate::{cards::Card, ids::Seat, referee::Portable};

impl Portable for Campaign {
    const RESUMABLE: bool = true;

    /// Open flips, calls, contests and questions stay behind: they hang on shuffles that are not yet revealed.
    fn exported_state(&self, reader: Option<Seat>) -> Self {
        let is_gm = self.is_staff(reader);
        let pool_of = |seat: Option<Seat>, pool: &[Card]| {
            if is_gm || (reader.is_some() && seat == reader) { pool.to_vec() } else { Vec::new() }
        };
        let players = (0..).map(Seat).zip(&self.players).map(|(seat, player)| Player {
            playing: player.playing,
            pool: pool_of(Some(seat), &player.pool),
            later_pools: player
                .later_pools
                .iter()
                .map(|pool| pool_of(Some(seat), pool))
                .filter(|pool| !pool.is_empty())
                .collect(),
            ..Player::default()
        });
        let characters = self.characters.iter().filter(|character| is_gm || character.sheet.owner != Owner::Npc);
        let characters = characters.filter(|character| !self.is_passing(character.sheet.id));
        let characters =
            characters.map(|character| &**character).map(|Character { sheet, pool, face, unshown, .. }| Character {
                face: *face,
                sheet: sheet.clone(),
                pool: pool_of(self.controller(sheet), pool),
                latest: None,
                birth: None,
                // A file names no channel.
                unshown: unshown.as_ref().map(|_| Default::default()),
            });
        Self {
            gm: self.gm,
            name: self.name,
            heading: self.heading,
            players: players.collect(),
            characters: characters.map(Into::into).collect(),
            characters_made: self.characters_made,
            sessions_ended: self.sessions_ended,
            answers: self.answers.clone(),
            numbered: self.numbered,
            ..Self::default()
        }
    }

    fn seat_count(&self) -> usize {
        self.players.len()
    }

    fn reopen(&mut self) -> Seat {
        let gm = *self.gm.get_or_insert(Seat(u16::try_from(self.players.len()).unwrap_or(u16::MAX)));
        match self.players.get_mut(gm.index()) {
            Some(player) => player.left = false,
            None => self.players.push(Player::default()),
        }
        *self = self.exported_state(Some(gm));
        (0..).map(Seat).zip(&mut self.players).for_each(|(seat, player)| player.left = seat != gm);
        gm
    }
}
