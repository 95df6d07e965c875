"""The prose of a Word file, in either form of OOXML, with tracked changes accepted."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from posixpath import basename, dirname

from authorship.reading.archives import linked_part, open_package
from authorship.reading.contents import parse_file
from authorship.reading.detection import unread_format
from authorship.reading.file import Extract, File, parsing
from authorship.reading.formats.xml import Element, attribute, local_name, parse_xml
from authorship.reading.limits import XML_BYTES, check_size
from authorship.reading.names import suffix_of
from authorship.reading.prose import clean_prose

_OTHER_STYLES = ("title", "subtitle", "heading", "toc", "caption", "quote", "intense quote")
# Where Word gives a Choice, its Fallback has the same in plain characters, such as an emoji.
_NOT_PROSE = {"rt", "del", "moveFrom", "txbxContent", "Choice", "oMath", "pPr", "rPr", "sdtPr"}
_CHARACTERS = {"br": "\n", "cr": "\n", "tab": "\t", "noBreakHyphen": "-"}
_INSERTED_FORMATS = (".html", ".htm", ".xhtml", ".txt", ".mht", ".docx")

_RUBY_FIELD = re.compile(r"\\o ?(?:\\a[cdlr] ?)?\(\\s ?\\(?:up|do) ?\d+ ?\([^()]*\)[,;]([^\\]*)\)")
_OVERLAID = re.compile(r"\((?:[○□△◇][,;])?([^()\\]*)\)")


def parse(file: File) -> Extract:
    """Paragraphs and table cells, without ruby, headings, quotations, comments and footnotes."""
    return clean_prose(_Reader(file).text())


@dataclass
class _Field:
    """A field has a code and then a result. An EQ field has only a code, which Word draws."""

    code: list[str] = field(default_factory=list)
    has_result: bool = False
    is_ended: bool = False

    def end_code(self) -> None:
        """What follows is the result, unless it would only repeat what the code draws."""
        if not self.is_ended:
            self.has_result, self.is_ended = not _drawn("".join(self.code)), True


class _Reader:
    def __init__(self, file: File, is_inserted: bool = False) -> None:
        self.file, self.is_inserted = file, is_inserted
        self.parts = open_package(file.data, file.location, "word")
        self.fields: list[_Field] = []  # those that are open, outermost first
        self.links: dict[str, tuple[str, str]] = {}
        self.unwanted_styles: set[str | None] = set()

    def text(self) -> str:
        with parsing(self.file.location, "word"):
            main = dict(self._links("").values())["officeDocument"]
            self.links = self._links(main)
            if styles := dict(self.links.values()).get("styles"):
                self.unwanted_styles = _unwanted_styles(self._xml(styles))
            text = "".join(self._children(self._xml(main).find("{*}body")))
            if not all(each.is_ended for each in self.fields):
                raise ValueError("a field's code never ends, and has taken in the text after it")
        return text

    def _xml(self, name: str) -> Element:
        check_size(self.file.location, self.parts[name].size, XML_BYTES, "xml")
        return parse_xml(self.parts[name].read())

    def _links(self, origin: str) -> dict[str, tuple[str, str]]:
        """For each id, the kind and the name of a part that `origin` refers to."""
        name = f"{dirname(origin)}/_rels/{basename(origin)}.rels".lstrip("/")
        return {
            link.get("Id"): (basename(link.get("Type")), linked_part(origin, link.get("Target")))
            for link in (self._xml(name) if name in self.parts else ())
        }

    def _children(self, element: Element) -> Iterator[str]:
        for child in element:
            name = local_name(child)
            if name == "t":
                yield from self._characters(child.text or "")
            elif name in ("instrText", "fldChar", "fldSimple"):
                yield from self._field_part(name, child)
            elif name == "altChunk":
                yield self._inserted(child.xpath("string(@*[local-name() = 'id'])"))
            elif name in _CHARACTERS:
                yield _CHARACTERS[name]
            elif name not in _NOT_PROSE:
                text = "".join(self._children(child))  # even hidden runs open and close fields
                yield "" if self._is_unwanted(name, child) else text + "\n" * (name == "p")

    def _characters(self, text: str) -> Iterator[str]:
        if self.fields and not self.fields[-1].has_result:
            self.fields[-1].code.append(text)
        else:
            yield text

    def _field_part(self, name: str, element: Element) -> Iterator[str]:
        step = attribute(element, "fldCharType")
        if name == "fldSimple":
            yield "".join(self._children(element)) or _drawn(attribute(element, "instr") or "")
        elif step == "begin":
            self.fields.append(_Field())
        elif self.fields and name == "instrText":
            self.fields[-1].code.append(element.text or "")
        elif self.fields and step == "separate":
            self.fields[-1].end_code()
        elif self.fields and step == "end":
            yield from self._characters(_drawn("".join(self.fields.pop().code)))

    def _is_unwanted(self, name: str, element: Element) -> bool:
        """A paragraph or run that is hidden or in an unwanted style, or a form's placeholder."""
        settings = next(iter(element), None)
        if settings is None or local_name(settings) != f"{name}Pr":
            return False
        return any(
            _is_hiding(each)
            or (each.tag.endswith("Style") and _value(each) in self.unwanted_styles)
            for each in settings.iterchildren("{*}*")
        )

    def _inserted(self, link: str) -> str:
        """The text of a file that was put in whole, as mail merges and converters do."""
        name = self.links[link][1]
        if self.is_inserted or suffix_of(name) not in _INSERTED_FORMATS:
            raise unread_format(self.file, "word-insert", suffix=suffix_of(name))
        if not (part := self.parts.pop(name, None)):  # it was inserted above already
            return ""
        check_size(self.file.location, part.size, XML_BYTES, "xml")
        file = File(part.read(), name, f"{self.file.location}/{name}")
        return _inserted_text(file) + "\n"


