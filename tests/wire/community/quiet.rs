//! Quiet hours and time zones.

use super::*;
use crate::catalogue::said;

/// Makes it the middle of their quiet hours, nine hours east of UTC.
async fn put_to_bed(room: &Room, user: &User) {
    let hour = room.bot.now() / 3600 + 9;
    let quiet = format!("{}-{}", (hour + 22) % 24, (hour + 3) % 24);
    says(&run(user, "/settings", &[("timezone", "tokyo"), ("quiet", &quiet)]).await, "**Asia/Tokyo**");
}

#[tokio::test]
async fn nothing_rings_in_quiet_hours_and_others_are_still_called() {
    let room = Room::open(1).await;
    let [gil, ann, bo] = crate::mortals::campaign(&room).await;
    put_to_bed(&room, &ann).await;
    let call = async |whom, secret| {
        run(&gil, "/gm request", &[("character", whom), ("suit", "Clubs"), ("secret", secret)]).await;
        room.messages(room.channel).pop().unwrap()
    };
    let both = call("everyone", "false").await;
    assert_eq!((both.is_silent(), both.pinged), (false, vec![bo.id()]));
    let alone = call("Sun", "false").await;
    assert_eq!((alone.is_silent(), alone.pinged), (true, vec![ann.id()]));
    call("Sun", "true").await;
    assert!(ann.dm().latest().unwrap().is_silent());
    let challenge = run(&bo, "/contest", &[("opponent", "Sun"), ("suit", "Spades")]).await.reply.unwrap();
    assert_eq!((challenge.is_silent(), challenge.pinged), (true, vec![ann.id()]));

    says(&run(&ann, "/settings", &[("quiet", "off")]).await, "Quiet hours: **off**");
    run(&gil, "/table nudge", &[]).await;
    let nudge = room.messages(room.channel).pop().unwrap();
    assert!(!nudge.is_silent() && nudge.pinged.contains(&ann.id()));
}

#[tokio::test]
async fn a_date_is_read_in_the_users_zone_and_a_bad_setting_changes_nothing() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    let suggested = ann.autocomplete("/settings", &[("timezone", "new yo")]).await.unwrap();
    assert_eq!(suggested[0].value(), "America/New_York");
    run(&ann, "/settings", &[("timezone", "UTC+9"), ("away", "tomorrow")]).await;
    says(&run(&ann, "/settings", &[("timezone", "Narnia"), ("away", "off")]).await, said("time-unknown-zone"));
    says(&run(&ann, "/settings", &[("quiet", "at night"), ("away", "off")]).await, "10pm-8am");
    assert_eq!(room.count("SELECT away_until % 86400 / 3600 FROM users").await, 24 - 9);
}

#[tokio::test]
async fn a_sleeper_whom_a_prompt_could_not_ping_is_called_once_on_waking_if_still_awaited() {
    let room = Room::open(1).await;
    let [gia, ann, bo, cy] = room.users(["Gia", "Ann", "Bo", "Cy"]);
    run(&gia, "/gods start", &[("world", "Aerth")]).await;
    for (user, verb) in [(&ann, "/gods join"), (&bo, "/gods join"), (&cy, "/gods join"), (&gia, "/gods begin")] {
        run(user, verb, &[]).await;
    }
    for sleeper in [&ann, &cy] {
        put_to_bed(&room, sleeper).await;
    }
    run(&ann, "/settings", &[("reminders", "false")]).await;
    run(&gia, "/gods ask", &[("question", "Who sang first?")]).await;
    let last_post = || room.messages(room.channel).pop().unwrap();
    let question = last_post();
    assert_eq!(question.pinged, [bo.id()]);
    run(&cy, "/gods pass", &[]).await;

    restart_later(&room, 4 * 60 * 60).await;
    room.until(|| last_post().id > question.id).await.unwrap();
    assert_eq!((last_post().is_silent(), last_post().pinged), (false, vec![ann.id()]));
    has_words(last_post().text(), "Who sang first?");
    let calls = "SELECT count(*) FROM tables, json_each(common, '$.clocks') WHERE value -> '$.alarm.call' NOTNULL";
    assert_eq!(room.count(calls).await, 0);
}
