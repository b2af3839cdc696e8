//! Mentions and a server's emojis, wherever they are typed.

use demiurge::sandbox::{Act, User};

use crate::{
    beginning_trio::{By, Trio},
    catalogue::said,
    harness::Room,
    mortals::{EVEN, campaign, create, run, says},
};

const EMOJI: &str = "<:old_fire:417719834299939371>";

fn mention(user: &User) -> String {
    format!("<@{}>", user.id())
}

fn file(act: Act) -> String {
    String::from_utf8(act.reply.unwrap().files[0].bytes.to_vec()).unwrap()
}

#[tokio::test]
async fn a_players_mention_stands_for_the_character_that_they_play() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    create(&bo, "Wren", EVEN).await;
    says(&run(&ann, "/character show", &[("character", &mention(&bo))]).await, "Wren");
    says(&run(&gil, "/gm injure", &[("character", &mention(&bo))]).await, "Wren");
    says(&run(&ann, "/contest", &[("opponent", &mention(&bo)), ("suit", "Hearts")]).await, "Wren");
    says(&run(&ann, "/reroll", &[("character", &mention(&bo))]).await, "Wren is not your character");
    let cards = gil.autocomplete("/character note", &[("character", &mention(&ann)), ("card", "")]).await.unwrap();
    assert_eq!(cards.len(), 12);
    let nobody = run(&ann, "/character show", &[("character", &mention(&gil))]).await;
    says(&nobody, &format!("{} is playing no character here", mention(&gil)));
}

#[tokio::test]
async fn a_number_that_can_be_no_id_is_not_looked_up() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    let flip = run(&ann, "/flip", &[("suit", "Hearts"), ("for", "<@1> in <#2>")]).await;
    assert_eq!(flip.calls.len(), 1, "{:?}", flip.calls);
}

#[tokio::test]
async fn a_post_draws_them_and_a_label_or_a_characters_file_names_them() {
    let room = Room::open(1).await;
    let [ann, di] = room.users(["Ann", "Di"]);
    let name = format!("{EMOJI} Kin of {}", mention(&di));
    create(&ann, &name, EVEN).await;
    let purpose = format!("to reach <#{}> before <@&5> {}", room.channel, mention(&di));
    let flip = run(&ann, "/flip", &[("suit", "Spades"), ("for", &purpose)]).await;
    says(&flip, &name);
    says(&flip, &purpose);
    assert!(di.pings().is_empty());

    let offered = ann.autocomplete("/odds", &[("character", "kin")]).await.unwrap();
    assert_eq!(offered[0].name, ":old_fire: Kin of @Di (Ann)");
    says(&run(&ann, "/character show", &[("character", &offered[0].value())]).await, &format!(r"{EMOJI} Kin of \@Di"));
    for format in ["json", "csv"] {
        assert!(file(run(&ann, "/character export", &[("format", format)]).await).contains(":old_fire: Kin of @Di"));
    }
}

#[tokio::test]
async fn a_games_exports_hold_names_and_no_ids() {
    let trio = Trio::new(1, By::Buttons).await;
    let (room, [ann, bo, cy]) = (&trio.room, &trio.players);
    let di = room.add_user("Di", room.channel);
    trio.sit_down().await;
    let entry = format!("{EMOJI} {} <#{}>", mention(&di), room.channel);
    run(ann, "/beginning inspire", &[("text", &entry)]).await;
    bo.click(said("beginning-button-entry")).await.unwrap();
    bo.submit(&[("text", &format!("pasted {}", mention(&di)))]).await.unwrap();
    run(cy, "/beginning inspire", &[("text", "stored")]).await;
    let store =
        sqlx::query("UPDATE wordings SET body = ? WHERE body = 'stored'").bind(format!("stored {}", mention(bo)));
    store.execute(&room.db).await.unwrap();
    assert!(room.messages(room.channel).iter().any(|post| post.text().contains(&entry)));
    assert!(di.pings().is_empty());

    for format in ["html", "markdown", "json"] {
        let export = file(run(ann, "/table export", &[("format", format)]).await).replace('\\', "");
        for named in [":old_fire: @Di #table", "pasted @Di", "stored @Bo"] {
            assert!(export.contains(named), "no {named} in {export}");
        }
        assert!(!export.contains(&di.id().to_string()) && !export.contains("417719834299939371"));
    }
}

#[tokio::test]
async fn an_anonymous_note_names_whom_it_mentions_and_keeps_no_draft() {
    let room = Room::open(1).await;
    let [_, ann, _] = campaign(&room).await;
    let di = room.add_user("Di", room.channel);
    let words = format!("Leave {} out of this, once and for all", mention(&di));
    for (command, option) in [("/table lines", "text"), ("/xcard", "note")] {
        says(&run(&di, command, &[(option, &words)]).await, "You don't have a seat");
        run(&ann, command, &[(option, &words)]).await;
    }
    assert_eq!(room.count("SELECT count(*) FROM drafts").await, 0);
    let export = file(run(&ann, "/table export", &[("format", "json")]).await);
    assert_eq!(export.matches("Leave @Di out").count(), 2, "{export}");
}

#[tokio::test]
async fn a_characters_file_keeps_the_accented_letters_of_its_name() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    create(&ann, "Zoë", EVEN).await;
    assert_eq!(run(&ann, "/character export", &[]).await.reply.unwrap().files[0].name, "zoe.json");
}
