//! Where the full state stops: only views go further.

use super::{State, Table};
use crate::{
    engine::Game,
    ids::{PromptId, Seat, TableId, UserId},
    posts::{Credits, Faces, FormerHolder, Holder, Names, Place, View, When},
    referee::{Scene, Texts},
};

/// Builds the views of one state.
pub struct ViewBuilder<'a, G: Game> {
    table: TableId,
    place: Option<Place>,
    game: &'a G,
    view: G::TableView,
    holders: Vec<Holder>,
    former_holders: &'a [FormerHolder],
    invited: Vec<UserId>,
    timers: &'a [(PromptId, i64)],
    texts: &'a Texts,
    faces: &'a Faces,
}

impl<G: Game> Table<G> {
    /// Shows the table, as it is stored, to one seat or to the public.
    pub fn show<T>(&self, faces: &Faces, reader: Option<Seat>, show: impl FnOnce(&View<G>) -> T) -> T {
        self.views(&self.state, &self.texts, faces).show(reader, show)
    }

    pub fn views<'a>(&self, state: &'a State<G>, texts: &'a Texts, faces: &'a Faces) -> ViewBuilder<'a, G> {
        let (holders, invited) = (state.roster.holders(), state.roster.invited());
        ViewBuilder {
            table: self.id,
            place: self.place,
            game: &state.game,
            view: state.game.table_view(),
            holders,
            former_holders: &state.former_holders,
            invited,
            timers: &state.common.timers.0,
            texts,
            faces,
        }
    }
}

impl<G: Game> ViewBuilder<'_, G> {
    /// The same for those who are in a scene.
    pub fn in_scene(self, scene: Option<Scene>) -> Self {
        match scene {
            Some(Scene { is_closed: true, .. }) => Self { view: self.game.scene_view(scene), ..self },
            _ => self,
        }
    }

    pub fn names(&self) -> Names<'_> {
        let Self { table, place, timers, texts, faces, .. } = *self;
        let credits = Credits { former: self.former_holders, when: When::Now };
        Names { table, place, holders: &self.holders, credits, invited: &self.invited, timers, texts, faces }
    }

    pub fn show<T>(&self, reader: Option<Seat>, show: impl FnOnce(&View<G>) -> T) -> T {
        let mine = reader.map(|seat| self.game.seat_view(seat));
        show(&View { table: &self.view, mine: reader.zip(mine.as_ref()), names: &self.names() })
    }
}
