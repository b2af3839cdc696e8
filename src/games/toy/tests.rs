use super::{ANY, Move, Wishing};
use crate::{
    engine::{
        self, Aspect, Destination, Engine, Format, Games, Kind, Origin, OutboxJob, Person, Request, Sharing,
        TableCommand, Target,
    },
    ids::{ChannelId, GuildId, InteractionId, TableId, UserId},
    language::Language,
    store::Store,
};

#[tokio::test]
async fn a_new_game_gets_status_undo_reminders_export_import_and_verify() {
    const GAMES: Games = Games(&[Kind::of::<Wishing>()]);
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&format!("sqlite://{}/test.db", folder.path().display())).await.unwrap();
    let engine = Engine::new(store, GAMES, 0, Some(1));
    let ann = UserId(1);
    let channel = ChannelId(20);
    let table = TableId(1);
    let request = |id| Request {
        id: InteractionId(id),
        person: Person { user: ann, name: "Ann".into() },
        manages_server: false,
        sharing: Sharing::Unasked,
        origin: Origin { guild: Some(GuildId(10)), channel, parent: None, is_private_thread: false, bot_is_here: true },
        now: 0,
        language: Language::ENGLISH,
    };
    let play = async |id, chosen| engine.play::<Wishing>(&request(id), &Target::HereOrNew, chosen, &[]).await.unwrap();
    let status = async |table| {
        engine.tables().view(&request(0), table, Aspect::Status).await.unwrap().text.plain(Language::ENGLISH)
    };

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
    assert_eq!(status(table).await, ANY.in_language(Language::ENGLISH));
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
