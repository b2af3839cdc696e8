## The guide

mortals-guide-topic = Of Gods and Mortals：キャラクターとフリップ
mortals-guide-name = Of Gods and Mortals：キャンペーン
mortals-guide-gist = 12枚のデッキを手に、いきなり人間たちの冒険へ。GMが必要です。
mortals-guide-rules = **Of Gods and Mortals：人間たち。** キャラクターは12枚のデッキです。成否が不確かな行動は、スートを選んで `/flip`：♠ 闘争、♥ 社交、♦ 知性、♣ 肉体。めくるのは1〜8枚（標準は4枚）で、難しいほど減ります。
    - そのスートは1枚、同色のもう一方のスートは2枚で成功数1。成功数が1以上なら成功です。
    - 文字札（J、Q、K、A）が出たら追加で1枚引けます。その札のエピソードをシーンに絡めて語り、GMが認めれば有効です。
    - 決意かそのスートのXP1点につき、各セッション1回引き直せます。
    - `/contest` は成功数の多い側、同じなら合計の大きい側の勝ちです。
    - 負傷すると強い札から失い、文字札が尽きると脱落。XPで札を強化できます。
    準備は不要です。最初の `/flip` でキャラクターができます。シートとボタンは `/character show` で。
mortals-none-here = このチャンネルにキャンペーンはありません。GMが `/gm claim` で始められます。

## Words that several posts share

mortals-meaning =
    { $suit ->
        [clubs] 肉体
        [diamonds] 知性
        [hearts] 社交
       *[spades] 闘争
    }
mortals-card-count = { $cards }枚
mortals-character-count = キャラクター{ $characters }人
mortals-percent = { $whole }.{ $tenths }%
mortals-points-left = 残り{ $left }/{ $held }
mortals-xp-of-suit = { $suit }{ $points }点
mortals-no-xp = なし
mortals-owner-npc = NPC
mortals-owner-unclaimed = 担当なし
mortals-saved = ✅ 保存しました。
mortals-outdated = 表示したあとで変更があったため、実行していません。いまの状態はこちらです。
mortals-button-previous = 前へ
mortals-button-next = 次へ
mortals-button-for = { $name }：{ $label }

## A campaign and its status

mortals-unnamed-campaign = Of Gods and Mortals キャンペーン
mortals-personal-table = 個人キャラクター
mortals-first-steps = キャラクターを作りましょう。いきなり `/flip` してもOKです。
mortals-news-titled = キャンペーン名は{ $title }。
mortals-news-gm = 🎭 GMは{ $gm }です。
mortals-gm-welcome = あなたがGMです。この画面は `/gm party` でまた開けます。
mortals-gm-already = ここのGMはあなたです。GMスクリーンは `/gm party` で。
mortals-forum-offer = ここがフォーラムの投稿なら、フォーラム全体をキャンペーンにして、各投稿をシーンにできます。
mortals-button-use-forum = フォーラム全体を使う
mortals-status-unnamed = Of Gods and Mortals
mortals-status-session = セッション{ $session }
mortals-status-titled-session = セッション{ $session }：{ $title }
mortals-status-gm = GM { $gm }
mortals-status-no-gm = GMなし
mortals-status-more-characters = ほか{ $characters }人
mortals-status-idle = 待ちはありません。成否が不確かな行動は `/flip` で。
mortals-status-more-waiting = ほかに{ $prompts }件が待機中。自分の分は**{ mortals-button-my-sheet }**で。
mortals-button-create = キャラを作る
mortals-button-my-sheet = 自分のシート
mortals-button-party = パーティ
mortals-button-be-gm = GMになる

## Making a character

mortals-pool-waiting = 世界創造で得たプールがあります：{ $cards }
mortals-form-name = 名前
mortals-create-form-cards = 紙で遊んだときの12枚（あれば）
mortals-create-form-cards-hint = 空欄なら、プールかランダムなカードから作ります。
mortals-ready = ✨ { $name }の準備ができました。
mortals-scoring = 選んだスートは1枚で、同色のもう一方は2枚で成功数1。1以上で成功です。
mortals-pool-inherited = 世界創造で得たプール：{ $cards }
mortals-pool-still-open = 最初のフリップまでは、カードを選び直せます。
mortals-repairs = ルールに合わせて調整：{ $steps }。
mortals-repair-drop = { $cards }を除外
mortals-repair-add = { $cards }を追加
mortals-news-created = ✨ { $name }（{ $owner }）登場：{ $summary }
mortals-news-imported = XP：{ $xp } · ファイルから
mortals-imported-party =
    { $npcs ->
        [yes] NPCを{ $characters }人読み込みました。新しいNPCは、フリップ、対抗判定、公開のどれかでプレイヤーに知られます。
       *[no] キャラクターを{ $characters }人読み込みました。プレイヤーは `/character use` で受け取れます。
    }
mortals-chosen = { $name }に切り替えました。
mortals-news-claimed = { $player }が{ $name }を演じます。
mortals-choice-ask = どのキャラクターですか？`/character use` で替えるまで、このサーバーではそれを使います。
mortals-choice-line = { $character }（{ $channel }）

## Choosing a deck

mortals-builder = { $name }のデッキ
mortals-builder-totals = **{ $cards }/{ $size }**枚 · 合計**{ $sum }**/{ $cap } · 決意**{ $determination }**
mortals-no-letters = ⚠️ 文字札（J、Q、K、A）がないと追加カードを引けず、1回の負傷で脱落します。
mortals-builder-not-saved = ❌ 保存していません。{ $reason }
mortals-builder-determination = 決意は引き直せる回数です。合計50以下で4、60以下で3、70以下で2、79以下で1。
mortals-builder-pool = プール
mortals-builder-fillers = 足りない分は低い札で補います。スートは下で選べます。
mortals-menu-keep = 残すカードを選ぶ
mortals-menu-fillers = 補う札のスートを選ぶ（{ $cards }枚）
mortals-button-done = 完了
mortals-button-auto = おまかせ
mortals-news-rebuilt = { $name }の新しいデッキ：{ $summary }

## A character's sheet

mortals-sheet-out =
    { $has_gm ->
        [yes] 💀 **脱落中**（GMが復帰を認めるまで）
       *[no] 💀 **脱落中**（文字札が回復するまで）
    }
