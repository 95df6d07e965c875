"""What the names of folders and files say about authors and works."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from authorship.reading.names import is_numbered

Place = tuple[str, ...]  # the folders of a text, then its name without suffix

_AUTHOR_AND_TITLE = re.compile("([^_＿]+)[_＿].")
_AOZORA_NUMBER = re.compile(r"\d+_(?:ruby|txt|\d{4,}$)")  # 789_ruby_5639, 789_14547
_CATEGORY = re.compile(
    "(?:[長中短掌][編篇])?小説|[長中短掌][編篇]|随筆|随想|評論|エッセイ|詩|戯曲|童話|書簡|手紙|日記|紀行"
    "|論文|記事|講演|翻訳|ブログ|メール|その他|作品|本文|初期|前期|中期|後期|晩年|明治|大正|昭和|平成|令和"
    r"|[新旧]字[新旧]仮名|(?:1[89]|20)\d\d(?:年代?|s)?"
    "|(?:novel|essay|poem|play|letter|article|paper|post|blog|e?mail|text|txt|doc|work|other)s?"
    "|受信(?:トレイ|箱)?|送信済み?(?:トレイ|アイテム|メール)?|inbox|sent(?: items| mail)?"
    "|(?:short[ _-]?)?stories|(?:non-?)?fiction|poetry|diary|early|late|misc|raw|train|test",
    re.I,
)


# What else begins the names of texts that have no author: 第3回, 2020-03, 社説, column.
_NOT_A_PERSON = re.compile(
    r"第.{1,6}[章回話部巻号]|(?:1[89]|20)\d\d[-.年]?\d\d?(?:[-.月]?\d\d?)?[月日]?|(?:明治|大正|昭和|平成|令和)\d+年?"
    "|(?:コラム|社説|文章|文書|資料|原稿|下書き|投稿|作文|テキスト|サンプル|無署名|匿名|不明|無題"
    "|(?:column|editorial|chapter|ch|part|vol|no|file|document|sample|draft|message|msg|tweet|re|fwd?"
    r"|page|scan|img|data|unknown|anon|anonymous|disputed|untitled)s?)[ -]?\d*",
    re.I,
)


def author_in_name(stem: str) -> str | None:
    """夏目漱石_こころ → 夏目漱石"""
    named = _AUTHOR_AND_TITLE.match(stem)
    return (named[1].strip() or None) if named and not _AOZORA_NUMBER.match(stem) else None


def leads_to_author(place: Place) -> bool:
    """Whether a text's author can be told: by a folder, its name, or an Aozora header."""
    return len(place) > 1 or _AUTHOR_AND_TITLE.match(place[0]) is not None


def is_category(name: str) -> bool:
    """Whether the name is that of a genre, a period or a mailbox: 随筆, 2020, Inbox."""
    return _CATEGORY.fullmatch(name) is not None


def could_be_authors(names: Collection[str]) -> bool:
    """Whether most of these names of folders, or beginnings of file names, could be people's."""
    others = sum(is_category(name) or bool(_NOT_A_PERSON.fullmatch(name)) for name in names)
    return 2 * others < len(names)


def is_serial_name(stem: str) -> bool:
    """Whether only a number follows the first _, as in spring_01."""
    return re.fullmatch(r"[^_＿]*[_＿][\d_.-]+", stem) is not None


def work_folders(places: Sequence[Place]) -> list[Place]:
    """For each text under an author's folder, the place of its work: a sub-folder, or itself.

    The outermost sub-folder that is not a category is a work. In doubt a folder is a work, since
    wrongly joined texts cost some data, but wrongly parted ones inflate every score.
    """
    categories = _categories(places)
    return [
        next((folder for folder in _sub_folders(place) if folder not in categories), place)
        for place in places
    ]


def _sub_folders(place: Place) -> list[Place]:
    return [place[:depth] for depth in range(2, len(place))]


def _categories(places: Sequence[Place]) -> set[Place]:
    """Folders named for a genre or period, or found under several authors and not of chapters."""
    authors, contents = defaultdict(set), defaultdict(set)
    for place in places:
        for folder in _sub_folders(place):
            authors[folder[-1]].add(folder[0])
            contents[folder].add(place[len(folder)])
    return {
        folder
        for folder, names in contents.items()
        if is_category(folder[-1])
        or (len(authors[folder[-1]]) > 1 and not _is_work(folder[-1], names))
    }


def _is_work(folder: str, names: set[str]) -> bool:
    """Whether the folder has a title in 『』, or it or most of its contents are numbered."""
    is_title = folder.startswith("『") and folder.endswith("』")
    return is_title or is_numbered(folder) or 2 * sum(map(is_numbered, names)) > len(names)
