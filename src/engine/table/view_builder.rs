//! Where the full state stops: only views go further.

use std::{borrow::Cow, cell::OnceCell};

use super::{State, Table, gone};
use crate::{
    engine::{
        Error, Game,
        game::{AnyView, PublicView, show_as},
    },
    ids::{ChannelId, PromptId, Seat, TableId, UserId},
    language::Language,
    posts::{Credits, Faces, Holder, Names, Place, View, When},
    referee::{Reader, Scene, Texts},
};

/// Builds the views of one state.
pub struct ViewBuilder<'a> {
    table: TableId,
    place: Option<Place>,
    state: &'a State,
    /// The closed scene whose views these are.
    scene: Option<Scene>,
    view: OnceCell<Box<dyn PublicView + 'a>>,
    holders: Vec<Holder>,
    invited: Vec<UserId>,
    timers: Vec<(PromptId, i64)>,
    texts: &'a Texts,
    /// The texts as anyone has them who is where these views are shown.
    public_texts: Cow<'a, Texts>,
    /// The closed places in which these views are shown.
    places: Vec<ChannelId>,
    visits: &'a [(UserId, ChannelId)],
    faces: &'a Faces,
    shown_in: Language,
}

impl Table {
    /// Shows the table, as it is stored, to one seat or to the public.
    pub fn show<T>(&self, faces: &Faces, reader: Option<Seat>, show: impl FnOnce(&dyn AnyView) -> T) -> T {
        self.views(&self.state, &self.texts, faces).show(reader, show)
    }

    /// As [`Self::show`], for a reader of this language.
    pub fn show_to<T>(
        &self,
        faces: &Faces,
        reader: Option<Seat>,
        language: Language,
        show: impl FnOnce(&dyn AnyView) -> T,
    ) -> T {
        self.views(&self.state, &self.texts, faces).show_to(reader, language, show)
    }

    pub fn show_as<G: Game, T>(
        &self,
        faces: &Faces,
        reader: Option<Seat>,
        show: impl FnOnce(&View<G>) -> T,
    ) -> Result<T, Error> {
        self.views(&self.state, &self.texts, faces).show_as(reader, show)
    }

    pub fn views<'a>(&'a self, state: &'a State, texts: &'a Texts, faces: &'a Faces) -> ViewBuilder<'a> {
        let holders = state.roster.holders();
        let invited = state.roster.invited();
        ViewBuilder {
            table: self.id,
            place: self.place,
            state,
            scene: None,
            view: OnceCell::new(),
            holders,
            invited,
            timers: state.common.clocks.time_outs().collect(),
            texts,
            public_texts: texts.for_reader(Reader::default),
            places: Vec::new(),
            visits: &self.visits,
            faces,
            shown_in: state.common.language,
        }
    }
}

impl ViewBuilder<'_> {
    /// Makes these the views of the people in a scene. Only a closed scene makes a difference.
    pub fn in_scene(self, scene: Option<Scene>) -> Self {
        let Some(Scene { channel, is_closed: true }) = scene else { return self };
        let public_texts = self.texts.for_reader(|| self.state.reader(None, vec![channel]));
        Self { scene, view: OnceCell::new(), public_texts, places: vec![channel], ..self }
    }

    /// Makes these the views of someone who reads another language than the table's.
    pub fn shown_in(self, language: Language) -> Self {
        Self { shown_in: language, ..self }
    }

    pub fn names(&self) -> Names<'_> {
        self.names_with(&self.public_texts, self.shown_in)
    }

    /// Draws a post that the holder of this seat alone will see, or with `None` a post for anyone.
    pub fn show<T>(&self, reader: Option<Seat>, show: impl FnOnce(&dyn AnyView) -> T) -> T {
        self.show_to(reader, self.shown_in, show)
    }

    /// As [`Self::show`], for a reader of this language.
    pub fn show_to<T>(&self, reader: Option<Seat>, language: Language, show: impl FnOnce(&dyn AnyView) -> T) -> T {
        self.show_with(reader, &self.texts_of(reader), language, show)
    }

    /// As [`Self::show`], for a game's own commands, which know the type of its view.
    pub fn show_as<G: Game, T>(&self, reader: Option<Seat>, show: impl FnOnce(&View<G>) -> T) -> Result<T, Error> {
        show_as(&*self.state.game, self.scene, reader, &self.names_with(&self.texts_of(reader), self.shown_in), show)
            .ok_or_else(gone)
    }

    /// Draws a post for this seat that anyone in these further places may see too.
    pub fn show_in<T>(
        &self,
        reader: Option<Seat>,
        places: &[ChannelId],
        language: Language,
        show: impl FnOnce(&dyn AnyView) -> T,
    ) -> T {
        let texts = self.texts.for_reader(|| self.state.reader(reader, [&self.places, places].concat()));
        self.show_with(reader, &texts, language, show)
    }

    fn texts_of(&self, reader: Option<Seat>) -> Cow<'_, Texts> {
        self.texts.for_reader(|| self.state.reader(reader, self.places_of(reader)))
    }

    /// Where the seat's player is, has moved, or is being waited for.
    fn places_of(&self, reader: Option<Seat>) -> Vec<ChannelId> {
        let State { game, roster, .. } = self.state;
        let user = reader.and_then(|seat| roster.user_in(seat));
        let visited = self.visits.iter().filter(|(visitor, _)| Some(*visitor) == user).map(|(_, place)| *place);
        let waits = self.state.blocking_waits().into_iter().filter(|wait| Some(wait.seat) == reader);
        let awaited = waits.filter_map(|wait| Some(game.scene_of(wait.prompt)?.channel));
        self.places.iter().copied().chain(visited).chain(awaited).collect()
    }

    fn show_with<T>(
        &self,
        reader: Option<Seat>,
        texts: &Texts,
        language: Language,
        show: impl FnOnce(&dyn AnyView) -> T,
    ) -> T {
        let view = self.view.get_or_init(|| self.state.game.public_view(self.scene));
        show(&*view.for_reader(reader, &self.names_with(texts, language)))
    }

    fn names_with<'a>(&'a self, texts: &'a Texts, shown_in: Language) -> Names<'a> {
        Names {
            table: self.table,
            place: self.place,
            holders: &self.holders,
            credits: Credits { former: &self.state.former_holders, when: When::Now },
            invited: &self.invited,
            timers: &self.timers,
            texts,
            faces: self.faces,
            language: self.state.common.language,
            shown_in,
        }
    }
}
