### Japanese. This catalogue is model-written, and not checked by native speakers.
###
### Address: です・ます to the reader, plain form for the news of play and for tales. No honorific follows a name.
### table 卓 · seat 席 · host ホスト · thread スレッド · prompt 案内 · move 手, 操作 · automa オートマ · GM, NPC, XP as they are
### flip フリップ · hand 手札 · deck デッキ · suit スート · rank ランク · letter 文字札 · poker hand 役 · token トークン
### Icon イコン · trait 特性 (魅力, 信者, 領域, 教義) · advance 躍進 · conflict 対決 · bank ストック · spark ひらめき
### answer ahead 行動を予約 · fingerprint ハッシュ値
### bet ベット, コール, レイズ, フォールド, オールイン, ショーダウン · fated 瀬戸際 · dissolve 消滅 · Twilight 黄昏
### age 時代 · bid for an answer 入札 · burn 燃やす · pool プール · power 神格 · challenge 異議 · decree 神託 · topic お題
### score 成功数 · reroll 引き直し · Determination 決意 · contest 対抗判定 · story element エピソード · patron 守護者
### scene シーン · clock クロック · lore 伝承 · entry 項目 · chronicle 年代記 · lines and veils NG事項

## Words that any post may need

language-name = 日本語
numbered-seat = 席{ $seat }
your-move-call = { $players }、出番です。
picture-left-out = （画像）
spoiler = （ネタバレ）
form-picture = 添える画像

suit-clubs = クラブ
suit-diamonds = ダイヤ
suit-hearts = ハート
suit-spades = スペード

withheld-name = 誰か
withheld-words = （別の場所での話）
erased-words = （消去済み）

unnamed-user = @誰か
unnamed-channel = #チャンネル
unnamed-role = @ロール

## Dates, where Discord does not draw them

time-utc = { $time } UTC
date-long = { $year }年{ date-month }{ $day }日
date-short = { $year }年{ date-month-short }{ $day }日
date-with-time = { $date } { $time }
date-with-weekday = { $date }（{ date-weekday }）{ $time }
date-month = { $month }月
date-month-short = { $month }月
date-weekday =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }

## Delivery

done = 完了しました。
to-the-host = { $host }、{ $channel } のゲームについてお知らせです：
reminder = 🔔 { $players }、出番です。みんなが待っています。
button-snooze = あとで
button-play-again = もう一度遊ぶ
form-too-slow = フォームを開くのが間に合いませんでした。もう一度お試しください。
form-not-shown = Discordがフォームを開けませんでした。何も変更していません。続くようならBotの運営者に知らせてください。
answer-not-shown = Discordが返答を表示できませんでした。やり直す前に、操作が通ったか `/status` で確かめてください。
answer-only-words = Discordに拒否されたため、文面だけお届けします。続くようならBotの運営者に知らせてください。
files-gave-way = ⚠️ 混雑中で送信に時間がかかり、一部のファイルを送れませんでした。あとでお試しください。
file-refused = ⚠️ ファイルを1つ省きました。{ $reason }
picture-refused = 画像を1枚省きました。{ $reason }
undeliverable-dms-off = DMがオフです。
undeliverable-shut-out = 宛先の人は卓のチャンネルを見られません。
forgotten = あなたのデータを消去しました。Discordに投稿済みのものは管理の外なので、そのまま残ります。
forgetting-delayed = 途中でデータベースに障害が起きました。復旧しだい、消去を終わらせます。
too-many-moves = 1分間の操作が多すぎます。{ $when }にもう一度どうぞ。

## Buttons that many posts have. A button has room for 80 characters.

button-cancel = キャンセル
button-rules = ルール
button-status = 卓を見る
button-pause = 一時停止
button-resume = 再開
button-join = 参加
button-take-seat = 席に着く
button-decline-seat = やめておく
button-open-seat = この席を募集
button-give-to-automa = オートマに任せる
button-open-seat-of = { $player }の席を募集
button-give-seat-of-to-automa = { $player }の席をオートマに
button-open-kept-seats = 予約席を開放

## Help

application-description = カードで遊ぶ2つの物語ゲームの進行役です。/play でゲーム開始、/flip で運試し、詳しくは /help をどうぞ。
help-opening = **`/play` でゲームが始まります。** 専用スレッドができ、ほかの人は**参加**を押すだけ。誰の番かは、ボタンつきで案内します。
help-closing = `/games` で自分の出番とサーバーの空席がわかります。`/help` でトピックを選ぶと、ルールの要点が読めます。
help-without-server =
    {""}**`/flip` ですぐカードをめくれます。** キャラクターがいなければ用意します。シートは `/character show`、成功率は `/odds` で。
    ゲーム本編は、このBotを追加したサーバーで遊べます。ルールの要点は `/help` のトピックからどうぞ。
help-in-dm = 自分の出番は `/games`、手札は `/hand` で確認できます。
help-tables-without-server = リマインダー、席、取り消しは、このBotを追加したサーバーのゲームの機能です。このトピックはそちらで開いてください。自分の出番は `/games`、リマインダーの停止や不在、おやすみ時間は `/settings` で。
help-tables =
    {""}**状況：** 自分の出番は `/games`、見逃した展開は `/recap` で。
    {""}**リマインダー：** 1日後に届き、以後は間隔が空きます。停止、不在、おやすみ時間は `/settings` で。
    {""}**ペース：** ホストが `/table pace` でリマインダーと期限を決めます。`/table nudge` と `/table pause` は卓の誰でも使えます。
    {""}**席：** 退席や交代は `/table leave`、`/table replace`、`/table host` で。
    {""}**ミス：** カードを見せていない手は `/table undo` で戻せます。文の訂正は `/table amend` で。
    {""}**セーフティ：** `/xcard` は匿名で卓を止めます。避けたい話題は `/table lines` に。
    {""}**記録：** `/table export` で物語をまるごと保存できます。
help-privacy =
    保存するのは、DiscordのIDと表示名、設定、操作、そしてコマンド、フォーム、案内への返信、メッセージのメニューでゲームに渡した文と画像です。GMはプレイヤーのメッセージを追加でき、書いた本人は取り除けます。
    ピン留めに「🔴 記録中」とあるシーンでは、本人に知らせたうえで、プレイヤーのメッセージと画像、代理投稿の名前とアイコンを保存します。編集と削除も反映します。((雑談))、// の行、見学者、ほかのチャンネルは対象外です。**自分は記録しない**で止められます。
    見逃した分や🪙、Bot自身の投稿を探すために最近のメッセージを読みますが、それ以外の文は保存しません。
    チャンネルを見られる人は、そこでゲームを読めます。ほかの場所で読めるのはプレイヤーだけで、元プレイヤーは見た範囲までです。Botの運営者はすべて読めます。
    ゲームは、ホストか管理者が削除するまで保存します。Botがサーバーから外された場合は、一定期間だけ残します。
    DMは `/settings` でオフにできます。`/forget-me` はデータをお渡ししてから消去します。バックアップには最長30日残りますが、復元しても消去したデータは戻りません。

## The form of /play. Its title and its labels have room for 45 characters.

play-form-title = ゲームを始める
play-form-game = 遊ぶゲーム
play-form-name = 卓の名前
play-form-name-hint = 塩の海
play-form-pitch = 募集文
play-form-pitch-description = 参加を考えている人へ、ひとこと。
play-form-pace = ペース
play-by-post = 置き卓
play-by-post-description = 何日もかけて遊びます。リマインダーは1日後。
play-live = リアルタイム
play-live-description = 集まって一気に遊びます。リマインダーは10分後。

## What /play answers. A link shows as the name of a channel, and no stop may follow it.

play-opened-in-thread =
    {""}**{ $title }**の卓を立てました： { $link }
    -# ほかの人は、ここの投稿から参加できます。
play-opened-here = ここに**{ $title }**の卓を立てました。
play-no-thread = -# スレッドを作れませんでした。管理者がここで `/server setup` を使うと、足りない権限がわかります。
play-no-forum = -# Botかあなたがフォーラムを使えません。管理者は `/server setup` で足りない権限を確認できます。
play-joined =
    席に着きました。ゲームはこちら： { $link }
    -# カードはDMで届きます。`/hand` でも見られます。

## A table's advert and its pinned board

board-advert = 🃏 **{ $title }**： { $link }
board-advert-hosted = 🃏 **{ $title }**（ホスト：**{ $host }**） { $link }
board-advert-full = 満席です。見学はご自由に。
board-advert-finished = このゲームは完結しました。
board-advert-ended = この卓は解散しました。
board-heading = 📌 **{ $title }**
board-heading-hosted = 📌 **{ $title }**（ホスト：{ $host }）
board-seats-left = **残り{ $seats }席。**
board-seats-open = **参加者募集中。**
board-waiting = { $players }を待っています。
board-empty-seats = { $seats }人が退席しました。ホストが席を募集に出すのを待っています。
board-paused = ⏸️ 一時停止中。
board-finished = 🏁 完結。
board-ended = このゲームは途中で終了しました。
board-other-players = ほか{ $players }人
board-greeting = 👋 { $player }が席に着きました。
board-short-lobby = { $host }、まだ人数が足りません。参加がなければ{ $when }に解散します。
board-short-lobby-fillable = { $host }、まだ人数が足りません。空席をBotに任せれば、すぐ始められます。参加がなければ{ $when }に解散します。

## The fair deal

fair-deal-button = 公正の証明
fair-deal-footnote = シャッフルのハッシュ値：{ $fingerprint }
fair-deal-checkable = シャッフルを検証できるようになりました。
fair-deal-opening = **公正の証明：** シャッフルはすべて、配る前に決めたシードから生まれます。
fair-deal-fingerprint = ハッシュ値：{ $fingerprint }
fair-deal-seed = シード：{ $seed }
fair-deal-seed-secret = シードはゲームかセッションが終わるまで秘密です。終わったら、このボタンで見られます。
fair-deal-session-before = 前回のセッション：
fair-deal-how-to-check = ハッシュ値はシードのSHA-256で、前半をチャンネルに掲示しています。シードの公開後は、`/table export format:json` のファイルにある全カードを `demiurge verify` で検証できます。

