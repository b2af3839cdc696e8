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
