//! Whole games in which every story is a reply, and one player writes through a proxy bot.

use std::cell::RefCell;

use super::*;
use crate::{
    beginning_trio::{Ask, By, SHEETS, Trio, has},
    catalogue::said,
};

/// Writes stories that differ, and remembers them.
struct Authors<'a> {
    room: &'a Room,
    proxied: &'a User,
    told: RefCell<Vec<String>>,
}

impl Authors<'_> {
    async fn tell(&self, player: &User) {
        let story = format!("Tale number {} of {}.", self.told.borrow().len(), player.name());
        let reply = player.reply(&prompt_for(self.room, player), &story).unwrap();
        if player.id() == self.proxied.id() {
            player.proxy("The Narrator", &reply).unwrap();
            await_text(self.room, &story).await;
        } else {
            await_tick(self.room, &reply).await;
        }
        self.told.borrow_mut().push(story);
    }

    /// Each is in the channel as its author's message, and in no other but the `shown` that list it.
    async fn check(&self, reader: &User, listed: usize) {
        let (channel, book) = (self.room.messages(self.room.channel), export(reader, "markdown").await);
        for (number, story) in self.told.borrow().iter().enumerate() {
            let copies = channel.iter().filter(|message| message.text().contains(story)).count();
            assert_eq!(copies, if number < listed { 2 } else { 1 }, "{story}");
            assert_eq!(book.matches(story).count(), 1, "{story}");
        }
        assert!(posts_with(self.room, said("hint-menu")).is_empty(), "a reply got a hint");
    }
}

#[tokio::test]
async fn in_the_beginning_is_played_by_reply() {
    let trio = Trio::new(2, By::Buttons).await;
    let (room, [ann, _, cy]) = (&trio.room, &trio.players);
    let authors = Authors { room, proxied: cy, told: RefCell::default() };
    trio.sit_down().await;
    assert!(prompt_for(room, ann).text().contains(said("hint-reply-tip")));
    for player in trio.players.iter().cycle().take(18) {
        authors.tell(player).await;
    }
    trio.write_sheets(SHEETS).await;

    let mut asked = Vec::new();
    while !trio.is_over() {
        assert!(asked.len() < 400, "the game does not end");
        let prompt = trio.prompt();
        assert!(!prompt.text().contains(said("hint-reply-tip")), "the tip is given twice");
        let (player, ask) = trio.asks(&prompt)[0];
        asked.push(ask);
        if matches!(ask, Ask::Lock | Ask::Keep) {
            let verb = if ask == Ask::Lock { "/beginning lock" } else { "/beginning keep" };
            run(player, verb, &[]).await;
            continue;
        }
        authors.tell(player).await;
        let choices = trio.prompt();
        let choice = match ask {
            Ask::Tell => continue,
            Ask::Advance if asked.len() % 2 == 0 => player.click_on(&choices, "Bank").await,
            Ask::Advance | Ask::Rebirth => {
                let form = player.click_on(&choices, "Adherents").await.unwrap().modal.unwrap();
                assert!(
                    !form.text().contains(said("beginning-form-optional")),
                    "the form asks for the story again: {}",
                    form.text()
                );
                player.submit(&[("text", "Pilgrims")]).await
            }
            Ask::Bid if has(&choices, "Raise") && asked.len() % 3 == 0 => player.click_on(&choices, "Raise").await,
            _ => player.operate(&choices, choices.controls().next().unwrap(), &[]).await,
        };
        assert!(choice.unwrap().modal.is_none());
        assert_ne!(trio.prompt().text(), choices.text(), "{ask:?} was not made");
    }
    assert!([Ask::Advance, Ask::Scene, Ask::Bid, Ask::Tell].iter().all(|ask| asked.contains(ask)), "{asked:?}");
    // The pages' post lists their entries.
    authors.check(ann, 18).await;
}

#[tokio::test]
async fn an_age_of_a_world_is_played_by_reply() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, bo] = &world(&room).await;
    let authors = Authors { room: &room, proxied: bo, told: RefCell::default() };
    for (winner, name) in [(ann, "Ilu"), (bo, "Oro")] {
        win(everyone, winner, "What lies below?", "question").await;
        assert!(prompt_for(&room, winner).text().contains(said("hint-reply-tip")));
        authors.tell(winner).await;

        win(everyone, winner, "Who is the next god?", "new god").await;
        assert!(!prompt_for(&room, winner).text().contains(said("hint-reply-tip")));
        authors.tell(winner).await;
        winner.click(said("gods-button-name-god 0")).await.unwrap();
        winner.submit(&[("name", name)]).await.unwrap();
        assert_eq!(posts_with(&room, &format!("created **{name}**")).len(), 1);
    }
    win(everyone, ann, "What ends this age?", "question").await;
    authors.tell(ann).await;
    run(gia, "/gods next-age", &[]).await;

    assert!(posts(&room).pop().unwrap().text().contains("Heroes"));
    authors.check(gia, 0).await;
}
