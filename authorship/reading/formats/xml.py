"""XML, parsed with entities off: nothing is expanded, and nothing outside the file is read."""

from typing import Any

from lxml import etree

Element = Any  # lxml has no annotations


def parse_xml(data: bytes, encoding: str | None = None) -> Element:
    """The root element. The parser itself refuses more than 256 levels of nesting."""
    parser = etree.XMLParser(
        encoding=encoding,
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    return etree.fromstring(data, parser)


def local_name(element: Element) -> str:
    """The tag without its namespace; "" for an entity."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element, name: str) -> str | None:
    """An attribute in the element's own namespace, as all of Word's are."""
    return element.get(element.tag[: element.tag.find("}") + 1] + name)
