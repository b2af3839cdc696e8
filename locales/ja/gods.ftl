## The guide

gods-game = Of Gods and Mortals
gods-guide-topic = Of Gods and Mortals：世界を創る
gods-guide-name = Of Gods and Mortals：世界創造
gods-guide-gist = カードの入札で世界を創り、そこに生きる人間を演じます。ひとりでも遊べます。
gods-guide-rules = **Of Gods and Mortals：世界を創る**
    1. 誰でも、いまの時代について問いを立てたり、過去の答えに異議を唱えたりできます。問いには自分の案も添えられ、入札がなければそのまま決まります。
    2. 全員がカードを1枚以上伏せるか、パスします。最強の1枚を出した人が答え、そのスートがテーマになります。同点なら一緒に答えます。
    3. 勝っても負けても、出したカードは**プール**に入り、のちのキャラクターになります。1枚出すたびにデッキのカードも**燃えて**減ります。プレイヤーはデッキを切り直せません。
    4. 勝者は答えるとき2枚まで捨てられます。通常の問いで入札がひとりだけなら、カードは減りません。
    5. 新しい神の**神格**は、入札された全カードの合計です（J、Q、K、Aは10）。
    6. 時代を区切り、最後に世界を完成させるのはGMです。
gods-guide-none-here = ここで創っている世界はありません。`/play` か `/gods start` で始められます。

## Amounts

gods-years = { $figure }年
gods-god-count = 神{ $gods }柱
gods-answer-count = 答え{ $answers }件
gods-topic-count = お題{ $topics }件
gods-tally = { gods-god-count }、{ gods-answer-count }、{ $years }
gods-writer-and-others = { $player }ほか{ $others }人

## The five standard ages

gods-age-basic = 基本設定
gods-age-god = 神々の時代
gods-age-heroes = 英雄の時代
gods-age-dark = 暗黒の時代
gods-age-now = 現代

gods-age-word-basic = 基本
gods-age-word-god = 神々
gods-age-word-heroes = 英雄
gods-age-word-dark = 暗黒
gods-age-word-now = 現代

gods-purpose-basic = 土台を作りましょう。大地、魔法、道具、そして民。
gods-purpose-god = 神々を生みましょう。各自1柱を担当し、その祭儀と行いを語ります。
gods-purpose-heroes = 人間が立ち上がります。勇者、最初の都、遺したものを語りましょう。
gods-purpose-dark = すべてが崩れます。失われたもの、信仰の行方、耐えた人々を語りましょう。
gods-purpose-now = キャラクターが旅立つ日。勢力、遺物、危険を語りましょう。

gods-closing-question-heroes = 神と人との古い絆を断ち切ったものは？
gods-closing-question-dark = 流れを変え、人々に希望を取り戻させたものは？

## What a winning suit asks an answer to be about

gods-theme = { $sign } **{ $suit }**：{ $theme }

gods-theme-god-clubs = 神の体や、大地に残した跡
gods-theme-god-diamonds = 神の心、知恵、力
gods-theme-god-hearts = 神々の絆
gods-theme-god-spades = 神の争いや、天変地異

gods-theme-heroes-clubs = 偉業、大工事、記念碑
gods-theme-heroes-diamonds = 発見と技
gods-theme-heroes-hearts = 愛、誓い、指導者
gods-theme-heroes-spades = 合戦と確執

gods-theme-heroes-closing-clubs = 奪われた聖なるもの
gods-theme-heroes-closing-diamonds = 暴かれた真実
gods-theme-heroes-closing-hearts = 天と地をまたぐ恋
gods-theme-heroes-closing-spades = 全面戦争

gods-theme-dark-clubs = 飢え、疫病、荒廃
gods-theme-dark-diamonds = 失われた知、禁じられた知
gods-theme-dark-hearts = 試される信仰と忠義
gods-theme-dark-spades = 戦乱と恐怖

gods-theme-dark-closing-clubs = 生まれ変わる大地
gods-theme-dark-closing-diamonds = 新天地や新しい民
gods-theme-dark-closing-hearts = 人々を束ねる者
gods-theme-dark-closing-spades = 大敵の滅び

gods-theme-now-clubs = 土地、遺物、労働
gods-theme-now-diamonds = 秘密と学問
gods-theme-now-hearts = 派閥と影響力
gods-theme-now-spades = 脅威と抗争

## The lobby

gods-world-of = { $god }の世界
gods-legacy-is-for-players = このゲームのプレイヤー専用です。自分の世界は `/gods start` で始められます。
gods-you-opened = 世界の卓を立てました。あなたがGMです。
gods-new-world = 🌍 新しい世界、**{ $world }**。GMは{ $gm }。
gods-lobby-stakes = **{ gods-game }**：世界について問い、答える権利をカードで競ります。出したカードはあなたのキャラクターに。デッキは最後の時代までもたせましょう。
gods-lobby-players = プレイヤー（{ $players }/{ $most }）
gods-lobby-nobody = まだいません
gods-lobby-ages = 時代
gods-lobby-own-age = { $age }（{ $standard }扱い）
gods-lobby-first-god = 最初の神
gods-lobby-automas = オートマ神
gods-lobby-topics = 話したいお題
gods-lobby-request = 全員が参加したらGMが始めます。手札はDMで届き、`/hand` でも見られます。
gods-lobby-request-alone = あと1人で始められます。GMはオートマ神3柱と**ひとりで遊ぶ**こともできます。
gods-lobby-begun = 開始済みですが、途中参加もできます。
gods-lobby-invited = { $guests }、席を取ってあります。
gods-unnamed-world = 次なる世界
gods-button-join = 参加
gods-button-begin-gm = 開始（GM）
gods-you-joined = 席に着きました。GMが始めると、手札がDMで届きます。
gods-latecomer = { $player }が自分のデッキを携え、世界に加わりました。
gods-stand-in = GMが不在のあいだ、{ $player }が代理を務めます。

