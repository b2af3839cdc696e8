## The game

beginning-title = In the Beginning...
beginning-title-with-name = { beginning-title } { $name }
beginning-gist = 宇宙を説く3つの教えが、最後の1つになるまで争います。空席はBotにお任せ。
beginning-rules =
    各自が**イコン**（宇宙を説明する信仰、科学、神話）を受け持ちます。**特性**がその命で、♥ 魅力、♣ 信者、♠ 領域、♦ 教義の4種類。最後まで残ったイコンの勝ちです。

    {""}**ターン：** 全員が1枚めくります。一致がなければ最強の札が**躍進**。新しい特性を得るか、その札を次の勝負用に**ストック**します。

    {""}**対決：** ランクかスートが一致すると激突。秘密の手札を受け取り、特性を賭けます。対決と同じスートの特性は、ほかのスートの2つ分です。役の強い側が勝ち、敗者は賭けた特性を失います。レイズされたら、特性を1つ捨てて**フォールド**もできます。

    {""}**トークン：** 気に入った語りには🪙でリアクション。もらった人は手札を1枚増やせ、同点の決め手にもなります。

    {""}**決着：** 特性が尽きたイコンは**瀬戸際**。次の対決に負けると脱落です。

    {""}**役**（強い順）：ストレートフラッシュ、フォーカード、フルハウス、フラッシュ、ストレート、スリーカード、ツーペア、ワンペア、ハイカード。
    -# 語りの入力は任意です。口頭でもどうぞ。
beginning-none-here = ここでは In the Beginning... は遊ばれていません。`/play` か `/beginning start` で始められます。

beginning-category =
    { $category ->
        [convincers] 魅力
        [adherents] 信者
        [domain] 領域
       *[ideals] 教義
    }
beginning-category-meaning =
    { $category ->
        [convincers] 人を惹きつけるもの
        [adherents] 信じる人々
        [domain] 広まる場所
       *[ideals] 生き方の教え
    }
beginning-more-traits = ほか{ $traits }個

## The lobby

beginning-lobby-new = 3人用の卓が立ちました。
beginning-lobby-seats-kept = { $guests }、席を取ってあります。
beginning-lobby-full = 満席です。
beginning-lobby-pitch = 各自が**イコン**（宇宙を説明する信仰、科学、神話）の代弁者です。命である**特性**を賭けてポーカーの役で勝負し、最後に残ったイコンが真理になります。
beginning-lobby-open-seat = 空席
beginning-lobby-kept-seat = 予約席
beginning-lobby-needs-invited = 招待された人が**参加**すると始まります。ホストは席を開放するか、オートマ（Bot）に任せることもできます。
beginning-lobby-twilight = 第{ $turn }ターンを過ぎると黄昏。毎ターン対決になります。
beginning-lobby-as-written = 原作どおり：2人が黄昏を呼ぶまで、長引くこともあります。
beginning-lobby-brisk = サクサク進行：行動を予約でき、語りを待たずにめくります。
beginning-lobby-needs = あと{ $players }人。**参加**で着席できます。手札はDMで届きます。
beginning-lobby-alone = ホストはオートマ（Bot）相手に**ひとりで遊ぶ**こともできます。
beginning-lobby-automa = ホストは空席をオートマ（Bot）に任せることもできます。
beginning-lobby-narrator = ナレーターは{ $player }。
beginning-button-join = 参加
beginning-button-alone = ひとりで遊ぶ
beginning-button-brisk = サクサク進行
beginning-button-unhurried = じっくり進行
beginning-button-automa = 席{ $seat }をオートマに
beginning-button-fill-seats = オートマを入れる
beginning-hands-by-dm = 手札はDMで届きます。DMを閉じていても、**手札**か `/hand` で見られます。
beginning-you-opened = 卓を立てました。{ beginning-hands-by-dm }
beginning-you-joined = 席に着きました。{ beginning-hands-by-dm }
beginning-automa-seated = { $icon }はオートマが担当します。
beginning-button-play-out = 残りを自動で進める

## The narrator

beginning-button-narrator = ナレーターで参加
beginning-button-dismiss-narrator = ナレーターなしにする
beginning-narrator-joined = { $player }がナレーターとして加わり、これからのシーンを描きます。
beginning-narrator-left = ナレーターがいないので、シーンはプレイヤーが描きます。
beginning-you-narrate = あなたはナレーターです。カードは持ちません。イコンがぶつかるたびにその様子を語り、先手を決めてください。

## Whose move it is

beginning-called-player = { $player }、
beginning-address =
    { $to ->
       *[players] { $players }
        [players-at-leisure] { $players }手が空いたら、
        [reader] 出番です：
        [same] あわせて、
    }
beginning-waiting = { $players }を待っています。
beginning-button-my-hand = 手札
beginning-button-icons = イコン

## The pages

beginning-icons-being-made = イコンを作成中です。
beginning-pages = ひらめきが6つ集まるまで、**ページ**を左へ回します。自分のページがイコンの種になります。
beginning-page-of = { $owner }のページ
beginning-page-progress = { $written }/{ $wanted }
beginning-page-blank = まだ白紙です。
beginning-page-caption = { $owner }のページから
beginning-entry-picture = 画像
beginning-entry-with-picture = { $words }（画像つき）
beginning-ask-first-entry = { beginning-address }心惹かれる言葉、絵文字、画像をひとつ、ページに書きましょう。
beginning-ask-entry =
    { $own ->
        [yes] { beginning-address }自分のページに書き足しましょう（{ $written }/{ $wanted }）：{ $entries }
       *[no] { beginning-address }{ $owner }のページに書き足しましょう（{ $written }/{ $wanted }）：{ $entries }
    }
beginning-button-entry = ページに書く

beginning-form-first-entry = ページの書き出し
beginning-form-first-entry-text = 心惹かれる言葉か絵文字
beginning-form-entry = { $owner }のページに書く
beginning-form-entry-text = 連想した言葉か絵文字
beginning-form-entry-picture = 画像（これだけでもOK）
beginning-form-entry-formats = PNG、JPEG、GIF、WebP

## The sheets

beginning-about-sheets =
    イコンは名前と6つの**特性**でできています。特性は命。賭けて負ければ失います。
    -# 例：**太陽** ♥ ぬくもり；金色の光 ♣ 農民；早起きの人 ♠ 砂漠 ♦ 何も隠すな
beginning-ask-sheet-from-page = { beginning-address }ページをもとにイコンを作りましょう：{ $entries }
beginning-ask-sheet-from-sparks = { beginning-address }このひらめきからイコンを作りましょう：{ $sparks }
beginning-button-write-sheet = シートを書く
beginning-button-surprise = おまかせ

beginning-form-sheet = イコン：名前と6つの特性
beginning-form-sheet-name = イコンの名前
beginning-form-sheet-name-hint = 例：太陽
beginning-form-sheet-list = { $category }：{ $meaning }
beginning-form-sheet-advice = 特性はイコンの命です。各欄に1つ以上、全部で6つ。「；」か改行で区切ります。
beginning-form-sheet-list-hint =
    { $category ->
        [convincers] 例：ぬくもり；金色の光
        [adherents] 例：農民；早起きの人
        [domain] 例：砂漠
       *[ideals] 例：何も隠すな
    }

beginning-sheet-unwritten = シート未記入
beginning-sheet-standing = 特性{ $traits }
beginning-sheet-fated = 特性{ $traits }、瀬戸際
beginning-sheet-dissolved = 消滅
beginning-about-ids = コマンドでは `H1` などの記号で特性を指定します。
beginning-button-page = { $page }/{ $pages }ページ

beginning-ask-confirm = { beginning-address }互いのシートに目を通したら、**準備OK**をどうぞ。
beginning-button-ready = 準備OK
beginning-button-edit-sheet = シートを直す

## A flip

beginning-turn = 第{ $turn }ターン
beginning-stage-advance = 躍進
beginning-suit-conflict = { $category }の対決
beginning-rank-conflict = { $suits }のランク対決
beginning-stage-outcome = 結果
beginning-stage-end = 終幕