mortals-sheet-no-cards = カードなし
mortals-sheet-footing = { $owner } · 合計{ $sum } · { mortals-card-count }での成功率
mortals-sheet-determination = 決意：{ $points }
mortals-sheet-xp = XP：{ $xp }
mortals-sheet-rerolls-return = フリップしなければ、{ $when }に全回復します。
mortals-sheet-wound = { $lost }の代わりに{ $filler }
mortals-sheet-summary = { $cards } · 合計{ $sum } · 決意{ $determination }
mortals-sheet-unshown = 🔒 フリップか公開まで、プレイヤーには秘密
mortals-button-sheet = シート
mortals-news-shown = 🎭 { $name }登場。
mortals-news-made-way = プレイヤーが{ $old }という名前を使ったため、未登場のNPCを{ $name }に改名しました。
mortals-sheet-npc = 🎭 { $name }はNPCです。
mortals-deck-alt = デッキ：{ $cards }。
mortals-deck-alt-wound = { $card }（傷）
mortals-button-flip = { $suit }フリップ
mortals-button-play = このキャラを使う
mortals-button-choose-cards = カードを選ぶ
mortals-button-face = 立ち絵
mortals-button-share = 卓に見せる
mortals-button-odds = 成功率
mortals-button-upgrade = 強化
mortals-button-contest = 対抗
mortals-button-latest-flip = 前回
mortals-button-new-character = 新しいキャラ
mortals-button-gm-tools = GMツール
mortals-button-more = その他
mortals-button-rename = 改名
mortals-button-export = 書き出す
mortals-button-retire = 引退
mortals-button-back = シートに戻る
mortals-rename-form = キャラクターの改名
mortals-renamed = { $old }は{ $name }に改名しました。
mortals-retire-ask =
    { $portrayed ->
        [yes] { $name }を引退させますか？シートは卓から外れ、立ち絵を除いてファイルでお渡しします。
       *[no] { $name }を引退させますか？シートは卓から外れ、ファイルでお渡しします。
    }
mortals-news-retired = { $name }は引退した。

## Portrait and patron

mortals-patron = 守護者
mortals-no-face = 立ち絵も紹介も守護者も、まだありません。
mortals-face-form = { $name }はどんな人物？
mortals-face-form-portrait = 立ち絵
mortals-face-form-portrait-note = フリップのたびに表示されます。
mortals-face-form-about = 短い紹介（全員が読めます）
mortals-face-form-patron = 守護者
mortals-face-form-patron-note = 神など、伝承に載っている誰か。
mortals-face-form-old-portrait = いまの立ち絵
mortals-face-form-remove = 削除する
mortals-cue-patron = 守護者
mortals-cue-story = 紹介

## Belongings

mortals-belongings = 持ち物
mortals-belongings-line = 持ち物：{ $items }
mortals-belongings-form-items = 1行に1つ、{ $limit }個まで
mortals-belongings-form-hint = 看守の鍵
mortals-news-gained = 🎒 { $name }は{ $gained }を手に入れた。
mortals-news-lost = 🎒 { $name }は{ $lost }を手放した。
mortals-news-gained-and-lost = 🎒 { $name }は{ $gained }を手に入れ、{ $lost }を手放した。

## Story elements

mortals-elements = エピソード
mortals-elements-advice = カードごとに、キャラクターのエピソードを結びつけましょう。強い札ほど大切なものを。
mortals-element-form = エピソード
mortals-element-question = { $card }は何を表す？
mortals-element-hint = 古傷、借金、形見、友など。なければ空欄で。
mortals-news-noted = { $name }の{ $card }：{ $element }
mortals-news-unnoted = { $name }の{ $card }のエピソードを消しました。

## Before a first flip

mortals-first-flip-fixes-deck = 最初のフリップでデッキが確定します。12枚はおまかせでも、自分で選んでもOK。
mortals-button-auto-and-flip = おまかせでフリップ
mortals-button-choose-my-cards = 自分で選ぶ
mortals-choose-then-flip = カードを選んでから、フリップしてください。
mortals-whose-flip = あなたは進行役で、キャラクターがいません。誰のフリップですか？
mortals-whose-flip-options = NPCは `character`、デッキのない人物は `as` オプションで指定できます。
mortals-button-nameless = 名もない誰か
mortals-button-deal-me = おまかせでキャラ作成

## A flip

mortals-flip-result =
    { $succeeds ->
        [yes] 成功 · { mortals-flip-score }
       *[no] 失敗 · { mortals-flip-score }
    }
mortals-flip-score = 成功数{ $score } · { $cards }
mortals-flip-secret = 🔒 秘密
mortals-flip-counted = 有効：{ $cards }
mortals-flip-pair = { $cards }のペア
mortals-flip-nothing-counted = { $suit }も、{ $sister }のペアもなし
mortals-flip-dealt = キャラクターを用意しました。{ mortals-scoring }
mortals-flip-new-session = 新しいセッションです。引き直しが全回復しました。
mortals-button-flip-again = もう一度
mortals-button-gm-options = GMの操作
mortals-news-flip = { $subject }：{ $result }
mortals-news-reroll = { $subject }：{ $result }（引き直し）
mortals-news-extra = { $subject }：{ $result }（追加カード込み）

## Rerolls

mortals-button-reroll = 引き直す（{ $left }）
mortals-button-reroll-determination = 決意で引き直す（{ $left }）
mortals-button-reroll-xp = { $suit }XPで引き直す（{ $left }）
mortals-rerolled = 引き直しました。
mortals-rerolled-with-determination = 決意で引き直しました。
mortals-rerolled-with-xp = { $suit }のXPで引き直しました。
mortals-first-draw = 1回目は成功数{ $score }：{ $cards }

## The extra card

mortals-button-extra = 追加カード
mortals-extra-drawn = 追加カード：{ $card }。
mortals-extra-idle = 結果は変わりません。
mortals-extra-would-score = 有効なら成功数{ $score }。
mortals-extra-would-break-tie = 役立つのは同点のときだけです。
mortals-extra-waiting = { $name }が追加で{ $card }を引きました。
mortals-extra-ask-story = { $name }、その札のエピソードをシーンに絡めて語りましょう。
mortals-button-tell = 語る
mortals-extra-form = 追加カード
mortals-extra-form-story = そのエピソードはシーンにどう関わる？
mortals-extra-story = { $card }の出番
mortals-extra-ask-gm = { $gm }、認めますか？
mortals-button-allow = GM：認める
mortals-button-deny = GM：認めない
mortals-extra-no-gm = GMがいないので、有効かは自分で決めてください。
mortals-button-count-it = 有効にする
mortals-button-leave-it = やめておく
mortals-extra-counts = 有効です。
mortals-extra-denied = 無効です。

## The GM's calls

mortals-menu-call = 判定を求める
mortals-difficulty =
    { $standard ->
        [yes] 平均的なデッキで{ $chance }（標準）
       *[no] 平均的なデッキで{ $chance }
    }
mortals-call-form = { mortals-card-count }で判定を求める
mortals-call-form-who = フリップする人
mortals-call-form-suit = スート
mortals-call-form-purpose = 何の判定か
mortals-call-form-audience = 見られる人
mortals-call-form-secret = 本人と自分だけ
mortals-call-posted = 判定の要求を投稿しました。
mortals-call-sent-secretly = 🔒 DMで送ります。相手がDMを閉じていたら、`/hand` を開くよう伝えてください。
mortals-terms = { $nature }、{ mortals-card-count }
mortals-terms-with-purpose = { mortals-terms }（{ $purpose }）
mortals-call =
    { $secret ->
        [yes] 🔒 GMから{ $name }に秘密の判定：{ $terms }
       *[no] 🃏 GMから{ $name }に判定：{ $terms }
    }
