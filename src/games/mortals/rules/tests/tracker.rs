use super::*;
use crate::{
    games::mortals::rules::{
        CharacterId, ClockChange, Event, FoeChange, MAX_CLOCKS, MAX_FOES, MAX_STEPS, Refusal, Tracked, Tracker,
        TrackerMove, Whom,
    },
    ids::{ChannelId, PromptId},
    referee::{HasScenes, Notice, Portable, Rules, Scene, SeatChange, seen_by},
};

const CELLAR: Scene = Scene { channel: ChannelId(9), is_closed: true };

struct Fight {
    bench: TestTable<Campaign>,
    scene: PromptId,
}

impl Fight {
    fn new(place: Option<Scene>) -> Self {
        let mut bench = campaign(0);
        bench.scene = place;
        bench.play(GM, Move::OpenScene { title: "The quay".into(), text: None }).unwrap();
        Self { scene: bench.game.open_scenes[0].id, bench }
    }

    fn track(&mut self, seat: Seat, chosen: TrackerMove) -> Result<Vec<Notice<Event>>, Refusal> {
        self.bench.play(seat, Move::Track { scene: self.scene, chosen }).inspect(|_| self.bench.check())
    }

    /// What the scene is told of the GM's move.
    fn told(&mut self, chosen: TrackerMove) -> Vec<Tracked> {
        changes(&self.track(GM, chosen).unwrap())
    }

    fn tracker(&self) -> &Tracker {
        &self.bench.game.open_scenes[0].tracker
    }

    fn foe(&self, place: usize) -> CharacterId {
        self.tracker().foes[place].id
    }

    fn names(&self) -> Vec<&str> {
        let name = |id| self.bench.texts.get(self.bench.game.character(id).unwrap().sheet.name);
        self.tracker().foes.iter().map(|foe| name(foe.id)).collect()
    }

    fn next_round(&mut self) -> Vec<Tracked> {
        self.told(TrackerMove::NextRound(self.tracker().round))
    }
}

fn changes(notices: &[Notice<Event>]) -> Vec<Tracked> {
    let change = |event: &Event| if let Event::Tracked { change, .. } = event { Some(change.clone()) } else { None };
    seen_by(notices, Some(ANN)).into_iter().filter_map(change).collect()
}

fn foes(typed: &str, is_hidden: bool) -> TrackerMove {
    TrackerMove::AddFoes { typed: typed.into(), is_hidden }
}

fn clock(count: u8, size: u8, is_hidden: bool) -> TrackerMove {
    TrackerMove::AddClock { name: "The chase".into(), count, size, is_hidden }
}

#[test]
fn foes_are_numbered_and_only_an_npc_outlasts_its_scene() {
    let mut fight = Fight::new(None);
    for name in ["Vey", "Rat"] {
        fight.bench.play(GM, Move::Npc { name: name.into(), cards: Some(cards(EVEN)) }).unwrap();
    }
    fight.told(foes("Cutter ×2, vey\nOx, Ox, Cutter, Rat x2", false));
    assert_eq!(fight.names(), ["Cutter 1", "Cutter 2", "Vey", "Ox", "Ox 2", "Cutter 3", "Rat 1", "Rat 2"]);
    let game = &fight.bench.game;
    assert_eq!(game.character(fight.foe(7)).unwrap().sheet.cards(), game.sheet_of(ANN).cards());
    assert_eq!(game.exported_state(Some(GM)).characters.len(), 4);

    let contest = Move::Contest { who: Who::Mine, opponent: named("Ox"), attempt: attempt(Suit::Spades, 4) };
    fight.bench.play(ANN, contest).unwrap();
    fight.bench.play(GM, Move::EndScene { scene: fight.scene }).unwrap();
    fight.bench.check();
    let view = fight.bench.game.table_view();
    assert_eq!(view.npcs.iter().map(|npc| fight.bench.texts.get(npc.name)).collect::<Vec<_>>(), ["Vey"]);
    assert!(view.calls.is_empty());
}

#[test]
fn a_foe_falls_with_its_last_letter_however_it_is_wounded() {
    let mut fight = Fight::new(None);
    fight.bench.play(GM, Move::Npc { name: "Vey".into(), cards: Some(cards(EVEN)) }).unwrap();
    let [Tracked::Entered(entered)] = &fight.told(foes("Vey", false))[..] else { panic!("nobody entered") };
    let vey = entered[0];
    let change = |change| TrackerMove::Foe(vey.id, change);
    assert_eq!(fight.told(change(FoeChange::Wound(0))), [Tracked::Wounded(vey)]);
    assert_eq!(fight.track(GM, change(FoeChange::Wound(0))).err(), Some(Refusal::TrackerChanged(fight.scene)));
    let injure = Move::Injure { whom: Whom::One(named("Vey")), cards: 1, reason: None };
    assert_eq!(changes(&fight.bench.play(GM, injure).unwrap()), [Tracked::Fell(vey)]);
    assert_eq!(fight.told(change(FoeChange::Heal(2))), [Tracked::Rose(vey)]);
    assert_eq!(fight.told(change(FoeChange::Fall)), [Tracked::Fell(vey)]);
}