beginning-no-match = 一致なし
beginning-no-match-in-twilight = 一致なし（黄昏）
beginning-suits-match =
    { $cards ->
        [2] { $suit }が2枚
       *[3] { $suit }が3枚
    }
beginning-ranks-match =
    { $cards ->
        [2] { $rank }が2枚
       *[3] { $rank }が3枚
    }
beginning-highest-card = { $icon }の札が最強。
beginning-clash = { $icons }が激突。
beginning-at-issue = 争点：{ $meanings }。
beginning-bank-shuffled-in = { $icon }はカードが尽き、ストックをデッキに戻した。

beginning-alt-flip = フリップ。
beginning-alt-flipped =
    { $outcome ->
        [advance] { $icon }は{ $card }をめくり、躍進。
        [conflict] { $icon }は{ $card }をめくり、対決へ。
       *[none] { $icon }は{ $card }をめくった。
    }

## How each Icon stands

beginning-holds-traits = { $icon } 特性{ $traits }
beginning-holds-nothing = { $icon } 特性なし
beginning-has-dissolved = { $icon } 消滅
beginning-is-fated = 瀬戸際
beginning-holds-bank = ストック { $cards }
beginning-as-it-stood = 終了時の状況

## An advance

beginning-ask-advance = { beginning-address }{ $icon }が躍進！{ $card }を次の勝負用にストックするか、特性を1つ増やせます。
beginning-button-bank = { $cards }をストック
beginning-form-trait = 新しい特性：{ $category }
beginning-form-trait-text = 特性：{ $meaning }
beginning-form-trait-story = どうやって手に入れた？
beginning-form-optional = { $question }（任意）
beginning-banks = { $icon }は{ $cards }をストック。
beginning-gains = { $icon }は「{ $gained }」を得た。

## The scene

beginning-ask-scene = { beginning-address }シーンを描きましょう。{ $icons }はどうぶつかる？
beginning-ask-first-bidder = { beginning-address }先手を選んでください。
beginning-set-the-scene = シーンを描く
beginning-form-scene-story = イコンたちはどうぶつかる？
beginning-form-scene-first = 先手
beginning-button-hand-over-scenes = シーン担当を任せる
beginning-button-take-back-scenes = シーン担当に戻る
beginning-scenes-handed-over = { $player }はシーンをほかの人に任せました。
beginning-scenes-taken-back = { $player }がまたシーンを描きます。

## A player's hand

beginning-hands-dealt = 手札を配りました。先手は{ $icon }。
beginning-ask-lock = { beginning-address }勝負する5枚を確定しましょう。その前に、🪙1つにつき1枚引けます。
beginning-button-see-hand = 手札を見る
beginning-hand-of-spectator = あなたはこの卓のプレイヤーではありません。
beginning-hand-turn = 第{ $turn }ターン
beginning-your-hand = 手札：{ $hand }
beginning-best-five = 最強の5枚：{ $hand }
beginning-bought-cards = 🪙で引いた札：{ $cards }
beginning-alt-hand = 手札：{ $cards }。
beginning-button-lock = この5枚で確定
beginning-button-lock-best = 最強の5枚で確定
beginning-menu-lock = 自分で5枚選ぶ
beginning-button-refresh = 更新

## The names of poker hands

beginning-high-card = { $rank }のハイカード
beginning-pair = { $ranks }のワンペア
beginning-two-pair = { $higher }と{ $lower }のツーペア
beginning-three-of-a-kind = { $ranks }のスリーカード
beginning-straight = { $rank }ハイストレート
beginning-flush = { $rank }ハイフラッシュ
beginning-full-house = { $three }と{ $two }のフルハウス
beginning-four-of-a-kind = { $ranks }のフォーカード
beginning-straight-flush = { $rank }ハイストレートフラッシュ
beginning-royal-flush = ロイヤルストレートフラッシュ
beginning-rank =
    { $rank ->
        [two] 2
        [three] 3
        [four] 4
        [five] 5
        [six] 6
        [seven] 7
        [eight] 8
        [nine] 9
        [ten] 10
        [jack] J
        [queen] Q
        [king] K
       *[ace] A
    }
beginning-rank-plural =
    { $rank ->
        [two] 2
        [three] 3
        [four] 4
        [five] 5
        [six] 6
        [seven] 7
        [eight] 8
        [nine] 9
        [ten] 10
        [jack] J
        [queen] Q
        [king] K
       *[ace] A
    }

## Tokens

beginning-tokens-to-give = 贈れるトークンはあと{ $tokens }個。
beginning-button-give = { $player }に🪙
beginning-you-gave = { $player }にトークンを贈りました。
beginning-token-given = 🪙 { $giver }が{ $receiver }にトークンを贈った。
beginning-player-absent = { $player }はこの卓のプレイヤーではありません。
beginning-where-tokens-count = 贈れるのは、Botが🪙を付けた語りか、ほかのプレイヤー本人のメッセージです。消滅したイコンには贈れません。
beginning-button-spend = 🪙を使う（残り{ $tokens }）
beginning-you-bought = 🪙で**{ $card }**を引きました。
beginning-spends =
    { $tokens ->
        [1] { $icon }は🪙で1枚引いた。
       *[other] { $icon }は🪙{ $tokens }個で{ $tokens }枚引いた。
    }
beginning-pays-back = お返しに、{ $players }はカードを交換できます。

## Exchanges

beginning-button-may-exchange = { $player }：カード交換
beginning-exchange-waits = 贈ったトークンが使われました。5枚を確定したあとで交換できます。
beginning-exchange =
    { $waiting ->
        [1] 交換
       *[other] 交換（あと{ $waiting }回）
    }
beginning-exchange-offered = 贈ったトークンが使われたので、ストック用に1枚引けます。いつでもどうぞ。
beginning-button-exchange = ストック用に引く
beginning-button-decline = 見送る
beginning-exchange-drawn = { $card }を引きました。
beginning-button-discard = 捨てる
beginning-menu-swap = { $card }をストックと入れ替える
beginning-give-up = { $card }を手放す
beginning-give-up-for = { $old }を{ $card }と交換
beginning-exchange-banked = トークンのお返しで、{ $icon }は{ $card }をストック。
beginning-exchange-swapped = トークンのお返しで、{ $icon }は{ $old }に代えて{ $card }をストック。
beginning-exchanges-lapsed = { $icon }が消滅したため、交換{ $exchanges }回分は無効になりました。

## Bidding

beginning-stake-some = { $icon } 特性{ $traits }個中{ $staked }個をベット
beginning-stake-all-in = { $icon } 特性{ $traits }個でオールイン
beginning-stake-folded = { $icon } フォールド
beginning-chose-from = { $cards }枚から選択
beginning-first-bid-lesson = 役の強い側が勝ち、敗者は賭けた特性を失います。カードはDMか「手札」で確認を。

beginning-ask-open = { beginning-address }特性{ $traits }個でベットしてください。
beginning-ask-match =
    { $fold ->
        [yes] { beginning-address }特性{ $traits }個でコールか、1個失ってフォールド。
       *[no] { beginning-address }特性{ $traits }個でコールしてください。
    }
beginning-ask-raise =
    { $fold ->
        [yes] { beginning-address }特性{ $traits }個でコール、{ $raise }個でレイズ、または1個失ってフォールド。
       *[no] { beginning-address }特性{ $traits }個でコールか、{ $raise }個でレイズ。
    }
beginning-ask-all-in =
    { $fold ->
        [yes] { $traits ->
            [0] { beginning-address }賭けた分でオールインか、1個失ってフォールド。
            [1] { beginning-address }最後の特性でオールインか、1個失ってフォールド。
           *[other] { beginning-address }残る特性{ $traits }個でオールインか、1個失ってフォールド。
        }
       *[no] { $traits ->
            [0] { beginning-address }賭けた分でオールインです。
            [1] { beginning-address }最後の特性でオールインです。
           *[other] { beginning-address }残る特性{ $traits }個でオールインです。
        }
    }