## Automa gods: the bot as a player

gods-button-alone = ひとりで遊ぶ
gods-button-add-automa = オートマ神を追加
gods-button-automas = オートマ神
gods-button-dismiss-automa = { $automa }を外す
gods-automas-explained = **オートマ神**はBotが演じます。誰も問わなければ問いを立て、自分の手札で入札します。勝つと神託を下し、プレイヤーがそれに沿って答えを書きます。1柱いるだけでも波乱が起きます。{ $most }柱まで追加できます。
gods-automas-arrive = ⚡ { $automas }が降臨。Botが演じる**オートマ神**で、問いを立て、自分の手札で入札します。オートマ神に競り負けたら、その神託に沿って答えます。
gods-automa-left = GMが{ $automa }を外しました。
gods-button-skip = 別の問い
gods-left-to-the-age = { $question }に答えのないまま、時代は終わった。
gods-decrees = ⚡ { $automa }の神託：**{ $words }**
gods-decreed = { $automa }の神託：*{ $words }*
gods-decreed-with = { $automa }の神託（{ $card }）：*{ $words }*
gods-request-obey = { $players }、神託に沿って答えてください。
gods-request-obey-god = { $players }、神託に沿って神を名づけ、語ってください。
gods-request-obey-rewrite = { $players }、神託に沿って{ $entry }を書き直してください。
gods-slip-obey = 答えを書くのはあなたです。神託には従ってください。

## Topics: what the table has listed to ask about

gods-button-topics = お題
gods-topics-title =
    { $pages ->
        [1] お題
       *[other] お題 · { $page }/{ $pages }ページ
    }
gods-topics-none = まだありません。決めたいことを挙げておけば、あとで誰でも問えます。
gods-topic-for-age = { $topic } *（{ $age }）*
gods-menu-ask-topic = いま問う
gods-menu-drop-topic = 削除する（GM）
gods-button-add-topics = お題を追加
gods-form-topics = お題を追加
gods-form-topics-label = 1行に1つずつ
gods-you-added-topics = お題を{ $topics }件追加しました。
gods-topics-added = { $player }がお題を{ $topics }件追加しました。「ヒント」で優先して出ます。

## An age

gods-cards-dealt = カードを配りました。
gods-age-over = { $age }は終わった。
gods-age-over-after = { $age }は{ $years }で幕を閉じた。
gods-age-begins = **{ $age }**が始まる。
gods-age-title = { $age } · { $place }/{ $ages }
gods-age-themes = 勝ったスートが答えのテーマに
gods-age-no-themes = この時代にはありません。
gods-age-burns = 入札1枚ごとに燃える枚数
gods-age-years-per-card = 入札1枚につき{ $years }。
gods-age-so-far = { $age }、現在{ $years }

gods-mark =
    { $mark ->
        [god-or-bids] 全員が担当神を持つか{ $times }回入札
       *[cards] 全員が{ $times }枚入札
    }
gods-age-can-end-once = { gods-mark }すれば、時代を終えられます。
gods-age-can-end-now = { gods-mark }したので、時代を終えられます。
gods-mark-reached = ⏳ 条件達成（{ gods-mark }）。GMはいつでも**{ $age }**を終えられます。
gods-short-of-mark = まだの人：{ $players }

## The table's status

gods-anyone-can-ask = 次の問いは、誰でもどうぞ。
gods-still-open = 未決着：{ $questions }
gods-waiting =
    { $task ->
        [bid] **{ $question }**は{ $players }の入札待ち：{ $words }
        [close] **{ $question }**は{ $players }の締め切り待ち：{ $words }
        [agree] **{ $question }**は{ $players }の賛成待ち：{ $words }
       *[answer] **{ $question }**は{ $players }の答え待ち：{ $words }
    }
gods-status-cards = カード
gods-card-counts = { $player } · 手札{ $hand } · デッキ{ $deck } · プール{ $pool }
gods-tag-gm = (GM)
gods-tag-left = (退席)
gods-tag-automa = (オートマ)
gods-button-ask = 問う
gods-button-new-god = 新しい神
gods-button-inspire = ヒント
gods-button-hand = 手札
gods-button-world = 世界
gods-button-this-age = この時代
gods-button-bid-on = { $question }に入札
gods-button-answer-to = { $question }に答える
gods-button-for-gm = { $label }（GM）

## A hand

