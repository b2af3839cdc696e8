//! What a control acts on, where its prompt outlasts a change to that.

use itertools::Itertools;

use super::{Act, FormAct, PageAct, QuestionAct, View, WorldAct, words};
use crate::{
    games::gods::rules::{Age, DraftAnswer, QuestionId},
    ids::TextId,
    posts::{Panel, Post, Spans, Stamp, say},
    referee::Progress,
};

#[derive(Clone, Copy)]
pub enum StampSubject {
    /// The list of the ages, and how far the world has come in it.
    Ages,
    /// The age at this place, with all that the GM can set.
    Age(usize),
    NextAge,
    /// A question's draft, or the fact that it has none.
    Draft(QuestionId),
    /// Who sits where, for the menu of players who could take this god.
    Heirs(QuestionId),
}

impl StampSubject {
    pub fn of(act: &Act) -> Option<Self> {
        match *act {
            Act::Form(FormAct::Ages) => Some(Self::Ages),
            Act::Form(FormAct::ShapeAge(place)) => Some(Self::Age(place)),
            Act::World(WorldAct::NextAge) => Some(Self::NextAge),
            Act::Form(FormAct::Write(id, _)) | Act::Question(QuestionAct::Stand(id, _) | QuestionAct::Close(id, _)) => {
                Some(Self::Draft(id))
            }
            Act::World(WorldAct::HandOn(god)) => Some(Self::Heirs(god)),
            _ => None,
        }
    }

    /// Texts count by their words, since an amendment keeps a text's id.
    pub fn stamp(self, view: &View) -> Stamp {
        let world = view.table;
        let words = |text: Option<TextId>| text.map(|text| view.names.raw(text));
        let listed = |age: &Age| (age.column, words(age.name));
        let shaped = |age: &Age| (listed(age), words(age.purpose), age.years_per_card, age.themes.map(words));
        match self {
            Self::Ages => {
                Stamp::of(&(world.progress == Progress::Lobby, world.age, world.ages.iter().map(listed).collect_vec()))
            }
            Self::Age(place) => Stamp::of(&world.ages.get(place).map(shaped)),
            Self::NextAge => Stamp::of(&world.ages.get(world.age + 1).map(listed)),
            Self::Draft(id) => Stamp::of(&draft(id, view).map(|draft| draft.prompt)),
            Self::Heirs(_) => {
                Stamp::of(&world.players.iter().map(|player| view.names.raw_name(player.seat)).collect_vec())
            }
        }
    }

    /// Tells the presser that the subject has changed, and shows it as it is now.
    pub fn outdated(self, view: &View) -> Post {
        let names = view.names;
        let button = |label, act: Act| [names.button(label, None, &act)];
        match self {
            Self::Ages | Self::Age(_) | Self::NextAge => {
                let ages = Spans::join(view.table.ages.iter().map(|&age| words::age_name(age, view)), ", ");
                Post::text(say!("gods-outdated-ages"))
                    .line(say!("gods-outdated-ages-now", ages = ages))
                    .buttons(button(say!("gods-gm-screen"), PageAct::Gm.into()))
            }
            Self::Draft(id) => {
                let written = draft(id, view).and_then(|draft| {
                    let title = say!("gods-outdated-draft-title", player = names.name(draft.by));
                    Some(Panel::story(title, names.quote(draft.text?)))
                });
                let post = Post::text(say!("gods-outdated-draft", question = words::number(id)));
                written
                    .into_iter()
                    .fold(post, Post::panel)
                    .buttons(button(say!("gods-button-hand"), PageAct::Hand.into()))
            }
            Self::Heirs(god) => Post::text(say!("gods-outdated-players"))
                .buttons(button(say!("gods-button-hand-on"), PageAct::Heirs(god).into())),
        }
    }
}

fn draft<'a>(id: QuestionId, view: &View<'a>) -> Option<&'a DraftAnswer> {
    view.table.question(id)?.answering()?.draft.as_ref()
}
