//! What each control acts on, so that it makes no move once that has changed.

use itertools::Itertools;

use super::{Act, CharacterAct, FlipAct, FormAct, GmAct, TendAct, View, contest, face, news, notes, party, sheet};
use crate::{
    cards::{Card, Suit},
    games::mortals::rules::{Campaign, CharacterId, Flip, Named, OpenContest, Refusal, Sheet},
    ids::TextId,
    posts::{Post, Present, Spans, Stamp, say},
};

#[derive(Clone, Copy)]
pub enum StampSubject {
    /// The character's identity, whatever has happened to its sheet.
    Character(CharacterId),
    Rivals(CharacterId, CharacterId),
    /// Whoever the presser plays.
    Playing,
    Name(CharacterId),
    /// What the GM's form edits: the deck and the points.
    Numbers(CharacterId),
    Stories(CharacterId),
    Belongings(CharacterId),
    Face(CharacterId),
    /// Everything about one character.
    Whole(CharacterId),
    /// The cards of the contest that this character is in.
    Contest(CharacterId),
    /// Who is in the party.
    Party,
    /// Every sheet that the presser can see.
    Sheets,
    /// The session's number, title and summary.
    Session,
}

impl StampSubject {
    /// `None` for a control that makes no move, acts on nothing that exists yet, or is made exact by its prompt.
    pub fn of(act: Act) -> Option<Self> {
        match act {
            Act::Flip(act) => Self::of_flip(act),
            Act::Form(act) => Self::of_form(act),
            Act::Character(act) => Self::of_character(act),
            Act::Gm(act) => Self::of_gm(act),
            Act::Tend(TendAct::Wound(id) | TendAct::Mend(id) | TendAct::Earn(id)) => Some(Self::Character(id)),
            Act::Tracker(_) | Act::Page(_) | Act::OwnPage(_) | Act::Duel(_) | Act::Council(_) => None,
        }
    }

    fn of_flip(act: FlipAct) -> Option<Self> {
        use FlipAct::*;
        match act {
            Flip(who, _) | Repeat { who, .. } | Next { who, .. } => Some(Self::Character(who)),
            FlipAs { .. } => Some(Self::Playing),
            Stand(id) => Some(Self::Contest(id)),
            Nameless { .. } | Proceed(_) | Answer(_) | AnswerGroup(_) | Reroll(..) | Extra(_) => None,
        }
    }

    fn of_form(act: FormAct) -> Option<Self> {
        use FormAct::*;
        match act {
            Rename(id) => Some(Self::Name(id)),
            Edit(id) => Some(Self::Numbers(id)),
            Face(id) => Some(Self::Face(id)),
            Belongings(id) => Some(Self::Belongings(id)),
            Note(of, _) | Notes { of, .. } => Some(Self::Stories(of)),
            Upgrade { of, .. } => Some(Self::Character(of)),
            Call { on, .. } => Some(on.map_or(Self::Party, Self::Character)),
            NextSession | NameSession => Some(Self::Session),
            Create | Npc | Tell(_) => None,
        }
    }

    fn of_character(act: CharacterAct) -> Option<Self> {
        use CharacterAct::*;
        match act {
            Use(of) | Auto(of) | Fill(of) | Pick { of, .. } | BuyAnyway { of, .. } => Some(Self::Character(of)),
            Retire(id) => Some(Self::Whole(id)),
            Contest { who, opponent, .. } => Some(Self::Rivals(who, opponent)),
            Apply { .. } => Some(Self::Sheets),
            Decline => None,
        }
    }

    fn of_gm(act: GmAct) -> Option<Self> {
        use GmAct::*;
        match act {
            Injure(id) | Heal(id) => Some(Self::Character(id)),
            Award(of) => Some(of.map_or(Self::Party, Self::Character)),
            Claim | Judge(..) | Difficulty(_) | EndScene => None,
        }
    }

