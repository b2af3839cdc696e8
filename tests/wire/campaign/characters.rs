//! Faces, story elements, and which character is meant.

use super::*;
use crate::{catalogue::said, replies::picture};

fn thumbnail(act: &Act) -> String {
    serde_json::to_value(&act.reply.as_ref().unwrap().embeds[0]).unwrap()["thumbnail"]["url"].to_string()
}

#[tokio::test]
async fn a_flip_shows_the_portrait_in_one_call_without_sending_it_again() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    run(&gil, "/lore add", &[("name", "Ysolde"), ("text", "Rings bells."), ("kind", "god")]).await;
    run(&ann, "/character show", &[]).await;
    ann.click(said("mortals-button-face")).await.unwrap();
    let (words, portrait) = ([("about", "A tall ferryman."), ("patron", "isolde")], [("picture", picture("sun.png"))]);
    says(&ann.submit_with_files(&words, &portrait).await.unwrap(), "Ysolde");
    says(&run(&bo, "/lore show", &[("entry", "Ysolde")]).await, "**Sun**'s patron");
    let shown = ann.click(said("mortals-button-share")).await.unwrap();
    assert!(
        !shown.is_private() && shown.reply.unwrap().files[0].description.as_ref().unwrap().starts_with("The deck: K♠")
    );

    let act = flip(&ann).await;
    assert_eq!((act.calls.len(), act.reply.as_ref().unwrap().files.len()), (1, 0));
    has_words(thumbnail(&act), "/attachments/");

    let holder = posts(&room, room.channel).into_iter().find(|post| post.text().contains("A tall ferryman")).unwrap();
    room.delete_message(holder.id);
    eventually(async || room.count("SELECT count(*) FROM picture_addresses").await == 0).await;
    has_words(thumbnail(&flip(&ann).await), "attachment://");
    has_words(crate::record::export(&bo, "html").await, "A tall ferryman.");
}

#[tokio::test]
async fn a_portrait_is_uploaded_again_however_its_message_went_and_not_while_it_stands() {
    const ADDRESSES: &str = "SELECT count(*) FROM picture_addresses";
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let portray = async |player: &User| {
        run(player, "/character show", &[]).await;
        player.click(said("mortals-button-face")).await.unwrap();
        player.submit_with_files(&[], &[("picture", picture("sun.png"))]).await.unwrap();
        has_words(thumbnail(&flip(player).await), "/attachments/");
    };
    let is_forgotten = async || room.count(ADDRESSES).await == 0;

    portray(&ann).await;
    room.restart().await;
    eventually(async || thumbnail(&flip(&ann).await).contains("/attachments/")).await;
    room.purge(room.channel);
    eventually(is_forgotten).await;
    has_words(thumbnail(&flip(&ann).await), "attachment://");

    portray(&ann).await;
    room.bot.kill();
    room.purge(room.channel);
    room.start_bot().await;
    has_words(thumbnail(&flip(&ann).await), "attachment://");
    eventually(is_forgotten).await;

    // The table sits in a thread, which goes with its channel and without an event of its own.
    let hall = room.add_channel(room.guild, "hall");
    let thread = room.add_thread(hall, "nook");
    run(&gil.at(thread), "/table move", &[("game", "1")]).await;
    portray(&ann.at(thread)).await;
    room.delete_channel(hall);
    run(&gil, "/table move", &[("game", "1")]).await;
    has_words(thumbnail(&flip(&ann).await), "attachment://");
    eventually(is_forgotten).await;
}

#[tokio::test]
async fn story_elements_are_written_five_to_a_form_and_come_back_with_their_cards() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    run(&ann, "/character show", &[]).await;
    assert_eq!(ann.click(said("mortals-elements")).await.unwrap().modal.unwrap().inputs().count(), 5);
    ann.submit(&[("K♠", "A rusty sword"), ("Q♥", "A debt")]).await.unwrap();
    says(&run(&gil, "/gm party", &[]).await, "🪝 K♠ A rusty sword");
    says(&gil.click(said("mortals-button-hooks")).await.unwrap(), "Q♥ A debt");

    for deck in [EVEN.replace("KS", "9S"), EVEN.into()] {
        let edited = run(&gil, "/gm edit", &[("character", "Sun"), ("cards", &deck)]).await;
        assert_eq!(edited.text().contains("A rusty sword"), deck == EVEN);
    }
}