## Pictures

drawing-owner =
    { $colour ->
        [orange] { $owner }（オレンジ）
        [blue] { $owner }（青）
        [purple] { $owner }（紫）
        [green] { $owner }（緑）
        [red] { $owner }（赤）
        [yellow] { $owner }（黄）
        [brown] { $owner }（茶）
       *[white] { $owner }（白）
    }

## What happens to a table

table-paused = ⏸️ 一時停止しました。
table-paused-by = ⏸️ **{ $player }**が卓を一時停止しました。
table-dozed = ⏸️ 動きのないまま期限が3回過ぎたため、一時停止しました。
table-x-card = ❌ **Xカードが出されました。** 卓を一時停止します。理由を話す必要はありません。
table-resumed = ▶️ 再開します。
table-player-left = **{ $player }**が退席しました。
table-seat-left-empty = 席{ $seat }が空きました。
table-seat-offered = 席{ $seat }に新しい人を誘いました。
table-seat-taken = **{ $player }**が席{ $seat }に着きました。
table-new-host = { $player }がホストになりました。
table-move-undone = ↩️ 1手取り消されました。
table-move-of-player-undone = ↩️ **{ $player }**の手が取り消されました。
table-amended = ✏️ **{ $player }**が訂正：{ $words }
table-reminders-after = リマインダー：**{ $time }後**
table-reminders-off = リマインダー：**オフ**
table-deadline-after = 期限：**{ $time }後**
table-deadline-off = 期限：**なし**
table-line-drawn = この卓で避ける話題に追加：{ $subject }
table-moved-for-player = ⏰ 期限が過ぎたので、**{ $player }**の代わりにいちばん無難な手を選びました。
table-moved-here = ゲームの続きはこのチャンネルで。
table-abridged = この卓の元のファイルでは、これより前の手が省かれています。
table-name-claimed = 🎭 **{ $player }**は**{ $name }**の名前で書きます。
table-name-unclaimed = **{ $name }**の名義登録を取り消しました。
table-inscribed = 📖 **{ $name }**が伝承に加わりました。
table-world-joined = 🌍 別の世界が、伝承とプールごとキャンペーンに合流しました。
table-now-closed = 🚪 この卓は承認制になりました。参加は `/status` から申請できます。
table-now-open = 🚪 この卓は誰でも参加できるようになりました。
table-now-assistant = 🎭 **{ $player }**がサブGMになりました。
table-player-again = **{ $player }**がプレイヤーに戻りました。
table-secrets-entrusted = 🔑 GMが秘密を**{ $player }**に託しました。
table-gm-elected = 🔑 プレイヤーの合意で、**{ $player }**がGMの秘密を引き継ぎました。
table-by-manager = サーバー管理者の**{ $manager }**による操作です。
table-lapsed = 人が集まらなかったので解散しました。`/play` でまた立てられます。
table-ended = ゲームを終了しました。記録は `/table export` でどうぞ。
rematch-opened = 🔁 **{ $host }**が同じ設定で次の卓を立てました。

## How a table stands

table-status-paused = ⏸️ **この卓は一時停止中です。**
table-status-ended = **このゲームは途中で終了しました。** 記録は `/table export` でどうぞ。
table-lines-and-veils = NG事項
table-stale-control = 古いボタンなので、実行していません。いまの卓はこちらです。
table-stalled = そこには投稿できません。{ $reason }データは無事で、ゲームは待機中です。直ったら、そこで `/status` を使うと再開します。別のチャンネルで `/table move` も使えます。
table-stall-warning = ⚠️ ゲームのチャンネルに投稿できず、保留中です。そこで `/status` を使うと再送します。
table-post-refused = Discordに投稿を1件拒否されました。リンクのせいかもしれません。操作は通っています。
table-stranded = ⚠️ Botがこのゲームのサーバーから外されました。再追加されるまで、ゲームは止まったままです。

## Seats, and players who are missed

table-seat-offer = { $newcomer }、席{ $seat }を引き継ぎませんか？カードと手番もそのまま受け継ぎます。手札はDMで届きます。
table-seat-declined = 席{ $seat }への誘いは辞退されました。
seat-open = 🪑 **{ $player }**の席を募集中です。これまでの物語、カード、手番を引き継げます。
seat-is-open = 🪑 **1席募集中です。** これまでの物語、カード、手番を引き継げます。
seat-call = 🪑 **{ $title }**がプレイヤー募集中： { $link }
seat-with-automa = 誰かが座るまで、席{ $seat }はオートマが担当します。
seat-way-to-game = ゲームはこちら： { $link }
seat-lost =
    {""}**{ $title }**の卓はこれ以上待てず、先へ進むことになりました： { $link }
    ほかの人が座るまでは、そこで `/table accept` を使えば席に戻れます。
seat-left-server = **{ $player }**がサーバーを抜けました。
seat-awaited-empty = **{ $player }**が抜けた席の番で止まっています。
seat-host-can-fill =
    { $automa ->
        [yes] { $host }、この席は募集するか、オートマに任せられます。
       *[no] { $host }、この席は募集に出せます。
    }
seat-anyone-can-fill =
    { $automa ->
        [yes] プレイヤーなら誰でも、この席を募集するか、オートマに任せられます。
       *[no] プレイヤーなら誰でも、この席を募集に出せます。
    }
table-reminders-given-up = まだ{ $players }を待っていますが、リマインダーはここまでにします。{ table-host-can }
table-overdue = { $players }の期限が過ぎましたが、この手はBotには代行できません。{ table-host-can }
table-host-can = `/table nudge`、`/table replace`、`/table pause` が使えます。

## Players' own messages

hint-menu = **アプリ › 自分の語りにする**
hint-reply-tip = 案内には、文や画像で返信しても答えられます。
hint-reply-here = **{ $player }**、自分のメッセージで語るなら、この投稿に返信してください。
hint-reply-here-away = **{ $player }**、卓のみんなに語るなら、この投稿に返信してください。
hint-answered-below = ✅ **{ $player }**が下に書きました。
hint-blank = { $author }、メンションがオフの返信は読めません。メニューの{ hint-menu }で渡してください。
hint-hidden-by-answer = { $author }、その投稿への返信はBotには読めません。メニューの{ hint-menu }で渡してください。
hint-sticker = { $author }、スタンプは保存できません。メンションをオンのまま、文か画像で返信してください。
hint-empty = { $author }、保存できる文や画像がありません。もう一度返信してください。
hint-beside-prompt = { $author }、あなた宛ての案内への返信ではないので、雑談としました。答えにするなら、メニューの{ hint-menu }をどうぞ。
hint-entry-too-long = { $author }、書き込みは{ $limit }文字までです。短く編集するか、{ hint-menu }で冒頭だけ使ってください。
hint-story-too-long = { $author }、語りは{ $limit }文字までです。短く編集してください。
hint-file-too-long = { $author }、語りは{ $limit }文字までです。短くして返信し直してください。
hint-too-late = { $author }、その案内には間に合いませんでした。追加するなら、メニューの{ hint-menu }をどうぞ。
hint-paused = { $author }、卓は一時停止中です。再開したら{ hint-menu }で渡してください。
hint-refused = { $author }、その返信は受け取れませんでした。{ hint-menu }で渡し直すか、理由を確認できます。
hint-edit-refused = { $author }、編集前の文を残しました。理由は{ hint-menu }でわかります。
hint-not-recorded = { $author }、そのメッセージは記録できませんでした。{ hint-menu }で渡し直すか、理由を確認できます。
hint-which-prompt = どれへの答えですか？
hint-replace-draft = 下書きに代わる新しい答えですか？下書きに賛成なら、そちらのボタンを押してください。
hint-replace-draft-button = 下書きを差し替え
hint-taken = ✅ { text-noun }として受け取りました。
hint-choice-left = 続けて、案内のボタンから選んでください。
hint-shortened = 書き込みは{ $limit }文字までなので、冒頭だけ残しました：{ $words }
hint-extended = ✅ 「{ $start }」の続きにしました。
hint-followed = ✅ いまの文面に更新しました。
hint-unchanged = 受け取り済みです。二重にはなりません。編集したら、もう一度渡してください。
hint-same-as-reply = ✅ 受け取り済みの返信です。二重にはなりません。
hint-nothing-to-keep = そのメッセージには、保存できる文や画像がありません。
hint-picture-not-kept = **{ $file }**は保存できませんでした。{ $reason }
hint-kept-all-but-picture = ⚠️ **{ $file }**だけ保存できませんでした。{ $reason }

## The names under which proxy bots post

claim-needed-for-coin = 代理Botからの投稿で、名義が未登録です。本人が{ hint-menu }で登録できます。それまでは `/token` で相手を指定してください。
claim-without-story = その名前をあなたの名義として登録しました。いまは語る番ではないので、語りには加えていません。
claim-held-by-another = **{ $name }**は**{ $player }**の名義です。間違いなら、ホストが取り消せます。
claim-undo-button = 名義を解除（ホスト）
claim-undone = その名義を解除しました。
claim-undone-stories-stay = その名義で受け取った文は記録に残ります。訂正は `/table amend` で。

## Recording a scene

record-by-reply = この投稿か判定の要求に返信すると、物語に加わります。
record-is-on = 🔴 記録中：プレイヤーがここに書いた文は物語に加わります。
record-button = 記録する
record-button-stop = 記録を止める
record-button-keep-out = 自分は記録しない
record-button-record-me = 自分も記録する
record-button-take-all-out = 記録済みの分を消去
record-notice = { $named ->
        [yes] 🔴 { $players }、ここからこのシーンを記録します。
       *[no] 🔴 ここからこのシーンを記録します。
    }ピン留めに記録中とあるシーンでは、プレイヤーのメッセージと画像を物語として保存し、編集と削除も反映します。
