### The words by which the bot reads what players type. The English input.ftl says what each list is for.

## Cards

input-ranks =
    .two = 二
    .three = 三
    .four = 四
    .five = 五
    .six = 六
    .seven = 七
    .eight = 八
    .nine = 九
    .ten = 十
    .jack = ジャック
    .queen = クイーン, クィーン, 女王
    .king = キング
    .ace = エース
input-suits =
    .clubs = クラブ, クローバー, 三つ葉, くらぶ
    .diamonds = ダイヤ, ダイア, ダイヤモンド, だいや
    .hearts = ハート, はーと
    .spades = スペード, すぺーど
input-rank-letters =
    .ten = T
    .jack = J, 11
    .queen = Q, 12
    .king = K, 13
    .ace = A, 1
input-suit-letters =
    .clubs = C
    .diamonds = D
    .hearts = H
    .spades = S
input-card-fillers = の, と

## Answers

input-yes = はい, あり, 有, 真, ○, 〇, ◯
input-no = いいえ, なし, 無し, 無, 偽, ×, ✕
input-everyone = 全員, みんな, 皆, ぜんいん, パーティー, パーティ全員, すべて, 全て, 全部
input-none = なし, 無し
input-off = オフ, おふ, 無効, 停止, 解除, いいえ, 復帰

## Lengths of time

input-units =
    .second = 秒, 秒間
    .minute = 分, 分間
    .hour = 時間
    .day = 日, 日間
    .week = 週, 週間
    .month = か月, ヶ月, カ月, ヵ月, ケ月, 箇月, か月間, ヶ月間
    .year = 年, 年間
input-numbers =
    .half = 半
    .one = 一
    .two = 二
    .three = 三
    .four = 四
    .five = 五
    .six = 六
    .seven = 七
    .eight = 八
    .nine = 九
    .ten = 十
    .eleven = 十一
    .twelve = 十二
    .fourteen = 十四
    .fifteen = 十五
    .twenty = 二十
    .thirty = 三十
    .one-and-a-half = 一・五
input-length-fillers = と, 後, 後に, ごと, ごとに, おき, あと

## Dates

input-months =
    .january = 一月
    .february = 二月
    .march = 三月
    .april = 四月
    .may = 五月
    .june = 六月
    .july = 七月
    .august = 八月
    .september = 九月
    .october = 十月
    .november = 十一月
    .december = 十二月
input-month-marks = 月
input-weekdays =
    .monday = 月曜日, 月曜, 月
    .tuesday = 火曜日, 火曜, 火
    .wednesday = 水曜日, 水曜, 水
    .thursday = 木曜日, 木曜, 木
    .friday = 金曜日, 金曜, 金
    .saturday = 土曜日, 土曜, 土
    .sunday = 日曜日, 日曜, 日
input-near-dates =
    .yesterday = 昨日, きのう
    .today = 今日, きょう, 本日
    .tomorrow = 明日, あした, あす
    .in-two-days = 明後日, あさって
    .next-week = 来週
    .next-month = 来月
input-date-fillers = 年, 日, まで, の, 次の, 今度の, 後
input-date-order = month-day

## Quiet hours

input-clock =
    .am = 午前, 朝
    .pm = 午後
    .night = 夜, 深夜
    .noon = 正午
    .midnight = 真夜中
    .hours = 時
    .half-past = 半
    .fillers = から, まで, 分, 翌

## Names in the lore

input-plurals = { "" }
