//! What befalls a character, each in a line of small print.

use super::Mortals;
use crate::{
    games::mortals::rules::{Event, Named, Sheet, Tracked, Wound},
    ids::TextId,
    posts::{Spans, say, spans, suit_name},
};

/// The name of the clock that an event moves, or of the foe that it hurts. Of such events in a row, the last says it all.
pub fn tally_of(event: &Event) -> Option<TextId> {
    match *event {
        Event::Tracked { change: Tracked::Counted { name, .. }, .. } => Some(name),
        Event::Tracked { change: Tracked::Wounded(who) | Tracked::Fell(who), .. } => Some(who.name),
        _ => None,
    }
}

impl Mortals<'_> {
    pub(super) fn deed(&self, event: &Event) -> Option<Spans> {
        let why = |reason: &Option<TextId>| Spans::from(reason.map(|reason| self.text(reason)));
        Some(match event {
            Event::Declined { call } if call.group.is_none() && call.challenge.is_none() => {
                let purpose = self.view.names.known(call.terms.purpose)?;
                say!("mortals-book-passed", name = self.who(call.to), purpose = self.text(purpose).italic())
            }
            Event::Awarded { to, suit, amount, reason } => say!(
                "mortals-book-awarded",
                amount = *amount,
                suit = suit_name(*suit),
                names = Spans::list(to.iter().map(|&who| self.who(who))),
                explained = reason.is_some(),
                reason = why(reason),
            ),
            Event::Retired { sheet, .. } => say!("mortals-book-retired", name = self.who(sheet.named())),
            Event::Equipped { who, gained, .. } if !gained.is_empty() => {
                let things = Spans::list(gained.iter().map(|&thing| self.text(thing).italic()));
                say!("mortals-book-gained", name = self.who(*who), things = things)
            }
            Event::Tracked { change, .. } => self.tracked(change)?,
            Event::Renamed { who, was } => self.renaming(*was, *who),
            Event::Edited { before, after } => Some(self.edit(before, after)).filter(|told| !told.is_empty())?,
            Event::Upgraded { who, upgrade, element } => say!(
                "mortals-book-upgraded",
                name = self.who(*who),
                from = upgrade.from,
                to = upgrade.to,
                element = self.text(*element).italic(),
            ),
            Event::Injured { who, wounds, out, reason } => {
                let injury = say!(
                    "mortals-book-injured",
                    name = self.who(*who),
                    cards = self.lost(wounds),
                    explained = reason.is_some(),
                    reason = why(reason),
                );
                Spans::join([injury, out.then(|| self.fate(*who, true)).into()], " ")
            }
            Event::Healed { who, wounds, returned, reason } => {
                let healing = say!(
                    "mortals-book-healed",
                    name = self.who(*who),
                    cards = self.lost(wounds),
                    explained = reason.is_some(),
                    reason = why(reason),
                );
                Spans::join([healing, returned.then(|| self.fate(*who, false)).into()], " ")
            }
            _ => return None,
        })
    }

    /// The cards that these wounds took, each with what it stood for.
    pub(super) fn lost(&self, wounds: &[Wound]) -> Spans {
        let meaning = |element| spans![" ", self.text(element).italic()];
        Spans::list(wounds.iter().map(|wound| spans![wound.lost.card, wound.lost.element.map(meaning)]))
    }

    /// Rounds only order the play, so they are not told.
    fn tracked(&self, change: &Tracked) -> Option<Spans> {
        Some(match *change {
            Tracked::Entered(ref foes) => {
                let names = Spans::list(foes.iter().map(|&foe| self.who(foe)));
                say!("mortals-book-foes", foes = foes.len(), names = names)
            }
            Tracked::Wounded(who) => say!("mortals-book-foe-wounded", name = self.who(who)),
            Tracked::Healed(who) => say!("mortals-book-foe-healed", name = self.who(who)),
            Tracked::Fell(who) => self.fate(who, true),
            Tracked::Rose(who) => self.fate(who, false),
            Tracked::Counted { name, count, size } => {
                say!("mortals-book-clock", clock = self.name(name).italic(), count = count, size = size)
            }
            // The GM removes the fallen to make room, which is no part of the story.
            Tracked::Left(_) | Tracked::ClockRemoved(_) => return None,
            Tracked::RoundBegan(_) | Tracked::OthersCalled(_) | Tracked::Adjusted => return None,
        })
    }

    /// Of all that an edit can change, only a name and a death are story.
    fn edit(&self, before: &Sheet, after: &Sheet) -> Spans {
        let renaming = (before.name != after.name).then(|| self.renaming(before.name, after.named()));
        let fate = (before.out != after.out).then(|| self.fate(after.named(), after.out));
        Spans::join([renaming, fate], " ")
    }

    fn renaming(&self, was: TextId, who: Named) -> Spans {
        say!("mortals-renamed", old = self.name(was), name = self.who(who))
    }

    fn fate(&self, who: Named, is_out: bool) -> Spans {
        say!("mortals-book-fate", out = is_out, name = self.who(who))
    }
}
