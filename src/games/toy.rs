//! The smallest game there can be, to show what the engine gives any game for nothing.
//!
//! One player makes a wish, then cuts the deck to see how it turns out.

use serde::{Deserialize, Serialize};

use crate::{
    cards::Card,
    engine,
    engine::{
        Aspect, Destination, Engine, Format, Game, Games, Kind, Origin, OutboxJob, Person, Request, Role, Sharing,
        TableCommand, Target,
    },
    ids::{ChannelId, GuildId, InteractionId, PromptId, Seat, TableId, TextId, UserId},
    posts::{
        Guide, Post, Present, Reply, View,
        chronicle::{Book, Chronicle, History},
    },
    referee::{
        Bulky, Field, Listen, Portable, Progress, Rules, SeatNews, TextError, TextKind, Turn, Wait,
        audit::{Audit, Checked, Deals, Report, same_cards},
        lore::KeepsLore,
    },
    store::Store,
};

const PLAYER: Seat = Seat(0);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Wishing {
    prompt: PromptId,
    wish: Option<TextId>,
    cut: Option<Card>,
}

#[derive(Clone, Debug)]
enum Move {
    Open,
    Wish(&'static str),
    Cut,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Event {
    Wished(TextId),
    Cut(Vec<Card>),
}

impl Rules for Wishing {
    type Move = Move;
    type Event = Event;
    type Refusal = TextError;
    type TableView = Self;
    type SeatView = ();

    fn play(&mut self, chosen: Move, turn: &mut Turn<Event>) -> Result<(), TextError> {
        match chosen {
            Move::Open => turn.sit(PLAYER),
            Move::Wish(words) => {
                let wish = turn.write(TextKind::Story, words)?;
                self.wish = Some(wish);
                turn.announce(Event::Wished(wish));
            }
            Move::Cut => {
                let mut deck = turn.dealer.shuffle("wishes", Card::all());
                let cards = turn.dealer.draw(&mut deck, 1);
                self.cut = cards.first().copied();
                turn.announce(Event::Cut(cards));
            }
        }
        self.prompt = turn.new_prompt();
        Ok(())
    }

    fn notice(&mut self, _: SeatNews, _: &mut Turn<Event>) {}

    fn table_view(&self) -> Self {
        self.clone()
    }

    fn seat_view(&self, _: Seat) {}

    fn progress(&self) -> Progress {
        if self.cut.is_some() { Progress::Finished } else { Progress::Playing }
    }

    fn host(&self) -> Option<Seat> {
        Some(PLAYER)
    }

    fn waits(&self) -> Vec<Wait> {
        if self.cut.is_some() { Vec::new() } else { vec![Wait { seat: PLAYER, prompt: self.prompt }] }
    }

    fn is_open(&self, prompt: PromptId) -> bool {
        self.cut.is_none() && prompt == self.prompt
    }

    fn default_move(&self, _: Wait) -> Option<Move> {
        None
    }

    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

impl Listen for Wishing {}

impl Bulky for Wishing {}

impl KeepsLore for Wishing {}

impl Portable for Wishing {
    fn exported_state(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn seat_count(&self) -> usize {
        1
    }

    fn reopen(&mut self) -> Seat {
        PLAYER
    }
}

impl Present for Wishing {
    const HELP: &'static str = "Make a wish, then cut the deck.";
    const GUIDE: Guide = Guide {
        topic: "Wishing",
        name: "Wishing",
        gist: Self::HELP,
        opened_by: "/wish",
        none_here: "Nobody wishes here.",
    };

    fn title(view: &View<Self>) -> String {
        view.table.wish.map_or("No wish yet", |wish| view.names.raw(wish)).into()
    }

    fn announce(_: &[&Event], view: &View<Self>) -> Vec<Post> {
        vec![Self::status(view)]
    }

    fn whisper(_: &[&Event], _: &View<Self>) -> Vec<Post> {
        Vec::new()
    }

    fn reply(_: &[&Event], _: &View<Self>) -> Reply {
        Reply::Quiet("Done.".into())
    }

    fn status(view: &View<Self>) -> Post {
        Post::text(Self::title(view))
    }

    fn hand(view: &View<Self>) -> Post {
        Self::status(view)
    }

    fn recount(_: &Event, _: &View<Self>) -> Option<String> {
        None
    }
}

impl Chronicle for Wishing {
    fn chronicle(history: &History<Self>, _: Option<Book>) -> Book {
        let title = Self::title(history.view);
        Book { game: "Wishing", title, summary: String::new(), byline: history.byline(), chapters: Vec::new() }
    }
}

#[derive(Default)]
struct Auditor;

impl Audit for Auditor {
    type Game = Wishing;

    fn event(&mut self, event: &Event, _: &[Seat], deals: &mut Deals) -> Checked {
        let Event::Cut(cards) = event else { return Ok(()) };
        same_cards("the cut", cards, &deals.take("wishes", 1))
    }

    fn conclude(self, _: &Wishing, _: &mut Report) -> Checked {
        Ok(())
    }
}

impl Game for Wishing {
    const NAME: &'static str = "wishing";

    type Audit = Auditor;

    fn opening_move(_: &str, _: bool) -> Move {
        Move::Open
    }

    fn role_of(_: TextKind, _: Option<Field>) -> Option<Role> {
        Some(Role::new("wish"))
    }
}

#[tokio::test]
async fn a_new_game_gets_status_undo_reminders_export_import_and_verify() {
    const GAMES: Games = Games(&[Kind::of::<Wishing>()]);
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&format!("sqlite://{}/test.db", folder.path().display())).await.unwrap();
    let engine = Engine::new(store, GAMES, 0, Some(1));
    let (ann, channel, table) = (UserId(1), ChannelId(20), TableId(1));
    let request = |id| Request {
        id: InteractionId(id),
        person: Person { user: ann, name: "Ann".into() },
        manages_server: false,
        sharing: Sharing::Unasked,
        origin: Origin { guild: Some(GuildId(10)), channel, parent: None, is_private_thread: false, bot_is_here: true },
        now: 0,
    };
    let play = async |id, chosen| engine.play::<Wishing>(&request(id), &Target::HereOrNew, chosen, &[]).await.unwrap();
    let status = async |table| engine.tables().view(&request(0), table, Aspect::Status).await.unwrap().text;

    play(1, Move::Open).await;
    engine.tick(24 * 60 * 60).await.unwrap();
    let first_post = engine.outbox().next_job(channel.into(), None).await.unwrap().unwrap();
    engine.outbox().delivered(&first_post, &engine::Delivery::Done).await.unwrap();
    let reminder = engine.outbox().next_job(channel.into(), None).await.unwrap().unwrap();
    let OutboxJob::Send(reminder) = reminder.job else { panic!("no reminder") };
    assert_eq!((reminder.destination, reminder.pings), (Destination::Channel(channel), vec![ann]));

    play(2, Move::Wish("Rain")).await;
    assert_eq!(status(table).await, "Rain");
    engine.apply(&request(3), table, &TableCommand::Undo).await.unwrap();
    assert_eq!(status(table).await, "No wish yet");
    play(4, Move::Wish("Sun")).await;
    play(5, Move::Cut).await;

    let export =
        async |format| engine.archives().export(&request(0), table, format).await.unwrap().files.remove(0).bytes;
    assert!(export(Format::Markdown).await.starts_with(b"# Sun\n"));
    let json = String::from_utf8(export(Format::Json).await.to_vec()).unwrap();
    assert_eq!(engine::verify(GAMES, json.as_bytes()).unwrap().fingerprints.len(), 1);
    assert!(engine::verify(GAMES, json.replace(r#""Cut":["#, r#""Cut":["2♣","#).as_bytes()).is_err());

    let job = crate::engine::HeavyJob::start().await.unwrap();
    let imported = engine.archives().import(job, &request(6), json.into_bytes()).await.unwrap().table.unwrap();
    assert_ne!(imported, table);
    assert_eq!(status(imported).await, "Sun");
}
