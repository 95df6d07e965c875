"""The kinds of unit that feature sets count. A feature set is N units of one kind in a row."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from authorship.features import grammar
from authorship.features.keys import code_points, run_bounds, scramble, span_keys, string_keys
from authorship.features.names import MEASURES, OTHER, WORD_LIST
from authorship.features.prose import Prose
from authorship.features.sentences import sentence_spans

_SIGN_IN_NUMBER = re.compile(r"[，,．](?<=\d.)(?=\d)")  # １，０００
# Kanji, katakana, digits and Latin letters each show as one sign; hiragana and punctuation stay.
_MASKS = {
    "漢": [(0x3005, 0x3007), (0x3400, 0x9FFF), (0xF900, 0xFAFF), (0xFFFF, 0xFFFF)],  # and beyond
    "カ": [(0x30A1, 0x30FA), (0x30FC, 0x30FE)],
    "0": [(0x30, 0x39)],
    "０": [(0xFF10, 0xFF19)],
    "A": [(0x41, 0x5A), (0x61, 0x7A)],
    "Ａ": [(0xFF21, 0xFF3A), (0xFF41, 0xFF5A)],
}
_KANJI_SIGN = ord("漢")
_LENGTH_STEP, _LONG_SENTENCE = 5, 150  # characters
_CLAUSE_FLOORS = (1, 3, 5, 8, 12, 17, 25, 35, 50, 70, 100)  # letters; a step is about 1.5 times


@dataclass(frozen=True)
class Units:
    """Unit `i` has the key `keys[i]`, lies at `starts[i]:ends[i]`, and reads as `label(i)`."""

    keys: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    label: Callable[[int], str]
    joiner: str = " "
    ignorable: bool = True  # whether one that overlaps an ignored word is left out

    def where(self, wanted: np.ndarray) -> "Units":
        kept = np.flatnonzero(wanted)
        return Units(
            self.keys[kept], self.starts[kept], self.ends[kept], lambda i: self.label(kept[i])
        )

    def name(self, first: int, order: int) -> str:
        return self.joiner.join(map(self.label, range(first, first + order)))


def characters(prose: Prose, depth: int) -> Units:
    return _characters(code_points(prose.text), np.arange(len(prose) + 1, dtype=np.int32))


def kana(prose: Prose, depth: int) -> Units:
    """吾輩はネコである → 漢漢はカである"""
    masked = _masked(code_points(prose.text))
    bounds = run_bounds(masked, _is_sign()[masked] & (masked != _KANJI_SIGN))
    return _characters(masked[bounds[:-1]], bounds)


def outline(prose: Prose, depth: int) -> Units:
    """吾輩は猫である → 漢は猫である: compounds name the topic; lone kanji are common words."""
    codes = code_points(prose.text)
    masked = _masked(codes)
    bounds = run_bounds(masked, _is_sign()[masked])
    signs = masked[bounds[:-1]]
    lone_kanji = (signs == _KANJI_SIGN) & (np.diff(bounds) == 1)
    return _characters(np.where(lone_kanji, codes[bounds[:-1]], signs), bounds)


def runs(prose: Prose, depth: int) -> Units:
    """吾輩は猫である。 → 吾輩 は 猫 である 。"""
    codes = code_points(prose.text)
    hiragana = (codes >= ord("ぁ")) & (codes <= ord("ゖ"))
    bounds = run_bounds(np.where(hiragana, ord("あ"), _masked(codes)))
    return _spans(prose, bounds[:-1], bounds[1:])


def commas(prose: Prose, depth: int) -> Units:
    """猫が、走る → が"""
    text = code_points(prose.text)
    before = np.flatnonzero(_is_punctuation(prose.text, text, "、，,")[1:])
    codes = text[before]
    return Units(scramble(codes), before, before + 2, lambda i: chr(codes[i]))


def words(prose: Prose, depth: int) -> Units:
    return _spans(prose, prose.starts, prose.ends)


def lemmas(prose: Prose, depth: int) -> Units:
    """猫がわかった → 猫 が 分かる た"""
    names = [form.lemma for form in prose.word_forms]
    return Units(string_keys(names), prose.starts, prose.ends, names.__getitem__)


def listed_words(prose: Prose, depth: int) -> Units:
    """With について listed: 猫について書く → (other) について (other)"""
    found, entries = prose.lists.find_counted(prose.word_forms), np.full(len(prose.starts), -1)
    entries[found.first] = found.entries
    ends = prose.ends.copy()
    ends[found.first] = ends[found.last]
    names = [prose.lists.counted[entry] if entry >= 0 else OTHER for entry in entries.tolist()]
    opens = prose.starts >= np.maximum.accumulate(np.append(0, ends))[:-1]
    return Units(string_keys(names), prose.starts, ends, names.__getitem__).where(opens)


def sentence_lengths(prose: Prose, depth: int) -> Units:
    """猫が走る。犬も走るだろう。 → 1–5 6–10"""
    starts, ends = sentence_spans(prose.text)
    floors = np.minimum((ends - starts - 1) // _LENGTH_STEP * _LENGTH_STEP, _LONG_SENTENCE)

    def label(i: int) -> str:
        longest = floors[i] + _LENGTH_STEP
        return f"{floors[i] + 1}–{longest}" if floors[i] < _LONG_SENTENCE else f"{floors[i] + 1}+"

    return Units(scramble(floors), starts, ends, label, ignorable=False)


def clause_lengths(prose: Prose, depth: int) -> Units:
    """吾輩は、まだ名前が無い。 → 3–4、 5–7。

    Only kana and kanji count towards a length, so markup changes none. ！ and ？ count as 。, and
    several signs in a row as the first. A unit lies at its sign.
    """
    codes = code_points(prose.text)
    signs = np.flatnonzero(_is_punctuation(prose.text, codes, "、，。．！？!?\n"))
    letters_so_far = np.cumsum(_is_letter().take(codes, mode="clip"), dtype=np.int32)
    lengths = np.diff(letters_so_far[signs], prepend=0)
    is_kept = (lengths > 0) | (codes[signs] == ord("\n"))  # which parts texts that were joined
    signs, steps = signs[is_kept], np.searchsorted(_CLAUSE_FLOORS, lengths[is_kept], "right")
    is_stop = (codes[signs] != ord("、")) & (codes[signs] != ord("，"))

    def label(i: int) -> str:
        floor, *above = _CLAUSE_FLOORS[steps[i] - 1 :]
        return (f"{floor}–{above[0] - 1}" if above else f"{floor}+") + "、。"[int(is_stop[i])]

    return Units(scramble(steps << 32 | is_stop), signs, signs + 1, label, ignorable=False)


def no_units(prose: Prose, depth: int) -> Units:
    """A measure of the whole text occurs in no one place."""
    return Units(np.empty(0, np.uint64), prose.starts[:0], prose.ends[:0], str)


def parts_of_speech(prose: Prose, depth: int) -> Units:
    """猫が → 名詞-普通名詞 助詞-格助詞"""
    keys = grammar.tag_keys(prose.dictionary, depth)[prose.tags]
    names = grammar.tag_names(prose.dictionary, depth)
    return Units(keys, prose.starts, prose.ends, lambda i: names[prose.tags[i]])


def skeleton(prose: Prose, depth: int) -> Units:
    """猫が走る → 名詞-普通名詞 が 動詞-一般"""
    return _tags_for(prose, among(prose, *grammar.CONTENT_WORDS), depth)


def particles(prose: Prose, depth: int) -> Units:
    return _words_among(prose, "助詞")


def function_words(prose: Prose, depth: int) -> Units:
    return _words_among(prose, *grammar.FUNCTION_WORDS)


def verb_lengths(prose: Prose, depth: int) -> Units:
    """猫が走る → 2"""
    lengths = prose.ends - prose.starts
    every_word = Units(scramble(lengths), prose.starts, prose.ends, lambda i: str(lengths[i]))
    return every_word.where(among(prose, "動詞"))


def phrases(prose: Prose, depth: int) -> Units:
    """Bunsetsu patterns (Jin 2013), cut by tags, not by a parser: 猫が走る。 → 名詞+が, 動詞+。"""
    parts = _tags_for(prose, ~among(prose, "助詞", *grammar.SYMBOLS), depth=1)
    bounds = np.flatnonzero(np.append(_opens_phrase(prose), True))
    first, last = bounds[:-1], bounds[1:]

    def label(i: int) -> str:
        return "+".join(map(parts.label, range(first[i], last[i])))

    return Units(
        span_keys(parts.keys, first, last), parts.starts[first], parts.ends[last - 1], label
    )


KINDS: dict[str, Callable[[Prose, int], Units]] = {
    "char": characters,
    "kana": kana,
    "outline": outline,
    "run": runs,
    "comma": commas,
    "word": words,
    "pos": parts_of_speech,
    "skeleton": skeleton,
    "particle": particles,
    "function-word": function_words,
    "word-length": verb_lengths,
    "phrase": phrases,
    "lemma": lemmas,
    "clause-length": clause_lengths,
    "sentence-length": sentence_lengths,
    WORD_LIST: listed_words,
    **dict.fromkeys(MEASURES, no_units),
}


def among(prose: Prose, *names: str) -> np.ndarray:
    """Which words have one of these parts of speech."""
    return grammar.tags_among(prose.dictionary, names)[prose.tags]


def is_ignored(prose: Prose, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Which of these spans overlap a word that the user ignores."""
    following = prose.ignored[:, 1].searchsorted(starts, "right")
    return np.append(prose.ignored[:, 0], len(prose))[following] < ends