record-notice-asides = ((雑談))、// で始まる行、席のない人の発言は記録しません。
record-notice-late = これより前の発言は保存していません。{ hint-menu }で追加できます。
record-stopped = ⏹️ このシーンの記録を止めました。
record-stopped-at-quota = ⏹️ 容量の上限で記録が止まり、最後のメッセージは保存できませんでした。{ refused-quota-advice }そのあと、GMが**記録する**を押せば再開します。
record-stopped-unreadable = ⏹️ 通常のメッセージを読めなくなったため、記録を止めました。シーンの投稿への返信は、引き続き物語に加わります。
record-stopped-unlinked = ⏹️ このチャンネルがキャンペーンから外れたため、記録を止めました。
record-kept-out = 今後、このキャンペーンではあなたの発言を記録せず、GMも追加できません。案内への返信と、{ hint-menu }で渡したものは物語に加わります。
record-back-in = 今後、このキャンペーンの記録中のシーンでは、あなたの発言も物語に加わります。
refused-record-not-staff = 記録の開始と停止はGMだけができます。自分の発言は**自分は記録しない**で外せます。
refused-record-unavailable = 通常のメッセージを読めないため、記録できません。Botの運営者がMessage Content Intentをオンにすると使えます。
refused-scene-over = そのシーンは終わりました。

## Messages as passages of a campaign's story

passage-added = ✅ **{ $player }**の語りとして物語に加えました。
passage-added-by-gm =
    GMがあなたのメッセージを物語に加えました： { $channel }
    残すかどうかは、あなたが決められます。✅ の付いたものは、メニューの{ hint-menu }から取り除けます。
passage-kept-already = そのメッセージは、もう物語に入っています。
passage-button-take-out = 取り除く
passage-taken-out = 物語から取り除き、文と画像を消去しました。
passage-all-taken-out = あなたのメッセージ{ $passages }件を物語から取り除き、消去しました。
refused-passage-not-kept = そのメッセージは物語に入っていません。
refused-passage-of-bystander = このキャンペーンに席のない人の発言は、物語に加えられません。
refused-passage-kept-out = 書いた人が記録を断っています。追加できるのは本人だけです。
refused-passage-only-asides = ((雑談)) や // で始まる行しかないので、物語には加えられません。

## Words that would leave the place where they were typed

share-words = この内容は、**{ $channel } の全員に見えます。** 共有しますか？
share-picture = この画像は、**{ $channel } の全員に見えます。** 共有しますか？
share-more-texts = ほかにも{ $texts }件の文があります。
share-agree-button = 卓に共有する
share-decline-button = 共有しない

## Corrections

text-noun =
    { $noun ->
        [answer] 答え
        [card-note] カードのメモ
        [description-of-an-age] 時代の説明
        [draft] 下書き
        [entry] 項目
        [name] 名前
        [note] メモ
        [page-entry] ページの書き込み
        [pitch] 募集文
        [question] 問い
       *[story] 語り
        [title] タイトル
        [topic] お題
        [trait] 特性
    }
correction-which = どれを「{ $words }」に直しますか？
correction-candidate = { $number }. { text-noun }
correction-form-title = { text-noun }を訂正
correction-form-words = 訂正後の文
correction-made = { text-noun }を訂正しました。
correction-old-words = 訂正前
correction-take-back-button = 元に戻す
correction-of-own-text = ✏️ **{ $player }**が自分の{ text-noun }を訂正しました。
correction-of-others-text = ✏️ **{ $player }**が{ $author }の{ text-noun }を訂正しました。
correction-undid-own-move = ↩️ **{ $player }**が直前の手を取り消しました。
correction-undid-others-move = ↩️ **{ $player }**が**{ $mover }**の直前の手を取り消しました。
correction-movers-move-undone = ↩️ **{ $mover }**の直前の手が取り消されました。
correction-move-undone = ↩️ 直前の手が取り消されました。

## A campaign's roster

door-roster = メンバー
door-is-open = **自由参加**：ここでフリップするかキャラクターを作れば参加できます。
door-is-closed = **承認制**：参加には申請が必要で、フリップしても参加にはなりません。
door-players = プレイヤー
door-assistants = サブGM
door-newcomers = 参加申請中
door-newcomer-menu = 参加を承認
door-assistant-menu = サブGMを任命
door-player-menu = サブGMをプレイヤーに戻す
door-removal-menu = プレイヤーを外す
door-open-button = 自由参加にする
door-close-button = 承認制にする

## Asking to join a campaign

door-closed-note = この卓は承認制です。参加はGMに申請してください。
door-knock-button = 参加を申請
door-request = { $gm }、**{ $newcomer }**から参加申請です。
door-request-without-gm = GMへ、**{ $newcomer }**から参加申請です。
door-let-in-button = 承認（GM）
door-turn-away-button = 今回は見送る
door-let-in = **{ $newcomer }**の参加が承認されました。
door-turned-away = **{ $newcomer }**の参加は、今回は見送りになりました。
door-welcome = 👋 { $player }がキャンペーンに加わりました。
door-character-button = 自分のキャラ

## A finished world that would join a campaign

door-world-request = { $host }、**{ $world }**をキャンペーンに合流させますか？伝承が加わり、プレイヤーもプールを持って参加します。
door-world-admit-button = 合流させる
door-world-refuse-button = 別々にする
door-world-admitted = **{ $world }**がこのキャンペーンに合流しました。
door-world-refused = **{ $world }**は合流せず、別々のままです。

## Who gets a GM's secrets

secrets-before-leaving = 退席後、秘密を誰に託しますか？その人がGMになります。
secrets-before-forgetting = データ消去の前に、秘密を誰に託しますか？その人がGMになります。
secrets-nobody-hides = 託さない場合、プレイヤーが新しいGMを決めるまで伏せたままになります。
secrets-nobody-closes = 託さない場合、開始前なので卓は解散します。
secrets-unlisted-heirs = 一覧にない人に託すなら、先に `/table host` を使ってください。
secrets-heir-button = { $player }に託す
secrets-nobody-hides-button = いまは託さない
secrets-nobody-closes-button = 託さず解散
secrets-poll = 🔑 **{ $candidate }**がGMになり、**GMの秘密を見る**ことを認めますか？
secrets-poll-gm-decides = プレイヤーの半数が反対しないかぎり、決めるのはGMです。返事がなければ、{ $when }からは、プレイヤーがもう一度押せば決められます。
secrets-poll-players-decide = 前のGMと遊んだ人のうち{ $votes }人の賛成が必要です。返事のない人がいれば、{ $when }からは、残りの人がもう一度押せば決められます。
secrets-poll-tally = 現在、賛成{ $yes }、反対{ $no }。
secrets-poll-request = 賛成しますか？
secrets-poll-agree-button = 賛成
secrets-poll-object-button = 反対
secrets-poll-agreed = 新しいGMが決まりました。
secrets-poll-refused = GMへの立候補は否決されました。
secrets-poll-lapsed = GMへの立候補は期限切れになりました。

## A channel that is linked to a campaign

link-made = このチャンネルを { $home } のキャンペーンにつなぎました。
link-found = このチャンネルは、もう { $home } のキャンペーンにつながっています。
link-switched = { $channel } を切り替えました。これまでの内容を読める人は変わりません。
link-seen-by-all = 卓の全員が見られます。
link-seen-by-some = 卓の中に、見られない人がいるかもしれません。
link-is-open = **公開**シーンです。ここでの出来事は、全員のあらすじと年代記に載ります。
link-is-closed = **秘匿**シーンです。ここで遊んだ人のあらすじと年代記にだけ載ります。
link-close-button = 秘匿シーンにする
link-open-button = 卓の全員に公開

## A player's games

games-own = 参加中のゲーム
games-own-none = 参加中のゲームはありません。`/play` で始められます。
games-hidden-title = 閲覧できないゲーム
games-own-awaited = 🔔 **出番です**
games-own-paused = 一時停止中
games-hand-button = 手札{ $number }：{ $title }
games-save-button = 保存{ $number }：{ $title }
games-open-seats = このサーバーの空席
games-join-button = { $title }に参加
games-take-seat-button = { $title }の席に着く
games-needs-player = **続けるにはプレイヤーが必要です。**

## A server's games

games-of-server = 全{ $games }卓、うち進行中{ $running }卓
games-of-server-none = このサーバーにゲームはありません。`/play` で始められます。
games-page = { $page }/{ $pages }ページ
games-waits-for = { $players }待ち
games-waits-for-players = 参加者待ち
games-waits-for-nobody = 待ちなし
games-paused = 一時停止中
games-finished = 完結
games-ended = 途中終了
games-stranded = Botがサーバーから外されました
games-last-move = 最後の操作は{ $when }
games-manage-menu = ゲームを管理
games-previous-button = ‹ 前へ
games-next-button = 次へ ›
games-setup-button = 設定
games-hand-over-menu = ホストを交代
games-export-book-button = 年代記を保存
games-export-json-button = JSONで保存
games-end-button = 終了
games-delete-button = 削除
games-all-button = ゲーム一覧
games-hidden-card = 書き出しとホスト交代は、チャンネルを見られる人だけができます。終了と削除は可能です。

## The games of a server that has removed the bot

games-removed = あなたが{ $games }のホストをしているサーバーから、Botが外されました。
games-other-games = ほか{ $games }卓
games-removed-waiting = ゲームは止まっています。Botが再追加されれば続きを遊べます。
games-removed-deletion = 再追加がなければ、{ $when }にすべて削除します。
games-removed-options = 書き出しと削除は、ここか `/table export`、`/table delete` でできます。
games-removed-menu = ゲームの書き出し・削除

## Deleting a game

deletion-question = **{ $title }**を、物語や画像ごと完全に削除しますか？誰が削除したかはチャンネルに通知されます。
deletion-question-untitled = このゲームを、物語や画像ごと完全に削除しますか？誰が削除したかはチャンネルに通知されます。
deletion-with-copy = 先にJSONをお渡しし、届いてから削除します。
deletion-without-copy = **控えは残りません。** 書き出せるのはチャンネルを見られる人だけです。必要なら先にプレイヤーに頼んでください。
deletion-confirm-button = 削除する
deletion-save-it = **いま保存してください。** このメッセージはDiscordに残りません。
deletion-no-copy-made = 書き出せなかったので、ゲームは削除していません。
deletion-copy-lost = Discordにファイルを送れなかったので、ゲームは削除していません。
deletion-copy-outdated = 書き出したあとに動きがあったので、ゲームは削除していません。
deletion-retry-button = 書き出して削除
deletion-unsaved-button = 控えなしで削除
deletion-done = 物語や画像ごと削除しました。
deletion-news = 🗑️ { $user }が**{ $title }**を、物語や画像ごと削除しました。
deletion-news-untitled = 🗑️ { $user }がこのゲームを、物語や画像ごと削除しました。

