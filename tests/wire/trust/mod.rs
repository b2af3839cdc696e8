//! A world and its campaign are played at random, with a marker in every text and picture. Everyone reads them by every
//! route, and what they find is held against a [model](model) of who may see what.
//!
//! `TRUST_SEEDS=1..50 cargo test --test wire trust` plays more games.

mod copies;
mod markers;
mod model;
mod moves;
mod routes;
mod stage;

use std::env;

use rand::seq::SliceRandom;

use self::{
    model::{Actor, Name, Place, Standing},
    moves::{Move, Move::*},
    routes::Route,
    stage::Stage,
};

const USUAL_SEEDS: &str = "1..2";

const LORE: &[Move] =
    &[AddEntry, AddEntry, AddSecretEntry, EditEntry, EditSecretEntry, WriteSecretPart, WriteSecretPart, Amend, Amend];
const REVELATIONS: &[Move] = &[RevealEntry, RevealPart, RemoveEntry];
const PLAY: &[Move] = &[
    Narrate,
    Narrate,
    ReplyToScene,
    AddMessages,
    RecordScene,
    Flip,
    Flip,
    FlipInSecret,
    TellExtraCard,
    CallForFlip,
    AwardAndUpgrade,
    NoteCard,
    Portray,
    MakeNpc,
    PrepareNpcs,
    SetAmbush,
    AskTheGods,
    Amend,
];

#[tokio::test]
async fn no_words_go_astray_get_lost_or_outlive_their_erasure() {
    let seeds = env::var("TRUST_SEEDS").unwrap_or(USUAL_SEEDS.into());
    let (first, last) = seeds.split_once("..").unwrap_or((&seeds, &seeds));
    for seed in first.parse().unwrap()..=last.parse().unwrap() {
        eprintln!("seed {seed}");
        play(Stage::new(seed).await).await;
    }
}

async fn play(mut stage: Stage) {
    stage.begin_world().await;
    stage.add_person(Standing::Stranger);
    stage.add_person(Standing::Manager);
    stage.play_round(&[LORE, &[Answer, AnswerAndUndo]]).await;

    stage.begin_campaign().await;
    stage.play_round(&[LORE, PLAY, &[ReplacePlayer, RemovePlayer, ShutOutPlayer, LeaveToHeir]]).await;
    stage.play_round(&[LORE, PLAY, REVELATIONS, &[AddAndRemoveEntry, Import, HandOver]]).await;
    for reader in stage.every_kind_of_reader() {
        stage.read_everything(reader).await;
    }

    stage.play_round(&[REVELATIONS, &[Amend, Import, LeaveToVote, ForgetPlayer, ErasePlayer, EraseGm]]).await;
    stage.read(moves::at_home(stage.gm()), Route::Json).await;
    stage.read_imports(&[Route::Recap, Route::Search, Route::Sheets, Route::Vault, Route::Json]).await;
    stage.check_posts();
    stage.check_database();

    assert_eq!(stage.fruitful, Route::ALL.into(), "a route that gives no marker proves nothing");
}

impl Stage {
    /// Makes these moves in a random order. Now and then, someone reads by some route.
    async fn play_round(&mut self, moves: &[&[Move]]) {
        let mut moves = moves.concat();
        moves.shuffle(&mut self.dice);
        for chosen in moves {
            self.make(chosen).await;
            if self.one_in(2) {
                let name = self.pick(self.everyone()).unwrap();
                let (reader, route) = (self.anywhere(name), self.pick(Route::ALL).unwrap());
                self.read(reader, route).await;
            }
        }
    }

    fn everyone(&self) -> Vec<Name> {
        self.model.people.keys().copied().collect()
    }

    /// Everyone reads where their standing counts for most.
    fn every_kind_of_reader(&mut self) -> Vec<Actor> {
        let mut readers = Vec::new();
        for name in self.everyone() {
            let (at_home, away) = (Actor { name, place: Place::Home }, Actor { name, place: Place::Hall });
            match self.model.people[name].standing {
                Standing::Seated => readers.push(self.in_a_scene(name)),
                Standing::Stranger => readers.extend([at_home, away]),
                Standing::Manager | Standing::Former(_) => readers.push(away),
                Standing::ShutOut(_) => readers.push(self.anywhere(name)),
            }
        }
        readers
    }
}