#[tokio::test]
async fn a_first_flip_asks_before_it_spends_a_pool_and_a_player_picks_the_fillers() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = room.users(["Gia", "Ann", "Bo"]);
    run(&gia, "/gods start", &[("world", "Aerth")]).await;
    for (user, command) in [(&ann, "/gods join"), (&bo, "/gods join"), (&gia, "/gods begin"), (&gia, "/gods finish")] {
        run(user, command, &[]).await;
    }
    gia.click(said("gods-button-finish")).await.unwrap();
    assert!(run(&ann, "/flip", &[("suit", "Clubs"), ("for", "swim")]).await.is_private());
    says(&ann.click(said("mortals-button-auto-and-flip")).await.unwrap(), "**Ann** · ♣ physical · swim");

    flip(&bo).await;
    let builder = bo.click(said("mortals-button-choose-my-cards")).await.unwrap().reply.unwrap();
    let menu = builder.controls().find(|control| control.is_select()).unwrap();
    let unheld = menu.options.iter().find(|option| !option.default).unwrap();
    let held = menu.options.iter().filter(|option| option.default).skip(1);
    let picks: Vec<&str> = held.chain([unheld]).map(|option| &*option.value).collect();
    says(&bo.operate(&builder, menu, &picks).await.unwrap(), said("mortals-saved"));
    says(&run(&bo, "/character show", &[]).await, &unheld.label);
}

#[tokio::test]
async fn outside_campaigns_a_reroll_follows_its_flip_and_a_new_character_plays() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    let chat = ann.at(room.add_channel(room.guild, "chat"));
    create(&ann.dm(), "Rover", EVEN).await;
    create(&ann.dm(), "Other", EVEN).await;
    flip(&chat).await;
    run(&chat, "/flip", &[("suit", "Clubs"), ("character", "Rover")]).await;
    says(&run(&chat, "/reroll", &[]).await, "**Rover**");

    let second = room.add_channel(room.guild, "second");
    run(&gil.at(second), "/gm claim", &[("name", "Embers")]).await;
    create(&ann.at(second), "Sun", LETTERED).await;
    let asked = flip(&chat).await.reply.unwrap();
    assert_eq!(asked.controls().map(|button| &*button.label).collect::<Vec<_>>(), ["1. Sun", "2. Sun · Embers"]);
    let usable = chat.autocomplete("/character use", &[("character", "sun")]).await.unwrap();
    says(&run(&chat, "/character use", &[("character", &usable[1].name)]).await, "A♠");

    create(&chat, "Fresh", EVEN).await;
    says(&flip(&chat).await, "**Fresh**");
}

#[tokio::test]
async fn small_traps_are_refused_or_warned_of() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = campaign(&room).await;
    let contest = async |opponent| run(&ann, "/contest", &[("opponent", opponent), ("suit", "Spades")]).await;
    contest("Sun King").await;
    says(&contest("Sun King").await, said("mortals-refused-already-challenged"));

    run(&gil, "/gm npc", &[("name", "Wolf")]).await;
    run(&gil, "/flip", &[("character", "Wolf"), ("suit", "Clubs")]).await;
    run(&gil, "/gm edit", &[("character", "Wolf"), ("out", "true")]).await;
    let refusal = contest("Wolf").await.reply.unwrap();
    assert_eq!(refusal.text(), "Wolf cannot be challenged just now. Ask the GM.");

    run(&gil, "/gm xp", &[("character", "Sun"), ("suit", "Spades"), ("amount", "3")]).await;
    says(
        &run(&ann, "/character upgrade", &[("card", "KS"), ("to", "JS"), ("story", "A humbler blade")]).await,
        said("mortals-upgrade-warning"),
    );
    says(&ann.click(said("mortals-button-buy-anyway")).await.unwrap(), "A humbler blade");

    run(&gil, "/gm edit", &[("character", "Sun"), ("out", "true")]).await;
    run(&gil, "/gm injure", &[("character", "Sun"), ("cards", "2")]).await;
    says(&run(&gil, "/gm heal", &[("character", "Sun"), ("cards", "2")]).await, "Out of the game");

    create(&bo, "All", EVEN).await;
    run(&gil, "/gm edit", &[("character", "Sun"), ("out", "false")]).await;
    says(&run(&gil, "/gm xp", &[("character", "all"), ("suit", "Clubs")]).await, "for **All**.");
}