## A server's setup. Each setting has the same number as its control.

server-setup = サーバー設定
server-places = 1. **卓を立てる場所：** { $channels }
server-places-any = 1. **卓を立てる場所：** どこでも
server-hosts = 2. **ホスト：** { $role }
server-hosts-any = 2. **ホスト：** 誰でも
server-forum = 3. **`/play` の投稿先：** { $forum }
server-forum-none = 3. **`/play` の投稿先：** 新しいスレッド
server-pinged = 4. **新しい卓の通知：** { $role }（1時間に1回まで）
server-pinged-none = 4. **新しい卓の通知：** なし
server-pace-live = 5. **標準のペース：** リアルタイム
server-pace-by-post = 5. **標準のペース：** 置き卓
server-language = 6. **新しい卓の言語：** { $language }
server-language-openers = 6. **新しい卓の言語：** 立てた人に合わせる
server-setup-note = 進行中の卓には影響しません。管理者は常にホストできます。
server-places-menu = 1. ゲーム用チャンネル
server-hosts-menu = 2. ホストできるロール
server-forum-menu = 3. ゲーム用フォーラム
server-pinged-menu = 4. 通知するロール
server-live-button = 5. リアルタイムに
server-by-post-button = 5. 置き卓に
server-language-button = 6. 言語
server-language-question = 新しい卓の言語はどれにしますか？ホストは `/table language` で自分の卓の言語を変えられます。
server-language-choice-openers = 立てた人に合わせる
server-check-button = 再チェック
server-games-button = ゲーム一覧

## What is in the way of a server's setup

server-no-snags = ✅ 権限はそろっています。
server-channel-deleted = チャンネル**{ $name }**は削除されたため、使いません。
server-unnamed-channel-deleted = チャンネルは削除されたため、使いません。
server-forum-deleted = フォーラム**{ $name }**は削除されたため、使いません。
server-unnamed-forum-deleted = フォーラムは削除されたため、使いません。
server-role-deleted = ロール**{ $name }**は削除されたため、使いません。
server-unnamed-role-deleted = ロールは削除されたため、使いません。
server-channel-hidden = { $channel } で**{ permission-view-channel }**の権限がありません。{ permission-for-games }
server-lacks-permission = { $channel } で**{ $permission }**の権限がありません。{ $purpose }
server-forum-needs-tags = { $forum } は投稿にタグが必須なので、代わりにスレッドを使います。
server-role-unpingable = { $role } へのメンションを全員に許可しないと、通知できません。
server-unchecked = Discordの応答がなく、一部を確認できませんでした。

## Lengths of time

time-weeks = { $weeks }週間
time-days = { $days }日
time-hours = { $hours }時間
time-minutes = { $minutes }分
time-seconds = { $seconds }秒
time-quiet-hours = { $from }〜{ $until }

## Times that were mistyped

time-not-a-length = 「{ $typed }」は時間の長さとして読めません。30秒、8時間、2日、オフのように書いてください。
time-not-a-date = 「{ $typed }」は日付や期間として読めません。2027-01-15、1月15日、3日間、2週間、オフのように書いてください。
time-too-short = 短すぎます。最短は10秒です。
time-too-long = 長すぎます。最長は1年です。
time-date-has-passed = { $date }はもう過ぎています。これからの日付を指定してください。
time-date-is-ambiguous = { $one }とも{ $other }とも読めます。どちらかの形で書いてください。
time-month-and-day = { $month }月{ $day }日
time-month-is-shorter = { $year }年{ time-month }は{ $days }日までです。
time-month = { $month }月
time-unknown-zone = タイムゾーン「{ $typed }」が見つかりません。一覧から選ぶか、Asia/Tokyo、UTC+9 のように書いてください。
time-zone-is-ambiguous = 「{ $typed }」には複数の候補があります：{ $zones }。一覧から選ぶか、近くの大都市を書いてください。
time-not-hours = 「{ $typed }」は時間帯として読めません。22:00-08:00、オフのように書いてください。
time-quiet-all-day = おやすみ時間の始まりと終わりは、別の時刻にしてください。

## When something fails

failed-database-busy = データベースが混雑していて、実行できませんでした。少し待ってお試しください。
failed-disk-full = ディスクがいっぱいで、実行できませんでした。Botの運営者に知らせてください。
failed-database = データベースを使えず、実行できませんでした。Botの運営者に知らせてください。
failed-fault = Bot側で問題が起きました。何も変更していません。運営者に知らせてください。
failed-busy-with-files = ほかの人のファイルを処理中で、実行できませんでした。あとでお試しください。
done-unreadable-cleared = そのゲームは読み込めませんでした。このチャンネルで新しく始められます。
done-posts-retried = このゲームのチャンネル宛ての投稿が保留中でした。再送します。

## Opening a table

refused-no-server = ゲームには、このBotがいるサーバーのチャンネルが必要です。
refused-channel-occupied =
    { $slot ->
        [campaign] このチャンネルではキャンペーンが進行中です。
       *[game] このチャンネルではゲームが進行中です。
    }`/status` で確認でき、ホストは `/table end` で終了できます。2つ目はスレッドか別のチャンネルでどうぞ。
refused-launch-repeated = **{ $name }**の卓はもう立っています： { $channel }
refused-launch-under-way = **{ $name }**を準備中です。まもなく `/games` に載ります。
refused-too-many-untouched = 誰も遊んでいない卓が{ $tables }卓あり、これが上限です。`/games` で確認し、`/table end` で閉じてください。
failed-thread = スレッドを作れませんでした。もう一度お試しください。
refused-user-quota = あなたの保存容量{ $mib } MiBを超えるため、実行していません。{ refused-quota-advice }
refused-server-quota = このサーバーの保存容量{ $mib } MiBを超えるため、実行していません。{ refused-quota-advice }
refused-quota-advice = `/table delete` で古いゲームを削除するか、Botの運営者に容量の追加を頼んでください。

## Who may reach a table

refused-table-gone = その卓は削除されました。
refused-not-seated = この卓にあなたの席はありません。
refused-not-seated-nor-here = その卓は別のチャンネルのもので、あなたの席もありません。
refused-not-seated-yet = まだ席に着いていません。先にゲームのチャンネルで着席してください。
refused-no-longer-seated = この卓にはもう席がありません。見た範囲は `/recap` と `/table export` で読めます。
refused-left-server = そのゲームのサーバーを抜けています。見た範囲は `/recap` で読めます。
refused-shut-out = あなたが見られないチャンネルのゲームです。モデレーターに相談してください。席があるなら `/table leave` で退席できます。
refused-shut-out-of-joining = あなたが見られないチャンネルのゲームです。ホストに相談してください。
refused-sight-unproven = そのチャンネルを見られるか確認できないため、ここからはプレイヤーしか使えません。そのチャンネルでお試しください。
refused-unknown-language = その言語には対応していません。選べるのは{ $languages }です。
refused-not-host = この操作ができるのは、卓のホストか、サーバー管理の権限がある人だけです。
refused-not-staff = キャンペーンのGMとサブGM専用の操作です。
refused-not-manager = この操作には、そのサーバーの**サーバー管理**の権限が必要です。

## Making a move

refused-foreign-move = このゲームにはない操作です。
refused-unshared = 卓の全員に見えてしまうため、実行していません。ゲームのチャンネルでどうぞ。
refused-paused = この卓は一時停止中です。`/table resume` で再開します。
refused-ended = このゲームは途中で終了しました。記録は `/table export` でどうぞ。
refused-game-over = このゲームは終わりました。記録は `/table export` でどうぞ。

## Joining and leaving

refused-joined-already = もう席に着いています。ゲームはこちら： { $channel }
refused-seated-already = もうこの卓に着いています。
refused-join-stalled = そのゲームのチャンネルに投稿できないため、いまは参加できません。
refused-table-full = その卓は満席です。ほかの空席は `/games` でどうぞ。
refused-seats-kept = その卓の空席は、招待された人の予約席です。ホストなら開放できます。
refused-no-rematch = そのゲームは、ここからは立て直せません。`/play` で新しく始めてください。
refused-rematch-is-players = このゲームのプレイヤー専用です。自分の卓は `/play` で立てられます。
refused-rematch-elsewhere = 次のゲームは前回と同じ場所で始まります。こちらで押してください： { $channel }
refused-own-seat-waits = この卓は退席済みです。`/table accept` で席に戻れます。
refused-second-seat = この卓の席は手放しています。一度カードを見た人は、別の席には着けません。
done-left = 退席しました。
done-left-seat-empty = 退席しました。席が空いているうちは `/table accept` で戻れます。
done-left-secrets-hidden = 退席しました。プレイヤーが新しいGMを決めるまで秘密は伏せたままで、それまでは `/table accept` で戻れます。
done-left-table-closed = 退席し、卓は解散しました。

## Handing on a seat