def _is_punctuation(text: str, codes: np.ndarray, signs: str) -> np.ndarray:
    """Which characters are among these signs, other than within a number."""
    is_sign = np.logical_or.reduce([codes == ord(sign) for sign in signs])
    if any(sign in text for sign in "，,．"):
        is_sign[[found.start() for found in _SIGN_IN_NUMBER.finditer(text)]] = False
    return is_sign


def _characters(codes: np.ndarray, bounds: np.ndarray) -> Units:
    return Units(scramble(codes), bounds[:-1], bounds[1:], lambda i: chr(codes[i]), joiner="")


def _spans(prose: Prose, starts: np.ndarray, ends: np.ndarray) -> Units:
    keys = span_keys(code_points(prose.text), starts, ends)
    return Units(keys, starts, ends, lambda i: prose.text[starts[i] : ends[i]])


def _words_among(prose: Prose, *names: str) -> Units:
    """Only these words' characters are gathered and hashed."""
    wanted = np.flatnonzero(among(prose, *names))
    starts, ends = prose.starts[wanted], prose.ends[wanted]
    bounds = np.append(0, np.cumsum(ends - starts))
    places = np.arange(bounds[-1]) + np.repeat(starts - bounds[:-1], ends - starts)
    keys = span_keys(code_points(prose.text)[places], bounds[:-1], bounds[1:])
    return Units(keys, starts, ends, lambda i: prose.text[starts[i] : ends[i]])