mortals-call-ask = { $player }、{ $suit }でフリップをどうぞ。
mortals-button-pass = パス
mortals-button-flip-as-called = 指定どおりフリップ
mortals-group-call = 🃏 GMから判定：{ $terms }
mortals-group-call-ask = { $players }、{ $suit }でフリップをどうぞ。
mortals-group-no-flip = ➖ { $name }はフリップせず
mortals-tally = { $called }人中{ $successes }人が成功。
mortals-news-called = GMから{ $name }に判定：{ $terms }
mortals-news-passed = { $name }は判定をパス。
mortals-news-withdrawn = { $name }への判定は取り下げ：{ $terms }

## Contests

mortals-contest-whom = { $name }は誰に挑みますか？`/contest` なら相手も枚数も自由です。
mortals-menu-opponent = 相手を選ぶ
mortals-contest-how = { $name }は{ $opponent }にどう挑みますか？めくるのは{ mortals-card-count }です。
mortals-challenge = ⚔️ { $name }との対抗判定。
mortals-challenge-ask = { $player }、好きなスートで応じてください（{ mortals-card-count }）。成功数の多い側の勝ちです。
mortals-challenge-waiting = ⚔️ { $challenger }が{ $name }に挑戦：{ $terms }
mortals-news-challenged = { $challenger }から{ $name }に対抗判定：{ $terms }
mortals-button-answer = { $nature }で応じる
mortals-button-decline = 断る
mortals-menu-answer = 枚数を変えて応じる
mortals-answer-with = { $suit }で{ mortals-card-count }
mortals-news-declined = { $name }は{ $challenger }の挑戦を断った。
mortals-contest-drawn =
    { $settled ->
        [yes] 決着：ともに成功数{ $score }、合計{ $sum }で引き分け。
       *[no] 現在、ともに成功数{ $score }、合計{ $sum }で互角。
    }
mortals-contest-by-score =
    { $settled ->
        [yes] 決着：{ $high }対{ $low }で{ $name }の勝ち。
       *[no] 現在、{ $high }対{ $low }で{ $name }が優勢。
    }
mortals-contest-by-sum =
    { $settled ->
        [yes] 決着：成功数は同じ、合計{ $high }対{ $low }で{ $name }の勝ち。
       *[no] 現在、成功数は同じ、合計{ $high }対{ $low }で{ $name }が優勢。
    }
mortals-and-a-half = { $whole }.5
mortals-contest-ask = { $player }、{ $name }で逆転を狙いますか、受け入れますか？
mortals-button-stand = 受け入れる
mortals-news-stood = { $name }は結果を受け入れた。

## Contests between personal characters, in which $player is the opponent's player

mortals-duel-hint = ほかの人のキャラクターに挑むには、`opponent` でそのプレイヤーを@メンションしてください。
mortals-duel-challenge = ⚔️ { $name }が{ $player }に挑戦。
mortals-button-show-contest = 対抗判定を見る
mortals-duel-earlier-open = 2人の対抗判定はもう進行中で、そのカードが有効です。
mortals-duel-earlier-over = 先に前回の対抗判定を終えます。新しく挑むには、もう一度コマンドをどうぞ。
mortals-duel-lapsed = 🏁 相手がいなくなったため、対抗判定は流れました。
mortals-duel-ended =
    { $result ->
        [won] { $name }は{ $player }との対抗判定に勝った。
        [lost] { $name }は{ $player }との対抗判定に負けた。
        [drawn] { $name }と{ $player }の対抗判定は引き分け。
       *[void] { $name }と{ $player }の対抗判定は不成立。
    }
mortals-refused-duel-unseen = 相手はこのチャットを見られません。2人ともいる場所で挑んでください。
mortals-refused-duel-not-yours = その挑戦に応じられるのは、{ $player }だけです。
mortals-refused-no-duel = その対抗判定は終わりました。

## Odds and upgrades

mortals-odds = { $name } · { $nature }の成功率
mortals-odds-columns = 枚数         成功率     2+     3+
mortals-odds-legend = 2+と3+は、成功数がそれ以上になる確率です。引き直しと追加カードは含みません。
mortals-upgrade-prices = 必要なXPは、1ランク上へ1、文字札へ3、同色のスートへ2、別の色へ4。強化先のスートのXPで払います。
mortals-menu-upgrade-from = 強化するカードを選ぶ
mortals-menu-upgrade-to = 強化先を選ぶ
mortals-upgrade-offer = { $card }（{ $suit }のXP{ $cost }点）
mortals-upgrade-gains-nothing = ⚠️ 効果なし：エピソードが変わるだけ
mortals-upgrade-gains-letter = 成功率は同じ。追加カード用の文字札が増える
mortals-upgrade-gains-rank = 成功率は同じ。同点のときに有利
mortals-upgrade-chances = { mortals-card-count }での成功率です。
mortals-button-buy = 強化する
mortals-button-choose-another = 選び直す
mortals-upgrade-form = { $from }を{ $to }に
mortals-upgrade-warning = ⚠️ { $from } → { $to }はXPを{ $cost }使いますが、効果はありません。どちらも10として数える文字札です。
mortals-upgrade-note-is-free = エピソードだけなら `/character note` で、XPなしで変えられます。
mortals-button-buy-anyway = それでも強化
mortals-news-upgraded = ⬆️ { $name }は{ $from }を{ $offer }に強化：{ $element }

## The GM's screen

mortals-party = パーティ
mortals-party-empty = まだキャラクターがいません。プレイヤーは `/character new` か、いきなり `/flip` で作れます。
mortals-party-page = { $page }/{ $pages }ページ
mortals-button-decks = デッキ
mortals-party-out = 💀 脱落
mortals-party-points = 決意：{ $determination } · XP：{ $xp }
mortals-party-members =
    { $characters ->
        [0] パーティ：まだいません。
       *[other] パーティ：{ $names }。
    }
mortals-menu-open-sheet = シートを開く
mortals-button-new-npc = NPCを作る
mortals-button-roster = メンバー
mortals-button-export-all = 全員書き出す
mortals-button-hooks = フック一覧
mortals-hooks = 🪝 フック · { $page }/{ $pages }
mortals-hooks-none = まだ誰もエピソードを書いていません。

## Awards, injuries and healing

mortals-menu-award = XPを与える
mortals-menu-award-party = XPを与える（全員）
mortals-award-choice = { $nature }のXP{ $amount }点
mortals-news-awarded =
    { $explained ->
        [yes] ⭐ { $names }に{ $nature }のXPを{ $amount }点（{ $reason }）。
       *[no] ⭐ { $names }に{ $nature }のXPを{ $amount }点。
    }
mortals-button-injure = 負傷させる
mortals-news-injured =
    { $explained ->
        [yes] 🩸 { $name }は負傷した（{ $reason }）：{ $changes }。
       *[no] 🩸 { $name }は負傷した：{ $changes }。
    }
