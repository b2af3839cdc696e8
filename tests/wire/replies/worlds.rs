//! Answers that are not one player's alone, or not the only one asked for.

use super::*;
use crate::catalogue::said;

#[tokio::test]
async fn a_reply_answers_its_own_question_and_the_menu_asks_which() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, _] = &world(&room).await;
    let mut prompts = Vec::new();
    for question in ["What lies below?", "What lies above?", "What lies between?"] {
        win(everyone, ann, question, "question").await;
        prompts.push(prompt_for(&room, ann));
    }
    await_tick(&room, &ann.reply(&prompts[1], "Birds.").unwrap()).await;
    let message = ann.say("Us.").unwrap();
    assert!(hand_over(&room, ann, &message).await.text().contains(said("hint-which-prompt")));
    let which = ann.latest().unwrap();
    ann.click_on(&which, "Q3").await.unwrap();

    assert_eq!(marks(&room, &message), [TICK]);
    for (number, words) in [("Q2", "Birds."), ("Q3", "Us.")] {
        assert!(run(gia, "/world", &[("search", number)]).await.text().contains(words));
    }
}

#[tokio::test]
async fn a_form_for_an_answer_takes_a_picture() {
    let room = Room::open(1).await;
    let everyone @ [gia, ann, _] = &world(&room).await;
    win(everyone, ann, "Who is the next god?", "new god").await;
    ann.click(said("gods-button-create-god 0")).await.unwrap();
    let entries = [("name", "Ilu"), ("text", "She drowned first.")];
    ann.submit_with_files(&entries, &[("picture", picture("ilu.png"))]).await.unwrap();
    assert_eq!((posts_with(&room, "She drowned first.")[0].files.len(), pictures_in_book(gia).await), (1, 1));
}