beginning-may-spend-first = 先に🪙で1枚引けます。そのまま賭けると、最強の5枚で勝負します。
beginning-bid-takes =
    { $call ->
       *[open] ベットに使うのは「{ $traits }」。
        [match] コールに使うのは「{ $traits }」。
        [raise] レイズに使うのは「{ $traits }」。
    }
beginning-warn-last-traits =
    { $bid ->
       *[any] ⚠️ 全特性を賭けます。負ければ**瀬戸際**、あと1敗で消滅です。
        [raise] ⚠️ レイズは全特性を賭けます。負ければ**瀬戸際**、あと1敗で消滅です。
        [choice] ⚠️ 全特性を賭けて負ければ**瀬戸際**、あと1敗で消滅です。
    }
beginning-warn-fated = ⚠️ イコンは**瀬戸際**。負ければ脱落です。

beginning-call =
    { $call ->
       *[open] ベット
        [match] コール
        [raise] レイズ
        [all-in] オールイン
    }
beginning-button-bid = { beginning-call }（{ $traits }個）
beginning-button-choose-traits = 特性を選ぶ
beginning-button-fold = フォールド（−1）

beginning-price = { $traits }（ほかのスート2個で1個分）
beginning-price-in-one-suit = { $suit }の特性{ $traits }個
beginning-price-in-two-suits = { $first }の特性{ $pairs }個と{ $second }の特性{ $pairs }個
beginning-price-in-three-suits =
    { $pairs ->
        [1] { $suits }のうち2種の特性を1個ずつ
       *[other] { $suits }のうち2種の特性を1個ずつ、{ $pairs }組
    }

beginning-form-bid-price = 必要なのは{ $price }。
beginning-form-bid-takes-all = 残りすべてを賭けます：{ $traits }。
beginning-form-bid-cannot-pay = 足りないので、残りすべてを賭けます：{ $traits }。
beginning-form-bid-nothing-left = 上乗せできる特性はありません。
beginning-form-bid-traits = 賭ける特性
beginning-form-bid-risk =
    { $others ->
        [0] ショーダウンで負けると失います。
       *[other] ショーダウンで負けると失います。ほかの{ $others }個は「特性を選ぶ」から。
    }
beginning-form-bid-story = その特性はどう活きる？

beginning-pick-traits = 賭ける特性を選んでください。
beginning-call-price = **{ beginning-call }：** { $price }
beginning-menu-pay =
    { $call ->
       *[open] ベットに使う特性…
        [match] コールに使う特性…
        [raise] レイズに使う特性…
    }
beginning-picked-so-far = 選択中：{ $traits }。まだ必要な数と合いません。
beginning-button-start-over = 選び直す
beginning-fold-costs = フォールドすると特性を1個失います。手札は伏せたままです。
beginning-menu-forfeit = フォールドで手放す特性…

beginning-bids =
    { $call ->
       *[open] { $icon }は「{ $traits }」をベット。
        [match] { $icon }は「{ $traits }」でコール。
        [raise] { $icon }は「{ $traits }」で**レイズ**。
        [all-in] { $icon }は「{ $traits }」で**オールイン**。
    }
beginning-all-in-with-nothing = { $icon }は賭けるものがなく、オールイン。
beginning-folds = { $icon }はフォールド。

## Answering ahead

beginning-dealt-early = 手札を配りました。対決する人は「手札」から行動を予約できます。
beginning-answer-ahead = 行動を予約
beginning-may-answer-ahead = まだ番ではありません。こっそり**行動を予約**すれば、番が来たとき代わりに賭けます。
beginning-form-answer-limit = ベットやコールの上限
beginning-form-answer-up-to =
    { $all ->
        [yes] 全部（特性{ $traits }個）
       *[no] 合計で特性{ $traits }個
    }
beginning-form-answer-past-limit = 上限を超えるとき
beginning-form-answer-ask = 自分で決める
beginning-form-answer-fold = フォールド
beginning-form-answer-fold-means = 特性を1個失います。レイズされたときのみで、それ以外はお尋ねします。
beginning-form-answer-story = 代わりに賭けるまで秘密にします。
beginning-answer-stands =
    { $fold ->
        [yes] **秘密の予約：** 特性{ $traits }個までベットかコール。超えたらフォールド。
       *[no] **秘密の予約：** 特性{ $traits }個までベットかコール。超えたらお尋ねします。
    }
beginning-button-withdraw-answer = 予約を取り消す
beginning-answer-dropped =
    { $fold ->
        [yes] 上限の{ $traits }個を超えますが、いまはフォールドできないため、予約を取り消しました。
       *[no] 続けると上限の{ $traits }個を超えます。どうしますか？
    }

## The showdown and its outcome

beginning-showdown-won = ショーダウン · { $icon }の勝ち
beginning-showdown-tied = ショーダウン · 引き分け
beginning-wins = { $icon }の勝ち
beginning-tokens-break-tie = 役は互角。トークンの多い側の勝ち。
beginning-deciding-card = 決め手は、{ $beaten }を上回る{ $card }。
beginning-all-tie = 役もトークンも互角。全員が賭けた特性を失う。
beginning-alt-showdown = ショーダウン。
beginning-alt-shown =
    { $outcome ->
        [win] { $icon }は{ beginning-alt-stake }を賭け、{ $cards }（{ $hand }）で勝ち。
        [loss] { $icon }は{ beginning-alt-stake }を賭け、{ $cards }（{ $hand }）で負け。
       *[tie] { $icon }は{ beginning-alt-stake }を賭け、{ $cards }（{ $hand }）で引き分け。
    }
beginning-alt-stake = 特性{ $traits }個

beginning-wins-by-folds = { $icon }は手札を見せずに勝利。
beginning-result-win =
    { $tokens ->
        [yes] { $icon }がトークンの差で勝利。
       *[no] { $icon }が{ $hand }で勝利。
    }
beginning-result-tie = ショーダウンは引き分け。全員が賭けた特性を失う。
beginning-ask-keep = { beginning-address }次の勝負用に、手札を3枚までストックできます。
beginning-button-bank-cards = ストックする
beginning-button-bank-nothing = ストックしない
beginning-button-skip-both = ストックも語りもなし
beginning-menu-keep = 自分で3枚まで選ぶ

beginning-loses = { $icon }は「{ $traits }」を失った。
beginning-fated = { $icon }は特性が尽きて**瀬戸際**に。次の対決に負ければ脱落する。
beginning-reprieved = { $icon }は瀬戸際を脱した。
beginning-ask-rebirth = { beginning-address }{ $icon }に新しい特性を1つ与え、再起させましょう。
beginning-dissolves = { $icon }は**消滅**し、脱落した。

## Stories

beginning-ask-defeat = { beginning-address }{ $icon }の敗北を語りましょう。
beginning-ask-postponement = { beginning-address }決着が持ち越された顛末を語りましょう。
beginning-ask-setback = { beginning-address }全員を襲った痛手を語りましょう。誰かひとりでOKです。
beginning-ask-dissolution = { beginning-address }{ $icon }が世界から消えゆくさまを語りましょう。
beginning-topic =
    { $about ->
        [expansion] 躍進
        [scene] シーン
        [bid] 駆け引き
        [defeat] 敗北
        [postponement] 持ち越し
        [setback] 痛手
        [dissolution] 消滅
        [rebirth] 再起
        [victory] 結末
       *[embellishment] 続き
    }
beginning-button-tell = 語る
beginning-button-tell-untold = 第{ $turn }ターンの{ beginning-topic }を語る
beginning-button-skip = スキップ
beginning-button-embellish = 語り足す
beginning-button-add-to-story = 合作に語り足す
beginning-form-tell = { beginning-topic }を語る
beginning-form-tell-story = 何が起きる？
beginning-tells = { $player }は語る…
beginning-tells-of-turn = { $player }が語る第{ $turn }ターン

## The automas' turns, summed up