gods-hand-no-seat = この世界にあなたの席はありません。
gods-hand-not-dealt = GMが始めると、5枚配られます。
gods-hand = 手札：{ $cards } · デッキ{ $deck }
gods-hand-empty = 手札がないので、入札はすべてパスになります。問いは立てられます。
gods-hand-sealed = 伏せ札：{ $bids }
gods-hand-sealed-bid = { $question }に{ $cards }
gods-hand-pool = キャラクター用のプール：{ $cards }
gods-you-drew = { $cards }を引きました。
gods-alt-hand = 手札：{ $cards }。デッキは{ $deck }枚。
gods-alt-fresh-hand = 手札：{ $cards }。
gods-alt-sealed-card = { $card }（{ $question }に入札中）

## Asking

gods-idea = 💡 **{ $idea }**
gods-idea-from-topics = 卓のお題から
gods-button-ask-this = これを問う
gods-button-another-idea = 別のヒント
gods-menu-ideas = まだ出ていない問いを選ぶ
gods-form-ask = 問いを立てる
gods-form-ask-about = { $subject }について問う
gods-form-question-label = 問い
gods-form-optional-offer-label = 自分の案（任意）
gods-form-new-god = 新しい神を呼ぶ
gods-new-god-question = 次に生まれる神は？
gods-form-closing = 結びの問い
gods-form-challenge = { $entry }に異議
gods-form-challenge-label = どこを変えたい？

gods-asks = **{ $question }** · { $player }の問い：**{ $words }**
gods-asks-about = **{ $question }** · { $player }が{ $subject }について問う：**{ $words }**
gods-asks-for-god = **{ $question }** · { $player }が新しい神を呼ぶ：**{ $words }**
gods-asks-closing = **{ $question }** · { $player }から時代の結びの問い：**{ $words }**
gods-challenges = **{ $question }** · { $player }が{ $entry }に異議：**{ $words }**

## An asker's own answer

gods-button-offer = 自分の案を出す
gods-form-offer = { $question }に案を出す
gods-form-offer-label = 自分の案
gods-form-offer-terms = 時間内にほかの人の入札がなければ、これに決まります。
gods-offer-title = { $player }の案
gods-offer-terms = ほかに入札がなければ、{ $player }の案に決まります。
gods-offer-terms-timed = ほかに入札がなければ、{ $when }に{ $player }の案に決まります。
gods-offer-gives-way = 入札があったため、{ $player }の案は取り下げです。
gods-offer-stands = 📜 対抗する入札はなく、**{ $entry }**は{ $player }の案に決まりました。

## Bidding

gods-bids-are-secret = 入札は全員そろうまで秘密。最強の札を出した人が答えます。
gods-bids-ready = 決定済み：{ $players }
gods-bid-or-pass = { $players }、入札かパスを。
gods-button-bid = 入札
gods-button-pass = パス
gods-button-pass-all = すべてパス
gods-button-reveal-now = いま公開（GM）
gods-slip-bid = 1枚以上を伏せて入札するか、パス。最強の札が勝ちます。
gods-slip-first-bid = 勝っても負けても、出した札はプールに入り、あなたのキャラクターになります。1枚ごとにデッキも燃え、戻りません。
gods-slip-defend = 公開までは、自分も入札して案を守れます。
gods-slip-passed = パスしました。公開までは入札もできます。
gods-slip-all-sealed = 手札はすべてほかの問いに伏せています。1枚戻すか、パスしてください。
gods-slip-sealed = **{ $cards }**を伏せました（{ $burned }枚燃えます）。公開までは変更できます。
gods-menu-bid = 入札するカード
gods-choice-bid = { $card } · { $burned }枚燃える
gods-you-passed-on = { $questions }をパスしました。
gods-word-all = すべて
gods-suggest-pass-all = すべて（入札待ちの問い）：{ $questions }

## The reveal

gods-nobody-bid = **{ $question }**に入札はなかった。
gods-lone-bid = **{ $question }**の入札は{ $player }だけ。カードは手札に戻る。
gods-wins = 🏆 { $player }が{ $cards }で**{ $question }**を落札。
gods-tie = 🏆 **{ $question }**は{ $players }が{ $cards }で同点。
gods-reveal-called = GMが入札を公開しました。
gods-shown-bid = **{ $player }** { $cards } · { $burned }枚燃えて残り{ $left }
gods-new-gods-power = 入札の合計で、**神格{ $power }**。
gods-years-pass = { $years }が過ぎた。
gods-alt-bids = 公開された入札。
gods-alt-fresh-bid =
    { $won ->
        [yes] { $player }が{ $cards }で落札。
       *[no] { $player }は{ $cards }で入札。
    }
gods-alt-winning-bid = { $player }が{ $cards }で落札し、{ $burned }枚燃えた。
gods-alt-losing-bid = { $player }は{ $cards }で入札し、{ $burned }枚燃えた。

## Answering

gods-request-answer = { $players }、答えを聞かせてください。
gods-request-god = { $players }、神を名づけ、語ってください。
gods-described = ✨ { $player }が新しい神を語りました。
gods-request-gods-name = { $player }、**{ $question }**の神に名前をどうぞ。
gods-request-rewrite = { $players }、{ $entry }を書き直しますか、そのままにしますか？
gods-request-joint = { $players }、ひとりが答えを書き、ほかの人は賛成を。
gods-request-agree = { $players }、賛成するか、書き直してください。
gods-request-unbid = { $players }、自分で答えるか、取り下げてください。
gods-request-close = 答える人がいません。{ $players }、締め切るか、`/table replace` で席を埋めてください。

