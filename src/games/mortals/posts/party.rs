//! The GM's screen, and the campaign's status.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Act as Do, View, contest, flip, sheet, words};
use crate::{
    cards::spell,
    games::mortals::rules::{CharacterId, Sheet},
    posts::{Choice, Form, Input, Panel, Post, Until, help, limits},
    referee::TextKind,
};

/// This many sheets fit one message, with the longest names.
const PAGE: usize = 15;
/// The status keeps to one message's rows; each player's own calls are all in their `/hand`.
const PROMPTS_IN_STATUS: usize = limits::ROWS - 1;
/// A menu has room for six difficulties in each suit.
const CALLED_COUNTS: [u8; 6] = [4, 1, 2, 3, 6, 8];
const AWARDS: [u8; 3] = [1, 2, 3];

/// Every sheet that the reader may see, in brief.
pub fn post(page: usize, view: &View) -> Post {
    let sheets = view.sheets().collect_vec();
    let pages = sheets.len().div_ceil(PAGE).max(1);
    let page = page.min(pages - 1);
    let shown = sheets.chunks(PAGE).nth(page).unwrap_or_default();
    let body = match (shown, pages) {
        ([], _) => "No characters yet. Players make one with `/character new`, or just `/flip`.".into(),
        (_, 1) => String::new(),
        _ => format!("Page {} of {pages}", page + 1),
    };
    let panel = Panel::new(format!("The party · session {}", view.table.session), body).colour(sheet::COLOUR);
    let panel = shown.iter().fold(panel, |panel, sheet| panel.field(heading(sheet, view), brief(sheet)));
    let choices =
        shown.iter().map(|sheet| Choice::new(view.names.raw(sheet.name), sheet.id.0).describe(&view.raw_owner(sheet)));
    let mut post = Post::default().panel(panel).menu(view.menu("Open a sheet", Do::Open, choices));
    if view.is_gm() {
        if !view.table.party.is_empty() {
            post = with_gm_menus(post, None, view);
        }
        post = post.buttons([view.button("New NPC", Do::Npc), view.gm_button("New session", Do::Session)]);
    }
    let previous = page.checked_sub(1).map(|page| view.button("Previous", Do::Party(page)));
    let next = (page + 1 < pages).then(|| view.button("Next", Do::Party(page + 1)));
    let export = (!sheets.is_empty()).then(|| view.button("Export all", Do::ExportParty));
    post.buttons([previous, next, export].into_iter().flatten())
}

/// Menus to call for a flip and to award XP, for one character or with `None` for the party.
pub fn with_gm_menus(mut post: Post, sheet: Option<&Sheet>, view: &View) -> Post {
    let (id, whom) = (sheet.map(|sheet| sheet.id), if sheet.is_some() { "" } else { " (everyone)" });
    if sheet.is_none_or(|sheet| !sheet.out) {
        let call = |suit, count| format!("{}, {}", words::nature(suit), words::card_count(count));
        let calls = words::suit_and_number_choices(&CALLED_COUNTS, call);
        post = post.menu(view.menu(&format!("Call for a flip{whom}"), Do::Request(id), calls));
    }
    let awards =
        words::suit_and_number_choices(&AWARDS, |suit, amount| format!("{amount} XP in {}", words::nature(suit)));
    post.menu(view.menu(&format!("Award XP{whom}"), Do::Award(id), awards))
}

pub fn edit_form(sheet: &Sheet, view: &View) -> Form {
    let input = |name, label, value: String| Input::new(name, label, TextKind::Note).filled(&value);
    let xp = words::SUITS.iter().map(|&suit| sheet.xp[suit].held).join(" ");
    let inputs = [
        input("cards", "Deck", spell(&sheet.cards())),
        input("determination", "Determination", sheet.determination.held.to_string()),
        input("used", "Determination used this session", sheet.determination.used.to_string()),
        input("xp", "XP in ♠ ♥ ♦ ♣, as four numbers", xp),
        input("out", "Out of the game (yes or no)", if sheet.out { "yes" } else { "no" }.into()),
    ];
    Form::new(&format!("Edit {}", view.names.raw(sheet.name)), view.names.route(None, &Do::Edit(sheet.id)), inputs)
}

pub fn status(view: &View) -> Post {
    let table = view.table;
    let gm = table.gm.map_or_else(|| "no GM".into(), |gm| format!("GM {}", view.names.name(gm)));
    let mut post = Post::text(format!("**Of Gods and Mortals** · session {} · {gm}", table.session));
    for sheet in table.party.iter().take(PAGE) {
        post = post.line(format!("- {}", heading(sheet, view)));
    }
    if table.party.len() > PAGE {
        post = post.line(format!("- and {} more", table.party.len() - PAGE));
    }
    let prompts = prompts(view, |_| true);
    let (mut room, mut left_out) = (PROMPTS_IN_STATUS, 0);
    if prompts.is_empty() {
        post = post.line("Nobody is awaited. `/flip` whenever an action is uncertain.");
    }
    for prompt in prompts {
        match room.checked_sub(prompt.rows.len()) {
            Some(left) => (room, post) = (left, post.followed_by(prompt)),
            None => left_out += 1,
        }
    }
    if left_out > 0 {
        post = post.line(format!("And {left_out} more waiting: **My sheet** shows yours."));
    }
    with_doors(post, view)
}

/// The ways into a campaign, for anyone.
pub fn with_doors(post: Post, view: &View) -> Post {
    let claim = (view.table.gm.is_none() && view.names.place.is_some()).then(|| view.button("Be the GM", Do::Claim));
    let doors = [("Make my character", Do::Create), ("My sheet", Do::Mine), ("Party", Do::Party(0))];
    let doors = doors.into_iter().map(|(label, action)| view.button(label, action));
    post.marking("", Until::TheEnd).buttons(doors.chain(claim).chain([help::button(view.names.table)]))
}

/// All that is waiting for these characters, or for the GM's verdict on them.
pub fn prompts(view: &View, concerns: impl Fn(CharacterId) -> bool) -> Vec<Post> {
    let (table, view) = (view.table, &view.public());
    let calls = table.calls.iter().filter(|call| concerns(call.to.id)).map(|call| contest::reminder(call, view));
    let contests = table.contests.iter().filter(|open| open.contenders.iter().any(|&id| concerns(id)));
    let is_contending = |id| table.contests.iter().any(|open| open.contenders.contains(&id));
    let extras = table.flips.iter().filter(|each| each.at_stake().is_some() && concerns(each.who.id));
    let extras = extras.filter(|each| !is_contending(each.who.id)).filter_map(|each| {
        let ask = format!("{} has drawn {} as an extra card.", view.bold(each.who), each.extra?.card);
        Some(flip::with_verdict(Post::text(ask), each, view))
    });
    calls.chain(contests.map(|open| contest::open(open, view))).chain(extras).collect()
}

fn heading(sheet: &Sheet, view: &View) -> String {
    let state = match sheet.wounds.len() {
        _ if sheet.out => " · 💀 out".into(),
        0 => String::new(),
        wounds => format!(" · 🩸 {wounds}"),
    };
    format!("{} ({}){state}", view.names.text(sheet.name), view.owner(sheet))
}

fn brief(sheet: &Sheet) -> String {
    let by_suit = sheet.cards().into_iter().sorted_by_key(|card| Reverse(card.suit)).collect_vec();
    format!(
        "{}\nDetermination {} · XP {}",
        spell(&by_suit),
        words::points(sheet.determination),
        words::experience(sheet)
    )
}
