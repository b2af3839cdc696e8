//! What a GM's file would change, before it does.

use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;

use crate::{
    games::mortals::{
        posts::{Act, View, news},
        rules::{Event, Filed, Owner, Part},
    },
    ids::InteractionId,
    posts::{Panel, Post, common::TableAction, count},
};

const LISTED: usize = 25;

pub struct Preview {
    /// Tells whether the party has changed under it.
    pub digest: u32,
    pub post: Post,
}

/// `events` are those of an import that renames, and takes nobody for an NPC unless the file says so.
pub fn preview(file: &[Filed], events: &[&Event], draft: InteractionId, view: &View) -> Preview {
    let is_unmarked = |name: &str| file.iter().any(|filed| filed.record.name == name && !filed.has(Part::Npc));
    let (mut has_unmarked, mut renames) = (false, false);
    let line = |event: &&Event| match event {
        Event::Created { sheet, .. } => {
            let kind = match sheet.owner {
                Owner::Npc => "a new NPC",
                _ if is_unmarked(view.names.raw(sheet.name)) => "new",
                _ => "new, for a player to take",
            };
            has_unmarked |= kind == "new";
            Some(format!("- {}: {kind}", view.bold(sheet.named())))
        }
        Event::Edited { before, after } => {
            renames |= before.name != after.name;
            Some(format!("- {}: {}", view.bold(before.named()), news::changes(before, after, view)))
        }
        Event::ContestSettled { contest } => {
            let [a, b] = contest.flips.each_ref().map(|flip| view.bold(flip.who));
            Some(format!("- The contest of {a} and {b} is settled as it stands."))
        }
        _ => None,
    };
    let lines = events.iter().filter_map(line).collect_vec();
    let mut hasher = DefaultHasher::new();
    lines.hash(&mut hasher);
    let digest = hasher.finish() as u32;

    let more = (lines.len() > LISTED).then(|| format!("And {}.", count(lines.len() - LISTED, "more change")));
    let mut panel = Panel::new("", lines.into_iter().take(LISTED).chain(more).join("\n"));
    let button = |label, as_npcs, may_rename| view.button(label, Act::Import(draft, digest, as_npcs, may_rename));
    let mut buttons = vec![button("Import", false, true).primary()];
    if has_unmarked {
        panel = panel.field(
            "Are the new ones NPCs?",
            "A player's deck is posted, and an NPC's stays yours. For a mix, add an `npc` column.",
        );
        buttons = vec![button("Import as NPCs", true, true).primary(), button("Import for players", false, true)];
    }
    buttons.extend(renames.then(|| button("Add as new NPCs instead", true, false)));
    buttons.push(TableAction::Cancel.button("Cancel", view.names.table));
    Preview {
        digest,
        post: Post::text("Nothing has changed yet. That file would do this:").panel(panel).buttons(buttons),
    }
}