beginning-summary-gained = { $icon }は躍進し、「{ $gained }」を得た。
beginning-summary-banked = { $icon }は躍進し、{ $card }をストック。
beginning-summary-bid = { $icon }は特性{ $traits }個を賭けた。
beginning-summary-no-bid = { $icon }には賭けるものがない。
beginning-summary-turns = 第{ $first }〜{ $last }ターン
beginning-summary-wins = { $icon }は対決で{ $conflicts }勝。
beginning-summary-banks = { $icon }は{ $cards }枚をストック。
beginning-summary-gains = { $icon }は特性を{ $traits }個得た。
beginning-summary-loses = { $icon }は特性を{ $traits }個失った。
beginning-nobody-wins = 勝者なし。

## Twilight and the end

beginning-button-twilight = 黄昏を呼ぶ
beginning-twilight-called = { $player }が黄昏を呼んでいる。
beginning-twilight-fell = 🌒 **黄昏が訪れた。** { beginning-twilight-means }
beginning-twilight-is-due = 🌒 第{ $turn }ターンが過ぎ、定めどおり**黄昏が訪れた。**
beginning-twilight-among-automas = 🌒 残るはオートマのイコンのみ。**黄昏が訪れた。**
beginning-twilight-as-called = 🌒 卓の呼び声に応え、**黄昏が訪れた。**
beginning-twilight-means = 次のフリップからは、毎ターン対決です。
beginning-stands-for = { $icon }が掲げるのは「{ $traits }」。
beginning-ask-victory = { beginning-address }勝ち残ったイコンが万物に広まるさまを語りましょう。
beginning-farewell = { $icon }こそ宇宙の真理。お疲れさまでした！
beginning-outlasted = { $fallen }は滅び、{ $icon }が残った。
beginning-button-world = ここから世界を創る

beginning-legacy-god = 宇宙を説くあらゆる教えのうち、ただひとつ残ったもの。
beginning-legacy-traits = { $category }：{ $traits }
beginning-legacy-cult = **{ $icon }**は忘れられた教団。その遺物は{ $entries }を今に伝える。

## A recap

beginning-recap-joined = { $player }が着席。
beginning-recap-entry =
    { $own ->
        [yes] { $player }が自分のページに{ $entry }を書いた。
       *[no] { $player }が{ $owner }のページに{ $entry }を書いた。
    }
beginning-recap-sheet = { $player }が**{ $icon }**のシートを書いた。
beginning-recap-story = { $player }の語り（{ beginning-topic }）：{ $story }
beginning-recap-finished = { $icon }こそ宇宙の真理。

## The book

beginning-book-untitled = まだ書かれていない宇宙
beginning-book-finished = 宇宙を説く三つの教え。{ $turns }ターンの果てに、{ $icon }が残った。
beginning-book-running = 宇宙を説く三つの教え。{ $turns }ターンを経て、争いはなお続く。
beginning-book-broken-off = 宇宙を説く三つの教え。{ $turns }ターンで、物語は途切れた。
beginning-book-pages = ページ
beginning-book-pages-note = イコンの生まれたところ
beginning-book-icons = イコン
beginning-book-nameless-icon = { $player }のイコン
beginning-book-prevailed = 勝者
beginning-book-dissolved-in = 第{ $turn }ターンに消滅
beginning-book-gained = 得た特性
beginning-book-still-held = 残った特性
beginning-book-fortunes = 栄枯盛衰
beginning-book-fortunes-note = ターンごとの特性の数
beginning-book-story = 物語
beginning-book-advance = { $icon }の躍進
beginning-book-against = { $icons } 対 { $rival }
beginning-book-conflict = { $categories }の対決
beginning-book-flip = フリップ：{ $cards }
beginning-book-twilight = 黄昏が訪れた。これより、すべてのターンが対決となる。
beginning-book-banks = { $icon }は{ $cards }をストック
beginning-book-bid =
    { $call ->
       *[open] { $icon }は「{ $traits }」をベット。
        [match] { $icon }は「{ $traits }」でコール。
        [raise] { $icon }は「{ $traits }」でレイズ。
        [all-in] { $icon }は「{ $traits }」でオールイン。
    }
beginning-book-no-bid = { $icon }には賭けるものがない。
beginning-book-shows = { $icon }の手は{ $hand }（{ $cards }）。
beginning-book-wins = { $icon }は{ $hand }（{ $cards }）で勝利。
beginning-book-wins-on-tokens = { $icon }は{ $hand }（{ $cards }）で並び、トークンの差で勝利。
beginning-book-fated = { $icon }はすべてを失った。命運は次の対決で決まる。
beginning-book-dissolves = { $icon }は消滅した。
beginning-book-token = { $giver }が{ $receiver }にトークンを贈った。
beginning-book-cue = { $teller }による語り出し
beginning-book-epilogue = 残ったもの

## Refusals

beginning-refusal-finished = このゲームは終わりました。/beginning start で新しく始められます。
beginning-refusal-not-seated = あなたはこの卓のプレイヤーではありません。見学するか、別のチャンネルで卓を立ててください。
beginning-refusal-not-now = いまはその操作はできません。
beginning-refusal-not-started = まだ始まっていません。3人必要です。ホストは空席をオートマに任せられます。
beginning-refusal-already-open = この卓はもう立っています。
beginning-refusal-already-seated = もうこの卓に着いています。
beginning-refusal-table-full = 開始済みなので、新しいイコンは加われません。見学するか、別のチャンネルで卓を立ててください。
beginning-refusal-seats-kept = 空席は招待された人の予約席です。ホストなら開放できます。
beginning-refusal-narrator-seated = ナレーターはもういます。見学するか、別のチャンネルで卓を立ててください。
beginning-refusal-narrator-unwanted = ホストがナレーターなしを選びました。見学はご自由に。
beginning-refusal-narrator-has-no-icon = イコンを受け持つプレイヤー用の操作です。ナレーターの役目はシーンを描くことです。
beginning-refusal-dismissal-is-for-host = ナレーターを外せるのはホストだけです。本人は `/table leave` で降りられます。
beginning-refusal-no-such-seat = その席はありません。1、2、3から選んでください。
beginning-refusal-not-host = オートマを入れられるのはホストだけです。
beginning-refusal-seat-in-use = オートマに任せられるのは、空席か、リマインダー後も応答のない人の席だけです。
beginning-refusal-no-person-left = 少なくとも1席は、人が担当する必要があります。
beginning-refusal-others-table = 卓を立てた人用の操作です。参加するか、別のチャンネルで卓を立ててください。
beginning-refusal-not-alone = ほかの人が参加しました。ホストは最後の席をオートマに任せられます。
beginning-refusal-brisk-is-for-host = サクサク進行にするかは、ホストが決めます。
beginning-refusal-brisk-is-fixed = 開始後は、進行のしかたを変えられません。
beginning-refusal-empty-entry = 言葉、絵文字、画像のどれかが必要です。
beginning-refusal-empty-category = { $category }の特性が1つ以上必要です。
beginning-refusal-not-six-traits = 最初の特性はちょうど6つですが、いまは{ $traits }個です。「；」か改行で区切ってください。
beginning-refusal-name-taken = 同じ名前のイコンがいます。見分けのつく名前にしてください。
beginning-refusal-not-eliminated = シーン担当を任せられるのは、イコンが消滅した人だけです。
beginning-refusal-scenes-already-handed-over = シーン担当はもう任せています。「手札」から戻れます。
beginning-refusal-scenes-already-yours = シーン担当はもうあなたです。
beginning-refusal-not-out-alone = 自動で進められるのは、卓にいる人があなただけで、イコンが消滅したときです。
beginning-refusal-already-locked = この対決の5枚は確定済みです。賭けてください。
beginning-refusal-not-a-contender = 先手は、この対決のイコンから選んでください。
beginning-refusal-nothing-to-draw = デッキも捨て札も空で、引けるカードがありません。
beginning-refusal-card-not-held = { $card }は持っていません。手札から選んでください。
beginning-refusal-card-twice = { $card }が重複しています。各カード1回ずつにしてください。
beginning-refusal-not-five-cards = 役はちょうど5枚ですが、{ $cards }枚指定されています。
beginning-refusal-too-many-kept = ストックは3枚までですが、{ $cards }枚指定されています。
beginning-refusal-not-a-trait-id = 「{ $typed }」は特性の記号ではありません。候補から選ぶか、「イコン」でH1などの記号を確認してください。
beginning-refusal-no-such-trait = あなたのイコンに特性{ $id }はありません。
beginning-refusal-already-bid = { $id }はもう賭けています。まだ賭けていない特性を、1回ずつ指定してください。
beginning-refusal-wrong-payment = 数が合いません。必要なのは{ $price }です。
beginning-refusal-must-go-all-in = 足りないので、残る特性すべてでオールインになります。特性は指定しないでください。
beginning-refusal-raise-before-opening = まだ誰も賭けていないので、レイズできません。ベットしてください。
beginning-refusal-cannot-afford-raise = レイズするには特性が足りません。コールしてください。
beginning-refusal-nobody-to-raise = レイズに応じる特性が、相手に残っていません。コールしてください。
beginning-refusal-fold-without-raise = フォールドできるのは、レイズされたときだけです。賭けてください。
beginning-refusal-fated-cannot-fold = 瀬戸際のイコンはフォールドできません。賭けてください。
beginning-refusal-forfeit-not-bid = フォールドで失うのは賭けた特性の1つですが、{ $id }は賭けていません。
beginning-refusal-no-answer = 取り消せる予約はありません。
beginning-refusal-no-story-owed = いまは語る番ではありません。
beginning-refusal-not-your-story = その物語には語り足せません。
beginning-refusal-token-to-self = トークンは、ほかのプレイヤーに贈るものです。
beginning-refusal-token-to-dissolved = 消滅したイコンには、トークンを贈れません。
beginning-refusal-token-to-narrator = ナレーターはカードを持たないので、トークンは使えません。
beginning-refusal-no-token-left = トークンは5個とも贈り済みです。相手が使うと戻ってきます。
beginning-refusal-no-offer = いまは交換できません。贈ったトークンが使われると、1回交換できます。
beginning-refusal-offer-after-lock = 交換は5枚を確定してからです。権利はなくなりません。
beginning-refusal-offer-not-drawn = 先に交換用のカードを引いてください。
beginning-refusal-offer-already-drawn = もう引いています。ストックするか、入れ替えるか、見送ってください。
beginning-refusal-bank-not-empty = ストックがあるので、手放すカードを指定するか、見送ってください。
beginning-refusal-card-not-banked = { $card }はストックにありません。
beginning-refusal-no-rival-left = イコンはあと1つなので、黄昏が来ても対決はありません。
beginning-refusal-already-twilight = 黄昏はもう訪れています。
beginning-refusal-already-called = もう黄昏を呼んでいます。もうひとりが呼べば訪れます。