mortals-news-stakes = J、Q、K、Aをすべて失うと脱落です。
mortals-news-out = J、Q、K、Aが尽き、**脱落**した。
mortals-button-heal = 回復
mortals-news-healed =
    { $explained ->
        [yes] 🌿 { $name }は回復した（{ $reason }）：{ $changes }。
       *[no] 🌿 { $name }は回復した：{ $changes }。
    }
mortals-news-returned = 戦列に復帰した。

## A player's own wounds and XP, where there is no GM

mortals-button-wound = 負傷
mortals-wound-form = { $name }の負傷
mortals-wound-form-cards = 強い札から何枚失うか
mortals-wound-form-reason = 原因
mortals-heal-form = { $name }の回復
mortals-heal-form-cards = 何枚戻るか
mortals-heal-form-reason = きっかけ
mortals-button-xp = XP
mortals-xp-form = { $name }のXP
mortals-xp-form-suit = スート
mortals-xp-form-amount = 点数
mortals-xp-form-reason = 獲得の理由

## Editing a sheet

mortals-button-edit = 編集
mortals-edit-form = { $name }を編集
mortals-edit-form-deck = デッキ
mortals-edit-form-determination = 決意
mortals-edit-form-used = このセッションで使った決意
mortals-edit-form-xp = ♠ ♥ ♦ ♣ のXP（数字4つ）
mortals-edit-form-out = 脱落している
mortals-edit-form-is-in = いいえ
mortals-edit-form-is-out = はい
mortals-news-edited = ✏️ { $name }を編集：{ $changes }。
mortals-change = { $fact } { $before } → { $after }
mortals-change-story = { $cards }のエピソード
mortals-change-story-removed = { $cards }のエピソードを削除
mortals-change-description =
    { $removed ->
        [yes] 紹介を削除
       *[no] 紹介を更新
    }
mortals-change-patron =
    { $removed ->
        [yes] 守護者を削除
       *[no] 守護者を更新
    }
mortals-change-none = カードと数値は同じ
mortals-fact-name = 名前
mortals-fact-player = プレイヤー
mortals-fact-cards = カード
mortals-fact-highest-sum = 合計の上限
mortals-fact-determination = 決意
mortals-fact-xp = XP
mortals-fact-wounds = 傷
mortals-fact-state = 状態
mortals-fact-belongings = 持ち物
mortals-fact-any-sum = 無制限
mortals-fact-wound = { $lost }の代わりに{ $filler }
mortals-fact-no-wounds = なし
mortals-fact-no-belongings = なし
mortals-fact-in = 健在
mortals-fact-out = 脱落
mortals-fact-out-until-healed = 回復まで脱落

## Sessions

mortals-session = セッション{ $session }
mortals-titled-session = セッション{ $session }：{ $title }
mortals-button-new-session = 次のセッション
mortals-button-name-session = あらすじ
mortals-session-form-next = セッション{ $session }を始める
mortals-session-form-effects = 引き直しは全回復し、未確定のフリップは確定、残っている判定の要求は流れます。
mortals-session-form-summary = セッション{ $session }のあらすじ
mortals-session-form-next-title = セッション{ $session }のタイトル
mortals-session-form-title = タイトル
mortals-news-session = 🌅 { $session }、開幕。引き直しが全回復しました。
mortals-news-session-titled = 📖 タイトルは**{ $title }**。
mortals-session-summary = あらすじ
mortals-narration-needs-story = `story` に出来事を書くと、このセッションのログに加わります。

## Scenes

mortals-scene = 🎬 **{ $title }**
mortals-scene-opened = シーンを始めました。
mortals-scene-ended = 🎬 { $title }はここまで。
mortals-button-end-scene = シーン終了
mortals-refused-no-scene = ここで進行中のシーンはありません。GMが `/gm scene` で始められます。

## Asking the gods. $question and $entry are a number, such as Q7.

mortals-button-ask-gods = 神々に問う
mortals-gods-form-effects = あなたと各プレイヤーに新しい手札を配り、答える権利を秘密の入札で競います。答えは伝承に加わり、デッキは変わりません。
mortals-gods-form-hint = 海の底の鐘を鳴らしたのは誰？
mortals-gods-asks = **{ $question }** · { $player }が神々に問う：**{ $words }**
mortals-gods-terms = 手札はこの問いかぎりです。最強の札を出した人が答えます。
mortals-gods-hand = 手札：{ $cards }
mortals-gods-slip-bid = 伏せて入札するか、パス。最強の札を出した人が答え、そのスートがテーマになります。デッキは変わりません。
mortals-gods-slip-sealed = **{ $cards }**を伏せました。公開までは変更できます。
mortals-gods-lone-bid = **{ $question }**の入札は{ $player }だけ。自由に答えられます。
mortals-gods-slip-lone-bid = 入札はあなただけ。自由に答えられます。
mortals-gods-request-close = 答える人がいません。{ $players }、`/status` から締め切ってください。
mortals-gods-answered = 📜 { $players }が神々に代わって**{ $entry }**に答え、伝承に加わりました。
mortals-gods-unanswered = 神々は**{ $question }**に答えなかった。
mortals-gods-credit = 神々への問い
mortals-session-form-reveals = 神々への問いの入札は、いまの状態で公開されます。
mortals-refused-gods-asked = 神々への問いは一度に1つです。まだ前の問いが決着していません。
mortals-refused-gods-not-asked = その神々への問いは終わりました。
mortals-refused-no-fresh-hand = この問いでは、あなたに手札が配られていません。キャラクターがいれば、次から配られます。
mortals-refused-not-asker = 取り下げられるのは、問いを立てた本人だけです。

## A scene's tracker: its foes, its clocks and its rounds

mortals-button-add-foes = 敵を追加
mortals-button-add-clock = クロックを追加
mortals-button-next-round = 次のラウンド
mortals-button-acted = 行動済み
mortals-button-desk = 戦況（GM）
mortals-button-tracker = 戦況
mortals-menu-pieces = 敵かクロックを選ぶ
mortals-tracker-hidden = 🔒 非公開
mortals-tracker-form-hidden = 公開するまで自分だけ
mortals-desk-empty = このシーンには、まだ敵もクロックもありません。
mortals-menu-acted = 行動済みの人を選ぶ
mortals-desk-has-acted = { $name }は行動済み
mortals-menu-cast = 登場している人を選ぶ
mortals-desk-is-here = { $name }は登場中

mortals-round = 第{ $round }ラウンド
mortals-round-acted = ✅ 行動済み：{ $names }
mortals-round-to-act = ⏳ 未行動：{ $names }
mortals-round-goes-on = **{ mortals-button-next-round }**を押すと、待たずに進みます。
mortals-news-round = 🔔 第{ $round }ラウンド開始。
mortals-round-calls = 🔔 { $players }、第{ $round }ラウンド開始です。
mortals-round-calls-others = 🔔 { $players }、第{ $round }ラウンドがまもなく終わります。

