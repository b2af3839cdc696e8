//! Where the full state stops: only views go further.

use std::borrow::Cow;

use super::{State, Table};
use crate::{
    engine::Game,
    ids::{ChannelId, Seat, TableId, UserId},
    posts::{Credits, Faces, Holder, Names, Place, View, When},
    referee::{Reader, Scene, Texts},
};

/// Builds the views of one state.
pub struct ViewBuilder<'a, G: Game> {
    table: TableId,
    place: Option<Place>,
    state: &'a State<G>,
    view: G::TableView,
    holders: Vec<Holder>,

    invited: Vec<UserId>,
    texts: &'a Texts,
    /// The texts as anyone has them who is where these views are shown.
    public_texts: Cow<'a, Texts>,
    /// The closed places in which these views are shown.
    places: Vec<ChannelId>,
    visits: &'a [(UserId, ChannelId)],
    faces: &'a Faces,
}

impl<G: Game> Table<G> {
    /// Shows the table, as it is stored, to one seat or to the public.
    pub fn show<T>(&self, faces: &Faces, reader: Option<Seat>, show: impl FnOnce(&View<G>) -> T) -> T {
        self.views(&self.state, &self.texts, faces).show(reader, show)
    }

    pub fn views<'a>(&'a self, state: &'a State<G>, texts: &'a Texts, faces: &'a Faces) -> ViewBuilder<'a, G> {
        let (holders, invited) = (state.roster.holders(), state.roster.invited());
        ViewBuilder {
            table: self.id,
            place: self.place,
            state,
            view: state.game.table_view(),
            holders,

            invited,
            texts,
            public_texts: texts.for_reader(Reader::default),
            places: Vec::new(),
            visits: &self.visits,
            faces,
        }
    }
}

impl<G: Game> ViewBuilder<'_, G> {
    /// The same for those who are in a scene.
    pub fn in_scene(self, scene: Option<Scene>) -> Self {
        let Some(Scene { channel, is_closed: true }) = scene else { return self };
        let public_texts = self.texts.for_reader(|| self.state.reader(None, vec![channel]));
        Self { view: self.state.game.scene_view(scene), public_texts, places: vec![channel], ..self }
    }

    pub fn names(&self) -> Names<'_> {
        self.names_with(&self.public_texts)
    }

    /// For a post that the holder of this seat alone will see, or with `None` anyone.
    pub fn show<T>(&self, reader: Option<Seat>, show: impl FnOnce(&View<G>) -> T) -> T {
        let texts = self.texts.for_reader(|| self.state.reader(reader, self.places_of(reader)));
        self.show_with(reader, &texts, show)
    }

    /// For a post that is drawn for this seat, but may be seen by anyone in these further places.
    pub fn show_in<T>(&self, reader: Option<Seat>, places: &[ChannelId], show: impl FnOnce(&View<G>) -> T) -> T {
        let texts = self.texts.for_reader(|| self.state.reader(reader, [&self.places, places].concat()));
        self.show_with(reader, &texts, show)
    }

    /// Where the seat's player is, has moved, or is being waited for.
    fn places_of(&self, reader: Option<Seat>) -> Vec<ChannelId> {
        let State { game, roster, .. } = self.state;
        let user = reader.and_then(|seat| roster.user_in(seat));
        let visited = self.visits.iter().filter(|(visitor, _)| Some(*visitor) == user).map(|(_, place)| *place);
        let waits = game.waits().into_iter().filter(|wait| Some(wait.seat) == reader);
        let awaited = waits.filter_map(|wait| Some(game.scene_of(wait.prompt)?.channel));
        self.places.iter().copied().chain(visited).chain(awaited).collect()
    }

    fn show_with<T>(&self, reader: Option<Seat>, texts: &Texts, show: impl FnOnce(&View<G>) -> T) -> T {
        let mine = reader.map(|seat| self.state.game.seat_view(seat));
        show(&View { table: &self.view, mine: reader.zip(mine.as_ref()), names: &self.names_with(texts) })
    }

    fn names_with<'a>(&'a self, texts: &'a Texts) -> Names<'a> {
        Names {
            table: self.table,
            place: self.place,
            holders: &self.holders,
            credits: Credits { former: &self.state.former_holders, when: When::Now },
            invited: &self.invited,
            timers: &self.state.common.timers.0,
            texts,
            faces: self.faces,
        }
    }
}
