//! From a finished world to its channel's campaign. The lore stays with the world, where `/world` finds it.

use super::{
    Call, Engine, Game, Kind, Person, Spot, Target, Trouble,
    roster::Standing,
    step::{Mover, Step},
    table::{Table, gone},
};
use crate::{
    present::TableId,
    rules::{
        Rules,
        gods::Gods,
        mortals::{Campaign, Move},
    },
    store::{Db, tables},
};

impl Game for Gods {
    const KIND: Kind = Kind::Gods;

    async fn hand_over(engine: &Engine, db: &mut Db, world: &Table<Self>, call: &Call) -> Result<(), Trouble> {
        // The GM may have finished from a DM, so the place is the world's and not the call's.
        let Some(place) = world.place else { return Ok(()) };
        let spot = Spot { guild: Some(place.guild), channel: place.channel, parent: None, bot_is_here: true };
        let call = Call { spot, manages_server: false, ..call.clone() };
        let mut campaign = Target::HereOrNew.open::<Campaign>(db, &call).await?;

        let (game, gm) = (&world.state.game, world.state.game.table_view().gm);
        let mut members: Vec<_> = world.state.roster.with(Standing::Seated).collect();
        members.sort_by_key(|member| (member.seat != Some(gm), member.seat));
        for member in members {
            let Some((seat, user)) = member.seat.zip(member.user) else { continue };
            let chosen = if seat == gm { Move::Claim } else { Move::Inherit { pool: game.seat_view(seat).pool } };
            let call = Call { person: Person { user, name: member.name.clone() }, ..call.clone() };
            let play = |step: &mut Step<Campaign>| step.play(chosen.clone());
            match engine.advance(db, &mut campaign, Mover::Absent(&call), &play).await {
                // A campaign that has its own GM, or no room, must not keep a world from ending.
                Ok(_) | Err(Trouble::Refused(_)) => {}
                Err(trouble) => return Err(trouble),
            }
        }
        Ok(())
    }
}

impl Engine {
    /// The campaign that now runs in a world's channel.
    pub async fn campaign_of(&self, world: TableId) -> Result<TableId, Trouble> {
        let db = &mut *self.store.read().await?;
        let home = tables::head(db, world.0).await?.ok_or_else(gone)?.home;
        let campaign = tables::campaign(db, home, None).await?;
        campaign.map(|head| TableId(head.id)).ok_or_else(|| Trouble::refuse(Kind::Mortals.none_here()))
    }
}
