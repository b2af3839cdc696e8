//! What must hold of any campaign, however it came to be.

use super::{
    Campaign, Character, FEWEST_CARDS, Flip, MAX_BELONGINGS, MAX_CARDS, MAX_CHARACTERS, MAX_SEATS, Outcome, Owner,
    deck,
    record::{check_points, check_wounds},
};
use crate::{
    cards::Suit,
    ids::{PromptId, Seat},
    language::{Phrase, key, phrase},
};

fn ensure(holds: bool, flaw: impl Into<Phrase>) -> Result<(), Phrase> {
    if holds { Ok(()) } else { Err(flaw.into()) }
}

impl Campaign {
    /// No message names a card, since it may be an NPC's and may reach a log.
    pub(super) fn check(&self) -> Result<(), Phrase> {
        let is_seat = |seat: Seat| seat.index() < self.players.len();
        ensure(
            self.players.len() <= MAX_SEATS && self.characters.len() <= MAX_CHARACTERS,
            key!("mortals-flaw-overfull"),
        )?;
        ensure(self.gm.is_none_or(is_seat), key!("mortals-flaw-gm-unseated"))?;
        ensure(self.assistants.iter().copied().all(is_seat), key!("mortals-flaw-assistant-unseated"))?;
        ensure(self.characters.is_sorted_by(|a, b| a.sheet.id < b.sheet.id), key!("mortals-flaw-characters-unsorted"))?;
        for (seat, player) in (0..).map(Seat).zip(&self.players) {
            let owns = |id| self.character(id).is_ok_and(|character| character.sheet.owner == Owner::Player(seat));
            ensure(player.playing.is_none_or(owns), key!("mortals-flaw-not-theirs"))?;
            let mut pools = player.later_pools.iter().chain([&player.pool]);
            ensure(pools.all(|pool| deck::check_different(pool).is_ok()), key!("mortals-flaw-player-pool-repeats"))?;
        }
        for character in &self.characters {
            let sheet = &character.sheet;
            ensure((1..=self.characters_made).contains(&sheet.id.0), key!("mortals-flaw-unknown-id"))?;
            ensure(
                !matches!(sheet.owner, Owner::Player(seat) if !is_seat(seat)),
                key!("mortals-flaw-player-unseated"),
            )?;
            character.check_once()?;
        }
        self.check_council()?;
        ensure(self.trackers().all(|(_, tracker)| tracker.is_within_limits()), key!("mortals-flaw-overfull"))?;
        for call in &self.calls {
            ensure(self.character(call.to.id).is_ok(), key!("mortals-flaw-call-to-nobody"))?;
            ensure((FEWEST_CARDS..=MAX_CARDS).contains(&call.terms.cards), key!("mortals-flaw-call-size"))?;
            call.challenge.iter().try_for_each(|flip| check_side(flip, call.prompt))?;
        }
        ensure(self.duels.iter().all(|duel| has_legal_size(&duel.flip)), key!("mortals-flaw-flip-size"))?;
        for contest in &self.contests {
            ensure(contest.flips[0].who.id != contest.flips[1].who.id, key!("mortals-flaw-one-sided-contest"))?;
            contest.flips.iter().try_for_each(|flip| check_side(flip, contest.id))?;
        }
        Ok(())
    }
}

impl Character {
    pub(super) fn check(&self) -> Result<(), Phrase> {
        let sheet = &self.sheet;
        let id = sheet.id.0;
        let cards = sheet.cards();
        ensure(sheet.aside.len() <= 52, phrase!("mortals-flaw-too-much-aside", id = id))?;
        ensure(sheet.belongings.len() <= MAX_BELONGINGS, phrase!("mortals-flaw-belongings", id = id))?;
        ensure(self.unshown.is_none() || sheet.owner == Owner::Npc, phrase!("mortals-flaw-unshown-player", id = id))?;
        let is_descending = cards.is_sorted_by(|a, b| a > b);
        ensure(is_descending && cards.len() == deck::DECK_SIZE, phrase!("mortals-flaw-deck", id = id))?;
        let wounds = sheet.wounds.iter().map(|wound| (wound.lost.card, wound.filler));
        ensure(check_wounds(&cards, wounds).is_ok(), phrase!("mortals-flaw-wounds", id = id))?;
        let points: Outcome = Suit::ALL.into_iter().try_for_each(|suit| check_points(sheet.xp[suit]));
        ensure(points.and(check_points(sheet.determination)).is_ok(), phrase!("mortals-flaw-points", id = id))?;
        ensure(deck::check_different(&self.pool).is_ok(), phrase!("mortals-flaw-pool-repeats", id = id))?;
        ensure(self.pool.is_empty() || sheet.wounds.is_empty(), phrase!("mortals-flaw-wounded-with-pool", id = id))?;
        let Some(latest) = &self.latest else { return Ok(()) };
        ensure(has_legal_size(&latest.flip), phrase!("mortals-flaw-latest-flip-size", id = id))?;
        let extra = latest.flip.extra.map(|extra| extra.card);
        let shuffled = || latest.flip.cards.iter().chain(latest.rest.cards()).chain(&extra);
        let is_this_deck = shuffled().count() == cards.len() && deck::bits(shuffled()) == deck::bits(&cards);
        ensure(is_this_deck && latest.flip.who == sheet.named(), phrase!("mortals-flaw-latest-flip-deck", id = id))
    }
}

fn check_side(flip: &Flip, contest: PromptId) -> Result<(), Phrase> {
    ensure(flip.contest == Some(contest) && !flip.secret, key!("mortals-flaw-stray-flip"))?;
    ensure(has_legal_size(flip), key!("mortals-flaw-flip-size"))
}

fn has_legal_size(flip: &Flip) -> bool {
    let counts = usize::from(FEWEST_CARDS)..=usize::from(MAX_CARDS);
    flip.first.iter().chain([&flip.cards]).all(|cards| counts.contains(&cards.len()))
}
