//! Scenes, and who speaks in them.

use super::{ANN, GM, campaign};
use crate::{
    games::mortals::rules::{Campaign, Event, Move, Speaker, story::MAX_OPEN_SCENES},
    ids::{ChannelId, PromptId, Seat},
    referee::{HasScenes, KeepsStory, Portable, Rules, Scene, testing::TestTable},
};

fn thread(channel: usize, is_closed: bool) -> Scene {
    Scene { channel: ChannelId(channel.try_into().unwrap()), is_closed }
}

fn open(bench: &mut TestTable<Campaign>, place: Option<Scene>) -> PromptId {
    bench.scene = place;
    bench.play(GM, Move::OpenScene { title: "The Ford".into(), text: None }).unwrap();
    bench.game.open_scenes().pop().unwrap().0
}

fn narrate(bench: &mut TestTable<Campaign>, seat: Option<Seat>) -> (Option<PromptId>, Speaker) {
    match bench.play(seat, Move::Narrate { story: "Rain.".into() }).unwrap()[0].event {
        Event::Narrated { scene, speaker, .. } => (scene, speaker),
        ref other => panic!("{other:?}"),
    }
}

#[test]
fn a_passage_has_the_scene_of_its_place_and_the_voice_of_its_writer() {
    let mut bench = campaign(1);
    let scene = Some(open(&mut bench, None));
    let sun = Speaker::Character(bench.game.sheet_of(ANN).named());
    assert_eq!(narrate(&mut bench, Some(ANN)), (scene, sun));
    assert_eq!(narrate(&mut bench, Some(GM)), (scene, Speaker::Gm));
    bench.scene = Some(thread(1, false));
    assert_eq!(narrate(&mut bench, None), (None, Speaker::Writer));
}

#[test]
fn a_scene_ends_the_one_in_its_place_or_else_the_oldest_of_too_many() {
    let mut bench = campaign(1);
    let scenes: Vec<_> = (1..=MAX_OPEN_SCENES).map(|channel| open(&mut bench, Some(thread(channel, false)))).collect();
    // The link of that channel has been switched since.
    open(&mut bench, Some(thread(2, true)));
    assert!(bench.game.is_open(scenes[0]) && !bench.game.is_open(scenes[1]));
    open(&mut bench, None);
    assert!(!bench.game.is_open(scenes[0]));
    assert_eq!(bench.game.open_scenes().len(), MAX_OPEN_SCENES);
}

#[test]
fn a_closed_scene_is_seen_only_from_its_own_place() {
    let mut bench = campaign(1);
    open(&mut bench, Some(thread(1, true)));
    assert_eq!(bench.game.scene_view(thread(1, true)).scenes.len(), 1);
    assert!(bench.game.table_view().scenes.is_empty() && bench.game.scene_view(thread(2, true)).scenes.is_empty());
    assert!(bench.game.exported_state(Some(ANN)).open_scenes().is_empty());
}