refused-nobodys-seat = この卓にその席はありません。顔ぶれは `/status` でどうぞ。
refused-offer-in-lobby = 開始前なので、席の引き継ぎは不要です。退席も参加も自由にできます。
refused-offer-of-insider = GMの秘密を知る席なので、譲れるのはGMだけです。
refused-offer-to-seated = **{ $player }**はもうこの卓にいるので、誘えません。
refused-offer-of-second-seat = **{ $player }**はこのゲームで別の席にいたので、誘えません。
done-seat-offered = 誘いました。相手が受けるまで、席はそのままです。
refused-no-offer = あなたへの誘いはありません。ホストが `/table replace` で誘えます。
done-seat-declined = ホストに伝えておきます。
done-seat-taken = 席に着きました。カードはDMで届き、`/hand` でも見られます。
done-seat-freed = 席を空けました。
done-seat-to-automa = その席はオートマが担当します。
done-kept-seats-opened = 誰でも参加できるようになりました。
refused-vacancy-is-hosts = ホスト用の操作です。ホストも応答がないときや、空席で1日止まったときは、どのプレイヤーでも使えます。
refused-automa-cannot-play = その席はオートマには任せられません。**この席を募集**で人を探せます。
refused-lobby-is-gms = この卓にはGMの秘密があり、GM抜きでは続けられません。`/play` で新しく立ててください。
refused-seat-after-removal = この卓からは外されているため、戻るにはホストの誘いが必要です。
refused-seat-taken = その席は埋まりました。
refused-seat-seen-to = その席は対応済みです。顔ぶれは `/status` でどうぞ。
refused-host-unseated = 新しいホストは、この卓に席がある人から選んでください。
refused-host-already = その人はもうホストです。

## A campaign's players

done-campaign-joined = 席に着きました。`/character new` でキャラクターを作りましょう。
done-gm-asked = GMに申請しました。
refused-asked-already = 申請済みです。GMの返事をお待ちください。
refused-too-many-asking = GMの返事を待つ人が多すぎます。あとで申請してください。
refused-answered-already = もう回答済みです。
refused-not-a-player = その人は、もうこのキャンペーンのプレイヤーではありません。
refused-assistants-are-gms = サブGMの任命と解任はGMだけができます。
refused-assistant-already = その人はもうサブGMです。変更はありません。
refused-player-already = その人はもうプレイヤーです。変更はありません。

## A new GM

refused-no-longer-gm = もうその卓のGMではないため、実行していません。
refused-secrets-abandoned = 前のGMの秘密が残っていますが、引き継ぎに同意できる当時のプレイヤーがいません。やり直すには `/table end` のあと { $command } を使ってください。
refused-seat-offered-elsewhere = その席には、ほかの人を誘っています。
refused-poll-open-already = もう卓のみんなに尋ねています。
refused-too-many-polls = GMの立候補が多すぎます。プレイヤーの回答を待ってからどうぞ。
done-poll-opened = GMの席には秘密も付いてくるので、卓のみんなに同意を求めました。
refused-poll-over = その投票は終わりました。いまのGMは `/status` でどうぞ。
refused-no-vote = 決められるのは、GMが最後に遊んだときに席があった人だけです。
done-voted = 投票しました。

## A campaign's channels and worlds

refused-no-campaign-there = { $channel } にキャンペーンはありません。GMが { $commands } で始められます。
refused-linked-already = このチャンネルは、もう { $home } のキャンペーンにつながっています。
refused-link-gone = { $channel } はそのキャンペーンから外れています。`/table link` でつなぎ直せます。
refused-not-campaigns-post = フォーラムにある、キャンペーン本体の投稿で行ってください。
refused-forum-taken = { $forum } は別のキャンペーンが使っています。
done-forum-linked = { $forum } の各投稿が、このキャンペーンのシーンになりました。卓全体のお知らせはここに届きます。
refused-not-linked = このチャンネルはキャンペーンにつながっていません。
done-unlinked = このチャンネルを { $home } のキャンペーンから外しました。
refused-admission-is-gms = 決められるのは、このキャンペーンのGMだけです。
refused-world-admitted-already = その世界は、もうこのキャンペーンに合流しています。

## Running a table

refused-paused-already = この卓はもう一時停止中です。
refused-not-paused = この卓は一時停止していません。
refused-earlier-pause = 前回の一時停止のボタンです。いまの状況は `/status` でどうぞ。
refused-resume-is-hosts = 再開できるのはホストだけです。
refused-resume-is-hosts-or-pausers = 再開できるのは、ホストか止めた本人だけです。
done-x-card = 卓を一時停止しました。あなたの名前は出さず、記録もしていません。
table-language-changed = 🌐 ここからは**{ $language }**で進行します。
done-line-added = 追加しました。あなたの名前は出さず、記録もしていません。
refused-lines-full = NG事項は{ $lines }件までで、もういっぱいです。
done-no-lines = この卓にNG事項はまだありません。
refused-nobody-to-nudge = ほかに待っている相手はいません。次の動きは `/status` でどうぞ。
refused-nudged-lately = 1時間以内に声をかけたばかりです。次は{ $when }にどうぞ。
refused-not-awaited = いまはあなたの番ではありません。
done-snoozed = この件は{ $when }までお知らせしません。長く離れるなら `/settings` で不在にできます。
refused-move-to-other-server = ゲームを移せるのは、同じサーバーの中だけです。
refused-move-to-same-channel = そのゲームはもうここにあります。移動先のチャンネルで使ってください。
done-table-deleted = 物語や画像ごと削除しました。

## Undoing and correcting

refused-nothing-to-undo = 取り消せる手がありません。戻せるのは卓の直前の手で、新しいカードを見せず、席も変えず、シーンも終えていないものだけです。文の訂正は `/table amend` でどうぞ。
refused-undo-of-anothers = 直前の手を取り消せるのは、本人かホストだけです。
done-undone-in-private = 取り消しました。非公開の手なので、取り消しも非公開です。
refused-text-not-yours = あなたが訂正できる文ではないか、もうゲームにありません。
refused-text-gone = その文は、もうゲームにありません。
refused-text-changed = その{ text-noun }はその後変更されたので、いまのままにしました。
done-text-unchanged = その{ text-noun }は、すでに同じ内容です。
refused-text-taken = その{ text-noun }は、この卓でもう使われています。
refused-earlier-words-erased = 以前の文は、書いた人が消去しました。
refused-text-revealed = その後公開されたので、いまのままにしました。

## Players' own messages

refused-message-without-seat = ここの卓にあなたの席はありません。進行中のゲームは `/status` でどうぞ。
refused-message-unwanted = いまは語る番ではなく、続きにできる語りもありません。
refused-message-taken = そのメッセージは、もうほかの人の語りです。
refused-proxy-post-taken = その投稿は、もうほかの人の語りです。
refused-message-too-late = 卓が先へ進んだため、実行していません。
refused-table-just-changed = ちょうど卓の状況が変わりました。もう一度どうぞ。
refused-story-too-long = 「{ $story }」と合わせると、{ $limit }文字を超えます。
refused-words-for-picture = 画像だけの書き込みには、文を足せません。
refused-edit-of-corrected = 複数のメッセージからなる語りで、訂正も入っています。`/table amend` で直してください。
refused-edit-of-gms-words = その文はGMが変更しました。`/table amend` で確認、訂正できます。
refused-claim-undone-already = その名義は、もう解除されています。
refused-claim-of-another = 名義を解除できるのは、ホストか登録した本人だけです。

## Coins

refused-coin = { $giver }、{ $channel } の🪙ではトークンを贈れませんでした。
refused-coin-game-over = そのゲームは終わりました。
refused-coin-for-stranger = プレイヤーではない人のメッセージです。

## Pictures

refused-picture-format = Discordで表示できる画像ではありません。PNG、JPEG、GIF、WebPで送ってください。
refused-picture-damaged = 画像が壊れているか、途中で切れています。保存し直してください。
refused-picture-side = この画像は{ $width }×{ $height }ピクセルです。一辺8,000以下に縮小してください。
refused-picture-pixels = この画像は{ $width }×{ $height }ピクセルです。この形式の上限、2,500万画素以下に縮小してください。

## Recaps

recap-nothing-missed = 前回の手から、動きはありません。
recap-missed = 前回の手からの動き：
recap-latest-missed = 見逃したうち、最近の分です。全部読むなら `/table export` で。
recap-moves = 卓の動き
recap-story = これまでのあらすじ：
recap-latest-story = 最近のあらすじです。全部読むなら `/table export` で。
recap-last-seen = ── ここから未読 ──

## What a former player saw

recap-of-former-player = この卓は退席済みなので、見た範囲までをお見せします。
recap-book-delivery = この卓は退席済みです。見た範囲の記録をどうぞ。
recap-book-summary = あなたが居合わせた部分の記録。
recap-book-chapter = 出来事

## Exports

refused-record-too-large = このゲームの記録は上限の{ $mib } MiBを超えています。{ refused-export-advice }
refused-chronicle-too-large = このゲームの年代記は上限の{ $mib } MiBを超えています。{ refused-export-advice }
refused-export-advice = Botの運営者なら `demiurge export` でファイルに書き出せます。
refused-vault-without-lore = このゲームには保管庫に入れる伝承がありません。物語は `html` 形式で読めます。

## Imports

import-needs-server = ゲームには、このBotがいるサーバーが必要です。
import-refused = ファイルを読み込めませんでした：{ $flaw }。

## Why a file cannot be imported

import-too-large = 上限の{ $mib } MiBを超えています
import-broken-zip = zipが壊れているか、途中で切れています。分割されているなら、先に結合してください
import-not-one-json = zipには .json ファイルを1つだけ入れてください
import-empty = 中身が空です
import-cut-off = 途中で切れています
import-not-text = UTF-8のテキストではありません
import-not-json = JSONではありません。読み込めるのは json 形式で書き出したものだけです
import-too-deep = 入れ子が深すぎます（上限{ $levels }段）
import-other-version = format_version が{ $version }ですが、このDemiurgeが読めるのは{ $known }です

import-bad-syntax = JSONとして不正です（{ $line }行{ $column }列：{ $cause }）
import-misshapen = 卓の書き出しではありません（{ $line }行{ $column }列：{ $cause }）
import-misshapen-event = 卓の書き出しではありません（イベント{ $event }：{ $cause }）
import-misshapen-state = 卓の書き出しではありません（`state`：{ $cause }）
import-misshapen-world = 卓の書き出しではありません（世界：{ $cause }）

import-unknown-game = 卓の書き出しではありません（`game` と `table` が未知のゲームを指しています）
import-stray-world = 卓の書き出しではありません（世界を持てるのはキャンペーンだけです）

