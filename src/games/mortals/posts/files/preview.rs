//! What a file would change, before it does: the difference between the table now and the table after it.

use std::collections::HashMap;

use itertools::Itertools;

use crate::{
    games::mortals::{
        posts::{CharacterAct, View, changes, sheet, subject::StampSubject, words},
        rules::{CharacterId, Face, Filed, ImportAs, OptionalField, Owner, Sheet},
    },
    ids::{InteractionId, PromptId, TableId},
    posts::{Button, Discord, Panel, Post, Spans, Stamp, common::PageAction, say, spans},
};

const LISTED: usize = 25;

/// The table as it is without the import.
pub struct Before {
    pub table: TableId,
    pub stamp: Stamp,
    sheets: HashMap<CharacterId, Sheet>,
    faces: HashMap<CharacterId, Face>,
    open: Vec<Open>,
}

impl Before {
    pub fn of(view: &View) -> Self {
        Self {
            table: view.names.table,
            stamp: StampSubject::Sheets.stamp(view),
            sheets: view.sheets().map(|sheet| (sheet.id, sheet.clone())).collect(),
            faces: view.sheets().map(|sheet| (sheet.id, view.face(sheet.id))).collect(),
            open: all_open(view),
        }
    }
}

/// A flip, a call or a contest.
struct Open {
    prompt: PromptId,
    /// What to say if the import ends it.
    ending: Spans,
}

pub struct Preview {
    /// The stamp covers all the changes, even if the post has no room for them.
    pub stamp: Stamp,
    /// Whether a character that is here would change.
    pub overwrites: bool,
    pub post: Post,
}

/// `after` is the table as an import of `file` as `how` would leave it.
pub fn preview(file: &[Filed], how: ImportAs, draft: InteractionId, before: &Before, after: &View) -> Preview {
    let mut lines = Vec::new();
    let mut has_unmarked = false;
    let mut overwrites = false;
    let mut renamed = Vec::new();
    for sheet in after.sheets() {
        let face = before.faces.get(&sheet.id).and_then(|&old| changes::of_face(old, after.face(sheet.id)));
        match before.sheets.get(&sheet.id) {
            Some(old) if old == sheet && face.is_none() => {}
            Some(old) => {
                overwrites = true;
                renamed.extend((old.name != sheet.name).then_some((old.named(), sheet.named())));
                let changes = Spans::clauses([(old != sheet).then(|| changes::between(old, sheet, after)), face]);
                lines.push(say!("mortals-file-changed", character = after.bold(old.named()), changes = changes));
            }
            None => {
                let is_unmarked = sheet.owner == Owner::Unclaimed && !is_marked(sheet, file, after);
                has_unmarked |= is_unmarked;
                lines.push(newcomer(sheet, is_unmarked, after));
            }
        }
    }
    let still_open = all_open(after).into_iter().map(|open| open.prompt).collect_vec();
    let ended = before.open.iter().filter(|open| !still_open.contains(&open.prompt));
    lines.extend(ended.map(|open| open.ending.clone()));
    let lines = lines.into_iter().map(|line| spans!["- ", line]).collect_vec();
    // A message cannot be serialised before it is translated, so the stamp is made of the list as its file has it.
    let in_full = Discord { language: after.names.shown_in, commands: None }.markdown(&Spans::lines(&lines));
    let stamp = Stamp::of(&in_full);

    let mut post = Post::text(say!("mortals-file-preview"));
    let mut panel = Panel::new("", Spans::lines(lines.iter().take(LISTED)));
    if lines.len() > LISTED {
        let more = say!("mortals-file-more-changes", changes = lines.len() - LISTED);
        panel = panel.field(more, say!("mortals-file-lists-all"));
        post = post.file("changes.md", in_full.into_bytes());
    }
    let button = |label, how| {
        Button::new(
            label,
            after.names.route(None, &CharacterAct::Apply { draft, shown: stamp, how }).stamped(Some(before.stamp)),
        )
    };
    let mut buttons = vec![button(say!("mortals-file-button-import"), how).primary()];
    if has_unmarked {
        panel = panel.field(say!("mortals-file-npcs-question"), say!("mortals-file-npcs-advice"));
        buttons = vec![
            button(say!("mortals-file-button-as-npcs"), ImportAs::Npcs).primary(),
            button(say!("mortals-file-button-for-players"), how),
        ];
    }
    if how != ImportAs::Own && file.iter().any(|filed| !filed.record.description.is_empty()) {
        post = post.line(say!("mortals-file-descriptions-are-read").small());
    }
    if !renamed.is_empty() && how != ImportAs::Own {
        let old = Spans::list(renamed.iter().map(|&(old, _)| after.bold(old)));
        let new = Spans::list(renamed.iter().map(|&(_, new)| after.bold(new)));
        let instead = say!("mortals-file-renamed-advice", old = old, new = new, others = has_unmarked);
        panel = panel.field(say!("mortals-file-renamed-question"), instead);
        buttons.push(button(say!("mortals-file-button-as-new-npcs"), ImportAs::NewNpcs));
    }
    buttons.push(PageAction::Cancel.button(say!("mortals-file-button-cancel"), before.table));
    Preview { stamp, overwrites, post: post.panel(panel).buttons(buttons) }
}

/// Whether the file says if this new character is an NPC.
fn is_marked(sheet: &Sheet, file: &[Filed], view: &View) -> bool {
    !file.iter().any(|filed| filed.record.name == view.names.raw(sheet.name) && !filed.has(OptionalField::Npc))
}

fn newcomer(sheet: &Sheet, is_unmarked: bool, view: &View) -> Spans {
    let character = view.bold(sheet.named());
    let arrival = match sheet.owner {
        Owner::Npc => say!("mortals-file-new-npc", character = character),
        Owner::Unclaimed if !is_unmarked => say!("mortals-file-new-unclaimed", character = character),
        Owner::Unclaimed | Owner::Player(_) => say!("mortals-file-new", character = character),
    };
    // Its deck is dealt at the press, and will not be the one that was rehearsed.
    if view.pool(sheet.id).is_some() {
        return Spans::join([arrival, say!("mortals-file-dealt")], " · ");
    }
    let experience = say!("mortals-file-experience", experience = words::experience(sheet));
    Spans::join([arrival, sheet::summary(sheet), experience], " · ")
}

fn all_open(view: &View) -> Vec<Open> {
    let mine = || view.mine.into_iter().map(|(_, mine)| mine);
    let flips = view.table.flips.iter().chain(mine().flat_map(|mine| &mine.secret_flips));
    let flips = flips.map(|flip| (flip.prompt, say!("mortals-file-flip-ends", character = view.bold(flip.who))));
    let calls = view.table.calls.iter().chain(mine().flat_map(|mine| &mine.secret_calls));
    let calls = calls.map(|call| (call.prompt, say!("mortals-file-call-ends", character = view.bold(call.to))));
    let contests = view.table.contests.iter().chain(mine().flat_map(|mine| &mine.secret_contests)).map(|open| {
        let [first, second] = open.contest.flips.each_ref().map(|flip| view.bold(flip.who));
        (open.contest.id, say!("mortals-file-contest-ends", first = first, second = second))
    });
    flips.chain(calls).chain(contests).map(|(prompt, ending)| Open { prompt, ending }).collect()
}