gods-slip-won = 🏆 { $cards }で落札。答えるのはあなたです。
gods-slip-tied = 🏆 { $players }と同点。ひとりが書き、ほかの人が賛成します。
gods-slip-lone-bid = 入札はあなただけ。カードは減らず、自由に答えられます。
gods-slip-unbid = 入札はありません。自分で答えるか、取り下げてください。
gods-slip-draft = { $player }の下書きです。賛成するか、書き直してください。
gods-slip-draft-stands = { $player }は、元の答えのままでよいそうです。
gods-slip-agreed = 賛成しました。ほかの落札者を待っています。
gods-slip-lost = { $players }が落札しました。
gods-slip-settled = 決着しました。

gods-button-answer =
    { $cards ->
        [0] 答える
       *[other] { $cards }枚捨てて答える
    }
gods-button-create-god =
    { $cards ->
        [0] 神を創る
       *[other] { $cards }枚捨てて神を創る
    }
gods-button-name-god =
    { $cards ->
        [0] 名づける
       *[other] { $cards }枚捨てて名づける
    }
gods-button-rewrite =
    { $cards ->
        [0] 書き直す
       *[other] { $cards }枚捨てて書き直す
    }
gods-button-agree =
    { $cards ->
        [0] 賛成
       *[other] { $cards }枚捨てて賛成
    }
gods-button-let-stand =
    { $cards ->
        [0] そのまま
       *[other] { $cards }枚捨ててそのまま
    }
gods-button-withdraw =
    { $cards ->
        [0] 取り下げる
       *[other] { $cards }枚捨てて取り下げる
    }
gods-button-discard-first = 先に捨てる
gods-button-close-it = 締め切る（GM）

gods-form-answer = { $question }に答える
gods-form-answer-label = 答え
gods-form-answer-label-steered = 答え（テーマは{ $suits }）
gods-form-gods-name-label = 神の名前
gods-discard-label = 2枚まで捨てて補充（任意）
gods-discard-label-empty-deck = 2枚まで捨てる（デッキ切れで補充なし）

gods-drafted = { $player }が**{ $question }**の下書きを書きました。
gods-would-let-stand = **{ $question }**について、{ $player }は元の答えのままでよいそうです。
gods-draft-title = 下書き · { $subject }
gods-your-draft-waits = 下書きは、ほかの落札者の返事待ちです。
gods-discarded = { $player }は{ $cards }枚捨てた。

## How a question ends

gods-answered = 📜 { $players }が**{ $entry }**に答えました。
gods-rewrote = 📜 { $players }が**{ $entry }**を書き直しました。
gods-created = ✨ { $players }が神格{ $power }の神、**{ $god }**を創りました。
gods-closed-with-draft = GMがこの下書きで問いを締め切りました。
gods-challenge-lapsed = **{ $question }**に入札はなく、{ $entry }はそのままです。
gods-god-lapsed = **{ $question }**に入札はなく、神は生まれませんでした。
gods-let-stand = **{ $question }**は決着。{ $entry }はそのままです。
gods-withdrawn = { $player }が**{ $question }**を取り下げました。
gods-closed-unanswered = GMが**{ $question }**を答えなしで締め切りました。

## An answer, or a god

gods-god-and-standing = { $god }（{ $standing }）
gods-power = 神格{ $power }
gods-the-first-god = 最初の神
gods-agreed-lore = 合意した伝承
gods-forgotten-cult = 忘れられた教団
gods-credit-creators = 創造：{ $players }
gods-own-god = { $player }の担当神
gods-button-follow-up = 掘り下げる
gods-button-ask-about-god = この神について問う
gods-button-challenge = { $entry }に異議
gods-button-earlier-wording = 前の版
gods-button-adopt = 自分の担当神にする
gods-button-hand-on = 担当を譲る
gods-pick-heir = これから**{ $god }**を担当するのは？
gods-menu-heirs = プレイヤーを選ぶ
gods-choice-no-heir = 担当なし（誰でも担当できる）
gods-adopted = ✨ { $player }が**{ $god }**の担当になりました。
gods-handed-on = ✨ { $player }が**{ $god }**を{ $heir }に譲りました。
gods-let-go = { $player }が**{ $god }**を手放しました。誰でも担当できます。

## The GM's screen

gods-gm-screen = GMスクリーン
gods-gm-screen-in-lobby = **GMスクリーン** · 時代とお題を整えたら、始めましょう。
gods-button-begin = 開始
gods-button-change-ages = 時代を変更
gods-button-ages-to-come = この先の時代
gods-button-note = 合意を記す
gods-button-closing = 結びの問い
gods-button-next-age = 次へ：{ $age }
gods-button-reveal = { $question }を公開
gods-button-accept-draft = { $question }の下書きを採用
gods-button-close-unanswered = { $question }を答えなしで締切
gods-button-reshuffle = 切り直す
gods-reshuffles-left = デッキが尽きたら、あと{ $reshuffles }回切り直せます。
gods-reshuffled = { $player }が{ $cards }枚を切り直し、新しいデッキにしました（残り{ $reshuffles }回）。

