//! The GM's screen, and the campaign's status.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{FormAct, GmAct, PageAct, View, call, contest, council, flip, notes, sheet, tracker::desk, words};
use crate::{
    cards::spell,
    games::mortals::rules::{CharacterId, Sheet},
    ids::TableId,
    posts::{
        Button, Choice, Form, Input, Panel, Post, Spans, Until,
        common::{ManageAction, RosterAction},
        height::TALLEST,
        help, limits, say, spans,
    },
    referee::TextKind,
};

/// This many sheets fit a phone's screen.
const PAGE: usize = 3;
/// With more sheets than this, the GM's controls get a first page of their own, which only names the characters.
const SHEETS_BESIDE_CONTROLS: usize = 2;
const NAMED: usize = 5;
/// The status keeps to one message's rows; each player's own calls are all in their `/hand`.
const PROMPTS_IN_STATUS: usize = limits::ROWS - 2;
const AWARDS: [u8; 3] = [1, 2, 3];

/// Every sheet that the reader may see, in brief.
pub fn post(page: usize, view: &View) -> Post {
    let sheets = view.lasting_sheets().collect_vec();
    let has_cover = view.is_gm() && sheets.len() > SHEETS_BESIDE_CONTROLS;
    let leaves = has_cover.then_some(&[][..]).into_iter().chain(sheets.chunks(PAGE)).collect_vec();
    let pages = leaves.len().max(1);
    let page = page.min(pages - 1);
    let shown = leaves.get(page).copied().unwrap_or_default();
    let body = match (shown, pages) {
        ([], 1) => say!("mortals-party-empty"),
        ([], _) => roll(&sheets, view),
        (_, 1) => Spans::NONE,
        _ => say!("mortals-party-page", page = page + 1, pages = pages),
    };
    let panel = Panel::new(spans![say!("mortals-party"), " · ", session(view)], body).colour(sheet::COLOUR);
    let panel = shown.iter().fold(panel, |panel, sheet| panel.field(heading(sheet, view), brief(sheet, view)));
    let listed = if shown.is_empty() { &sheets[..] } else { shown };
    let choice = |sheet: &&Sheet| Choice::new(view.names.text(sheet.name), sheet.id.0).describe(view.owner(sheet));
    let choices = listed.iter().take(limits::CHOICES).map(choice);
    let mut post =
        Post::default().panel(panel).menu(view.menu(say!("mortals-menu-open-sheet"), PageAct::Open, choices));
    if view.is_gm() && page == 0 {
        if !view.table.party.is_empty() {
            post = with_gm_menus(post, None, view);
        }
        let npc = view.button(say!("mortals-button-new-npc"), FormAct::Npc);
        let roster = RosterAction::Roster.button(say!("mortals-button-roster"), view.names.table);
        let [new_session, name_session] = [
            view.gm_button(say!("mortals-button-new-session"), FormAct::NextSession),
            view.button(say!("mortals-button-name-session"), FormAct::NameSession),
        ];
        // In this order they take two lines of a phone.
        post =
            post.buttons([npc, new_session, roster, name_session].into_iter().chain(council::ask_button(None, view)));
    }
    let previous = page.checked_sub(1).map(|page| view.button(say!("mortals-button-previous"), PageAct::Party(page)));
    let onward = if shown.is_empty() { say!("mortals-button-decks") } else { say!("mortals-button-next") };
    let next = (page + 1 < pages).then(|| view.button(onward, PageAct::Party(page + 1)));
    let export = (!sheets.is_empty()).then(|| view.button(say!("mortals-button-export-all"), PageAct::ExportParty));
    let hooks =
        (view.is_gm() && !sheets.is_empty()).then(|| view.button(say!("mortals-button-hooks"), PageAct::Hooks(0)));
    post.buttons([desk::button(view).filter(|_| page == 0), previous, next, hooks, export].into_iter().flatten())
}

pub fn button(view: &View) -> Button {
    view.button(say!("mortals-button-party"), PageAct::Party(0))
}

/// Menus to call for a flip and to award XP, for one character or with `None` for the party.
pub fn with_gm_menus(mut post: Post, sheet: Option<&Sheet>, view: &View) -> Post {
    let id = sheet.map(|sheet| sheet.id);
    if sheet.is_none_or(|sheet| !sheet.out) {
        post = post.menu(call::difficulty_menu(id, view));
    }
    let awards = words::suit_and_number_choices(&AWARDS, |suit, amount| {
        say!("mortals-award-choice", amount = amount, nature = words::nature(suit))
    });
    let hint = if sheet.is_some() { say!("mortals-menu-award") } else { say!("mortals-menu-award-party") };
    post.menu(view.menu(hint, GmAct::Award(id), awards))
}

pub fn edit_form(sheet: &Sheet, view: &View) -> Form {
    let input = |name, label, value: String| Input::new(name, label, TextKind::Note).filled(&value);
    let xp = words::SUITS.iter().map(|&suit| sheet.xp[suit].held).join(" ");
    let inputs = [
        input("cards", say!("mortals-edit-form-deck"), spell(&sheet.cards())),
        input("determination", say!("mortals-edit-form-determination"), sheet.determination.held.to_string()),
        input("used", say!("mortals-edit-form-used"), sheet.determination.used.to_string()),
        input("xp", say!("mortals-edit-form-xp"), xp),
        Input::one_of(
            "out",
            say!("mortals-edit-form-out"),
            [
                Choice::new(say!("mortals-edit-form-is-in"), "no").selected(!sheet.out),
                Choice::new(say!("mortals-edit-form-is-out"), "yes").selected(sheet.out),
            ],
        ),
    ];
    Form::new(
        say!("mortals-edit-form", name = view.names.text(sheet.name)),
        view.stamped_route(None, &FormAct::Edit(sheet.id)),
        inputs,
    )
}