import-too-many-values = 値が上限の{ $limit }個を超えています
import-too-many-events = イベントが上限の{ $limit }件を超えています
import-too-many-texts = 文が上限の{ $limit }件を超えています
import-too-many-worlds = あとから加わった世界が上限の{ $limit }個を超えています
import-event-too-large = 値が上限の{ $limit }個を超えるイベントがあります
import-ledger-line-too-large = 台帳に、値が上限の{ $limit }個を超える行があります
import-state-too-large = `state` の値が上限の{ $limit }個を超えています
import-lore-too-large = `lore` の項目が上限の{ $limit }件を超えています

import-still-running = 進行中に書き出されたため、伏せたカードが入っていません
import-no-state = `state` がありません
import-breaks-rules = `state` がルールに反しています（{ $rule }）
import-wrong-status = `status` が `state` と合いません
import-id-too-large = 大きすぎるIDがあります
import-no-events = イベントがありません
import-moves-out-of-order = 手の順序が乱れています
import-bad-time = { $seconds }はUnix時刻ではありません

import-seat-twice = 席が重複しています
import-unknown-seat = 卓にない席が載っています
import-players-out-of-order = 席のプレイヤーの順序が乱れています
import-too-many-players = 過去のプレイヤーが上限の{ $limit }人を超えています
import-name-too-long = 席の名前が{ $limit }文字を超えています

import-text-twice = 文のIDが重複しています
import-text-missing = 文{ $id }が使われていますが、`texts` にありません
import-text-misfit = 文{ $id }は{ text-noun }なので、1〜{ $limit }文字でなければなりません
import-too-much-text = 参照する文が、重複込みで上限の{ $mib } MiBを超えています
import-too-much-text-in-state = `state` の参照する文が、重複込みで上限の{ $mib } MiBを超えています

import-picture-twice = 画像のIDが重複しています
import-too-many-pictures = 画像が上限の{ $limit }枚を超えています
import-too-many-story-pictures = 語りの画像が上限の{ $limit }枚を超えています
import-picture-not-base64 = 画像{ $id }がbase64ではありません
import-story-picture-too-large = 画像{ $id }が、語りの画像の上限（一辺1,600ピクセル）を超えています
import-picture-unusable = 画像{ $id }が、8 MiB・一辺8,000ピクセル以内のPNG、JPEG、GIF、WebPではありません

## A user's own data

dossier-no-personal-record = 個人キャラクターの記録を書き出せませんでした。
dossier-texts-left-out = 文が{ $texts }件入りきりませんでした。ゲームごとに `/table export` で取り出せます。
dossier-pictures-left-out = 画像が{ $pictures }枚入りきりませんでした。ゲームごとに `/table export` で取り出せます。

## Names that the bot gives

# Each hiragana counts as a word, so names may share any of them.
articles = あ い う え お か き く け こ さ し す せ そ た ち つ て と な に ぬ ね の は ひ ふ へ ほ ま み む め も や ゆ よ ら り る れ ろ わ を ん が ぎ ぐ げ ご ざ じ ず ぜ ぞ だ で ど ば び ぶ べ ぼ っ
stand-in-automa = オートマ{ $seat }
stand-in-former-player = 元プレイヤー
stand-in-manager = 誰か
stand-in-namesake = さすらい人
stand-in-erased-name = 名無し

## Opening a game

hosting-needs-server = ゲームには、このBotがいるサーバーが必要です。
hosting-needs-role = このサーバーで卓を立てるには、ロール { $role } が必要です。空席は `/games` でどうぞ。
hosting-elsewhere = このサーバーでは、卓は { $channels } で立ててください。
hosting-lacks-vital = ここでゲームをするには、{ $permissions }の権限が必要です。サーバー管理者に相談してください。
hosting-lacks-useful = ⚠️ ここでは{ $permissions }の権限がありません。遊べますが、投稿が簡素になります。
hosting-private-thread = ここはプライベートスレッドです。投稿が出ないときは、{ $bot } をメンションしてから `/status` を使ってください。
hosting-never-pings-everyone = 全員への通知はしません。遊びたい人が付けるロールを選んでください。

## Permissions, by the names that they have in Discord's own settings

permission-view-channel = チャンネルを見る
permission-send-messages = メッセージを送信
permission-create-threads = 公開スレッドの作成
permission-send-in-threads = スレッドでメッセージを送信
permission-pin-messages = メッセージをピン留め
permission-embed-links = 埋め込みリンク
permission-attach-files = ファイルを添付
permission-add-reactions = リアクションの追加
permission-read-history = メッセージ履歴を読む

## What each permission is for. Each is the $purpose of `server-lacks-permission`

permission-for-games = どのゲームにも必要です。
permission-for-new-threads = ゲームごとのスレッド作成に必要です。
permission-for-thread-games = スレッドでの進行に必要です。
permission-for-boards = 卓の掲示のピン留めに必要です。
permission-for-frames = 語りやカードを枠で飾るのに必要です。
permission-for-pictures = カードや画像の表示に必要です。
permission-for-marks = 🪙や返信への印を付けるのに必要です。
permission-for-catching-up = Botの停止中に届いた投稿を読むのに必要です。

## Saying which game is meant

pick-suggestion =
    { $status ->
        [lobby] #{ $number } { $title }（募集中、{ $date }〜）
       *[playing] #{ $number } { $title }（進行中、{ $date }〜）
        [finished] #{ $number } { $title }（完結、{ $date }〜）
        [ended] #{ $number } { $title }（途中終了、{ $date }〜）
    }
pick-name-a-game = `game` オプションでゲームを指定してください。
pick-none-here = ここにゲームはありません。`/play` で始められます。詳しくは `/help` で。
pick-other-game = その操作は**{ $wanted }**用で、ここで遊んでいるのは**{ $running }**です。できることは `/status`、別のゲームは `/play` でどうぞ。
pick-nothing-to-narrate = `/narrate` は{ $games }用で、ここでは使えません。できることは `/help` でどうぞ。
pick-elsewhere = ほかの場所のゲームは、`game` オプションで指定できます。
pick-unknown = このチャンネルのゲームでも、あなたのゲームでもありません。一覧から選んでください。
pick-several-titles = 同じ名前のゲームが複数あります。一覧から選んでください。
pick-game-or-campaign = このチャンネルのゲームとキャンペーンの、どちらでしょう？`game` オプションで選んでください。
pick-channel-deleted = そのゲームのチャンネルは削除されました。空席は `/games` でどうぞ。
pick-membership-unknown = そのサーバーにまだ参加しているか確認できませんでした。やり直すか、ゲームのチャンネルでお試しください。

## The topics of `/help`

topic-long-games = 長期の卓：リマインダー、席、取り消し
topic-privacy = プライバシー

## Running a table

manage-post-status = チャンネルに投稿
manage-end-question = この卓のゲームを終了しますか？全員のプレイが終わり、再開はできません。記録は残ります。
manage-end-button = ゲームを終了
manage-cancelled = キャンセルしました。
manage-ended = 終了しました。
manage-handed-over = 交代しました。
manage-whose-seat = どの席ですか？`old` でプレイヤーを指定するか、`seat` の一覧から選んでください。
manage-seat-suggestion = 席{ $seat }：{ $player }
manage-left-with-heir = 退席し、秘密を引き継ぎました。
manage-left-without-heir = 退席しました。秘密は誰にも渡していません。

## What was typed wrong

typo-blank =
    { $kind ->
        [story] 語りが空欄です。何か書いてください。
        [name] 名前が空欄です。何か書いてください。
        [trait] 特性が空欄です。何か書いてください。
        [entry] 内容が空欄です。何か書いてください。
        [question] 問いが空欄です。何か書いてください。
       *[note] メモが空欄です。何か書いてください。
    }
typo-too-long =
    { $kind ->
        [story] 語りが{ $length }文字あります。{ $limit }文字以内にしてください。
        [name] 名前が{ $length }文字あります。{ $limit }文字以内にしてください。
        [trait] 特性が{ $length }文字あります。{ $limit }文字以内にしてください。
        [entry] 内容が{ $length }文字あります。{ $limit }文字以内にしてください。
        [question] 問いが{ $length }文字あります。{ $limit }文字以内にしてください。
       *[note] メモが{ $length }文字あります。{ $limit }文字以内にしてください。
    }
typo-unknown-card = 「{ $typed }」はカードとして読めません。KS、10h、Q♦、スペードのキングのように書いてください。
typo-ambiguous-card = 「{ $typed }」には複数の候補があります：{ $cards }。この形で書くか、カード名を略さずに書いてください。
typo-undecodable = { $encoding }として読めない部分があります。UTF-8で保存し直してください。

## Correcting a text

correct-suggestion = { text-noun }：{ $words }
correct-nothing-written = この卓には、あなたが訂正できる文がありません。
correct-no-such-text = その文は見つかりません。`what` オプションの一覧から選んでください。
correct-several-texts = 当てはまる文が複数あります。一覧から選んでください。
correct-words-gone = 新しい文の保管は1日だけです。上からコピーして `/table amend` に貼ってください。

## Words that wait for another try, or for their writer to decide

draft-try-again = やり直す
draft-attach-again = ファイルは残せません。添付し直してください：{ $file }
draft-too-late = そのフォームの受付は終わりました。
draft-too-late-with-words = { draft-too-late }書いた内容はこちらです。
draft-field-title = 入力した{ $field }
draft-field =
    { $field ->
        [story] 語り
        [words] 文面
        [text] 本文
        [question] 問い
        [answer] 答え
        [offer] 自分の案
        [name] 名前
        [aliases] 別名
        [title] タイトル
        [summary] あらすじ
        [about] 紹介
        [pitch] 募集文
        [purpose] 目的
        [reason] 理由
        [trait] 特性
        [convincers] 魅力
        [adherents] 信者
        [domain] 領域
        [ideals] 教義
        [patron] 守護者
        [themes] テーマ
        [years] 年数
       *[cards] カード
    }
draft-gone = 下書きの保管は1日だけで、もう残っていません。
draft-not-shared = 共有せず、操作を取りやめました。
draft-answered-already = もう回答済みか、1日以上たっています。
draft-anothers-message = ほかの人のメッセージです。自分のものを選んでください。
draft-message-gone = あなたのメッセージではないか、1日以上たっています。メッセージのメニューからどうぞ。