gods-form-ages = 時代の順番
gods-form-ages-hint = 基本、神々、鉄＝英雄、暗黒、現代
gods-form-ages-to-come = この先の時代
gods-form-ages-to-come-hint = なし：いまが最後の時代です。
gods-form-ages-label = 1行に1つ。独自の時代は「鉄＝英雄」
gods-menu-shape-age = 時代の趣旨、年数、テーマを設定
gods-form-shape = { $age }の設定
gods-form-shape-name-label = 名前
gods-form-shape-purpose-label = どんな時代か
gods-form-shape-years-label = 入札1枚あたりの年数
gods-form-shape-themes-label = 勝ったスートごとのテーマ
gods-you-set-ages = 時代を設定しました。
gods-ages-changed = GMが時代を変更しました。

gods-form-note = 合意した伝承を記す
gods-form-note-label = みんなで決めたこと
gods-noted = 📜 合意にもとづき、GMが**{ $entry }**を記しました。

## The end

gods-button-finish-first-step = 世界を完成させる…
gods-confirm-finish = **{ $world }**を完成させますか？各自の手札はプールに入り、もう問いは立てられません。
gods-button-finish = 世界を完成させる
gods-button-not-yet = まだ続ける
gods-world-made = 🌍 **{ $world }**が生まれました：{ $tally }。
gods-world-finished = 🌍 **{ $world }**は完成しました：{ $tally }。
gods-final-standing = { $tally }。
gods-make-characters = { $players }、手札と入札したカードがプールになりました。キャラクターを作って、続きを遊びましょう。
gods-hand-finished = この世界は完成しました。
gods-final-pool = プール：{ $cards }
gods-final-pool-advice = キャラクターは12枚で作ります。過不足は作成時に調整します。
gods-alt-pool = プール：{ $cards }。
gods-button-make-character = キャラを作る
gods-button-read-world = 世界を読む

## /world

gods-timeline = 年表
gods-timeline-answers-so-far = 答えは現在{ $answers }件
gods-timeline-to-come = { $age } · これから
gods-pantheon = 神々
gods-pantheon-title =
    { $pages ->
        [1] 神々
       *[other] 神々 · { $page }/{ $pages }ページ
    }
gods-pantheon-empty = 神はいません。
gods-pantheon-creators = 創造：{ $players }
gods-menu-gods = 神について読む
gods-menu-ages = 時代を読む
gods-button-all-answers = すべての答え
gods-button-search = 検索
gods-button-all-lore = すべての伝承

## /recap

gods-recap-opened = { $player }が世界**{ $world }**を開いた。
gods-recap-joined = { $player }が参加。
gods-recap-automa-seated = オートマ神の{ $automa }が降臨。
gods-recap-age-began = **{ $age }**が始まった。
gods-recap-age-lasted = { $age }は{ $years }続いた。
gods-recap-mark-reached = 全員が{ $age }を終える条件を満たした。
gods-recap-offered = { $player }が{ $question }に案を出した：{ $words }
gods-recap-lone-bid = { $question }の入札は{ $player }だけ。
gods-recap-won = { $players }が{ $question }を落札。入札：{ $bids }。
gods-recap-drafted = { $player }が{ $question }の下書きを書いた。
gods-recap-wrote = { $players }が**{ $title }**について語った：{ $words }
gods-recap-rewrote = { $players }が**{ $title }**を書き直した：{ $words }
gods-recap-noted = **{ $title }**が記された：{ $words }
gods-recap-reshuffled = { $player }が{ $cards }枚を切り直した。
gods-recap-finished = { $years }を経て、世界は完成した。
gods-recap-pool = あなたのプールは{ $cards }。
gods-bid-or-pass-undone = **{ $question }**への入札またはパス。

## The book

gods-book-summary = { $years }の歴史を刻んだ世界。{ gods-god-count }、{ gods-answer-count }。
gods-book-summary-so-far = { $years }の歴史を刻み、なお続く世界。{ gods-god-count }、{ gods-answer-count }。
gods-book-ages = 時代
gods-book-ages-note = それぞれの年数（対数目盛）
gods-book-before-years = 年を数える前のこと
gods-book-one-year = { $year }年
gods-book-years = { $first }〜{ $last }年
gods-book-pantheon = 神々
gods-book-pantheon-note = 神格の順
gods-book-creators = 創造：{ $players } · { $entry }
gods-book-closing = { $entry } · 結びの問い
gods-book-about = { $entry } · { $subject }について
gods-book-first-god = 前史
gods-book-own-god = { gods-god-and-standing }、{ gods-own-god }
gods-book-earlier = 異議が出る前
gods-book-credit = { $players }（{ $cards }）

## A control that is out of date

gods-outdated-ages = 表示したあとで時代が変わったため、実行していません。
gods-outdated-ages-now = 現在：{ $ages }。
gods-outdated-draft = 表示したあとで{ $question }の下書きが変わったため、実行していません。
gods-outdated-draft-title = { $player }の下書き
gods-outdated-players = 表示したあとで顔ぶれが変わったため、実行していません。

## Refusals