pub fn status(view: &View) -> Post {
    let table = view.table;
    let gm =
        table.gm.map_or_else(|| say!("mortals-status-no-gm"), |gm| say!("mortals-status-gm", gm = view.names.name(gm)));
    let name = table.name.map_or_else(|| say!("mortals-status-unnamed"), |name| view.names.text(name));
    let mut post = Post::text(Spans::join([name.bold(), session(view), gm], " · "));
    if !table.party.is_empty() {
        post = post.line(roll(&table.party.iter().collect_vec(), view));
    }
    let prompts = council::open_prompt(view).into_iter().chain(prompts(view, |_| true)).collect_vec();
    let mut room = PROMPTS_IN_STATUS;
    let mut left_out = 0;
    if prompts.is_empty() {
        post = post.line(say!("mortals-status-idle"));
    }
    for (place, prompt) in prompts.into_iter().enumerate() {
        let is_short = || {
            let longer =
                post.clone().followed_by(prompt.clone()).line(say!("mortals-status-more-waiting", prompts = 1));
            with_doors(longer, view).height(view.names.shown_in) <= TALLEST
        };
        match room.checked_sub(prompt.rows.len()).filter(|_| place == 0 || is_short()) {
            Some(left) => (room, post) = (left, post.followed_by(prompt)),
            None => left_out += 1,
        }
    }
    if left_out > 0 {
        post = post.line(say!("mortals-status-more-waiting", prompts = left_out));
    }
    with_doors(post, view)
}

pub fn with_forum_offer(post: Post, table: TableId) -> Post {
    post.line(say!("mortals-forum-offer").small())
        .buttons([ManageAction::Spread.button(say!("mortals-button-use-forum"), table)])
}

/// The ways into a campaign, for anyone.
pub fn with_doors(post: Post, view: &View) -> Post {
    let claim = (view.table.gm.is_none() && view.names.place.is_some())
        .then(|| view.button(say!("mortals-button-be-gm"), GmAct::Claim));
    let doors = [
        view.button(say!("mortals-button-create"), FormAct::Create),
        view.button(say!("mortals-button-my-sheet"), PageAct::Mine),
        button(view),
    ];
    post.until(Until::TheEnd).buttons(doors.into_iter().chain(claim).chain([help::button(view.names.table)]))
}

/// Shows all that is waiting for the characters that `concerns` picks, or for the GM's verdict on them.
pub fn prompts(view: &View, concerns: impl Fn(CharacterId) -> bool) -> Vec<Post> {
    let table = view.table;
    let mine = view.mine.map(|(_, mine)| mine);
    let view = &view.public();
    let calls = table.calls.iter().chain(mine.iter().flat_map(|mine| &mine.secret_calls)).unique_by(|call| call.prompt);
    let calls = calls.filter(|call| concerns(call.to.id)).map(|call| call::single(call, view));
    let all_contests = || table.contests.iter().chain(mine.iter().flat_map(|mine| &mine.secret_contests));
    let contests =
        all_contests().unique_by(|open| open.contest.id).filter(|open| open.contenders.iter().any(|&id| concerns(id)));
    let is_contending = |id| all_contests().any(|open| open.contenders.contains(&id));
    let flips = table.flips.iter().chain(mine.iter().flat_map(|mine| &mine.secret_flips)).unique_by(|flip| flip.prompt);
    let extras = flips.filter(|each| each.at_stake().is_some() && concerns(each.who.id));
    let extras = extras.filter(|each| !is_contending(each.who.id)).filter_map(|each| {
        let ask = say!("mortals-extra-waiting", name = view.bold(each.who), card = each.extra?.card);
        Some(flip::with_verdict(Post::text(ask), each, view))
    });
    calls.chain(contests.map(|open| contest::open(open, view))).chain(extras).collect()
}

/// Names the first few characters, and counts the rest.
fn roll(sheets: &[&Sheet], view: &View) -> Spans {
    let more = sheets.len().saturating_sub(NAMED);
    let more = (more > 0).then(|| say!("mortals-status-more-characters", characters = more));
    let named = sheets.iter().take(NAMED).map(|sheet| heading(sheet, view));
    Spans::lines(named.chain(more).map(|line| spans!["- ", line]))
}

fn heading(sheet: &Sheet, view: &View) -> Spans {
    let state = match sheet.wounds.len() {
        _ if sheet.out => say!("mortals-party-out"),
        0 => Spans::NONE,
        wounds => spans!["🩸 ", Spans::figure(wounds)],
    };
    Spans::join(
        [
            spans![view.names.text(sheet.name), " (", view.owner(sheet), ")"],
            state,
            view.is_unshown(sheet.id).then_some("🔒").into(),
        ],
        " · ",
    )
}

/// `session 2: The Ford`.
pub fn session(view: &View) -> Spans {
    let session = view.table.session;
    match view.table.heading.title {
        Some(title) => say!("mortals-status-titled-session", session = session, title = view.names.text(title)),
        None => say!("mortals-status-session", session = session),
    }
}

fn brief(sheet: &Sheet, view: &View) -> Spans {
    let by_suit = sheet.cards().into_iter().sorted_by_key(|card| Reverse(card.suit)).collect_vec();
    let points =
        say!("mortals-party-points", determination = words::points(sheet.determination), xp = words::experience(sheet));
    Spans::lines([Spans::from(&by_suit), points].into_iter().chain(notes::in_brief(sheet, view)))
}