## Why an imported game is refused

beginning-invalid-trait-id = 特性の記号がH1のような形ではありません
beginning-invalid-host-without-seat = ホストに席がありません
beginning-invalid-untold-story = 未完の語りに語り手かターンがありません
beginning-invalid-story-owed-twice = 同じ語りが二重に求められています
beginning-invalid-deck = 席{ $seat }：カードが1デッキ分になりません
beginning-invalid-exchange = 席{ $seat }：権利のない交換で引いています
beginning-invalid-hand-size = 席{ $seat }：手札の枚数が違います
beginning-invalid-page-length = 席{ $seat }：ページが長すぎます
beginning-invalid-tokens-given = 席{ $seat }：手持ち以上のトークンを贈っています
beginning-invalid-token-giver = 席{ $seat }：贈り主のないトークンがあります
beginning-invalid-shared-trait-id = 席{ $seat }：特性の記号が重複しています
beginning-invalid-unissued-trait-id = 席{ $seat }：未発行の記号の特性があります
beginning-invalid-waiting-hand = 席{ $seat }：トークンがないのに手札が未確定です
beginning-invalid-dissolved-holdings = 席{ $seat }：消滅したのに持ち物があります
beginning-invalid-handed-over-scenes = 席{ $seat }：健在なのにシーン担当を任せています
beginning-invalid-nameless-icon = 席{ $seat }：イコンに名前がありません
beginning-invalid-winner = 勝者が最後のイコンではありません
beginning-invalid-bystander = 対決していない席に手札があります
beginning-invalid-debt = 果たせない義務があります
beginning-invalid-no-icon = イコンが残っていません
beginning-invalid-no-move = 誰の番でもありません
beginning-invalid-contenders = 対決にはイコンが2つか3つ必要です
beginning-invalid-dissolved-contender = 消滅したイコンが対決しています
beginning-invalid-suits = 対決のスートが違います
beginning-invalid-bidders = 賭ける側と対決する側が一致しません
beginning-invalid-unlocked-hand = 賭けたあとなのに手札が未確定です
beginning-invalid-bid-level = 賭けが全特性の合計を超えています
beginning-invalid-stake = 他人の特性が賭けられています
beginning-invalid-missed-turn = 番を飛ばされた席があります
beginning-invalid-next-owes-nothing = 次の番の席に、賭ける必要がありません
beginning-invalid-next-bidder = 次の番の席が対決に加わっていません

## Sparks, and the automa's imagination

beginning-sparks =
    塩
    飢え
    開かずの扉
    最初の冬
    こだま
    錆
    借りものの名
    煙
    根っこ
    借金
    引き潮
    からくり
    灰
    山羊の乳
    長い石段
    雷鳴
    眠り
    足あと
    ガラス
    最後の種
    子守唄
    双子
    琥珀
    破れた誓い
    九という数
    粘土
    からの玉座
    息吹
    賭けごと
    渡り鳥
    蜜
    古傷
    向こう岸
    墨
    同じ釜の飯
    重力
    盗んだ火種
    苔
    地平線
    笑い声
    結び目
    鉄
    二つめの月
    忘却
    パン
    描きかけの地図
    朝露
    母の声
    ゼロ
    深い井戸
    狼
    仮面
    実り
    ノイズ
    橋
    情け
beginning-sign-words =
    火の山
    月
    蛇
    ろうそくの灯
    海
    最初の卵
    火
    蜜蜂
    公平な秤
    黄金の穂
    なくした鍵
    古い骨
    渦
    一本の糸
    鐘の音
    太陽
    鯨
    きのこ
    借りた時間
    見開いた目
    最古の樹
    稲妻
    貝殻
    運
    雪
    蜘蛛の巣
    ほうき星
    太鼓
    芝居
    真北
beginning-sign-beings =
    火山
    月
    うわばみ
    蝋燭
    波
    卵
    炎
    蜂の巣
    天秤
    麦束
    鍵
    骨
    螺旋
    糸
    鐘
    太陽
    鯨
    胞子
    砂時計
    瞳
    古木
    嵐
    貝
    博徒
    霜
    蜘蛛
    彗星
    鼓
    道化
    羅針盤
beginning-spark-convincers-frames =
    _の約束
    _の夢
    _を讃える歌
    _の謎かけ
    _の本当の意味
    _の幻
    _のたとえ話
    _の秘密
beginning-spark-adherents-frames =
    _の番人
    _の子ら
    _を学ぶ者
    _を探す巡礼
    _を偲ぶ老人たち
    _の使者
    _に仕える僧
    _に憑かれた詩人
beginning-spark-domain-frames =
    _をまつる祠
    _の谷
    _にちなむ町
    _の館
    _を描いた洞窟
    _の島
    _へ続く道
    _の学び舎
beginning-spark-ideals-frames =
    _に感謝せよ
    _をあざけるな
    _を受け入れよ
    _に学べ
    _を語るなかれ
    _を信じよ
    _を恐れるな
    _を子に伝えよ
beginning-automa-entries =
    🌋
    🌙
    🐍
    🕯️
    🌊
    🥚
    🔥
    🪞
    🐝
    ⚖️
    🌾
    🗝️
    🦴
    🌀
    🧵
    🔔
    塩
    飢え
    開かずの扉
    最初の冬
    こだま
    錆
    借りものの名
    煙
    根っこ
    借金
    引き潮
    からくり
    見開いた目
    灰
    山羊の乳
    長い石段
    雷鳴
    眠り
    渦
    足あと
    ガラス
    最後の種