gods-refusal-no-world = ここにはまだ世界がありません。`/gods start` で始められます。
gods-refusal-already-open = ここにはもう世界があります。`/gods join` で参加できます。
gods-refusal-not-begun = この世界はまだ始まっていません。GMが `/gods begin` で配ります。
gods-refusal-already-begun = この世界はもう始まっています。`/gods ask` で問いをどうぞ。
gods-refusal-finished = この世界は完成しました。`/world` で読むか、`/gods start` で次を始められます。
gods-refusal-not-seated = この世界に席がありません。先に `/gods join` で参加してください。
gods-refusal-already-seated = この世界には、もう参加しています。
gods-refusal-full = 満席です（プレイヤー{ $most }人とGMまで）。GMなら `/table replace` で席を交代できます。
gods-refusal-not-gm = GM専用の操作です。
gods-refusal-no-players = GMのほかに誰か必要です。参加を待つか、**ひとりで遊ぶ**でオートマ神と遊びましょう。
gods-refusal-not-alone = ほかの人が参加しました。一緒に始めましょう。先にオートマ神も追加できます。
gods-refusal-too-many-automas = オートマ神は{ $most }柱までです。
gods-refusal-no-such-automa = そのオートマ神は、もう席にいません。

gods-refusal-age-count = 時代が{ $ages }個ありますが、使えるのは1〜{ $most }個です。例：基本、神々、鉄＝英雄
gods-refusal-unknown-age = 「{ $typed }」は基本、神々、英雄、暗黒、現代のどれでもありません。独自の時代は「鉄＝英雄」のように、どれかのルールを借ります。
gods-refusal-age-gone = その時代は終わったか、もう一覧にありません。
gods-refusal-years = 1枚あたりの年数は、0〜{ $most }の整数にしてください。
gods-refusal-theme-without-suit = 「{ $typed }」にスートがありません。各行をスートで始めてください。例：♥ 誓いと確執
gods-refusal-god-taken = { $entry }の神には、もう担当がいます。本人なら、そのページから譲れます。
gods-refusal-not-your-god = { $entry }の神はあなたの担当ではないので、譲れません。
gods-refusal-has-a-god = 担当神はひとり1柱です。先に{ $entry }の神を譲る必要があります。
gods-refusal-has-an-added-god = 担当神はひとり1柱です。先にいまの神を、そのページから譲る必要があります。
gods-refusal-heir-gone = その人は退席しました。ほかの人を選んでください。
gods-refusal-last-age = いまが最後の時代です。`/gods finish` で世界を完成させてください。
gods-refusal-still-open = { $questions }が未決着です。答えを待つか、`/gods close` を使ってください。

gods-refusal-too-many-prepared = お題は{ $most }件までです。先にいくつか問いにしてください。
gods-refusal-out-of-ideas = この時代のヒントは出つくしました。
gods-refusal-idea-gone = その問いはもう出たか、別の時代のものです。ほかを選んでください。
gods-refusal-too-many-open = 未決着の問いが上限の{ $most }件に達しています。先にどれかを決着させてください。
gods-refusal-no-closing = 結びの問いがあるのは、英雄と暗黒の時代だけです。`/gods next-age` で次へ進んでください。
gods-refusal-closing-asked = この時代の結びの問いは、もう出ています（{ $question }）。続きは通常の問いでどうぞ。
gods-refusal-no-such-entry = { $entry }という答えは、この世界の伝承にありません。番号は `/world` で探せます。
gods-refusal-already-challenged = { $entry }には、もう{ $question }で異議が出ています。そちらに入札してください。

gods-refusal-not-a-number = 「{ $typed }」は問いの番号ではありません。一覧から選ぶか、Q12のように書いてください。
gods-refusal-nothing-open = 未決着の問いはありません。`/gods ask` で立てられます。
gods-refusal-not-open = { $question }は受付中の問いではありません。`/status` で確認してください。
gods-refusal-which-question = 問いが複数あります：{ $questions }。question オプションで指定してください。
gods-refusal-bidding-over = { $question }の入札は公開済みで、あとは答えを待つだけです。
gods-refusal-still-bidding = { $question }はまだ入札中です。公開後に落札者が答えます。

gods-refusal-not-asker = { $question }に案を出せるのは、問いを立てた本人だけです。答えたいなら入札してください。
gods-refusal-offer-needs-question = 自分の案を添えられるのは、通常の問いだけです。案は省いて、入札してください。
gods-refusal-already-offered = { $question }にはもう案を出しています。訂正は /table amend でどうぞ。
gods-refusal-nothing-to-pass = あなたの入札を待っている問いはありません。
gods-refusal-no-cards = カードを1枚以上指定するか、パスしてください。
gods-refusal-not-in-hand = { $card }は手札にありません。
gods-refusal-hand-changed = 手札が変わり、そのカードはもうありません。選び直してください。
gods-refusal-named-twice = { $card }が重複しています。
gods-refusal-sealed-elsewhere = { $card }は{ $question }に伏せています。先にその入札を変えるか、別のカードを使ってください。

