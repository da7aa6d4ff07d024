"""The facts of a Japanese text that is in NFKC form and has no white space or reminder text."""

import functools
import re
from collections import Counter

from .facts import Extractor, Facts
from .terms import KEYWORDS, SUBTYPES, find_card_number, join_alternatives

_ZONES = {
    "ルリグデッキ": "lrig deck", "ルリグトラッシュ": "lrig trash", "手札": "hand", "デッキ": "deck",
    "エナゾーン": "ener", "トラッシュ": "trash", "ライフクロス": "life", "チェックゾーン": "check",
}  # fmt: skip
_TERMS = KEYWORDS | _ZONES | {
    "白": "white", "赤": "red", "青": "blue", "緑": "green", "黒": "black", "無": "any",
    "あなた": "your", "対戦相手": "opponent", "以上": ">=", "以下": "<=", "パワー": "power",
    "レベル": "level", "メイン": "main", "アタック": "attack", "グロウ": "grow", "ドロー": "draw",
    "エナ": "ener", "出": "enter", "自": "auto", "起": "action", "ターン": "turn", "ゲーム": "game",
    "名前": "name",
}  # fmt: skip
_PLAYER = "(あなた|対戦相手)"
_ZONE_NAMES = "|".join(_ZONES)
_ZONE = f"({_ZONE_NAMES})"
_COLOR = "[白赤青緑黒無]"
_SYMBOL = rf"《({_COLOR}(?:/{_COLOR})*)×?(\d*)》"
_UNIT = "(?:枚|体|つ|種類|回|色|人|個)"
_PHASE = "(メイン|アタック|グロウ|ドロー|エナ)フェイズ"
_MEASURE = "(パワー|レベル)(?:の?合計)?[がはを]?(?:それぞれ)?"
_ADJECTIVES = f"(?:(?!あなた|対戦相手|この|宣言|ターン|フェイズ|効果|場|{_ZONE_NAMES})[^、。:])*?"
"""The words between an owner and the SIGNI or LRIG that is owned."""
_TEAM_FACTS = "; ?your field; ?count >= 3; ?assists"
_ICON = (
    rf"{_COLOR}(?:/.)*×?\d*|[^》]*アイコン[^》]*|...\d回|..ターン|コイン×\d"
    "|ダウン|ヘブン|ライフバースト"
)
_HOSTED_FACTS = ";".join(
    f"?keyword {name}"
    for name in ("accessory", "beat", "charm", "magic box", "seed", "soul", "spell", "trap")
)
"""The kinds of card in a lane besides its SIGNI, which the English lists one by one."""
_ON_FIELD = "(?:シグニ(?!を?#枚)|レゾナ|キー|ルリグ(?!デッキ|トラッシュ))"


def _list_subtypes(names):
    return ";".join(f"subtype {SUBTYPES.get(name, name.lower())}" for name in names.split("/"))


def _list_names(name):
    return f"name {find_card_number(name) or name}"


def _list_name_parts(parts):
    return ";".join(f"name part {part.lower()}" for part in re.findall("《(.*?)》", parts))


def _list_ener(symbols, *_):
    """Return one fact per color, with its total in the adjacent `symbols`."""
    totals = Counter()
    for colors, count in re.findall(_SYMBOL, symbols):
        totals["/".join(sorted(_TERMS[color] for color in colors.split("/")))] += int(count or 1)
    return ";".join(f"ener {colors} x{count}" for colors, count in (+totals).items())


def _list_existence(count):
    return f"count >= {count}" + ("; ?count 3" if count == "3" else "")


def _list_owned_zones(player, text):
    zones = re.findall(f"場|{_ZONE_NAMES}", text)
    return ";".join(f"{player} {_TERMS.get(zone, 'field')}" for zone in zones)


def _list_opponent_zones(text):
    return ";".join(f"?opponent {_TERMS[zone]}" for zone in re.findall(_ZONE, text))


def _list_target_owners(text):
    """A target belongs to a player whom its clause names, or else to either."""
    players = re.findall(_PLAYER, re.split("とき、|時、|場合、", text)[-1]) or [
        "あなた",
        "対戦相手",
    ]
    players += ["あなた", "対戦相手"] if "プレイヤー" in text else []
    return ";".join(f"?{_TERMS[player]} target" for player in players)