mortals-foes-form-names = 敵の名前
mortals-foes-form-note = 「、」区切りで{ $limit }体まで。NPCの名前を書くと、そのNPCが登場します。
mortals-foes-form-hint = 山賊×5、ヴェイ隊長
mortals-foe-wounds =
    { $wounds ->
        [0] 無傷
       *[other] 傷{ $wounds }
    }
mortals-foe-fallen = 戦闘不能
mortals-foe-has-fallen = { $name }は倒れています。
mortals-foe-flip-shows-it = フリップか対抗判定をすると、プレイヤーに公開されます。
mortals-menu-foe-contests = キャラクターに挑む
mortals-button-wound-loser = GM：{ $name }に傷
mortals-button-fall = 倒す
mortals-button-rise = 復帰させる
mortals-button-hide = 隠す
mortals-button-show = 公開
mortals-button-remove = 取り除く
mortals-other-foes = ほか{ $foes }体
mortals-news-foes = ⚔️ { $names }が現れた。
mortals-news-foe-wounded = 🩸 { $name }は傷を負った。
mortals-news-foe-healed = 🌿 { $name }は回復した。
mortals-news-foe-fell = 💀 { $name }は倒れた。
mortals-news-foe-rose = ⚔️ { $name }が起き上がった。
mortals-news-foe-left = { $name }は退場した。

mortals-clock-form-hint = 追跡
mortals-clock-form-size = マスの数（{ $limit }まで）
mortals-clock-form-count = すでに埋まっているマスの数
mortals-clock-count = { $count }/{ $size }
mortals-button-advance = +1
mortals-button-rewind = −1
mortals-news-clock =
    { $full ->
        [yes] ⏰ **{ $clock }**が満ちた（{ mortals-clock-count }）。
       *[no] ⏱️ **{ $clock }**は現在{ mortals-clock-count }。
    }
mortals-news-clock-removed = ⏱️ **{ $clock }**のクロックは取り除かれた。

mortals-refused-too-many-foes =
    { $room ->
        [0] 敵は1シーンに{ $limit }体までです。倒れた敵を**{ mortals-button-remove }**と空きができます。
       *[other] 敵は1シーンに{ $limit }体までで、空きはあと{ $room }体です。倒れた敵を**{ mortals-button-remove }**と増やせます。
    }
mortals-refused-too-many-clocks = クロックは1シーンに{ $limit }個までです。どれかを**{ mortals-button-remove }**と空きができます。
mortals-refused-clock-size = マスの数は1〜{ $limit }、埋まっている数はそれ以下です。どちらも整数で書いてください。
mortals-refused-tracker-changed = それはもうシーンにありません。

## The book

mortals-book-untitled = 人間たちの物語
mortals-book-summary = { mortals-character-count }、全{ $sessions }セッション。
mortals-book-played-on = 続きの語り手：{ $players }
mortals-book-characters = 登場人物
mortals-book-has-retired = 引退
mortals-book-unclaimed = 担当なし
mortals-book-out = 脱落
mortals-book-patron = 守護者：{ $patron }
mortals-book-points = 決意：{ $determination } · XP：{ $xp }
mortals-book-wounds = 負傷で失った札：{ $cards }
mortals-book-npcs = そのほか、{ $names }が登場する。
mortals-book-once-called = かつての名は{ $names }。
mortals-book-gm = GM
mortals-book-created = { $names }が物語に加わった。
mortals-book-gained = { $name }は{ $things }を手に入れた。
mortals-book-foes = { $names }が現れた。
mortals-book-foe-wounded = { $name }は傷を負った。
mortals-book-foe-healed = { $name }は回復した。
mortals-book-clock = { $clock }：{ mortals-clock-count }。
mortals-book-passed = { $name }は見送った：{ $purpose }
mortals-book-success = { $name }は成功（成功数{ $score }）
mortals-book-failure = { $name }は失敗
mortals-book-side = { $name }は{ $nature }で成功数{ $score }
mortals-book-rerolled = 引き直し{ $rerolls }回
mortals-book-extra = 追加カードあり
mortals-book-no-flip = { $names }はフリップしなかった。
mortals-book-contest = 対抗判定
mortals-book-contest-of = { $challenger } 対 { $name }
mortals-book-contest-won =
    { $narrowly ->
        [yes] { $name }が合計の差で競り勝った。
       *[no] { $name }が勝った。
    }
mortals-book-contest-drawn = 勝負は引き分けに終わった。
mortals-book-contest-declined = { $name }は挑戦を断った。
mortals-book-awarded =
    { $explained ->
        [yes] { $names }は{ $suit }のXPを{ $amount }点得た（{ $reason }）。
       *[no] { $names }は{ $suit }のXPを{ $amount }点得た。
    }
mortals-book-upgraded = { $name }は{ $from }を{ $to }に強化した：{ $element }
mortals-book-injured =
    { $explained ->
        [yes] { $name }は傷を負い、{ $cards }を失った（{ $reason }）。
       *[no] { $name }は傷を負い、{ $cards }を失った。
    }
mortals-book-fate =
    { $out ->
        [yes] { $name }は倒れた。
       *[no] { $name }が帰ってきた。
    }
mortals-book-healed =
    { $explained ->
        [yes] { $name }は回復し、{ $cards }を取り戻した（{ $reason }）。
       *[no] { $name }は回復し、{ $cards }を取り戻した。
    }
mortals-book-retired = { $name }は物語を去った。

## Suggestions for an option

mortals-option-everyone = パーティ全員
mortals-option-copy-here = { $character }（個人キャラクターをここにコピー）
mortals-option-deck-so-far = { $cards }枚 · 合計{ $sum }

## What is typed into an option or a form

mortals-option-words-for-party =
    全員
    みんな
    パーティ
mortals-option-nameless = 誰か
mortals-option-fallback-name = さすらい人
mortals-option-preferred = キャンペーンの外では、このキャラクターを使います。もう一度コマンドをどうぞ。
mortals-option-character-form = キャラクターを作る
mortals-option-npc-form = NPCを作る

mortals-refused-character-and-as = `character` と、デッキのない人物用の `as` は同時に使えません。どちらかを省いてください。
mortals-refused-suit-without-xp = XPを設定するには、`suit` と `xp` の両方を指定してください。
mortals-refused-unknown-patron = 守護者には、全員が読める伝承の項目を1つ指定します。「{ $typed }」では1つに決まりません。一覧は /lore show でどうぞ。
mortals-refused-edit-xp = XPは「{ $typed }」ではなく、整数4つで書いてください。
mortals-refused-edit-determination = 決意は「{ $typed }」ではなく、整数で書いてください。
mortals-refused-edit-determination-used = 使った決意は「{ $typed }」ではなく、整数で書いてください。
mortals-refused-edit-out = 脱落は「{ $typed }」ではなく、「はい」か「いいえ」で指定してください。

## Refusals: the campaign