def _inserted_text(file: File) -> str:
    if suffix_of(file.name) == ".docx":
        return _Reader(file, is_inserted=True).text()
    if suffix_of(file.name) == ".mht":
        from authorship.reading.formats.mail import mail_body, parse_mail

        return mail_body(parse_mail(file.data, file.location), file.location, None)
    parsed = parse_file(file)
    return parsed.text if isinstance(parsed, Extract) else file.text


def _value(element: Element) -> str | None:
    return attribute(element, "val")


def _setting(style: Element, name: str) -> str | None:
    return next(map(_value, style.iterchildren(f"{{*}}{name}")), None)


def _is_hiding(setting: Element) -> bool:
    is_switch = local_name(setting) in ("vanish", "showingPlcHdr")
    return is_switch and _value(setting) not in ("0", "false", "off")


def _unwanted_styles(styles: Element) -> set[str | None]:
    """The ids of the styles that are not for prose, and of all that are based on one of them."""
    based_on: defaultdict[str | None, list[str | None]] = defaultdict(list)
    found = []
    for style in styles.iterchildren("{*}style"):
        based_on[_setting(style, "basedOn")].append(attribute(style, "styleId"))
        found += [attribute(style, "styleId")] if _is_unwanted_style(style) else []
    for each in found:  # grows as it is walked
        found += based_on.pop(each, [])
    return set(found)


def _is_unwanted_style(style: Element) -> bool:
    """A run in "Quote Char" is only a few words of a sentence, so those stay."""
    name = (_setting(style, "name") or "").lower()
    is_other = name.startswith(_OTHER_STYLES) and attribute(style, "type") != "character"
    is_hidden = any(map(_is_hiding, style.iter("{*}vanish")))
    return is_other or is_hidden or name == "placeholder text"


def _drawn(code: str) -> str:
    r"""The words of an EQ field: \o\ad(\s\up 9(みなと),港) is 港 with ruby, \o\ac(○,印) is 印."""
    if code.lstrip()[:3].upper() not in ("EQ ", "EQ\\") or "\\o" not in code:
        return ""
    if ruby := _RUBY_FIELD.search(code):
        return ruby[1]
    return "".join(_OVERLAID.findall(code))