gods-refusal-not-winner = { $question }に答えるのは、あなたではありません。
gods-refusal-god-needs-name = 新しい神には名前が必要です。name オプションで指定してください。
gods-refusal-not-a-god = ここで名づけるのは新しい神だけで、{ $question }は違います。name は省き、あとで `/lore edit` で名前を付けてください。
gods-refusal-not-a-challenge = { $question }は異議ではないので、元の答えがありません。`/gods answer` で書いてください。
gods-refusal-decreed = { $question }はオートマ神が落札したので、そのままにはできません。神託に沿って書き直してください。
gods-refusal-no-draft = { $question }の答えはまだ書かれていません。`/gods answer` で書いてください。
gods-refusal-already-agreed = もう賛成しています。ほかの落札者を待っています。
gods-refusal-no-discard = 捨てられるのは、競り勝った人が1回だけです。捨て札は指定しないでください。
gods-refusal-too-many-discards = 捨てられるのは{ $most }枚までです。
gods-refusal-cannot-withdraw = { $question }は、全員がパスしたあと、問いを立てた本人だけが取り下げられます。GMは `/gods close` を使えます。

gods-refusal-not-gms-deck = 切り直せるのは、GMのデッキだけです。
gods-refusal-deck-not-empty = 切り直せるのは、デッキが尽きてからです。残り：{ $cards }枚。
gods-refusal-no-reshuffles-left = 切り直しは使いきりました（プレイヤーひとりにつき1回）。
gods-refusal-nothing-to-reshuffle = 切り直せる燃えた札や捨て札がありません。

gods-refusal-gm-is = この世界のGMは{ $player }です。
gods-refusal-winners-are = 答えるのは{ $players }です。
gods-refusal-about-needs-question = `about` を使えるのは通常の問いだけです。どちらかを省いてください。
gods-refusal-unknown-answer = 「{ $typed }」はこの世界の答えにありません。一覧から選ぶか、Q12のように書いてください。ほかの伝承について問うなら、問いの中で名前を出すだけでOKです。

## What can be wrong with a world in a file

gods-fault-unopened = 開かれていない世界に中身があります
gods-fault-too-many-seats = 席が多すぎます
gods-fault-gm-unseated = GMに席がありません
gods-fault-automa-unseated = オートマが空の席にいます
gods-fault-too-many-ages = 時代が多すぎます
gods-fault-age-too-long = 長すぎる時代があります
gods-fault-no-current-age = 現在の時代が存在しません
gods-fault-age-before-deal = 配る前に時代が過ぎています
gods-fault-too-many-topics = お題が多すぎます
gods-fault-too-much-open = 未決着の問いが多すぎます
gods-fault-never-dealt = 配られていないプレイヤーがいます
gods-fault-cards-before-deal = 配る前にカードを持つ席があります
gods-fault-broken-deck = 52枚が1枚ずつそろっていない席があります
gods-fault-hand-too-large = 手札が多すぎます
gods-fault-hand-out-of-order = 手札の順序が乱れています
gods-fault-asker-unseated = 問いを立てた人に席がありません
gods-fault-number-taken = 問いの番号が重複しています
gods-fault-no-challenged-answer = 異議の対象の答えが存在しません
gods-fault-stray-offer = 問いのない案があります
gods-fault-bidder-unseated = 入札者に席がありません
gods-fault-sealed-card-missing = 伏せ札が手札にありません
gods-fault-sealed-twice = 二重に伏せられたカードがあります
gods-fault-winner-unseated = 落札者に席がありません
gods-fault-lore-out-of-order = 伝承の順序が乱れています
gods-fault-future-entry = 伝承に未来の項目があります

## Suggested questions

gods-ideas-basic =
    世界はどんな形で、果ての先には何がある？
    魔法を使うと、どんな代償がある？
    この世界の人々が作れる、最高のものは？
    この世界の空にだけ浮かんでいるものは？
    百里の先からでも見えるものは？
    季節はどう巡り、どの季節が恐れられている？
    人間のほかに誰が住んでいる？そもそも人間はいる？
    死者はどこへ行く？
    海の底には何が棲んでいる？
    金より貴重なものは何で、それはなぜ？
    人々はどうやって遠くまで旅をする？
    この世界では勝手が違う自然の法則は？
    何ものも生きられない場所はどこ？
    この世界に絶対に出したくないものは？
gods-ideas-god =
    最初の神が目覚める前には、何があった？
    人間を創ったのはどの神で、何のため？
    決して同席できない二柱の神は？
    神々が何より喜ぶ供え物は？
    神々の住まいはどこ？歩いて行ける？
    どんな神にもできないことが、ひとつだけある。それは？
    愛してはならないものを愛した神は？
    神々のけんかは、大地にどんな傷を残した？
    神は人の前に、どんな姿で現れる？
    神々が創っておきながら、消そうとしたものは？
    すべての神を縛る誓いとは？
    死はどうやってこの世に来た？
    ある神がほかの神々に隠している秘密は？
    聖なる獣は何で、どの神の使い？
gods-ideas-heroes =
    初めて神に逆らった人間は誰？
    最初の都はどこに興り、誰が礎を置いた？
    人が住みつくために倒された怪物は？
    名を持つ武器と、その使い手は？
    人間が知ってしまった禁断の知識とは？
    すべての地図を描き替えた航海とは？
    最初の王冠を戴いたのは誰で、その代償は？
    このころ始まった祭りは？
    他人の手柄で名を残した英雄は？
    二度と造れない驚異の建造物とは？
    友好を誓った二つの民は？何にかけて誓った？
    神と人のあいだに生まれたのは誰？
    いまも歌い継がれる戦は？
    いまだ墓が見つからないのは誰？
