//! The forms. Each refuses at once if its move is not the reader's to make, before anyone types a story in vain.

use itertools::Itertools;

use super::{
    Act, Picked, Scene,
    lines::topic_name,
    prompt::verb,
    voice::{meaning, suit_name},
};
use crate::{
    cards::Suit,
    present::{Form, Input},
    rules::{
        Seat, TextKind,
        beginning::{CATEGORIES, Call, Refusal, Task, Topic, category},
    },
};

pub const TEXT: &str = "text";
pub const NAME: &str = "name";
pub const STORY: &str = "story";

/// Room for the three traits that one category can start with, and what separates them.
const LIST_LIMIT: usize = 4 * TextKind::Trait.limit();

/// The name of a sheet's input for this suit.
pub fn list_name(suit: Suit) -> String {
    category(suit).to_lowercase()
}

pub fn entry(scene: &Scene, seat: Seat) -> Result<Form, Refusal> {
    let Some(Task::Entry { page }) = scene.table.task(seat) else { return Err(Refusal::NotNow) };
    let (title, label) = match scene.table.players[page].page.len() {
        0 => ("Start your page".into(), "A word or an emoji that appeals to you"),
        _ => (format!("Add to {}'s page", scene.cast.raw_name(page)), "A word or an emoji that it inspires"),
    };
    let input = hinted(Input::new(TEXT, label, TextKind::Entry), &words_on(scene, page));
    Ok(Form::new(&title, scene.cast.route(scene.table.prompt_of(seat), &Act::Entry), [input]))
}

pub fn sheet(scene: &Scene, seat: Seat) -> Result<Form, Refusal> {
    if !scene.table.may_write_sheet(seat) {
        return Err(Refusal::NotNow);
    }
    let icon = &scene.table.players[seat].icon;
    let name = hinted(Input::new(NAME, "Your Icon's name", TextKind::Name), &words_on(scene, seat));
    let lists = CATEGORIES.map(|suit| {
        let input = Input::new(&list_name(suit), &format!("{}: {}", suit_name(suit), meaning(suit)), TextKind::Story);
        let written = icon.of_suit(suit).map(|each| scene.cast.raw(each.text)).join("; ");
        Input { limit: LIST_LIMIT, ..input }
            .hint("At least one here, and six on the sheet. Separate them with ;")
            .filled(&written)
    });
    let name = name.filled(icon.name.map(|name| scene.cast.raw(name)).unwrap_or_default());
    Ok(Form::new(
        "Your Icon: a name and six traits",
        scene.cast.route(None, &Act::Sheet),
        [name].into_iter().chain(lists),
    ))
}

pub fn expand(scene: &Scene, seat: Seat, suit: Suit) -> Result<Form, Refusal> {
    if !scene.table.tasks(seat).iter().any(|task| matches!(task, Task::Advance(_) | Task::Rebirth)) {
        return Err(Refusal::NotNow);
    }
    let text = Input::new(TEXT, &format!("The trait: {}", meaning(suit)), TextKind::Trait);
    let title = format!("New trait: {}", suit_name(suit));
    Ok(form(scene, &title, Act::Expand(suit), [text, story("How does your Icon gain it?")]))
}

pub fn setting(scene: &Scene, seat: Seat, first: Seat) -> Result<Form, Refusal> {
    scene.table.require(seat, Task::Scene)?;
    let suits = scene.table.conflict().into_iter().flat_map(|conflict| &conflict.suits);
    let cue = format!("At issue: {}", suits.map(|&suit| meaning(suit)).join("; "));
    Ok(form(scene, "Set the scene", Act::Scene(first), [story("How do these Icons clash?").hint(&cue)]))
}

pub fn bid(scene: &Scene, seat: Seat, raise: bool, picked: Picked) -> Result<Form, Refusal> {
    let (call, traits) = scene.table.terms(seat)?.bid(raise, &picked.0)?;
    let names = traits.iter().map(|each| format!("{} {}", each.id.suit, scene.cast.raw(each.text))).join(" · ");
    let title = if call == Call::AllIn {
        verb(call).into()
    } else {
        format!("{} with {}", verb(call), traits.iter().map(|each| each.id).join(" "))
    };
    Ok(form(scene, &title, Act::Bid(raise, picked), [hinted(story("How do they come into play?"), &names)]))
}

pub fn tell(scene: &Scene, seat: Seat) -> Result<Form, Refusal> {
    let about = scene.table.story_owed(seat).ok_or(Refusal::NoStoryOwed)?;
    Ok(form(scene, &format!("Tell {}", topic_name(about)), Act::Tell, [story("What happens?")]))
}

pub fn add_to(scene: &Scene, seat: Seat, turn: u32, about: Topic) -> Result<Form, Refusal> {
    scene.table.check_addition(seat, turn, about)?;
    let input = Input::new(STORY, "What happens?", TextKind::Story);
    Ok(Form::new(&format!("Tell {}", topic_name(about)), scene.cast.route(None, &Act::AddTo(turn, about)), [input]))
}

fn form(scene: &Scene, title: &str, act: Act, inputs: impl IntoIterator<Item = Input>) -> Form {
    Form::new(title, scene.cast.route(scene.table.prompt, &act), inputs)
}

fn story(question: &str) -> Input {
    Input::new(STORY, &format!("{question} (optional)"), TextKind::Story).optional()
}

fn hinted(input: Input, hint: &str) -> Input {
    if hint.is_empty() { input } else { input.hint(hint) }
}

fn words_on(scene: &Scene, page: Seat) -> String {
    scene.table.players[page].page.iter().filter_map(|entry| entry.text).map(|text| scene.cast.raw(text)).join(" · ")
}