    /// Texts count by their words, since an amendment keeps a text's id.
    pub fn stamp(self, view: &View) -> Stamp {
        let words = |text: Option<TextId>| text.map(|text| view.names.raw(text));
        let birth = |id| view.table.births.iter().find(|(of, _)| *of == id);
        let name = |id| words(named(id, view).map(|who| who.name));
        let stories = |sheet: &Sheet| Card::all().map(|card| words(sheet.remembered(card))).collect_vec();
        let whole = |sheet: &Sheet| Stamp::of(&(birth(sheet.id), sheet, name(sheet.id), stories(sheet)));
        match self {
            Self::Character(id) => Stamp::of(&birth(id)),
            Self::Rivals(id, rival) => Stamp::of(&[birth(id), birth(rival)]),
            Self::Playing => Stamp::of(&view.playing().map(|sheet| birth(sheet.id))),
            Self::Name(id) => Stamp::of(&(birth(id), name(id))),
            Self::Numbers(id) => {
                let xp = |sheet: &Sheet| Suit::ALL.map(|suit| sheet.xp[suit].held);
                let numbers = view.sheet(id).map(|sheet| (sheet.cards(), sheet.determination, xp(sheet), sheet.out));
                Stamp::of(&(birth(id), numbers))
            }
            Self::Stories(id) => Stamp::of(&(birth(id), view.sheet(id).map(stories))),
            Self::Belongings(id) => {
                let items = |sheet: &Sheet| sheet.belongings.iter().map(|&item| view.names.raw(item)).collect_vec();
                Stamp::of(&(birth(id), view.sheet(id).map(items)))
            }
            Self::Face(id) => {
                let face = view.face(id);
                Stamp::of(&(birth(id), face.portrait, words(face.about), words(face.patron)))
            }
            Self::Whole(id) => Stamp::of(&(view.sheet(id).map(whole), Self::Face(id).stamp(view))),
            Self::Contest(id) => {
                Stamp::of(&contest_of(id, view).map(|open| open.contest.flips.each_ref().map(Flip::scored)))
            }
            Self::Party => Stamp::of(&members(view).map(|sheet| birth(sheet.id)).collect_vec()),
            Self::Sheets => Stamp::of(&view.lasting_sheets().map(whole).collect_vec()),
            Self::Session => {
                let heading = view.table.heading;
                Stamp::of(&(view.table.session, words(heading.title), words(heading.summary)))
            }
        }
    }

    /// Tells the presser that the subject has changed, and shows it as it is now.
    pub fn outdated(self, view: &View) -> Post {
        match self.page(view) {
            Some(page) => Post::text(say!("mortals-outdated")).followed_by(page),
            None => Campaign::explain(&Refusal::Retired, view),
        }
    }

    /// Returns `None` if the subject's character is gone.
    fn page(self, view: &View) -> Option<Post> {
        let to_party = |post: Post| post.buttons([party::button(view)]);
        Some(match self {
            // These stamps change only when a character is gone, even if another character now has its id.
            Self::Character(_) | Self::Rivals(..) => return None,
            Self::Playing => sheet::post(view.playing()?, view),
            Self::Name(id) | Self::Numbers(id) => sheet::manage(view.sheet(id)?, view),
            Self::Belongings(id) => sheet::post(view.sheet(id)?, view),
            Self::Stories(id) => notes::page(view.sheet(id)?, None, view),
            Self::Face(id) => match face::panel(named(id, view)?, view) {
                Some(panel) => Post::default().panel(panel),
                None => Post::text(say!("mortals-no-face")),
            },
            Self::Whole(id) => sheet::ask_retire(view.sheet(id)?, view),
            Self::Contest(id) => match contest_of(id, view) {
                Some(open) => contest::open(open, &view.public()),
                None => party::status(&view.public()),
            },
            Self::Party | Self::Sheets => {
                let names = members(view).map(|sheet| view.bold(sheet.named())).collect_vec();
                let line = say!("mortals-party-members", characters = names.len(), names = Spans::list(names));
                to_party(Post::text(line))
            }
            Self::Session => to_party(news::session_told(view.table.session, view.table.heading, view)),
        })
    }
}

fn named(id: CharacterId, view: &View) -> Option<Named> {
    view.characters().find(|who| who.id == id)
}

fn members<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Sheet> + use<'a> {
    let table = view.table;
    table.party.iter().filter(|sheet| !sheet.out && table.playing.contains(&Some(sheet.id)))
}

/// The contest of the character's open flip.
fn contest_of<'a>(id: CharacterId, view: &View<'a>) -> Option<&'a OpenContest> {
    let contest = view.latest_flip(id)?.contest?;
    view.table.contests.iter().find(|open| open.contest.id == contest)
}