#[test]
fn what_is_hidden_changes_nothing_that_a_player_sees() {
    let mut fight = Fight::new(None);
    let seen = |fight: &Fight| {
        let (view, game) = (fight.bench.game.table_view(), &fight.bench.game);
        (view.scenes, view.npcs, game.seat_view(ANN), game.exported_state(Some(ANN)).characters)
    };
    let before = seen(&fight);
    assert_eq!([fight.told(foes("Sniper", true)), fight.told(clock(0, 4, true))].concat(), []);
    let (sniper, chase) = (fight.foe(0), fight.tracker().clocks[0].name);
    assert_eq!(fight.told(TrackerMove::Foe(sniper, FoeChange::Wound(0))), []);
    assert_eq!(fight.told(TrackerMove::Clock(chase, ClockChange::Advance(0))), []);
    assert_eq!(seen(&fight), before);

    let shown = fight.told(TrackerMove::Clock(chase, ClockChange::Show));
    assert_eq!(shown, [Tracked::Counted { name: chase, count: 1, size: 4 }]);
    let flip =
        Move::Flip { who: Who::Id(sniper), attempt: attempt(Suit::Spades, 4), secret: false, newcomer: "".into() };
    fight.bench.play(GM, flip).unwrap();
    assert_eq!(seen(&fight).0[0].tracker, *fight.tracker());
    fight.told(TrackerMove::Foe(sniper, FoeChange::Hide));
    let (scenes, npcs, ..) = seen(&fight);
    assert!(npcs.is_empty() && scenes[0].tracker.foes.is_empty() && scenes[0].tracker.acted.is_empty());
}

#[test]
fn next_round_calls_the_others_once() {
    let mut fight = Fight::new(None);
    fight.told(foes("Ox", false));
    fight.bench.play(ANN, flip(Suit::Spades, 4)).unwrap();
    assert_eq!(fight.tracker().acted, [fight.bench.game.sheet_of(ANN).id]);
    let seen = fight.tracker().round;
    assert_eq!(fight.next_round(), [Tracked::OthersCalled(1)]);
    assert_eq!(fight.track(GM, TrackerMove::NextRound(seen)).err(), Some(Refusal::TrackerChanged(fight.scene)));
    assert_eq!(fight.next_round(), [Tracked::RoundBegan(2)]);

    fight.bench.play(ANN, Move::Narrate { story: "She ducks.".into() }).unwrap();
    fight.track(BO, TrackerMove::Acted).unwrap();
    assert_eq!(fight.next_round(), [Tracked::RoundBegan(3)]);
    assert_eq!(fight.tracker().acted, []);
}

#[test]
fn a_closed_scene_calls_only_those_who_have_been_in_it() {
    let mut fight = Fight::new(Some(CELLAR));
    fight.bench.play(ANN, flip(Suit::Spades, 4)).unwrap();
    fight.told(foes("Ox", false));
    let game = &fight.bench.game;
    assert_eq!(fight.tracker().cast, [game.sheet_of(ANN).id]);
    assert_eq!((game.table_view().npcs.len(), game.scene_view(CELLAR).npcs.len()), (0, 1));
    fight.bench.notice(SeatChange::Taken(ANN));
    assert_eq!(fight.tracker().cast, []);
}

#[test]
fn a_tracker_keeps_to_its_limits_and_to_the_gm() {
    let mut fight = Fight::new(None);
    fight.told(foes("Rat ×19", false));
    for _ in 0..MAX_CLOCKS {
        assert_eq!(fight.track(GM, clock(7, 6, false)).err(), Some(Refusal::ClockSize));
        assert_eq!(fight.track(GM, clock(0, MAX_STEPS + 1, false)).err(), Some(Refusal::ClockSize));
        fight.told(clock(6, 6, false));
    }
    let full = fight.tracker().clocks[0].name;
    for (seat, chosen, refusal) in [
        (GM, foes("Ox, Ass", false), Refusal::TooManyFoes { room: MAX_FOES - 19 }),
        (GM, foes("Ox ×99999999999999999999999, Ass", false), Refusal::TooManyFoes { room: MAX_FOES - 19 }),
        (GM, foes("Ox ×0", false), Refusal::Zero),
        (GM, foes("Sun", false), Refusal::NameTaken("Sun".into())),
        (GM, clock(0, 6, false), Refusal::TooManyClocks),
        (GM, TrackerMove::Clock(full, ClockChange::Advance(6)), Refusal::TrackerChanged(fight.scene)),
        (ANN, TrackerMove::Clock(full, ClockChange::Remove), Refusal::NotGm),
    ] {
        assert_eq!(fight.track(seat, chosen).err(), Some(refusal));
    }
}