beginning-automa-epithets =
    待ちわびる_
    溺れた_
    まばたかぬ_
    うつろな_
    笑う_
    九重の_
    眠れる_
    未完の_
    燃える_
    もの言わぬ_
    さまよう_
    飢えた_
    金色の_
    逆さまの_
    すすり泣く_
    始まりの_
    秘められた_
    ねじれた_
    疲れ知らずの_
    埋もれた_
    歌う_
    名もなき_
    慈悲深き_
    はるかな_
    不壊の_
    妬む_
    編まれた_
    いにしえの_
    目覚めた_
    蒼白の_
beginning-automa-beings-1 =
    はた織り
    潮
    果樹園
    方程式
    灯籠
    海獣
    かまど
    合唱団
beginning-automa-beings-2 =
    機関
    紡ぎ手
    庭
    帳簿
    峰
    蛾
    井戸
    夢見人
beginning-automa-beings-3 =
    車輪
    種子
    大河
    定理
    溶鉱炉
    鷺
    鏡
    羊飼い

beginning-automa-convincers-frames =
    _の約束
    _の夢
    _の動かぬ証
    _を讃える歌
    _の予感
    _のうわさ
    _の幻
    _という慰め
beginning-automa-convincers-fillings =
    来世
    完全な秩序
    恵みの雨
    借金帳消し
    死者の安らぎ
    隠れた法則
    来たるべき裁き
    孤独の終わり
beginning-automa-adherents-frames =
    はだしの_
    眠らない_
    追放された_
    仮面の_
    口論好きの_
    悔い改めた_
    刺青の_
    家出した_
beginning-automa-adherents-fillings =
    天文学者
    産婆
    渡し守
    養蜂家
    徴税人
    墓掘り
    姫君
    地図職人
beginning-automa-domain-frames =
    水没した_
    崖っぷちの_
    灯のともる_
    さびれた_
    宙に浮く_
    地下の_
    街道沿いの_
    雪に閉ざされた_
beginning-automa-domain-fillings =
    図書館
    市場
    天文台
    湯屋
    岩塩坑
    穀倉
    教室
    灯台
beginning-automa-ideals-frames =
    _を拒むな
    _を疑え
    _を数えよ
    _に感謝せよ
    _を分かち合え
    _を語るなかれ
    _を受け入れよ
    _を忘れるな
beginning-automa-ideals-fillings =
    旅人の贈り物
    見た夢
    初穂
    古い悲しみ
    受けた恩
    夜の星
    悪い知らせ
    壊れたもの

## The automa's cues

beginning-cue-scene =
    { $category ->
        [convincers] { $line ->
           *[0] 死の床の女王が、最後にひとつだけ説法を聞くという。{ $icon }も{ $rival }も使者を送った。
            [1] 新しい星が現れた。{ $icon }も{ $rival }も、予言したのは自分だと譲らない。
            [2] 「どうして世界はあるの？」と子どもが聞く。{ $icon }と{ $rival }が同時に答えた。
            [3] 薬師の薬が効いた。祈った相手が{ $icon }か{ $rival }か、本人は明かさない。
            [4] 喪に沈む町が{ $rival }になびきかけたとき、{ $icon }の旅人が「*{ $feature }*」を説きはじめた。
            [5] 一夜にして、{ $rival }の戸という戸に「*{ $feature }*」の落書きが。{ $icon }はしらを切る。
            [6] 名うての皮肉屋が{ $rival }に問う。「*{ $feature }*」に勝るものはあるか。会場代は{ $icon }持ちだ。
            [7] { $rival }の葬儀の最中、遺族が求めたのは{ $icon }の「*{ $feature }*」だった。
        }
        [adherents] { $line ->
           *[0] 花嫁の家は{ $icon }、花婿の家は{ $rival }。さて、式はどちらで挙げる？
            [1] { $icon }と{ $rival }の巡礼が、大雪で春まで同じ宿に閉じこめられた。
            [2] 世継ぎの教育係が要る。{ $icon }にも{ $rival }にも、推したい者がいる。
            [3] 双子が一軒の家を継いだ。片方は{ $icon }を、片方は{ $rival }を信じている。
            [4] { $rival }が「*{ $feature }*」にパンを配っていたらしい。{ $icon }は説明を求める。
            [5] 慕われた師が{ $rival }を捨て、「*{ $feature }*」と暮らしはじめた。{ $icon }に返す気はない。
            [6] 給金のない軍勢は、飯をくれる側につく。{ $icon }は「*{ $feature }*」を送るが、{ $rival }が先にいた。
            [7] { $rival }は疫病を「*{ $feature }*」のせいにし、{ $icon }に引き渡しを迫る。
        }
        [domain] { $line ->
           *[0] 同じ朝、同じ丘の上に、{ $icon }と{ $rival }が礎石を置いた。
            [1] 夜のうちに川筋が変わり、{ $icon }の祠が{ $rival }側の岸に取り残された。
            [2] 海から島がせり上がった。{ $icon }と{ $rival }の舟が、反対の浜に着く。
            [3] あたりで唯一の井戸が、二度も聖地になった。まず{ $icon }の、次に{ $rival }の。
            [4] 「*{ $feature }*」の地下から{ $rival }の祭壇が出た。{ $icon }は埋め戻しを命じる。
            [5] 「*{ $feature }*」への一本道に、{ $rival }が関所を建てた。{ $icon }は一文も払わない。
            [6] { $rival }の難民が「*{ $feature }*」に身を寄せ、模様替えを始めた。{ $icon }は面白くない。
            [7] 古地図によれば、「*{ $feature }*」は{ $icon }よりずっと前に{ $rival }のものだった。
        }
       *[ideals] { $line ->
           *[0] { $icon }が命じ、{ $rival }が禁じる行いに、判事は裁きを下さねばならない。
            [1] 今年は{ $icon }の大宴会が、{ $rival }の断食の日に重なった。
            [2] 盗人は{ $icon }の教えに従っただけだと言う。盗まれた側は{ $rival }に訴えた。
            [3] 失われた聖典の一枚が見つかった。{ $icon }の書にも{ $rival }の書にも、ぴたりと収まる。
            [4] 飢饉のさなかも{ $icon }は「{ $feature }」を曲げない。誰を飢えさせる気だ、と{ $rival }。
            [5] 王が城門に掟をひとつ刻むという。{ $icon }は「{ $feature }」を推し、{ $rival }が待ったをかける。
            [6] { $rival }の家の子が、学校で{ $icon }の教えを覚えてきた。「{ $feature }」。
            [7] { $rival }の新作喜劇は、「{ $feature }」を守る愚か者の話。最前列には{ $icon }がいる。
        }
    }