## `/settings`

settings-dms-on = DM：**オン**
settings-dms-off = DM：**オフ**（手札は `/hand` で）
settings-reminders-on = リマインダー：**オン**
settings-reminders-off = リマインダー：**オフ**
settings-language =
    { $chosen ->
        [yes] 言語：**{ $language }**
       *[no] 言語：**{ $language }**（Discordの設定どおり）
    }
settings-language-automatic = Discordに合わせる
settings-zone = タイムゾーン：**{ $zone }**（現在{ $time }）
settings-zone-unset = タイムゾーン：**UTC**（`timezone` で変更できます）
settings-quiet = おやすみ時間：**{ $hours }**（リマインダーは後回し、メンションとDMは無音）
settings-quiet-off = おやすみ時間：**オフ**
settings-away = { $until }まで**不在**（期限は進みます）

## `/forget-me`

forget-me-warning =
    あなたについて保存しているデータは、これですべてです。個人キャラクターとそのフリップも含みます。**先に保存してください。** ボタンを押すと消え、元には戻せません。
    消去するのは、設定と、個人キャラクターとその過去のフリップです。ほかの人とのゲームは、あなたの席を名無しの空席にして続きます。
forget-me-keep-button = 消去する（語りは残す）
forget-me-erase-button = 消去する（語りも消す）

## A command or a press that cannot be followed

request-names-a-bot = それはBotです。人を指定してください。
request-double-press = 二度押しだったので、1回として扱いました。続けるなら、もう一度押してください。
request-unreadable-option = 読めないオプションがありました。一覧から選んでください。
request-outdated-command = コマンドが更新されています。Discordを再読み込みしてお試しください。
request-outdated-form = Botの更新前に開いたフォームなので、実行していません。
request-unknown-control = そのボタンは使えません。`/status` で新しいものを出せます。
request-stray-control = もう残っていないゲームのものなので、実行していません。いまの状況は `/status` でどうぞ。
request-unreadable = Discordからのデータを読めず、実行していません。やり直しても続くようなら、Botの運営者に知らせてください。

## Files

upload-too-large = ファイルが上限の{ $mebibytes } MiBを超えています。
upload-not-fetched = Discordからファイルを取得できませんでした。アップロードし直してください。
upload-words-too-long = **{ $file }**は長すぎます。テキストファイルは{ $kibibytes } KiBまでです。
upload-words-unreadable = **{ $file }**をテキストとして読めません。UTF-8で保存するか、メッセージで送ってください。
upload-one-for-an-entry = 1件につき1枚までです。

## Why a file was left out. Each is the $reason of `file-refused` and `picture-refused`

upload-refused-explicit = Discordの不適切コンテンツのフィルターに止められました。
upload-refused-limited = Discordがこのサーバーのアップロードを制限しています。
upload-refused-not-permitted = 「ファイルを添付」か「埋め込みリンク」の権限がありません。
upload-refused-too-large = Discordのサイズ上限を超えています。
upload-refused-other = Discordに拒否されました。

## Why posts do not arrive. Each is the $reason of `table-stalled`

undeliverable-channel-deleted = チャンネルが削除されています。
undeliverable-thread-locked = スレッドがロックされています。
undeliverable-hidden = 「チャンネルを見る」の権限がないか、Botがまだメンションされていないプライベートスレッドです。
undeliverable-not-permitted = メッセージを送る権限がありません。
undeliverable-other = Discordに投稿を拒否されています。

## Kinds of entry

lore-kind-god = 神
lore-kind-person = 人物
lore-kind-place = 場所
lore-kind-faction = 勢力
lore-kind-thing = 事物
lore-kind-event = 出来事

lore-heading-gods = 神々
lore-heading-people = 人物
lore-heading-places = 場所
lore-heading-factions = 勢力
lore-heading-things = 事物
lore-heading-events = 出来事
lore-heading-answers = 答え

## The index

lore-index = 📖 伝承
lore-index-empty = まだ白紙です。物語に出てきた人物や場所など、何でも書き足してください。
lore-index-how-links-work = ほかの項目やカードに名前が出ると、互いにリンクします。
lore-button-list = { $heading }（{ $entries }）
lore-button-search = 検索
lore-button-add = 項目を追加
lore-button-let-all-in = すべて自動で採用
lore-button-ask-me = 追加を承認制にする
lore-button-index = 索引

## The timeline

lore-heading-timeline = 年表
lore-year =
    { $before ->
        [yes] 前{ $year }年
       *[no] { $year }年
    }
grouped-digits = { $thousands },{ $units }
labelled = { $label }：{ $words }
clauses = { $first }、{ $second }
lore-button-year = 年を設定
lore-form-year = { $entry }の年
lore-form-year-label = 年
lore-form-year-note = 例：1204、-300。空欄にすると年表から外れます。
lore-dated = { $player }が**{ $entry }**を年表に載せました：{ $year }
lore-undated = { $player }が**{ $entry }**を年表から外しました。
lore-not-a-year = 「{ $typed }」は年として読めません。1204や-300のように、12桁までの整数で書いてください。
lore-only-events-have-years = 年を付けられるのは出来事だけです。種類を出来事にするか、年を省いてください。

## A god that was added

lore-own-god = { $player }の担当神
lore-button-adopt = 自分の担当神にする
lore-button-hand-on = 担当を譲る
lore-pick-heir = これから**{ $god }**を担当するのは？
lore-menu-heirs = プレイヤーを選ぶ
lore-choice-no-heir = 担当なし
lore-god-adopted = ✨ { $player }が**{ $god }**の担当になりました。
lore-god-handed-on = ✨ { $player }が**{ $god }**を{ $heir }に譲りました。
lore-god-let-go = { $player }が**{ $god }**を手放しました。誰でも担当できます。
lore-god-not-in-play = 神を担当できるのは、開始済みで、途中終了していないゲームだけです。
lore-god-is-taken = { $player }の担当神です。本人なら、そのページから譲れます。
lore-god-is-not-yours = あなたの担当神ではないので、譲れません。
lore-heir-gone = その人は退席しました。ほかの人を選んでください。
lore-has-a-god = { $player }にはもう担当神がいます。先にそのページから譲る必要があります。
lore-not-a-god = その項目は、もう神ではないか、非公開になっています。
lore-question-about = { $god }：{ $question }

## Lists

lore-heading-answers-and-notes = 答えとメモ
lore-heading-secret = 秘密
lore-heading-waiting = 承認待ち
lore-heading-said-of-it = 語られていること
lore-heading-found = 検索結果
lore-list = 📖 **{ $heading }** · { $entries }件
lore-best-matches = 📖 「{ $sought }」の検索結果
lore-no-matches = 「{ $sought }」は伝承に見つかりません。
lore-page-of = { $page }/{ $pages }ページ
lore-menu-read = 全文を読む
lore-character-choice = { $character } · キャラクター
lore-first-page = « 最初
lore-previous-page = ‹ 前へ
lore-next-page = 次へ ›
lore-last-page = 最後 »

## An entry's page

lore-also-called = 別名：{ $names }
lore-added-by = 追加：{ $player }
lore-edited-by = 編集：{ $player }
lore-edited-by-someone = 編集済み

lore-is-earlier-wording = これは以前の版です。
lore-is-secret = 公開するまで、この項目はあなたにしか見えません。
lore-is-waiting = この項目は、あなたの承認待ちです。
lore-revealed-part = 🔓 公開済み
lore-secret-part = 🔒 あなただけに表示
lore-heading-it-mentions = 本文に出てくる項目
lore-heading-among-characters = キャラクターとの縁
lore-mention = **{ $entry }**：{ $excerpt }
lore-character-note = **{ $character }**の{ $card }：{ $note }
lore-menu-follow = リンクをたどる
lore-menu-named = 📖 伝承を見る
lore-button-share = 卓に見せる
lore-button-admit = 採用
lore-button-decline = 見送る
lore-button-reveal = 公開
lore-button-reveal-part = 秘密を公開
lore-button-all-mentions = 言及{ $mentions }件すべて
lore-button-earlier = 前の版
lore-button-later = 次の版
lore-button-edit = 編集
lore-button-secret-part = 秘密の欄
lore-button-remove = 削除

## Forms. A title or a label has 45 characters, and a note has 100.

lore-form-search = 伝承を検索
lore-form-search-for = 名前、言葉、またはQ12などの番号
lore-form-add = 伝承に追加
lore-form-name = 名前
lore-form-name-note = この名前が出るたび、ここにリンクします。
lore-form-text = 知られていること
lore-form-kind = 種類
lore-form-readers = 読める人
lore-form-only-i = 公開するまで自分だけ
lore-form-edit = { $entry }を編集
lore-form-old-wording-kept = 以前の版も残ります。
lore-form-aliases = 別名（「、」区切り）
lore-form-secret = { $entry }の秘密
lore-form-secret-text = あなただけが知っていること
lore-form-secret-text-note = 公開するまでプレイヤーには見えません。空欄にすると削除します。

## Removing an entry

lore-ask-remove =
    { $secret ->
        [yes] **{ $entry }**を、以前の版や秘密の欄ごと伝承から削除しますか？
       *[no] **{ $entry }**を、以前の版ごと伝承から削除しますか？
    }
lore-others-wrote-on-it = ほかの人も書き足しています。
lore-button-confirm-remove = 削除する
lore-button-keep = 残す
lore-is-removed = 伝承から削除しました。
lore-left-with-gm = **{ $entry }**が伝承から削除されました。書き足してあった内容は、あなたの秘密の項目として残しています。

## What the channel is told

lore-added = 📖 **{ $player }**が伝承に書き足しました。
lore-offered = 📖 **{ $player }**から伝承への追加案です。{ $gm }、いかがですか？
lore-button-admit-as-gm = 採用（GM）
lore-button-admit-all = 今後はすべて採用
lore-admitted = 📖 伝承に加わりました。
lore-declined = GMは伝承への追加を見送りました。
lore-revealed = 🔓 GMが秘密を明かします。
lore-edited = ✏️ **{ $player }**が**{ $entry }**を編集しました。
lore-removed = { $player }が**{ $entry }**を伝承から削除しました。
lore-button-open = ページを開く

