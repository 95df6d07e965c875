"""What a post holds besides its author's words: URLs, mentions and the text of reposts."""

import re
from html import unescape

from authorship.reading.characters import clean_characters

_LONGEST_POST = 500  # in longer prose, @types and &amp; are more often words about programs

_URL_CHARACTER = "[!#-'*-;=?-~]"
_URL = re.compile(rf"https?://(?:{_URL_CHARACTER}|\({_URL_CHARACTER}*\))++ ?")
_PICTURE = re.compile(r"pic\.(?:twitter|x)\.com/[A-Za-z0-9]+ ?")
_NAME = r"[A-Za-z0-9_]+(?:[.@-][A-Za-z0-9_]+)*"  # also a.bsky.social and a@example.org
_HANDLE = f"[@＠]{_NAME}"
# These look behind only after their first character, which `re` then finds far faster.
_MENTION = re.compile(f"[@＠](?<![A-Za-z0-9_.+-].){_NAME}[ 　]?")
_REPOST_MARK = rf"[RQ](?<![A-Za-z].)T:? ?{_HANDLE}"
_REPOSTED_LINE = re.compile(f"{_REPOST_MARK}.*")
_REPOSTED_REST = re.compile(f"{_REPOST_MARK}.*", re.S)
_ENTITY = re.compile("&(?:amp|lt|gt|quot|apos|nbsp|#[0-9]{2,6}|#x[0-9A-Fa-f]{2,5});")
_REPLY = re.compile(f"\n{_HANDLE}[ 　]")


def strip_post_markup(text: str) -> str:
    """Any text loses its URLs. A post, or a file of posts, also loses mentions and reposts."""
    has_markup = "@" in text or "＠" in text or "&" in text
    is_posts = has_markup and (len(text) <= _LONGEST_POST or _is_timeline(text))
    plain = _PICTURE.sub("", _URL.sub("", text)) if "/" in text else text
    if not is_posts:
        return plain
    is_one = len(text) <= _LONGEST_POST and len(_REPOSTED_LINE.findall(text)) == 1
    own = (_REPOSTED_REST if is_one else _REPOSTED_LINE).sub("", plain)
    return _ENTITY.sub(_character, _MENTION.sub("", own))


def is_repost(text: str) -> bool:
    return _REPOSTED_LINE.match(text.lstrip()) is not None


def _is_timeline(text: str) -> bool:
    """Whether a longer text has a site's short links, a repost, or many lines that are replies."""
    replies = len(_REPLY.findall(f"\n{text}"))
    is_chatty = replies > 0 and 10 * replies > text.count("\n")
    return is_chatty or "://t.co/" in text or "RT @" in text


def _character(entity: re.Match[str]) -> str:
    return clean_characters(unescape(entity[0]))