mortals-refused-no-sequel = この世界を使う進行中のキャンペーンはありません。GMがどれかに合流させるか、`/gm claim` でここに始められます。
mortals-refused-not-gm = GM専用の操作です。
mortals-refused-no-gm = GM用の操作ですが、ここにはGMがいません。`/gm claim` でGMになれます。
mortals-refused-gm-taken = このキャンペーンには、もうGMがいます。本人が `/table host` で交代できます。
mortals-refused-no-seat = プレイヤーが延べ{ $limit }人の上限に達しました。別のチャンネルで新しく始めてください。
mortals-refused-full = キャラクターは{ $limit }人までです。`/character retire` で空きを作ってください。
mortals-refused-closed = このキャンペーンへの参加には、GMの承認が必要です。

## Refusals: which character

mortals-refused-no-character = ここにはまだキャラクターがいません。`/character new` で作ってください。いきなり `/flip` してもOKです。
mortals-refused-no-party = 行動できるプレイヤーキャラクターが、まだいません。
mortals-refused-unknown = 「{ $typed }」というキャラクターはいません。入力中に出る一覧から選んでください。
mortals-refused-plays-nobody = { $player }は、ここではキャラクターを使っていません。
mortals-refused-ambiguous = 「{ $typed }」には複数の候補がいます：{ $examples }。名前を省略せずに書いてください。
mortals-refused-retired = そのキャラクターは引退しました。
mortals-refused-not-yours = { $character }はあなたのキャラクターではありません。
mortals-refused-hidden = { $character }はNPCなので、デッキはGMしか見られません。
mortals-refused-npc-not-played = { $character }はNPCです。フリップするには、`/flip` の character オプションで指定してください。
mortals-refused-name-taken = { $character }というキャラクターはもういます。別の名前にしてください。
mortals-refused-out = { $character }は、GMが復帰を認めるまで脱落中です。`/character new` で新しく作れば続けられます。

## Refusals: building a deck

mortals-refused-deck-fixed = { $character }には選べるプールがありません。直接入力、フリップ、変更のどれかでデッキは確定します。
mortals-refused-deck-size = デッキはちょうど{ $size }枚ですが、これは{ $cards }枚です。
mortals-refused-deck-twice = { $card }が重複しています。同じカードは入れられません。
mortals-refused-deck-sum = 合計が{ $sum }で、新しいデッキの上限{ $limit }を超えています。強い札を弱い札に替えてください。
mortals-refused-not-in-pool = { $card }はプールにありません。
mortals-refused-no-choice = プールは{ $cards }枚だけなので、選ぶまでもなく全部デッキに入ります。

## Refusals: flips

mortals-refused-card-count = フリップは{ $fewest }〜{ $most }枚です。{ $cards }枚ではできません。
mortals-refused-no-flip = { $character }に未確定のフリップはありません。変えられるのは直前のものだけで、セッションや対抗判定が終わるまでです。
mortals-refused-no-determination = このセッションの決意は使いきりました。
mortals-refused-no-xp = このセッションで引き直しに使える{ $suit }のXPがありません。
mortals-refused-no-reroll = このセッションではもう引き直せません。決意か{ $suit }のXPが必要です。
mortals-refused-no-letter = 追加カードには文字札（J、Q、K、A）が必要ですが、今回は出ていません。
mortals-refused-extra-taken = このフリップの追加カードは、もう引きました。
mortals-refused-nothing-to-judge = { $character }に裁定待ちの追加カードはありません。
mortals-refused-nameless-gone = 古すぎるか別の卓のフリップなので、繰り返せません。`/flip` の as オプションを使ってください。

## Refusals: contests and the GM's calls

mortals-refused-own-opponent = 対抗判定には、別々のキャラクターが2人必要です。
mortals-refused-unavailable = いまは{ $character }に挑めません。GMに相談してください。
mortals-refused-already-challenged = { $character }にはもう挑んでいます。相手が応じるまで、そのフリップが有効です。
mortals-refused-not-as-called = GMの指定は{ $suit }で{ $cards }枚です。どちらも変えられません。
mortals-refused-not-called = その判定は、あなたのキャラクター宛てではありません。
mortals-refused-no-call = その判定はもう済んだか、取り下げられました。
mortals-refused-nothing-to-stand = { $character }には、応じる対抗判定も判定の要求もありません。
mortals-refused-nothing-to-accept = { $character }を待っている対抗判定はないので、受け入れる結果もありません。

## Refusals: upgrades, in which $from and $to are cards

mortals-refused-not-in-deck = { $card }はデッキにありません。
mortals-refused-in-deck = { $card }はもうデッキにあります。
mortals-refused-wound-card = { $card }は傷なので、回復するまで強化できません。
mortals-refused-reserved = { $card }は負傷で失った札で、回復に備えて取ってあります。
mortals-refused-no-such-upgrade = { $from }は{ $to }にできません。強化先は、同じスートの1ランク上（10まで）、同じスートの文字札、別のスートの同じランクのどれかです。
mortals-refused-cannot-afford =
    { $rerolled ->
        [yes] { $from }を{ $to }にするには{ $suit }のXPが{ $cost }必要ですが、使えるのは{ $left }です。引き直しに使ったXPは、次のセッションまで使えません。
       *[no] { $from }を{ $to }にするには{ $suit }のXPが{ $cost }必要ですが、使えるのは{ $left }です。
    }
mortals-refused-upgrade-lapsed = 1日以上たっています。もう一度 `/character upgrade` をどうぞ。

## Refusals: changing a sheet

mortals-refused-zero = 1以上を指定してください。
mortals-refused-too-many-points = 決意と各スートのXPは、{ $limit }までです。
mortals-refused-overspent =
    { $held ->
        [0] 1点も持っていないので、
       *[other] { $held }点しか持っていないので、
    }{ $used }点は使えません。
mortals-refused-too-many-wounds = { $character }が失える札は、あと{ $cards }枚だけです。
mortals-refused-unhurt = { $character }は無傷です。
mortals-refused-all-unhurt = 全員無傷です。
mortals-refused-too-many-belongings = 持ち物は{ $limit }個までです。いくつかを1行にまとめてください。
mortals-refused-no-change = 変更がありません。新しい値を1つ以上指定してください。

## Refusals: importing. The names of columns, such as “card” and “npc”, are the same in every language.

mortals-refused-lost-yet-held = { $card }が、デッキと負傷で失った札の両方にあります。
mortals-refused-nothing-to-import = 変更はありません。ファイルのキャラクターは全員、同じ内容でここにいます。
mortals-refused-no-deck-for = 「{ $character }」はここにいません。新しいキャラクターには「card」か「description」の列が必要です。
mortals-refused-npc-fixed = 何も読み込んでいません。{ $character }の「npc」列が変わっていますが、ファイルでPCとNPCは切り替えられません。元に戻すか、その行を別の名前にしてください。
mortals-refused-not-one-record = ファイルには{ $characters }人いますが、ここで読み込めるのは1人です。パーティはGMが `/gm import` で読み込めます。
mortals-refused-import-lapsed = 1日以上たっています。ファイルを送り直してください。

## Exporting characters

