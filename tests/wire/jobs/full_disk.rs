//! On a full disk the bot starts, and all that only reads goes on.
#![cfg(unix)]

use super::*;
use crate::{catalogue::said, mortals::flip, record::world_with_god};

type Options<'a> = &'a [(&'a str, &'a str)];

/// A limit on the size of files stands in for the disk.
#[tokio::test]
async fn the_bot_starts_on_a_full_disk_and_reading_goes_on() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world_with_god(&room, "Ilu", "She drowned first.").await;
    let elsewhere = room.add_channel(room.guild, "campaign");
    let (gm, player) = (gia.at(elsewhere), ann.at(elsewhere));
    run(&gm, "/gm claim", &[]).await;
    run(&player, "/character new", &[("name", "Sun")]).await;
    flip(&player).await;
    room.bot.kill();
    // All that a read or a start would like to write, and a log that is past the limit.
    let pending = "UPDATE entries SET stale = 1;
                   UPDATE headings SET title = NULL;
                   INSERT INTO outbox (destination, table_id, held, created_at, payload) VALUES (1, 1, 1, 0, '?');
                   INSERT INTO drafts VALUES (1, 1, 0, hex(zeroblob(50000)))";
    execute(&room, pending).await;
    fs::write(room.bot.folder.path().join("log"), [b'\n'; 70_000]).unwrap();
    room.bot.start_under("trap '' XFSZ; ulimit -f 64");
    room.ready().await.unwrap();
    says(&flip(&player).await, "nothing changed");

    let reads: [(&User, &str, Options, &str); _] = [
        (&ann, "/lore show", &[("entry", "drowned")], "She drowned first"),
        (&ann, "/lore show", &[], said("book-lore")),
        (&ann, "/world", &[("search", "Ilu")], "Ilu"),
        (&ann, "/world", &[], "Aerth"),
        (&ann, "/status", &[], "Aerth"),
        (&gia, "/recap", &[], "Ilu"),
        (&ann, "/hand", &[], "Your hand"),
        (&ann, "/games", &[], "Aerth"),
        (&ann, "/table lines", &[], said("done-no-lines")),
        (&player, "/odds", &[("suit", "Spades")], "%"),
        (&gm, "/gm party", &[], "Sun"),
        (&ann, "/help", &[], "Aerth"),
        (&ann, "/settings", &[], "DMs: **on**"),
        (&gia, "/table pace", &[], "emind"),
        (&ann, "/table export", &[], "Here is"),
        (&ann, "/table export", &[("format", "vault")], "Obsidian"),
        (&ann, "/forget-me", &[], said("forget-me-warning")),
        (&player, "/character show", &[], "Sun"),
        (&gm, "/gm export", &[], "import"),
    ];
    for (user, command, options, expected) in reads {
        let text = run(user, command, options).await.text();
        assert!(text.contains(expected) && !text.contains(said("failed-disk-full")), "{command}: {text}");
    }
    for (command, option, expected) in [("/lore show", "entry", "Ilu"), ("/status", "game", "Aerth")] {
        let choices = ann.autocomplete(command, &[(option, expected)]).await.unwrap();
        assert!(choices.iter().any(|choice| choice.name.contains(expected)), "{command}");
    }
    assert_eq!(room.count("SELECT count(title) FROM headings").await, 0);
}
