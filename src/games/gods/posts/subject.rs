//! What a control acts on, where its prompt outlasts a change to that.

use itertools::Itertools;

use super::{Act, View, words};
use crate::{
    games::gods::rules::{Age, DraftAnswer, QuestionId},
    ids::TextId,
    posts::{Panel, Post, Stamp, escape},
    referee::Progress,
};

#[derive(Clone, Copy)]
pub enum Subject {
    /// The list of the ages, and how far the world has come in it.
    Ages,
    /// The age at this place, with all that the GM can set.
    Age(usize),
    NextAge,
    /// A question's draft, or its lack of one.
    Draft(QuestionId),
}

impl Subject {
    pub fn of(act: &Act) -> Option<Self> {
        match *act {
            Act::Ages => Some(Self::Ages),
            Act::ShapeAge(place) => Some(Self::Age(place)),
            Act::NextAge => Some(Self::NextAge),
            Act::Write(id, _) | Act::Stand(id, _) | Act::Close(id, _) => Some(Self::Draft(id)),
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
        }
    }

    /// Tells the presser that it has changed, and shows it as it is.
    pub fn outdated(self, view: &View) -> Post {
        let Self::Draft(id) = self else {
            let ages = view.table.ages.iter().map(|&age| escape(&words::age_name(age, view))).join(", ");
            return Post::text(format!(
                "The ages have changed since I showed you that, so I did nothing. Now: {ages}."
            ))
            .buttons([view.names.button("GM's screen", None, &Act::Gm)]);
        };
        let post = Post::text(format!("The draft of {id} has changed since I showed you that, so I did nothing."));
        let written = draft(id, view).and_then(|draft| {
            Some(Panel::story(format!("{}'s draft", view.names.name(draft.by)), view.names.raw(draft.text?)))
        });
        written.into_iter().fold(post, Post::panel).buttons([view.names.button("My hand", None, &Act::Hand)])
    }
}

fn draft<'a>(id: QuestionId, view: &View<'a>) -> Option<&'a DraftAnswer> {
    view.table.question(id)?.answering()?.draft.as_ref()
}