beginning-cue-bid =
    { $category ->
        [convincers] { $line ->
           *[0] { $rival }が話し終えるのを待ち、{ $icon }は静かに「*{ $feature }*」を語る。
            [1] { $icon }が「*{ $feature }*」に節をつけると、{ $rival }の衛兵まで口ずさみだした。
            [2] 「*{ $feature }*」に勝るものが{ $rival }にあるか。{ $icon }は辻ごとに問う。
            [3] { $icon }は「*{ $feature }*」に名誉を賭け、{ $rival }が思い知る日を予告する。
            [4] { $rival }が匙を投げた病人の枕元で、{ $icon }は「*{ $feature }*」をささやく。
            [5] { $rival }の神殿の真向かいに、{ $icon }は「*{ $feature }*」の壁画を描かせた。
            [6] { $icon }は{ $rival }の中でただひとり迷う者を見つけ、「*{ $feature }*」を説く。
            [7] { $rival }には理屈がある。{ $icon }には「*{ $feature }*」と、涙する群衆がある。
        }
        [adherents] { $line ->
           *[0] { $icon }の送った「*{ $feature }*」が、{ $rival }の門前に無言で立ちつづける。
            [1] { $rival }が目覚めると、門前で「*{ $feature }*」が{ $icon }の歌を歌っていた。
            [2] { $icon }は「*{ $feature }*」に古い誓いを果たさせる。{ $rival }は時効だと思っていた。
            [3] { $rival }の若者が次々と「*{ $feature }*」に恋をする。仲人は{ $icon }だ。
            [4] { $icon }のために死ねる者がいるか、と{ $rival }。名乗り出たのは「*{ $feature }*」だった。
            [5] { $rival }が見落とした貧しい家々へ、{ $icon }は「*{ $feature }*」に水を運ばせる。
            [6] 気のすむまで問いただせ、と{ $icon }は「*{ $feature }*」を{ $rival }の前に立たせる。
            [7] { $icon }は長年、{ $rival }の厨房に「*{ $feature }*」を潜ませてきた。今夜が出番だ。
        }
        [domain] { $line ->
           *[0] { $rival }に追い返された者すべてに、{ $icon }は「*{ $feature }*」を開放する。
            [1] 決着は「*{ $feature }*」で、と{ $icon }は{ $rival }を招く。そこではこだまさえ味方だ。
            [2] { $icon }は「*{ $feature }*」を灯で埋めつくす。{ $rival }の寝床からも見えるように。
            [3] { $rival }の食糧はすべて「*{ $feature }*」を通る。{ $icon }は荷車を止めた。
            [4] { $icon }は聖遺物を「*{ $feature }*」へ移し、取れるものなら取れと{ $rival }を挑発する。
            [5] { $rival }のいちばん神聖な日に、{ $icon }は「*{ $feature }*」で縁日を開く。
            [6] { $icon }は「*{ $feature }*」を質に入れた。{ $rival }にその覚悟はあるか？
            [7] { $icon }は{ $rival }の使節をわざと遠回りさせ、「*{ $feature }*」を隅々まで見せつける。
        }
       *[ideals] { $line ->
           *[0] { $icon }は{ $rival }の扉に掟を打ちつけた。「{ $feature }」。
            [1] { $rival }からの賄賂を、{ $icon }は一筆添えて送り返す。「{ $feature }」。
            [2] { $icon }の信者が「{ $feature }」と唱えて投獄された。牢の鍵を持たされたのは{ $rival }だ。
            [3] 「{ $feature }」のどこが悪い。{ $icon }は皆の前で{ $rival }に問う。
            [4] { $icon }は「{ $feature }」を説き、{ $rival }相手にも貫く。人々は見ている。
            [5] { $icon }は{ $rival }の最古の書に、線で消された「{ $feature }」を見つけた。
            [6] { $rival }の兵が槍を置き、{ $icon }に教わった言葉をつぶやく。「{ $feature }」。
            [7] { $icon }は「{ $feature }」を市場の掟にした。{ $rival }も買い物はそこでする。
        }
    }
beginning-cue-defeat =
    { $category ->
        [convincers] { $line ->
           *[0] { $icon }がまた「*{ $feature }*」を説く。{ $rival }の誰かが吹き出し、やがて皆が笑った。
            [1] { $icon }が「*{ $feature }*」を証すと告げた日は、何事もなく暮れた。{ $rival }から花が届く。
            [2] 「*{ $feature }*」について{ $rival }が素朴な質問をした。{ $icon }はまだ考えている。
            [3] 「*{ $feature }*」を語らせたら、{ $icon }より{ $rival }のほうがうまかった。客は戻らない。
            [4] { $icon }が「*{ $feature }*」を説明しているうちに、聴衆は{ $rival }へ流れていった。
            [5] { $rival }に種明かしをされ、{ $icon }は「*{ $feature }*」を永久に失った。
        }
        [adherents] { $line ->
           *[0] { $icon }が「*{ $feature }*」を呼ぶと、返事は{ $rival }の中庭から聞こえた。
            [1] { $rival }の広間のほうが暖かい。真冬には、{ $icon }から「*{ $feature }*」の姿が消えた。
            [2] { $rival }に自慢される前に、{ $icon }は名簿から「*{ $feature }*」を消した。
            [3] { $rival }はただ「*{ $feature }*」の話を聞いた。{ $icon }には思いもよらないことだった。
            [4] 「*{ $feature }*」から{ $icon }へ手紙が届く。文面は優しく、便箋は{ $rival }のものだ。
            [5] { $icon }は夜通し「*{ $feature }*」を待った。夜明け、{ $rival }が畳んだ法衣を返しにきた。
        }
        [domain] { $line ->
           *[0] { $icon }は「*{ $feature }*」から夜逃げした。{ $rival }はカーテンさえ替えない。
            [1] 巡礼は{ $rival }への新道を行く。{ $icon }は「*{ $feature }*」を山羊に明け渡した。
            [2] { $rival }は{ $icon }の借金を買い集め、かたに「*{ $feature }*」を取った。
            [3] 「*{ $feature }*」の看板は{ $rival }に塗り替えられた。雨の日だけ{ $icon }の名が透ける。
            [4] { $icon }は「*{ $feature }*」を守り抜いた。誰かが{ $rival }に鍵を貸すまでは。
            [5] 「*{ $feature }*」の鐘は今日も鳴る。{ $rival }のために。{ $icon }は丘でそれを聞く。
        }
       *[ideals] { $line ->
           *[0] { $icon }の長老が「{ $feature }」の掟を破る現場を、{ $rival }が押さえた。
            [1] { $icon }は「{ $feature }」に例外をひとつ、またひとつ。{ $rival }が一覧を読み上げる。
            [2] { $icon }の若者に「{ $feature }」は荷が重い。{ $rival }のほうが楽なのだ。
            [3] { $rival }が一日だけ「{ $feature }」を文字どおり守ってみせ、{ $icon }は末代までの笑いものに。
            [4] { $rival }と揉めたくない{ $icon }は、「{ $feature }」はただの比喩だと発表した。
            [5] 「{ $feature }」の解釈で{ $icon }は真っ二つ。{ $rival }が両方とも引き取った。
        }
    }
beginning-cue-expansion =
    { $line ->
       *[0] 行商人が{ $icon }のうわさを運ぶ。峠を越えるころには「*{ $feature }*」の話になっていた。
        [1] { $icon }の書記が一行写し違え、「*{ $feature }*」が生まれた。誰も直さない。
        [2] 見知らぬ三人が同じ夜に「*{ $feature }*」の夢を見て、{ $icon }を訪ねてきた。
        [3] { $rival }が「*{ $feature }*」を禁句にしたおかげで、{ $icon }は大流行した。
        [4] 厳しい冬のあと、{ $icon }は「*{ $feature }*」で、{ $rival }は引きこもっていたことで名を残した。
        [5] 始まりは「*{ $feature }*」の手まり唄。子どもたちは育ち、{ $icon }の信者になった。
        [6] { $rival }は「*{ $feature }*」を捨てた。{ $icon }が拾った。
        [7] 大富豪が{ $icon }に全財産を遺した。条件はひとつ、「*{ $feature }*」。
        [8] { $rival }が暦づくりに夢中な隙に、{ $icon }はそっと「*{ $feature }*」を取りこむ。
        [9] { $icon }を見限った者が、十年後、「*{ $feature }*」を土産に帰ってきた。
        [10] { $icon }は籠城を耐え抜いた。生き残りは「*{ $feature }*」の話しかしない。
        [11] どの港でも船乗りは{ $icon }にかけて誓う。近ごろは「*{ $feature }*」にかけても。
    }
beginning-cue-postponement =
    { $line ->
       *[0] { $rival }はかがり火を残して夜のうちに退いた。{ $icon }は昼まで火を包囲していた。
        [1] { $icon }と{ $rival }は評議会に判断を委ねた。まだ席順が決まらない。
        [2] { $rival }は急ぎの祭りを思い出した。{ $icon }は待つと約束する。
        [3] { $icon }は収穫まで{ $rival }と休戦し、育ちの遅い種をまいた。
        [4] { $rival }は「*{ $feature }*」をしげしげと眺め、{ $icon }に猶予を願い出た。
        [5] 嵐が両陣を散らした。「*{ $feature }*」の加護だと{ $icon }は言い、{ $rival }も反論しない。
        [6] 「*{ $feature }*」と聞いて、{ $rival }の勇士は寝こんだ。{ $icon }から粥が届く。
        [7] { $rival }はひとまず引いた。{ $icon }の「*{ $feature }*」がはったりだったかは、誰も知らない。
    }