## Refusals

lore-none-here = 伝承には世界かキャンペーンが必要ですが、このチャンネルにはありません。{ $commands } で始められます。
lore-no-such-entry = その項目は伝承にありません。
lore-no-such-number = { $number }はこの世界の伝承にありません。
lore-character-gone = そのキャラクターは、もうこの卓にいません。
lore-entry-changed = 表示したときから項目が変わっているため、実行していません。
lore-settled-already = もう決着しているため、実行していません。
lore-cannot-remove-settled = ゲームの記録の一部です。編集はできますが、削除はできません。
lore-only-gm = GM専用の操作です。
lore-only-gm-keeps-secrets = 項目を秘密にできるのはGMだけです。
lore-only-writer-edits = 項目を変更できるのは、書いた人とGMだけです。その名前が出てくる別の項目なら追加できます。
lore-table-paused = この卓は一時停止中です。`/table resume` で再開します。
lore-game-ended = このゲームは途中で終了したため、伝承は閲覧のみです。
lore-is-full = この卓の項目は、上限の{ $entries }件に達しました。

## Exports and imports

book-button = 年代記
book-here-is-chronicle = 年代記をどうぞ。卓の全員が見た内容だけなので、自由に共有できます。
book-here-is-private-chronicle = 年代記をどうぞ。**あなたが参加した秘匿シーンも入っています。** 共有する相手にはご注意を。
book-here-is-record = あなたが見られる範囲の記録です。**あなたの秘密も入っています。**
book-here-is-record-to-import = { book-here-is-record } `/table import` で復元、`demiurge verify` でシャッフルの検証ができます。
book-here-is-past-record = この卓は退席済みです。あなたに伝えられた内容の記録で、**あなたの秘密も入っています。** いまの卓の状態を含まないため、読み込みや検証はできません。
book-here-is-vault = あなたが見られる範囲の伝承です。**GMなら秘密も入っています。** 展開して、フォルダをObsidianで開いてください。
book-pictures-shrunk = 1ファイルに収めるため、画像を{ $pictures }枚縮小しました。保存済みの原本はそのままです。
book-pictures-left-out = 1ファイルに収めるため、画像を{ $pictures }枚省きました。保存済みの原本はそのままです。
book-not-importable = このファイルは読み込みには使えません：{ $cause }。
book-in-volumes = 1ファイルに収まらないので、全{ $volumes }巻でお届けします。
book-in-pieces = Discordには大きすぎるので、分割zipでお届けします。すべて保存して最初のものを7-Zipで開くか、`cat *.zip.0* > whole.zip` で結合してください。
book-resumed-from-file = 📥 ファイルからキャンペーンを再開します。シャッフルは新しくなります。
book-imported-as-host = あなたをホストとして読み込みました。状況は `/status`、年代記は `/table export` でどうぞ。
book-imported-as-gm = あなたをGMとして読み込みました。`/table replace` の `new` にプレイヤー、`seat` に席を指定して、席とキャラクターを返してください。

## The book

book-game-of = { $game } プレイ記録
book-told-by = 語り手：{ $players }
book-begun-on = { $year }年{ book-month }{ $day }日開始
book-month = { $month }月
book-contents = 目次
book-volume = { $title } 第{ $number }巻（全{ $volumes }巻）
book-continued = 続き
book-written-by = 文：{ $player }
book-players-in-turn = { $earlier }、のちに{ $later }
book-applauded = ★ { $people }人が拍手
book-changed-since = （のちに変更）
book-spoiler = ネタバレ
book-picture-on-a-page = このページの画像
book-picture-with-a-story = この語りに添えられた画像
book-footer = *{ $game }* プレイ記録 · 進行：Demiurge

## The book's charts, and the headings of its tables' columns

book-chart-turn = ターン
book-chart-start = 開始
book-chart-course = { $first }から{ $last }へ、最高{ $peak }
book-timeline-age = 時代
book-timeline-length = 長さ
book-timeline-when = 時期
book-ranking-god = 神
book-ranking-standing = 神格
book-ranking-origin = 由来

## The lore in the book. $entries is a row of links.

book-lore = 伝承
book-lore-note = プレイ中に書かれたもの
book-see-also = 関連項目：{ $entries }
book-told-of-in = 登場箇所：{ $entries }
book-index = 索引
book-index-line = { $heading }：{ $entries }
book-heading-others = その他

## The vault

book-vault-secret = 秘密
book-vault-see-also = 関連項目
book-vault-told-of-in = 登場箇所
book-vault-earlier-wordings = 以前の版
book-vault-pictures = 画像
book-vault-entry = 項目 { $name }

## Commands

command-play = 専用スレッドに卓を立てて、参加者を募る
    .game = 遊ぶゲーム
    .name = 卓の名前
    .pitch = 参加を考えている人へ、ひとこと
command-status = 卓の状況、誰の番か、使えるボタンを表示
    .game = このチャンネル以外のゲーム
command-recap = 前回の手からの出来事を読む
    .game = このチャンネル以外のゲーム
command-xcard = 匿名で卓を一時停止する
    .note = 避けたい内容（匿名で投稿されます）
    .game = このチャンネル以外のゲーム
command-hand = 手札とボタンを自分だけに表示
    .game = このチャンネル以外のゲーム
command-games = 参加中のゲーム（出番のある順）と、このサーバーの空席
command-help = いまできることと、ルールの要点
    .topic = 読みたいトピック
command-settings = 個人設定
    .dms = 手札をDMで受け取る
    .reminders = 出番のリマインダーを受け取る
    .away = リマインダーをしばらく止める：3日間、2週間、1月15日、オフなど
    .timezone = おやすみ時間と日付の基準：近くの大都市か、UTC+9 など
    .quiet = 通知を鳴らさない時間帯：22:00-08:00、オフなど
    .language = 自分だけに見える返答、フォーム、DMの言語
command-forget-me = 自分のデータを受け取ってから消去する
command-narrate = 自分の番の物語を語る。キャンペーンではセッションのログに追加
    .story = 何が起きるか（口頭で語ったなら省略）
    .image = 画像：PNG、JPEG、GIF、WebP
command-use-as-my-story = 自分の語りにする
command-add-to-lore = 伝承に追加
command-server = このサーバーでゲームを遊ぶ場所を決め、管理する
command-server-setup = 卓を立てる場所、ホストできる人、足りない権限
command-server-games = サーバーの全ゲームの終了、書き出し、ホスト交代、削除
command-table = 卓の管理：席、ペース、取り消し、記録
command-table-end = ゲームを終了する。記録は残る（ホスト）
    .game = このチャンネル以外のゲーム
command-table-replace = 新しい人を席に誘う（ホスト）
    .new = 席に着く人
    .old = いまの、または元のプレイヤー
    .seat = 席（プレイヤーがサーバーを抜けた場合）
    .game = このチャンネル以外のゲーム
command-table-accept = 誘われた席に着く、または元の席に戻る
    .game = このチャンネル以外のゲーム
command-table-leave = 退席する
    .game = このチャンネル以外のゲーム
command-table-host = ホストを交代する（ホスト）
    .player = 新しいホスト
    .game = このチャンネル以外のゲーム
command-table-undo = 直前の手を取り消す（カードを見せていない場合）
    .game = このチャンネル以外のゲーム
command-table-amend = 自分が書いた文を訂正する。GMはすべての伝承も
    .text = 訂正後の全文。省略すると、元の文をフォームで編集
    .what = 直す文を言葉で検索。省略すると、直前の語り、特性、答え、カードのメモ
    .game = このチャンネル以外のゲーム
command-table-pace = リマインダーと、代行するまでの期限を設定（ホスト）
    .remind_after = 30秒、8時間、2日、オフなど
    .deadline = 30秒、8時間、2日、オフなど
    .game = このチャンネル以外のゲーム
command-table-language = この卓の投稿、オートマ、年代記の言語を変える（ホスト）
    .language = これから使う言語
    .game = このチャンネル以外のゲーム
command-table-nudge = 出番の人に声をかける（1時間に1回）
    .game = このチャンネル以外のゲーム
command-table-pause = 操作、リマインダー、期限を一時停止する
    .game = このチャンネル以外のゲーム
command-table-resume = 一時停止から再開する
    .game = このチャンネル以外のゲーム
command-table-lines = この卓のNG事項を見る、追加する
    .text = 避けたい話題（匿名で投稿されます）
    .game = このチャンネル以外のゲーム
command-table-link = このチャンネルを別の場所のキャンペーンにつなぐ（GM）
    .channel = キャンペーンのチャンネル
command-table-unlink = このチャンネルをキャンペーンから外す（GM）
command-table-move = チャンネルが削除、ロックされたゲームをここへ移す（ホスト）
    .game = 移すゲーム
command-table-export = 年代記や全記録をファイルに書き出す
    .format = html：読む用（標準）、markdown：Wiki用、json：読み込みと検証用、vault：Obsidian用
    .format-markdown = markdown
    .format-html = html
    .format-json = json
    .format-vault = vault
    .game = このチャンネル以外のゲーム
command-table-import = 完結したゲームやキャンペーンをJSONからここに復元する
    .file = 書き出したファイルか、そのzip
command-table-delete = ゲームを物語や画像ごと削除する（ホスト）
    .game = このチャンネル以外のゲーム
command-lore = 世界のWiki：人物や場所と、語られたことのすべて
command-lore-add = 項目を追加する。名前が出るたびリンクされる
    .name = 名前
    .text = 知られていること
    .kind = 種類
    .kind-god = 神
    .kind-person = 人物
    .kind-place = 場所
    .kind-faction = 勢力
    .kind-thing = 事物
    .kind-event = 出来事
    .image = 画像：PNG、JPEG、GIF、WebP
    .secret = GM：公開するまでプレイヤーに伏せる
    .year = 出来事が起きた年。年表に載る
command-lore-show = 項目やキャラクターを探して読む
    .entry = 名前か言葉。省略すると索引
command-lore-edit = 自分の項目の編集や、答えへの命名。GMは全項目
    .entry = 名前か言葉
