//! A campaign's part of the book: a chapter for each session, and then the cast.

mod cast;
mod chapters;
mod council;
mod deeds;
#[cfg(test)]
mod tests;
mod trials;
mod voices;

use self::{cast::Cast, voices::Voices};
use crate::{
    games::{
        gods::chronicle::GAME,
        mortals::rules::{Campaign, Named},
    },
    posts::{
        Spans,
        chronicle::{Book, Chronicle, History, Tone},
        say,
    },
};

type Mortals<'a> = History<'a, Campaign>;

impl Chronicle for Campaign {
    /// The chronicle goes on from the book of the campaign's world, if it has a world.
    fn chronicle(campaign: &Mortals, world: Option<Book>) -> Book {
        let cast = Cast::of(campaign);
        let mut voices = Voices::new(campaign, &cast);
        let sessions = chapters::sessions(campaign, &mut voices);
        let world = world.map(|mut book| {
            book.byline
                .extend((!sessions.is_empty()).then(|| say!("mortals-book-played-on", players = campaign.tellers())));
            book
        });
        let mut book = world.unwrap_or_else(|| Book {
            game: GAME,
            title: campaign.view.table.name.map_or_else(|| say!("mortals-book-untitled"), |name| campaign.name(name)),
            summary: say!("mortals-book-summary", characters = cast.party_size(), sessions = sessions.len().max(1)),
            byline: campaign.byline(),
            chapters: Vec::new(),
        });
        // The cast comes last, since it says what became of each.
        book.add(sessions.into_iter().chain([cast.chapter(campaign, voices.guests())]));
        book
    }
}

impl Mortals<'_> {
    fn who(&self, who: Named) -> Spans {
        self.name(who.name).toned(Tone::Plain)
    }
}