mortals-file-nothing-to-export = ここには書き出せるキャラクターがいません。
mortals-file-exported =
    { $characters ->
        [1] このファイルは `/character import` で読み込めます。
       *[other] { $characters }人分です。`/gm import` で読み込めます。
    }

## A file that cannot be read

mortals-file-refused = 何も読み込んでいません。{ $place }：{ $cause }
mortals-file-character-refused = 何も読み込んでいません。{ $place }（{ $character }）：{ $cause }

mortals-file-place-whole = ファイル
mortals-file-place-row = { $row }行目
mortals-file-place-character = { $character }人目
mortals-file-place-card = { $character }人目の{ $card }枚目

## Faults of a whole file. Each follows its place and a colon.

mortals-file-empty = 中身が空です。
mortals-file-workbook = ブック形式やzipは読めません。シートをCSVで保存してください。
mortals-file-broken-json = JSONとして不完全です（{ $detail }）。
mortals-file-no-header = 「name」と、「card」か「description」の見出しがある行がありません。
mortals-file-of-a-table = 卓全体の書き出しです。/table import で復元してください。
mortals-file-newer = より新しいバージョンのBotで作られています。
mortals-file-no-character = キャラクターがいません。
mortals-file-too-many-characters = キャンペーンの上限、{ $limit }人を超えています。
mortals-file-too-many-values = 値が上限の{ $limit }個を超えています。
mortals-file-too-many-cells = セルが上限の{ $limit }個を超えています。
mortals-file-too-many-columns = 列が上限の{ $limit }個を超えています。

## Faults of a row, or of a character or a card in JSON. Each follows its place and a colon.

mortals-file-column-twice = { $column }の列が2つあります。
mortals-file-key-twice = { $column }のキーが2つあります。
mortals-file-row-too-wide = 見出しよりセルが多くなっています。区切り文字を含む文は引用符で囲んでください。
mortals-file-open-quote = セルの引用符が閉じられていません。
mortals-file-not-an-object = 名前とカードを持つオブジェクトではありません。
mortals-file-no-name = 名前がありません。
mortals-file-cell-too-long = { $column }が上限の{ $limit }文字を超えています。
mortals-file-not-plain = { $column }は単一の値にしてください。
mortals-file-not-a-number = { $column }の「{ $typed }」は整数ではありません。
mortals-file-not-yes-or-no = { $column }の「{ $typed }」は「はい」でも「いいえ」でもありません。
mortals-file-not-a-card = { $column }の「{ $typed }」はカードではありません。
mortals-file-not-set-aside = { $column }の各行は、カード、コロン、エピソードの順に書いてください。
mortals-file-rows-differ = { $column }が、同じキャラクターの前の行と違います。
mortals-file-needs-one-card = { $column }には、同じ行にカードがちょうど1枚必要です。
mortals-file-wound-incomplete = 傷には{ $column }が必要です。
mortals-file-wound-twice = 傷には、古い順に1から別々の番号を付けてください。

## Columns that were not read

mortals-file-ignored = ⚠️ ファイルの{ $headings }は読み飛ばしました。
mortals-file-heading = 「{ $typed }」
mortals-file-blank-heading = 「{ $number }列目」

## The preview of an import

mortals-file-preview = まだ変更はしていません。読み込むと、こうなります：
mortals-file-preview-outdated = 表示したあとで、パーティに変更がありました。
mortals-file-changed = { $character }：{ $changes }
mortals-file-new = { $character }：新規
mortals-file-new-npc = { $character }：新規NPC
mortals-file-new-unclaimed = { $character }：新規（プレイヤー用）
mortals-file-experience = XP：{ $experience }
mortals-file-dealt = デッキはおまかせ
mortals-file-descriptions-are-read = 紹介は、そのキャラクターの登場後にプレイヤーも読めます。
mortals-file-flip-ends = { $character }の未確定のフリップは、そのまま確定します。
mortals-file-call-ends = { $character }への判定は取り下げられます。
mortals-file-contest-ends = { $first }と{ $second }の対抗判定は、いまの状態で決着します。
mortals-file-more-changes = ほか{ $changes }件の変更
mortals-file-lists-all = すべての変更はファイルに載せています。
mortals-file-npcs-question = 新しいキャラクターはNPCですか？
mortals-file-npcs-advice = プレイヤーのデッキは公開され、NPCのデッキはあなただけが見られます。混在させるなら `npc` 列を足してください。
mortals-file-renamed-question = 別のキャラクターですか？
mortals-file-renamed-advice =
    { $others ->
        [yes] { $old }はそのままにして、{ $new }をほかの新規キャラクターと一緒にNPCとして追加できます。
       *[no] { $old }はそのままにして、{ $new }をNPCとして追加できます。
    }

mortals-file-button-import = 読み込む
mortals-file-button-as-npcs = NPCとして読み込む
mortals-file-button-for-players = PCとして読み込む
mortals-file-button-as-new-npcs = 新規NPCとして追加
mortals-file-button-cancel = キャンセル

## Flaws in a campaign that is restored from a file. Each follows a colon.

mortals-flaw-overfull = キャンペーンが上限を超えています
mortals-flaw-gm-unseated = GMに席がありません
mortals-flaw-assistant-unseated = サブGMに席がありません
mortals-flaw-characters-unsorted = キャラクターの順序が乱れています
mortals-flaw-not-theirs = 他人のキャラクターを使っているプレイヤーがいます
mortals-flaw-player-pool-repeats = プールのカードが重複しています
mortals-flaw-unknown-id = 未発行のIDのキャラクターがいます
mortals-flaw-player-unseated = キャラクターのプレイヤーに席がありません
mortals-flaw-call-to-nobody = 相手のいない判定があります
mortals-flaw-call-size = 判定の枚数が範囲外です
mortals-flaw-one-sided-contest = 片側しかいない対抗判定があります
mortals-flaw-stray-flip = 対抗判定と合わないフリップがあります
mortals-flaw-flip-size = フリップの枚数が範囲外です

## Flaws in one of its characters, where $id is the character's number

mortals-flaw-too-much-aside = キャラクター{ $id }：保留中のエピソードが多すぎます
mortals-flaw-belongings = キャラクター{ $id }：持ち物が多すぎます
mortals-flaw-unshown-player = キャラクター{ $id }：非公開にできるのはNPCだけです
mortals-flaw-deck = キャラクター{ $id }：デッキが、順に並んだ異なる12枚ではありません
mortals-flaw-wounds = キャラクター{ $id }：傷がデッキと合いません
mortals-flaw-points = キャラクター{ $id }：点数が範囲外です
mortals-flaw-pool-repeats = キャラクター{ $id }：プールのカードが重複しています
mortals-flaw-wounded-with-pool = キャラクター{ $id }：負傷したデッキが未確定のままです
mortals-flaw-latest-flip-size = キャラクター{ $id }：フリップの枚数が範囲外です
mortals-flaw-latest-flip-deck = キャラクター{ $id }：直前のフリップがこのデッキのものではありません