def _list_both_owners(text):
    zones = [_TERMS[zone] for zone in re.findall(_ZONE, text)] + ["field"]
    return ";".join(f"?{player} {zone}" for zone in zones for player in ("your", "opponent"))


_LITERALS = {
    r"カード名に((?:《[^》]*》[かとや、]?)+)を含": _list_name_parts,
    rf"《(?!(?:{_ICON})》)([^》]*)》": _list_names,
    r"の場に<([^>]*)>のルリグが3体": lambda team: _list_subtypes(team) + _TEAM_FACTS,
    # Some spells have these classes too.
    r"<(ブルアカ|プリオケ)>のカード": lambda name: f"{_list_subtypes(name)}; class of any card",
    r"<([^>]*)>": _list_subtypes,
    r"(?:それら?|(?:その|それらの|この方法で(?:場に出た|グロウした))(?:シグニ|レゾナ|ルリグ))"
    r"の【出】能力は発動(?:しない|せず)": "no enter abilities",
    r"【[出自起]】能力": "?ability action; ?ability enter",
    r"英知=(\d+)": "subtype wisdom; level = {0}; ?your field",
    r"ターン終了時まで、(?:この(?:シグニ|ルリグ)は)?この能力を失う": (
        "?duration this turn; ?limit 1 per turn"
    ),
    r"あなたのルリグゾーンに": "?your field",
    rf"あなたの{_ZONE}にあるかのように": "?your {0}",
}

_REWRITES = {
    "チャ―ジ": "チャージ",
    rf"《({_COLOR})》か《({_COLOR})》": r"《\1/\2》",
    r"(\d+)万": r"\g<1>0000",
    r"人を達成": "人以上",
    r"以下の?\d+つ(?:から|を)": "",
    r"この(?:スペル|アーツ)": "このカード",
    r"この(?:方法|効果)で(?:[^、。]*バニッシュし(?:てい)?|_を捨て)た場合": "そうした場合",
    r"同じ選択肢を\d回(?:以上)?選んでもよい": "",
    r"この能力はこのカードがトラッシュにある場合にしか使用できない": "",
    r"対戦相手[はが][^。]*": lambda match: re.sub("自[分身]の", "対戦相手の", match[0]),
    r"の、": "の",
    r"正面の対戦相手の": "正面の",
    r"トラッシュへ": "トラッシュに",
    r"公開(?:された|した)他の": "",
    rf"{_PLAYER}の次のターン": r"次の\1のターン",
    r"このターンと次のターンの間": "次のターン終了時まで",
    r"につき([^、。]*)1(枚|体|つ)まで": r"につき\1上限",
    r"(?:あなたの)?デッキの一番上のカードをエナゾーンに(?:置|加え)": "【エナチャージ1】",
    r"(?:あなたの)?デッキの上からカードを?(\d+)枚を?エナゾーンに置": r"【エナチャージ\1】",
    r"エナゾーンに置かれる代わりに": "",
    r"アップ状態の(この(?:シグニ|ルリグ)をダウン)": r"\1",
    r"レベル(?:の合計)?1につき": "",
    r"パワーを2倍": "2倍",
    r"感染状態": "ウィルス",
    r"下に重ねて場に出す": "",
    r"(?:《.》)+を支払(?:った|わなかった)場合": "そうした場合",
    # These refer back to cards that the cost or an earlier step has already described.
    r"この(?:方法|効果|コスト)で([^、。]*?)(?:捨てた|ダウンした|エナゾーンに置いた"
    r"|(?:あなたの)?トラッシュに置(?:いた|かれた))": r"この方法で\1",
    "バーストアイコン": "ライフバースト",
    "一度目か二度目": "2回以下",
    r"ニ番目": "二番目",
    r"([二三四五])[度番]目": lambda match: f"{'二三四五'.index(match[1]) + 2}回目",
    r"の場に(?:ある)?(他の)?(?=【(?:トラップ|ソウル|シード|マジックボックス|アクセ)】)": r"の\1",
    r"1000単位": "",
    r"あなたが自分の効果": "あなたの効果",
    r"パワーを(\d+)減らす": r"パワーを-\1する",
    r"この方法でチェックゾーンに置かれたカードがエナゾーンに置かれる場合、[^。]*": (
        "トラッシュに置く"
    ),
    r"(?<=[をき])ー(?=\d)": "-",
    r"(\d+)から(\d+)まで": r"\1~\2",
    r"(\d+)枚以上ない": lambda match: f"{int(match[1]) - 1}枚以下",
    r"((?:[枚体つ]まで|好きな枚?数|回まで)(?:対象とし、それ)?[^。、]*)[てで]もよい": r"\1任意",
    r"(?<!\d)0[~〜](\d+)の": r"\1以下の",
    r"白、赤、青、緑、黒の": "無色ではない",
    r"レベルが(\d)つ": r"\1つ",
    r"同じレベルが(?=\d)": "",
    r"(?:できる|の)上限": "",
    r"(?:《.2》2)+": "無色",
    r"ターンのターン終了時": "ターン終了時",
    r"《コインアイコン×0》": "",
    r"レベル\d(?:、(?:レベル)?\d)+": lambda match: re.sub("、(?:レベル)?", "とレベル", match[0]),
    r"(?:このカードがデッキか手札かトラッシュにあるかぎり、)?あなたの(?:能力か)?効果1つによって"
    r"(?=[^。]*レベルを参照する)": "",
    r"(?<=場合、)(\d~\d)いずれかのレベル1つ": r"レベル\1",
    r"含まれる《無》コスト": "無色",
    r"アンチェイン": "",
    r"【常】能力の(?=効果)": "",
    r"場合にしか新たに場に出すことができない": "場合",
}

