//! A story reads in the book and in a recap as it did in Discord.

use crate::{
    harness::Room,
    mortals::{campaign, run, says},
    record::export,
    tables::has_words,
};

#[tokio::test]
async fn a_story_keeps_discords_markdown() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;
    run(&ann, "/narrate", &[("story", "> Halt\nan __oath__\n---\n-# on <t:1800000000:D>")]).await;
    has_words(
        export(&gil, "html").await.replace('\n', ""),
        r#"<p>Halt</p></blockquote><p>an <u>oath</u><br>---</p><p class="subtext">on 15 January 2027</p>"#,
    );
    has_words(
        export(&gil, "markdown").await,
        "> > Halt\n>\n> an <ins>oath</ins>  \n> \\---\n>\n> <sub>on 15 January 2027</sub>",
    );
    says(&run(&gil, "/recap", &[]).await, "Halt an oath --- on 2027-01-15");
}
