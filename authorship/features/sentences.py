"""The sentences of normalised prose, which has no line breaks to go by."""

import re

import numpy as np

_STOP = r"(?:[。！？!?]|．(?!\d))"  # not the point in ３．５
_CLOSERS = "」』）)】〉》”’"
_GOES_ON = r"[とっのをがはにもでへやか、，。]|な[どん]"  # 「走れ」と言った
_SENTENCE = re.compile(
    rf"[「『]?+[^「」『』。．！？!?]++[」』](?!{_GOES_ON}|[{_CLOSERS}])"  # 「走れ」彼は言った
    rf"|.*?(?<!{_STOP}){_STOP}++[{_CLOSERS}]*+(?!(?<=[{_CLOSERS}])(?:と|って))"  # 走る。 「走れ！」
    r"|.+"
)


def sentence_spans(text: str) -> tuple[np.ndarray, np.ndarray]:
    """Each sentence's start and end, with its punctuation. Together they are the whole text."""
    bounds = np.array([0, *(found.end() for found in _SENTENCE.finditer(text))])
    return bounds[:-1], bounds[1:]
