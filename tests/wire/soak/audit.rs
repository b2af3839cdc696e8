//! Holds the database and the channels against what the players were told.

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
};

use itertools::Itertools;
use sqlx::{Decode, Sqlite, Type};

use super::{Soak, game::Game, moves::Kind, replies};

#[derive(Default)]
pub struct Findings {
    counts: BTreeMap<&'static str, usize>,
    moves_lost: Vec<String>,
    moves_made_twice: Vec<String>,
    refusals_that_moved: Vec<String>,
    pub cards_shown: Vec<String>,
    tables_stuck: Vec<String>,
    posts_astray: Vec<String>,
}

impl Findings {
    pub fn count(&mut self, what: &'static str) {
        self.add(what, 1);
    }

    pub fn is_clean(&self) -> bool {
        self.failures().iter().all(|(_, cases)| cases.is_empty())
    }

    fn add(&mut self, what: &'static str, count: usize) {
        *self.counts.entry(what).or_default() += count;
    }

    fn failures(&self) -> [(&'static str, &[String]); 6] {
        [
            ("acknowledged moves lost", &self.moves_lost),
            ("moves made twice", &self.moves_made_twice),
            ("refused moves made", &self.refusals_that_moved),
            ("hidden cards shown", &self.cards_shown),
            ("tables stuck", &self.tables_stuck),
            ("posts lost, doubled or out of order", &self.posts_astray),
        ]
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (what, count) in &self.counts {
            writeln!(f, "{count:>7} {what}")?;
        }
        for (what, cases) in self.failures() {
            writeln!(f, "{:>7} {what}", cases.len())?;
            cases.iter().take(10).try_for_each(|case| writeln!(f, "        such as {case}"))?;
        }
        Ok(())
    }
}

pub async fn run(soak: &Soak, game: &Game, findings: &mut Findings) {
    let stored = game.stored(soak).await;
    let table = stored.id;
    match game.kind {
        _ if !game.is_over => {
            let (moves, awaited, last) = (stored.moves, &stored.awaited, &game.last_answer);
            findings.tables_stuck.push(format!("table {table}, at move {moves}, awaiting {awaited:?}, after {last}"));
        }
        Kind::Beginning | Kind::Pages => findings.count("games finished: In the Beginning..."),
        Kind::Gods => findings.count("games finished: God phase"),
    }
    let threads = soak.room.threads(game.parent);
    findings.add("threads made", threads.len());
    let spare = threads.iter().filter(|(thread, _)| *thread != game.channel);
    findings.posts_astray.extend(spare.map(|(thread, _)| format!("table {table}, a second thread {thread}")));
    let tales =
        column(soak, "SELECT body FROM present WHERE table_id = ? AND body LIKE 'tale%' ORDER BY text", table).await;
    check_moves(soak, game, table, &tales, findings).await;
    if game.is_over {
        check_posts(soak, game, table, &tales, findings).await;
        check_replies(soak, game, table, findings).await;
    }
}

async fn check_moves(soak: &Soak, game: &Game, table: i64, tales: &[String], findings: &mut Findings) {
    findings.add("moves acknowledged", game.acknowledged.len());
    findings.add("moves unanswered", game.unanswered);
    findings.add("moves refused for a busy database", game.refused.len());
    let causes: Vec<u64> = column(soak, "SELECT coalesce(cause, 0) FROM moves WHERE table_id = ?", table).await;
    let (kept, lost): (Vec<_>, Vec<_>) = game.acknowledged.iter().partition(|(id, _)| causes.contains(id));
    findings.moves_lost.extend(lost.iter().map(|(_, what)| format!("table {table}, {what}")));
    let moved = game.refused.iter().filter(|id| causes.contains(id));
    findings.refusals_that_moved.extend(moved.map(|id| format!("table {table}, interaction {id}")));

    // No two attempts share a tale, and there cannot be more moves than attempts.
    let mut repeats = tales.iter().duplicates().map(|tale| format!("table {table}, {tale}")).collect_vec();
    // A finished world takes one step of its own, in which it passes its board on to its campaign.
    let passes_on = matches!(game.kind, Kind::Gods) && game.is_over && game.channel != game.parent;
    let asked_for = kept.len() + game.unanswered + game.replies.len() + usize::from(passes_on);
    let surplus = causes.len().saturating_sub(asked_for + repeats.len());
    repeats.extend((0..surplus).map(|_| format!("table {table}, a move that nobody asked for")));
    findings.moves_made_twice.extend(repeats);
}

async fn check_posts(soak: &Soak, game: &Game, table: i64, tales: &[String], findings: &mut Findings) {
    let posts = soak.room.messages(game.channel);
    let texts = posts.iter().map(|post| post.text()).collect_vec();
    let mut previous = 0;
    // Several replies can make one story.
    for tale in tales.iter().flat_map(|tale| tale.split("\n\n")) {
        match texts.iter().position(|text| text.contains(tale)) {
            Some(at) if at >= previous => previous = at,
            // A reply stands where its player put it, which is above the post of a command that arrived late.
            Some(at) if posts[at].author != soak.room.bot_id() && game.unanswered > 0 => {
                findings.count("replies sent before a late command's post");
            }
            at => {
                let between = texts[at.unwrap_or(previous)..=previous].join("\n---\n");
                findings
                    .posts_astray
                    .push(format!("table {table}, {tale} at {at:?}, after post {previous}:\n{between}"));
            }
        }
    }
    // Of a post that was sent twice, the bot has noted only one.
    let sql = "SELECT id FROM messages WHERE table_id IN (SELECT id FROM tables WHERE home = ?)";
    let noted: HashSet<u64> = column(soak, sql, game.channel.0.cast_signed()).await.into_iter().collect();
    let channels = game.players.iter().map(|player| player.dm().channel()).chain([game.channel, game.parent]).unique();
    for post in
        channels.flat_map(|channel| soak.room.messages(channel)).filter(|post| post.author == soak.room.bot_id())
    {
        findings.count("posts and DMs");
        if !noted.contains(&post.id.0) {
            findings.posts_astray.push(format!("table {table}, doubled: {}", post.text()));
        }
    }
}

async fn check_replies(soak: &Soak, game: &Game, table: i64, findings: &mut Findings) {
    let channel = soak.room.messages(game.channel);
    for replies::Reply { message, was_overtaken } in &game.replies {
        let (words, case) = (&message.content, format!("table {table}, the reply {}", message.content));
        if !replies::is_taken(soak, message).await {
            if !was_overtaken {
                findings.moves_lost.push(case);
            }
            continue;
        }
        findings.count("moves made by reply");
        let is_marked = soak.room.message(message.id).unwrap().reactions.iter().any(|it| it.emoji.to_string() == "✅");
        // A page's entries are listed on it.
        let is_repeated =
            words.starts_with("tale") && channel.iter().filter(|it| it.text().contains(words)).count() > 1;
        if !is_marked || is_repeated {
            findings.posts_astray.push(format!("{case}: marked {is_marked}, repeated {is_repeated}"));
        }
    }
}

async fn column<T>(soak: &Soak, sql: &'static str, key: i64) -> Vec<T>
where
    T: for<'row> Decode<'row, Sqlite> + Type<Sqlite> + Send + Unpin,
{
    sqlx::query_scalar(sql).bind(key).fetch_all(&soak.room.db).await.unwrap()
}
