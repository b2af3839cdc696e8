//! The DMs that bring a player their cards and their exchanges.

use super::{
    drawings::draw_cards,
    hand::{Detail, cards_in_words, fitted},
    renderer::{Renderer, colour},
};
use crate::{
    games::beginning::rules::{Event, Secrets},
    ids::Seat,
    posts::{Panel, Post, say},
};

impl Renderer<'_> {
    /// One DM for each turn, edited as the hand changes; and one for each run of exchanges.
    pub fn whisper(self, events: &[&Event]) -> Option<Post> {
        let (seat, _) = self.mine?;
        if let Some(Event::OffersLost { count: lost, .. }) =
            events.iter().find(|event| matches!(event, Event::OffersLost { .. }))
        {
            return Some(Post::text(say!("beginning-exchanges-lapsed", icon = self.icon(seat), exchanges = *lost)));
        }
        let is_offered = events.contains(&&Event::OfferOpened { seat }) && self.board.check_offer(seat).is_ok();
        self.keyed_hand().or_else(|| self.exchange().filter(|_| is_offered))
    }

    /// The DM that offers an exchange to a player who holds no cards.
    pub fn exchange(self) -> Option<Post> {
        let (seat, secrets) = self.mine?;
        self.board.check_offer(seat).is_ok().then(|| self.secret_hand(seat, secrets).named("exchange"))
    }

    pub fn keyed_hand(self) -> Option<Post> {
        let (seat, secrets) = self.mine.filter(|(_, secrets)| !secrets.hand.is_empty())?;
        let key = format!("hand:{}:{}", self.names.table.0, self.board.turn);
        Some(self.secret_hand(seat, secrets).named(&key).keyed(key))
    }

    /// A DM comes unasked, and each change to it costs a request. So it holds only the cards and what is done with them,
    /// and a press turns it into the whole hand.
    fn secret_hand(self, seat: Seat, secrets: &Secrets) -> Post {
        fitted(self.names.shown_in, |detail| {
            let mut post = Post::text(self.hand_heading());
            if !secrets.hand.is_empty() {
                let drawing = draw_cards(seat, secrets).filter(|_| detail == Detail::Pictured);
                post =
                    post.panel(Panel::new("", cards_in_words(secrets, detail)).colour(colour(seat)).drawing(drawing));
            }
            if self.is_asked_for_cards(seat) {
                post = post.panel(self.own_request(seat));
            }
            if self.board.answer_prompt.is_some() && !secrets.hand.is_empty() {
                post = post.line(say!("beginning-dealt-early").small());
            }
            post = self.with_exchange(self.with_card_controls(post, seat, secrets), seat, secrets);
            self.with_lasting(post, self.hand_button())
        })
    }
}
