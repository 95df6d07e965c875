"""Old and variant kanji, and the forms in use today: 學 → 学."""

import joyokanji

# Pairs that the official list, and so joyokanji, does not give: old form first.
_FURTHER_PAIRS = (
    "辯弁 辨弁 瓣弁 鬪闘 囘回 姊姉 敎教 淸清 靑青 內内 說説 絕絶 稅税 悅悦 脫脱 銳鋭 閱閲 吳呉 "
    "娛娯 戶戸 彥彦 產産 顏顔 舍舎 舖舗 册冊 壻婿 窗窓 貮弐 鷗鴎 堯尭 遙遥 瑤瑶 槇槙 祿禄 穰穣 "
    "聰聡 龜亀 巖巌 晉晋 歲歳 沒没 强強 旣既 鄰隣 姬姫 尙尚 舉挙 讚讃 剝剥 頰頬 塡填 噓嘘 "
    "摑掴 吞呑 醬醤 蠟蝋 蟬蝉 繫繋 搔掻 嚙噛 焰焔 軀躯 顚顛 瀆涜 禱祷 俠侠 囊嚢 屛屏 麴麹 𠮷吉 "
    "飮飲 躰体 凉涼 纒纏 鬭闘 濶闊"
)
_KANJI = "".join(map(chr, [*range(0x4E00, 0xA000), *range(0xF900, 0xFB00)]))

OLD_TO_NEW: dict[str, str] = {
    old: new
    for old, new in zip(_KANJI, joyokanji.convert(_KANJI, variants=True), strict=True)
    if old != new
} | {pair[0]: pair[1] for pair in _FURTHER_PAIRS.split()}
