//! An answer and its discards are one form.

use super::{World, assert_says, gods, hand};
use crate::{
    beginning::forms::{choices, released_form},
    catalogue::said,
};

/// Ann has outbid Bo, and may discard.
async fn won() -> World {
    let world = World::begun("Heroes").await;
    gods(&world.bo, "ask", &[("question", "Who keeps the *last* lamp?")]).await;
    gods(world.everyone()[0], "pass", &[]).await;
    gods(&world.ann, "bid", &[("cards", &hand(&world.ann).await[0])]).await;
    gods(&world.bo, "bid", &[("cards", &hand(&world.bo).await[4])]).await;
    assert_eq!(world.called_on().iter().map(|user| user.name()).collect::<Vec<_>>(), ["Ann"]);
    world
}

#[tokio::test]
async fn the_form_ticks_the_discards_and_try_again_keeps_them() {
    let world = won().await;
    let (ann, before) = (&world.ann, hand(&world.ann).await);
    let opened = ann.click("Answer").await.unwrap();
    assert_eq!(choices(&opened), before);
    assert!(opened.modal.unwrap().text().contains(r"Who keeps the \*last\* lamp?"));
    assert!(ann.dm().latest().unwrap().controls().all(|control| control.is_button()), "the menu is a second step");

    let discards = [("discard", &*before[1]), ("discard", &before[4])];
    assert!(ann.submit(&[("text", "Orm"), ("discard", &before[0]), discards[0], discards[1]]).await.is_err());
    assert_says(&ann.submit(&[("text", "\u{200b}"), discards[0], discards[1]]).await.unwrap(), "is empty");
    let ticked = choices(&ann.click(said("draft-try-again")).await.unwrap());
    assert_eq!(
        [&ticked[0], &ticked[1], &ticked[4]],
        [&before[0], &format!("[{}]", before[1]), &format!("[{}]", before[4])]
    );
    ann.submit(&[("text", "Orm does.")]).await.unwrap();

    let after = hand(ann).await;
    let gone: Vec<_> = before.iter().filter(|card| !after.contains(card)).collect();
    assert_eq!((gone, after.len(), world.count_posts("Orm does.")), (vec![&before[1], &before[4]], 5, 1));
}

#[tokio::test]
async fn a_released_control_still_carries_its_discard() {
    for is_unticked in [false, true] {
        let world = won().await;
        let (ann, post) = (&world.ann, world.last_post());
        let form = ann.click("Answer").await.unwrap().modal.unwrap();
        let card = form.fields().last().unwrap().options[0].clone();
        let id = form.custom_id.replace("[]", &format!("[{}]", card.value));
        if is_unticked {
            let mut button = post.controls().next().unwrap().clone();
            button.custom_id = id;
            assert_eq!(choices(&ann.operate(&post, &button, &[]).await.unwrap())[0], format!("[{}]", card.label));
            ann.submit(&[("text", "Orm does."), ("discard", "")]).await.unwrap();
        } else {
            ann.return_to_form(released_form(&id, "text"), &post);
            assert_says(&ann.submit(&[("text", "Orm does.")]).await.unwrap(), "nothing changed");
            ann.click(said("draft-try-again")).await.unwrap();
            ann.submit(&[]).await.unwrap();
        }
        assert_eq!((hand(ann).await.contains(&card.label), world.count_posts("Orm does.")), (is_unticked, 1));
    }
}