## Commands

command-flip = 成否が不確かな行動を判定する。キャラクターがいなければ自動で作成
    .suit = 行動の種類
    .suit-spades = ♠ スペード：闘争
    .suit-hearts = ♥ ハート：社交
    .suit-diamonds = ♦ ダイヤ：知性、知覚
    .suit-clubs = ♣ クラブ：肉体
    .cards = めくる枚数：1（至難）〜8（簡単）。標準は4
    .for = 何をしようとしているか
    .character = 使用中以外のキャラクター
    .secret = 自分とGMにだけ見せる
    .as = デッキのない人物。例：門番
command-reroll = 直前のフリップを引き直す。新しい結果が有効になる
    .using = 使うもの。省略すると、残っていれば決意
    .using-determination = 決意
    .using-xp = XP
    .character = 使用中以外のキャラクター
command-extra = 文字札による追加カードを引く、またはそのエピソードを語る
    .story = カードのエピソードがシーンにどう関わるか
    .character = 使用中以外のキャラクター
command-contest = ほかのキャラクターやNPCと対抗判定をする
    .opponent = 挑む相手。キャンペーンの外では、プレイヤーを@メンション
    .suit = 行動の種類
    .suit-spades = ♠ スペード：闘争
    .suit-hearts = ♥ ハート：社交
    .suit-diamonds = ♦ ダイヤ：知性、知覚
    .suit-clubs = ♣ クラブ：肉体
    .cards = めくる枚数：1（至難）〜8（簡単）。標準は4
    .for = 何をかけた勝負か
    .character = 使用中以外のキャラクター
command-odds = 1〜8枚それぞれの正確な成功率
    .suit = 行動の種類
    .suit-spades = ♠ スペード：闘争
    .suit-hearts = ♥ ハート：社交
    .suit-diamonds = ♦ ダイヤ：知性、知覚
    .suit-clubs = ♣ クラブ：肉体
    .character = 使用中以外のキャラクター
command-character = Of Gods and Mortals の自分のキャラクター
command-character-new = プール、ランダムな18枚、または指定した12枚からキャラクターを作る
    .name = キャラクターの名前
    .cards = 合計80以下のちょうど12枚。例：KS 10h 2♦
command-character-keep = 同じプールから選び直す（最初のフリップまで）
    .cards = 残す12枚。省略するとメニューで選ぶ
    .character = 使用中以外のキャラクター
command-character-show = キャラクターシートを見る
    .character = 使用中以外のキャラクター
command-character-use = キャラクターを切り替える、担当なしを受け取る、個人キャラクターを持ちこむ
    .character = 使うキャラクター
command-character-rename = キャラクターの名前を変える
    .name = 新しい名前
    .character = 使用中以外のキャラクター
command-character-retire = キャラクターを引退させ、シートをファイルで受け取る
    .character = 使用中以外のキャラクター
command-character-note = カードにエピソードを付ける
    .card = デッキのカード
    .text = そのカードが表すもの：古傷、借金、形見など
    .character = 使用中以外のキャラクター
command-character-upgrade = XPを使ってカードを強化する
    .card = 手放すカード
    .to = 強化先。一覧に必要なXPと成功率の変化が出る
    .story = 新しいカードのエピソード
    .character = 使用中以外のキャラクター
command-character-export = キャラクターをファイルに書き出す
    .format = 標準はJSON。表計算ならCSV
    .format-json = json
    .format-csv = csv
    .character = 使用中以外のキャラクター
command-character-import = ファイルからキャラクターを作る
    .file = /character export と同じ形のJSONかCSV
command-gm = Of Gods and Mortals のキャンペーンを運営する
command-gm-claim = ここでキャンペーンを始める、または空いたGMの席に着く
    .name = キャンペーンの名前
command-gm-party = 全員のシートとGMの操作を1画面に表示
command-gm-session = 新しいセッションを始める。引き直しは全回復
    .title = 新しいセッションのタイトル
    .summary = 終えるセッションのあらすじ
command-gm-scene = ここでシーンを始める。ピン留めの投稿に物語を残せる
    .title = シーンの名前
    .text = ここはどこで、何が起きているか
    .image = シーンの画像
command-gm-request = 判定を求める。プレイヤーはボタンひとつでフリップ
    .character = キャラクター（「、」区切りで複数可）か「全員」
    .suit = 行動の種類
    .suit-spades = ♠ スペード：闘争
    .suit-hearts = ♥ ハート：社交
    .suit-diamonds = ♦ ダイヤ：知性、知覚
    .suit-clubs = ♣ クラブ：肉体
    .cards = めくる枚数：1（至難）〜8（簡単）。標準は4
    .for = 何の判定か
    .secret = 要求と結果を、本人と自分にだけ見せる
command-gm-allow = 追加カードを認める
    .character = 引いたキャラクター
command-gm-deny = 追加カードを認めない
    .character = 引いたキャラクター
command-gm-xp = スートを選んでXPを与える
    .character = キャラクター（「、」区切りで複数可）か「全員」
    .suit = 何で得たXPか
    .suit-spades = ♠ スペード：闘争
    .suit-hearts = ♥ ハート：社交
    .suit-diamonds = ♦ ダイヤ：知性、知覚
    .suit-clubs = ♣ クラブ：肉体
    .amount = 点数。省略すると1
    .reason = 獲得の理由
command-gm-injure = 負傷させ、最も強い札を最も弱い札に替える
    .character = キャラクター（「、」区切りで複数可）か「全員」
    .cards = 枚数。省略すると1
    .reason = 原因
command-gm-heal = 回復させ、最後に失った札から戻す
    .character = キャラクター（「、」区切りで複数可）か「全員」
    .cards = 枚数。省略すると1
    .reason = きっかけ
command-gm-npc = NPCを作る。デッキは自分だけが見られる
    .name = 名前。フリップ、対抗判定、公開のどれかでプレイヤーに知られる
    .cards = 合計80以下の12枚。省略するとランダム
command-gm-edit = デッキや数値を自由に設定する。変更はログに残る
    .character = 対象のキャラクター
    .name = 新しい名前
    .cards = デッキ全体の12枚。合計は自由
    .determination = 決意の点数
    .used = このセッションで引き直しに使った決意
    .suit = XPを設定するスート
    .suit-spades = ♠ スペード：闘争
    .suit-hearts = ♥ ハート：社交
    .suit-diamonds = ♦ ダイヤ：知性、知覚
    .suit-clubs = ♣ クラブ：肉体
    .xp = そのスートのXP
    .out = 脱落しているかどうか
command-gm-retire = キャラクターやNPCを外し、シートをファイルで受け取る
    .character = 対象のキャラクター
command-gm-export = パーティ全員をファイルに書き出す
    .format = 標準はJSON。表計算ならCSV
    .format-json = json
    .format-csv = csv
command-gm-import = 変更内容を確認してから、ファイルのキャラクターを追加、更新する
    .file = /gm export と同じ形のJSONかCSV。NPCは名前と紹介だけでも可