_RULES = {
    # Limits, timings and costs.
    r"《(ターン|ゲーム)(\d)回》": "limit {1} per {0}",
    r"《メインフェイズアイコン》": "?timing main",
    r"《メインフェイズアイコン》《[^》]*(?:フェイズ|カットイン)アイコン》": "timing main",
    r"フェイズアイコン》《メインフェイズアイコン》": "timing main",
    r"《アタックフェイズアイコン》": "timing attack",
    r"《スペルカットインアイコン》": "timing cut-in",
    r"【(?:チーム|クロス|ドライブ|絆)?([出自起])】": "ability {0}",
    rf"((?:{_SYMBOL})+)": _list_ener,
    r"((?:《コインアイコン》){2,})": lambda icons: f"count {icons.count('《')}",
    r"エクシード(\d+)": "exceed {0}",
    # Numbers. A lookahead leaves its digits for the later rules.
    r"(?<!\d)(?=(\d+))": "?value {0}",
    rf"(?<!\d)(?=(\d+){_UNIT}?(以上|以下))": "?bound {1} {0}",
    rf"(?<!\d)(?=(\d+){_UNIT}[^、。]*場合)": "?bound >= {0}",
    r"(?<![\d枚体つ])以下|低い|小さい": "?variable bound <=",
    r"(?<![\d枚体つ])以上|高い|大きい": "?variable bound >=",
    r"(?=(\d+)[枚人]?以上(?:で?ある|している)かぎり、代わりに)": lambda bound: (
        f"?count <= {int(bound) - 1}; ?power <= {int(bound) - 1}"
    ),
    r"1[枚体]まで(?!しか)": "optional",
    r"1つまで選": "?may choose no mode",
    r"(?=(\d+)枚を?探)": "?up to {0}",
    r"最も": "?variable bound <=; ?variable bound >=",
    r"(?=(\d+)枚(?:見る|公開する)。その中から[^。]*好きな枚数)": "?up to {0}",
    r"【エナチャージ(\d+)】": "charge {0}; charge; ?count {0}",
    r"カードを?(\d+)枚を?引": "draw {0}",
    r"([+-])(\d+)": "change {0}{1}",
    r"×(\d+000)": "change +{0}",
    r"(?=レベル1(?:~(\d)(?:が各|の_のシグニがそれぞれ)|(?:とレベル(\d))+のシグニが))": (
        lambda *levels: f"?count >= {max(levels)}; ?different level"
    ),
    r"(?=レベル(\d)(?:(?:[とか]|\)】と【シャドウ\()レベル(\d))+)": lambda *levels: (
        f"?level >= {min(levels)}; ?level <= {max(levels)}"
    ),
    rf"{_MEASURE}(\d+)(以上|以下)": "{0} {2} {1}",
    rf"{_MEASURE}(\d+)[~〜](\d+)": "{0} >= {1}; {0} <= {2}",
    rf"{_MEASURE}(\d+)": "{0} = {1}",
    r"(?<=。)(\d\d?)(以上|以下)の場合": "?count {1} {0}; ?level {1} {0}",
    r"(?<!\d)([1-9]\d?000)(以上|以下)": "power {1} {0}",
    rf"(?<!\d)0{_UNIT}": "?count 0; ?count <= 0",
    rf"(\d+){_UNIT}?(以上|以下)": "count {1} {0}",
    rf"(\d+){_UNIT}(?:より少ない|未満)": lambda count: f"?count <= {int(count) - 1}; count {count}",
    rf"(\d+){_UNIT}までしか": "count {0}",
    rf"(\d+){_UNIT}まで": "up to {0}; ?optional",
    # A definition may test first that enough cards are there.
    r"もう1枚|1[体枚]と[^。]*1[体枚]|それぞれ共通する色を持たない場合": "?count >= 2",
    rf"(?<!\d)(?=(\d+){_UNIT}[^。]*[てで]もよい)": "?count >= {0}",
    # There are only three lanes, so exactly three is the same as at least three.
    r"3体": "?count >= 3; ?count 3",
    r"(\d+)(?:体|種類|枚)(?=ある|あり|いる)": _list_existence,
    # No more cards can match than the step before has moved.
    rf"この方法で(?=[^、。]*?(\d+){_UNIT}[^、。]*場合)": "?count >= {0}",
    r"(\d+)[~〜](\d+)": "count >= {0}; count <= {1}",
    rf"(\d+){_UNIT}になるように": lambda count: f"count {count}; ?count >= {int(count) + 1}",
    r"(\d+)倍": "?count {0}",
    r"(\d+)": "count {0}",
    r"すべてのシグニゾーン": "?count 3",
    r"次とその次": "count 2; ?next time",
    r"最初の|一度目": "?count <= 1",
    r"数に#を加えた数だけ選ぶ": "?count 2",
    # Choices.
    r"探[しす]": "search; ?up to 1; ?your deck",
    r"その中から(?!カード)|枚見て(?!カード)|【アクセ】にする|手札から[^。]*場に出": "?up to 1",
    r"好きな(?:枚)?数": "any number; ?optional",
    r"一番上か一番下|それぞれ手札に加えるか": "?any number",
    r"[てで]も?よ[いく]": "optional; ?up to 1",
    r"ないかぎり|上限|任意|一番上か一番下|ベット|ブースト|アンコール|配置し直": "?optional",
    r"対象と[しす]|対象の": "target",
    r"他[のに](?!領域|シグニゾーン)": "other",
    r"対象[のと].*対象の|追加で[^。]*対象|[体枚]と|シグニと|それぞれ": "?other",
    r"以外|ではない|アシストルリグ|の下に置|^《ダウン》.*ダウンする|追加で手札": "?other",
    r"対戦相手は(?=[^。]*(?:アタック(?:できない|しなければ)|場に出[すせ]))": "?opponent field",
    r"【トラップ】として": "?your field",
    r"血晶武装": "?up to 1",
    r"見ないで|無作為": "random",
    r"対戦相手(?:[はが]|の選)|各プレイヤー": "?opponent chooses",
    r"対戦相手は(?:(?!あなた|手札|つ)[^。])*(?:[体枚]を?選び|を対象とし)": "opponent chooses",
    r"すべての(?!プレイヤー|領域|シグニゾーン|色)|をすべて": "all",
    r"そうした場合": "if you do",
    r"(名前|レベル)(?:の|が)異なる": "different {0}",
    r"種類|すべて同じ": "?different name; ?different level",
    r"共通する色": "shared color",
    r"持つ色": "?shared color",
    r"(?:ガードアイコン》|ライフバースト[】》])を持(?:たない|たず|っていない)": "without icon",
    r"正面": "in front",
    r"中央": "center lane",
    r"(?<!センター)(?<!この)ルリグ(?!デッキ|トラッシュ|ゾーン|バリア|タイプ)": "?assists",
    r"ルリグデッキに加え|チーム|ハーモニー|_(?:が[い#]|#体)|あなたの_": "?assists",
    r"シグニを?(?:合計)?[#]枚": "signi card",
    r"シグニ|_|アクセ|レゾナ": "?signi card",
    r"上限|(?:数|レベル)まで": "up to variable",
    r"(?<!そうした)(?<!する)(?<!される)(?<!少ない)場合": "condition",
    r"(?<!ない)かぎり|【(?:クロス|チーム|ドライブ)】": "condition",
    # Colors and keywords.
    r"([白赤青緑黒])(?![^《]*》)": "color {0}",
    r"無色": "color colorless",
    r"色(?:と能力)?を失": "?color colorless",
    f"(?<!ライフ)(?<!エク)(?<!サプ)({join_alternatives(KEYWORDS)})(?!カットイン)": "keyword {0}",
    r"すべての色|色#つを宣言": "?color white; ?color red; ?color blue; ?color green; ?color black",
    r"異なる色": "?shared color",
    r"シグニゾーン(?:[^。]*すべての|から|に|にある)カード": _HOSTED_FACTS,
    r"付いている(?:すべての)?カード|シグニの下(?:に|から|にある)カード|裏向きのカード|公開領域": (
        _HOSTED_FACTS
    ),
    # Durations and turns.
    r"(?<!の)ターン終了時まで": "duration this turn",
    r"このターン(?:、(?![^。]*チェックゾーンから)|の間)": "duration this turn",
    r"[こそ]のターン|ターン終了時": "?duration this turn",
    r"[こそ]のアタック(?:の間|終了時まで)": "duration this attack",
    r"[こそ]のアタック|アタックしたとき": "?duration this attack",
    rf"次の{_PLAYER}のターンの?終了時まで": "duration through {0} next turn",
    r"次のターンの?終了時まで": "duration through next turn",
    rf"次の{_PLAYER}のターン(?!の?終了時)": "duration {0} next turn",
    r"次のターン(?!の?終了時まで)": "duration next turn",
    r"このゲームの間(?!に)": "duration game",
    rf"(?<!このターンの)次の{_PLAYER}の(?:ターン終了時(?!まで)|[^、]*フェイズ(?!終了時まで))": (
        "later turn; ?duration {0} next turn; ?duration game; ?{0} turn"
    ),
    r"(?:この(?:ターン|アタック)|次の)[^。]*(?:とき|時|した場合)、": "?ability auto",
    r"ターン終了時[、に]": "?ability auto",
    rf"(?<!次の){_PLAYER}のターン(?!終了時)": "{0} turn",
    rf"{_PLAYER}のターンをスキップ": "?{0} turn",
    r"《自分ターン》": "your turn",
    r"《相手ターン》": "opponent turn",
    rf"{_PLAYER}の{_PHASE}開始時": "start of {0} {1} phase",
    rf"{_PLAYER}の{_PHASE}(?!開始時)": "?{0} turn",
    rf"{_PLAYER}のターン終了時(?!まで)": "end of {0} turn",
    r"追加の#ターン": "?duration next turn",
    rf"次の{_PLAYER}の{_PHASE}終了時まで": "duration through {0} next {1} phase",
    r"このアタックフェイズの間": "?duration this attack phase",
    # Owners and zones. Without an owner, a zone is usually that of the sentence's subject.
    rf"{_PLAYER}の(?:すべての)?{_ZONE}": "{0} {1}",
    rf"{_PLAYER}の((?:(?:場|{_ZONE_NAMES})[とか、]?){{2,}})": _list_owned_zones,
    rf"(?<!対戦相手の){_ZONE}": "?your {0}",
    r"(対戦相手(?:[はが]|のカード|のシグニ#体と)[^。]*)": _list_opponent_zones,
    rf"{_ZONE}(?=[^。、]*対戦相手より)": "opponent {0}",
    r"((?:プレイヤー|あなた[かと]対戦相手)[^。]*)": _list_both_owners,
    rf"{_PLAYER}の(?=場|{_ADJECTIVES}{_ON_FIELD})": "{0} field",
    r"(?:シグニ|レゾナ|ルリグ)[^、。]*を[^、。]*(?:ダウン|バニッシュする$)": "?your field",
    r"場から|場に出|この(?:シグニ|ルリグ|カードの下)|【グロウ】|【ライズ】|チーム】": "?your field",
    r"正面|バトル|によってダメージ|シュート": "?opponent field",
    rf"{_PLAYER}の_": "?{0} field",
    r"捨て[たら]": "?your hand",
    r"対戦相手が[^。]*捨て": "?opponent hand",
    rf"{_ZONE}(?=[^。、]*あなたより)": "your {0}",
    r"シグニが[^、。]*ライフクロス[^、。]*クラッシュした": "?opponent life",
    r"対戦相手": "opponent",
    r"相手|プレイヤー|クラッシュした|バトル|正面|ダメージ|シャドウ|シュート|スキップ": "?opponent",
    rf"各プレイヤーは、?自分の{_ZONE}": "your {0}; opponent {0}",
    r"シグニ[^、。]*を【ビート】に": "?your field",
    r"対戦相手は(?=[^。]*シグニの_)": "?opponent field",
    r"グロウ[すし]": "?your lrig deck",
    rf"{_PLAYER}の領域": lambda player: ";".join(f"?{player} {zone}" for zone in _ZONES.values()),
    r"打ち消す": "?opponent check; ?opponent",
    r"([^。]*?対象(?:と[しす]|の[^、。]*))": _list_target_owners,
    r"対戦相手は(?:(?!あなた)[^。])*捨て(?![たら])|捨てさせ": "opponent discards",
    r"対戦相手は(?:(?!あなた)[^。])*(?<!枚数を)引[くき]": "opponent draws",
    r"対戦相手は(?:(?!あなた)[^。])*【エナチャージ": "opponent charges",
    r"対戦相手の手札[^。]*トラッシュに置": "?opponent discards",
    r"対戦相手のシグニ[^。]*デッキに加え": "?opponent deck",
    r"プレイヤー|対戦相手[はが]": "?opponent discards; ?opponent draws; ?opponent charges",
    # Operations.
    r"バニッシュ": "vanish",
    r"凍結": "freeze",
    r"ダウン": "down",
    r"アップ": "up",
    r"(?<!ダブル)(?<!トリプル)クラッシュ": "crush",
    r"捨て": "discard; ?to trash",
    r"手札[^。]*トラッシュに[置移]": "?discard",
    r"(?<!枚数を)引[いくきけ]": "draw",
    r"シャッフル": "shuffle",
    r"手札に(?:加え|戻|移動)": "to hand",
    r"トラッシュに(?:[^、。]*が[^、。]*?)?(?:置|移動)": "to trash",
    r"エナゾーンに(?:[^、。]*が[^、。]*?)?(?:置|移動|加え)": "to ener",
    r"場に出[さしす]": "to field",
    r"ライフクロスに(?:[^、。]*が)?加え": "to life",
    r"一番下|デッキの下": "deck bottom",
    r"除外": "exclude",
    r"このゲームの間に": "?exclude",
    r"デッキの上からエナゾーンに置|【エナチャージ】": "?charge",
    r"(?<!しか)アタックできない": "cannot attack",
    r"しかアタックできない": "?cannot attack",
    r"入れ替え|チェックゾーンに置.*ライフバーストを発動": "?to ener",
    r"#ターンに一度": "?limit 1 per turn",
    r"シグニゾーンに出": "?to field",
    r"基本(パワー|レベル)": "base {0}",
    r"レベル(?:は#になる|#であること)": "?base level",
    r"アタックしたとき": "attacks",
    r"アタック": "?attacks",
    r"場を離": "leaves",
    r"場から|手札に戻ら|シグニ[^、。]*が[^、。]*(?:手札に戻|置かれ)": "?leaves",
    r"場に出たとき": "enters",
    r"場に出|ゾーンに出|出たとき|配置された": "?enters",
    r"この能力を失": "?duration game",
    r"_を失": "?lose abilities",
    r"(?<!この)能力を失(?!わ)": "lose abilities",
    r"見[るて]": "look",
    r"公開(?!しルリグデッキ|領域|する。それらの.*ルリグデッキに加え)": "reveal",
    r"デッキの一番上に": "?look",
    r"手札に加えるか場に出": "?reveal",
    r"バトル": "battle",
    rf"{_PLAYER}の効果(?:#つ|以外)?によ": "{0} effect",
    r"(?<!の)次に": "next time",
    r"次の|一度|この能力を失": "?next time",
}

_EXTRACTOR = Extractor(_LITERALS, _REWRITES, _RULES, _TERMS)


@functools.cache
def extract_facts(text):
    facts = _EXTRACTOR.extract_facts(text)
    if "代わりに" in text:  # The alternative repeats the steps that a definition may share.
        return Facts(Counter(facts.stated.keys()), facts.implied)
    return facts