def _masked(codes: np.ndarray) -> np.ndarray:
    return _mask_table().take(codes, mode="clip")


@cache
def _mask_table() -> np.ndarray:
    table = np.arange(0x10000, dtype=np.uint32)
    for sign, ranges in _MASKS.items():
        for first, last in ranges:
            table[first : last + 1] = ord(sign)
    return table


@cache
def _is_sign() -> np.ndarray:
    return np.isin(np.arange(0x10000), list(map(ord, _MASKS)))


@cache
def _is_letter() -> np.ndarray:
    return np.isin(_mask_table(), [_KANJI_SIGN, ord("カ"), *range(ord("ぁ"), ord("ゖ") + 1)])


def _tags_for(prose: Prose, hidden: np.ndarray, depth: int) -> Units:
    """The words, with the hidden ones replaced by their tags."""
    tags, plain = parts_of_speech(prose, depth), words(prose, depth)
    keys = np.where(hidden, tags.keys, plain.keys)
    return Units(keys, prose.starts, prose.ends, lambda i: (tags if hidden[i] else plain).label(i))


def _opens_phrase(prose: Prose) -> np.ndarray:
    def after(*names: str) -> np.ndarray:
        return np.roll(among(prose, *names), 1)

    opens = ~among(prose, *grammar.DEPENDENT_WORDS) | among(prose, "括弧開") | after("句点")
    opens &= ~among(prose, "括弧閉", "句点")  # 走る。」
    opens &= ~after("接頭辞", "括弧開")  # お|茶, 「|猫
    opens &= ~(among(prose, "名詞") & after("名詞"))  # 東京|大学
    is_auxiliary = among(prose, "非自立可能")
    opens &= ~(is_auxiliary & after("名詞", "動詞", "接続助詞"))  # 勉強|する, て|いる
    line_starts = np.append(0, np.flatnonzero(code_points(prose.text) == ord("\n")))
    first_words = prose.starts.searchsorted(line_starts)  # of each text, where several are joined
    opens[first_words[first_words < len(opens)]] = True
    return opens