gods-ideas-dark =
    最初に滅んだ都はどこで、どう滅んだ？
    祈りに応えなくなった神は？
    日が暮れると、街道を何が歩く？
    失われた知識は何で、最後の写本は誰が隠した？
    生き残った人々はどこに集まった？
    生き延びるために手を染め、いまは誰も口にしないこととは？
    ねじ曲がり、残酷になってしまった信仰は？
    滅びに乗じて富を築いたのは誰？
    どんな病がはやり、誰だけが免れた？
    暴君になったのは、どの英雄の跡継ぎ？
    太陽や雨や実りに、何が起きた？
    責めを負わされたのは誰？本当に罪はあった？
    希望をつないだ、ささやかな習わしは？
    封じられたものは何で、鍵は誰が持っている？
gods-ideas-now =
    いま権力を握るのは誰で、狙っているのは誰？
    神殿がいちばん賑わう神と、閑古鳥が鳴く神は？
    宝探しが挑んでは帰らない遺跡は？
    誰も見ていないところで育っている危機は？
    ひとことの侮辱で戦になりそうな国境は？
    誰もが信じている、誤った歴史とは？
    何にでも一枚かんでいるギルドや結社は？
    昔ながらの暮らしを揺るがす新発明は？
    はみ出し者はどこへ流れ着く？
    いよいよ当たりそうな予言は？
    今年、どの酒場でも持ちきりの話題は？
    つい最近見つかった遺物は？
    禁じられているのに、みんなやっていることは？
    キャラクターたちが初めて出会う場所は？

## Commands

command-world = このチャンネルの世界を読む：神々、時代、すべての答え
    .search = 探す言葉か、Q12などの答えの番号
command-stand = 対抗判定の結果を受け入れる、または挑戦や判定の要求を断る
    .character = 使用中以外のキャラクター
command-gods = Of Gods and Mortals：みんなで世界を創る
command-gods-start = GMとして、このチャンネルで世界を始める
    .world = 世界の名前
    .ages = 標準の5つ以外の時代構成。例：基本、神々、鉄＝英雄
command-gods-join = このチャンネルの世界に参加する。途中からでも可
command-gods-begin = GM：カードを配り、最初の時代を始める
command-gods-ask = 世界について問いを立て、入札を募る
    .question = 自分で考えた問いか、候補の問い
    .kind = 通常の問い、新しい神、GMの結びの問いのどれか
    .kind-question = 通常の問い
    .kind-new-god = 新しい神
    .kind-closing = 結びの問い
    .answer = 自分の案。時間内に入札がなければ決定
    .about = 対象の神か、掘り下げる答え
command-gods-inspire = この時代に合う問いのヒントをもらう
command-gods-challenge = 過去の答えに異議を唱え、入札を募る
    .answer = 変えたい答え。言葉で検索するか、番号で指定
    .change = どこを変えたいか
command-gods-bid = カードを1枚以上伏せて入札する。公開までは秘密
    .cards = 手札のカード。例：KS 10h
    .question = どの問いか（複数あるとき）
command-gods-pass = パスする。公開までは入札と見分けがつかない
    .question = どの問いか（複数あるとき）、または「すべて」
command-gods-reveal = GM：いま入札を公開する。未回答はパス扱い
    .question = どの問いか（複数あるとき）
command-gods-answer = 落札した問いに答える、または共同の答えを書き直す
    .text = 答え
    .question = どの問いか（複数落札したとき）
    .name = 神の名前（神を創るとき）
    .discard = 捨てて補充するカード（2枚まで）
command-gods-agree = 同点の落札者が書いた答えに賛成する
    .question = どの問いか（複数落札したとき）
    .discard = 捨てて補充するカード（2枚まで）
command-gods-stand = 異議を落札したうえで、元の答えをそのまま残す
    .question = どの異議か（複数落札したとき）
    .discard = 捨てて補充するカード（2枚まで）
command-gods-withdraw = 入札のなかった自分の問いを取り下げる
    .question = どの問いか（複数あるとき）
command-gods-next-age = GM：この時代を終え、次の時代を始める
command-gods-reshuffle = GM：燃えた札と捨て札で、尽きたデッキを作り直す
command-gods-ages = GM：この先の時代の削除、改名、並べ替え、追加
    .ages = 順番に。「基本、神々、鉄＝英雄」なら、鉄は英雄の時代のルールで遊ぶ
command-gods-prepare = 卓のお題を追加する。ヒントで優先して出る
    .questions = 問い（「；」区切り）
    .age = この時代でだけ出す
    .age-basic = 基本
    .age-god = 神々
    .age-heroes = 英雄
    .age-dark = 暗黒
    .age-now = 現代
command-gods-close = GM：止まった問いを、下書きか答えなしで締め切る
    .question = どの問いか（複数あるとき）
    .keep_draft = 下書きを伝承に入れるか。省略すると入れる
command-gods-note = GM：入札なしで合意した伝承を記す
    .text = 合意した内容
command-gods-finish = GM：世界を完成させる。各自のプールはこのチャンネルのキャンペーンへ