beginning-cue-setback =
    { $line ->
       *[0] { $icon }は{ $rival }を、{ $rival }は{ $icon }を論破した。町はどちらにも納得した。
        [1] 疫病が来た。{ $icon }にも{ $rival }にも、説明がつかない。
        [2] { $icon }と{ $rival }が言い争ううちに、聴衆は帰り、ランプは盗まれた。
        [3] { $icon }と{ $rival }がつけた火は、屋根の持ち主を選ばなかった。
    }
beginning-cue-dissolution =
    { $line ->
       *[0] { $icon }の最後の信者が灯明を忘れ、その晩はぐっすり眠った。
        [1] { $icon }は、くしゃみのあとのおまじないとして残った。
        [2] { $icon }の神殿は立派な納屋になった。干し草は{ $rival }が祝福する。
        [3] { $icon }の祭日は市の立つ日になり、由来は誰も気にしない。
        [4] { $rival }は自分の神話に{ $icon }の席を用意した。小鬼の役で。
        [5] { $icon }の最後の司祭は戸締まりをし、鍵を{ $rival }に郵送した。
        [6] 子どもは今も「{ $icon }ごっこ」で遊ぶ。捕まった子は{ $rival }になる。
        [7] { $rival }の学者が{ $icon }の歴史を書いた。短く、公平で、誰も読まない。
    }
beginning-cue-rebirth =
    { $line ->
       *[0] { $rival }は墓碑銘まで用意していた。{ $icon }は「*{ $feature }*」から出直す。
        [1] { $icon }の信者はひとりだけ残った。それで足りた。まずは「*{ $feature }*」から。
        [2] 牧童が{ $icon }の書を掘り当てた。最初のページには「*{ $feature }*」とある。
        [3] 追放された{ $icon }の民が、見違える姿で帰ってきた。口々に「*{ $feature }*」と言いながら。
        [4] 失うもののない{ $icon }は強い。「*{ $feature }*」を掲げる姿を、{ $rival }は見ているしかない。
        [5] おばあさんが{ $icon }を思い出した。たしか「*{ $feature }*」がどうとか。
    }
beginning-cue-victory =
    { $line ->
       *[0] やがて誰も{ $icon }を信仰とは呼ばなくなる。ただの常識だ。
        [1] 子どもは歩く前に{ $icon }を覚える。{ $rival }は、寝ない子のところに来るお化けだ。
        [2] よくよく観測してみると、星々も{ $icon }と同意見だった。
        [3] { $icon }は「本当」を意味する言葉になった。{ $rival }はカブの一種を指す。
        [4] 言い争う相手がいなくなり、{ $icon }は少し{ $rival }が恋しい。
        [5] 船が世界の裏側に着くと、{ $icon }はもうそこにいた。
        [6] { $rival }が倒れた日から暦は改まった。今年は{ $icon }元年。
        [7] { $icon }は{ $rival }のために灯をひとつ絶やさない。理由はもう忘れた。
        [8] 最後の不信心者が{ $icon }を逃れて山に登り、頂でそれを見た。
        [9] じつは昔から誰もが{ $icon }を信じていた、と歴史家が証明する。
        [10] いまや死者に尋ねても、{ $icon }の言葉で答えが返る。
        [11] 最後の石に{ $icon }の名が刻まれた。どこかで子どもが聞く。「その前は？」
        [12] 千年後、確かなことは二つだけ。{ $icon }と、その始まりが「*{ $feature }*」だったこと。
        [13] どの地図も中心は「*{ $feature }*」、縁を飾るのは{ $icon }の名だ。
        [14] { $rival }の末裔が「*{ $feature }*」の話を聞きにきた。{ $icon }は茶をいれ、はじめから語りだす。
        [15] 太陽が燃えつきる日にも、誰かが{ $icon }と「*{ $feature }*」を語っているだろう。
        [16] 母親は知らずに「*{ $feature }*」を口ずさむ。{ $icon }はそこまで勝ったのだ。
        [17] { $icon }は{ $rival }の鐘をすべて溶かし、「*{ $feature }*」を讃える大鐘を鋳た。
        [18] 平和が来た。{ $icon }の平和だ。「*{ $feature }*」は必修科目になった。
        [19] 星々へ送る最初の便りは{ $icon }のこと。「*{ $feature }*」には長い脚注がついた。
        [20] { $icon }は大きくなりすぎて、自分の名を忘れた。覚えているのは「*{ $feature }*」だけ。
        [21] かつて人は「*{ $feature }*」のために死んだ。{ $icon }の世では硬貨の図柄だ。
        [22] 迷っていた宇宙は、{ $icon }に決めた。決め手は「*{ $feature }*」だった。
        [23] 万物の果てに扉があり、その奥で{ $icon }が尋ねる。「*{ $feature }*」を覚えているか、と。
    }

## Commands

command-token = 語りが気に入った相手にトークンを贈る（🪙のリアクションと同じ）
    .player = 贈る相手
command-beginning = In the Beginning...：宇宙を説く3つの教えが、最後の1つになるまで争う
command-beginning-start = このチャンネルに3人用の卓を立てる
    .length = 短め：約13ターン。ふつう：約20。原作どおり（標準）：無制限
    .length-as-written = 原作どおり
    .length-standard = ふつう
    .length-short = 短め
    .player2 = この人の席を予約する
    .player3 = この人の席も予約する
    .name = 卓の名前。省略するとイコンの名前に
    .setup = ページ（標準）：ページを回して発想する。クイック：Botがひらめきを配る
    .setup-pages = ページ
    .setup-quick = クイック
    .brisk = 置き卓向けのサクサク進行：行動を予約でき、語りを待たずにめくる
command-beginning-join = このチャンネルの卓に着く。手札はDMで届く
command-beginning-inspire = 手元のページに書き足す
    .text = 言葉か絵文字
    .image = 画像：PNG、JPEG、GIF、WebP
command-beginning-icon = シートを書く：名前と6つの特性（「；」区切り）
    .name = イコンの名前
    .convincers = ♥ 人を惹きつけるもの
    .adherents = ♣ 信じる人々
    .domain = ♠ 広まる場所
    .ideals = ♦ 生き方の教え
command-beginning-ready = 3枚のシートを確認して「準備OK」にする
command-beginning-bank = 躍進したとき、札を次の勝負用にストックする
command-beginning-expand = 躍進か瀬戸際での勝利で、新しい特性を得る
    .suit = 特性の種類
    .suit-hearts = ♥ ハート：魅力
    .suit-clubs = ♣ クラブ：信者
    .suit-spades = ♠ スペード：領域
    .suit-diamonds = ♦ ダイヤ：教義
    .trait = 新しい特性
    .story = どうやって手に入れたか
command-beginning-scene = 対決のシーンを描き、先手を選ぶ
    .first = 先手の席
    .story = イコンがぶつかるいきさつ
command-beginning-draw = トークンを使って1枚引く
command-beginning-lock = 勝負する5枚を確定する
    .cards = カード5枚。省略すると最強の5枚
command-beginning-bid = ベット、コール、またはオールインする
    .traits = 賭ける特性を候補から選ぶ。省略すると最少の組み合わせ
    .story = その特性がどう活きるか
command-beginning-raise = レイズして、相手に上乗せかフォールドを迫る
    .traits = コールとレイズに使う特性。省略すると最少の組み合わせ
    .story = その特性がどう活きるか
command-beginning-fold = レイズに対してフォールドし、特性を1つ失う
    .trait = 失う特性。省略すると最後に賭けたもの
command-beginning-keep = 相手のフォールドで勝ったあと、3枚までストックする
    .cards = カード3枚まで。省略するとなし
command-beginning-exchange = 贈ったトークンが使われたとき、1枚引いて使い道を選ぶ
    .choice = まず省略して引く。次に、手放すカードか、bank（ストック）、decline（見送る）
command-beginning-twilight = 毎ターン対決になる黄昏を呼ぶ
command-beginning-automa = 空席や応答のない席をBotに任せる（ホスト）
    .seat = 任せる席。省略すると任せられる最初の席
