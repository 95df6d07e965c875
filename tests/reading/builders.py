"""Files in each format, made from the text that they should give."""

from base64 import b64encode

from tests.reading.inputs import as_bytes, zipped

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT_WORD = "http://purl.oclc.org/ooxml/wordprocessingml/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def mail(body, sender="kou@example.org", kind="text/plain; charset=utf-8", packed=False):
    content = as_bytes(body)
    head = f"From: {sender}\nSubject: =?UTF-8?B?6Zuo?=\nContent-Type: {kind}\n"
    head += "Content-Transfer-Encoding: base64\n" * packed
    return head.encode() + b"\n" + (b64encode(content) if packed else content) + b"\n"


def multipart(kind, *parts):
    """Each part is its headers and its body."""
    body = "".join(f"--{kind}\n{headers}\n\n{content}\n" for headers, content in parts)
    return f'multipart/{kind}; boundary="{kind}"', f"{body}--{kind}--"


def mailbox(mails):
    return b"".join(b"From - Thu Apr  2 10:00:00 2026\n" + each + b"\n" for each in mails)


def talk(lines):
    return "[LINE] 乙とのトーク履歴\n保存日時：2026/05/02 10:00\n\n2026/05/01(金)\n" + "\n".join(
        lines
    )


def blog_post(author, body, more=""):
    return f"AUTHOR: {author}\nTITLE: 雨\n-----\nBODY:\n{body}\n-----\n{more}--------\n"


def xhtml(body, attributes=""):
    return (
        '<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml" '
        'xmlns:epub="http://www.idpf.org/2007/ops"><head><title/></head>'
        f"<body {attributes}>{body}</body></html>"
    )


def epub(chapters, further=None, asides=()):
    """`chapters` maps links to pages, in the order of reading. They are stored in reverse."""
    items = [f'<item id="i{at}" href="{link}"/>' for at, link in enumerate(chapters)]
    spine = [
        f'<itemref idref="i{at}" linear="{"no" if link in asides else "yes"}"/>'
        for at, link in enumerate(chapters)
    ]
    package = (
        '<package xmlns="urn:opf" xmlns:dc="urn:dc"><metadata><dc:title>雨</dc:title>'
        f"<dc:creator>甲</dc:creator></metadata><manifest>{''.join(reversed(items))}</manifest>"
        f"<spine>{''.join(spine)}</spine></package>"
    )
    container = '<container><rootfile full-path="book/a.opf"/></container>'
    pages = {f"book/{link.replace('%20', ' ')}": chapters[link] for link in reversed(chapters)}
    parts = {"META-INF/container.xml": container, "book/a.opf": package}
    return zipped(parts | pages | (further or {}))


def tei(body, author="甲"):
    return (
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>雨</title>'
        f"<author>{author}</author></titleStmt></fileDesc></teiHeader><text>"
        f"<front><p>解題だ。</p></front><body>{body}</body><back><p>索引だ。</p></back></text></TEI>"
    )


def run(text, settings=""):
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


def word(body, styles="", inserted=None, namespace=WORD):
    """`inserted` maps the names of further parts, which are also their ids, to their contents."""

    def links(targets):
        listed = (
            f'<R Id="{name}" Type="{LINKS}/{kind}" Target="{name}"/>' for name, kind in targets
        )
        return f"<Relationships>{''.join(listed)}</Relationships>"

    spaces = f'xmlns:w="{namespace}" xmlns:r="{LINKS}" xmlns:mc="urn:mc"'
    further = inserted or {}
    parts = {
        "_rels/.rels": links([("word/main.xml", "officeDocument")]),
        "word/_rels/main.xml.rels": links(
            [("s.xml", "styles"), *((n, "aFChunk") for n in further)]
        ),
        "word/main.xml": f"<w:document {spaces}><w:body>{body}</w:body></w:document>",
        "word/s.xml": f"<w:styles {spaces}>{styles}</w:styles>",
    }
    return zipped(parts | {f"word/{name}": content for name, content in further.items()})


def row(text, x, y, size=10):
    """What draws a horizontal line on a PDF's page of 400 by 600 points."""
    return f"BT /H {size} Tf {x} {y} Td <{text.encode('utf-16-be').hex()}> Tj ET\n"


def column(text, x, y, size=10):
    """A column in a vertical font, as typesetting programs write it."""
    return row(text, x, y, size).replace("/H", "/V")


def stacked(text, x, y, size=10):
    """A column of characters placed one by one, as browsers write it."""
    return "".join(row(each, x, y - size * at, size) for at, each in enumerate(text))


SCAN = "q 400 0 0 600 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"


def pdf(*pages, mapped=True):
    """No font is embedded. A character's code is its code point."""

    def stream(content):
        return f"<< /Length {len(content)} >>\nstream\n{content}\nendstream"

    def font(mode):
        return (
            f"<< /Type /Font /Subtype /Type0 /BaseFont /A /Encoding /Identity-{mode} "
            f"{'/ToUnicode 3 0 R' * mapped} /DescendantFonts [<< /Subtype /CIDFontType2 "
            "/BaseFont /A /DW 1000 /FontDescriptor << /Type /FontDescriptor /FontName /A /Flags 4 "
            "/Ascent 880 /Descent -120 /FontBBox [0 -120 1000 880] >> >>] >>"
        )

    ranges = "".join(
        f"1 beginbfrange <{n:02x}00> <{n:02x}ff> <{n:02x}00> endbfrange\n" for n in range(256)
    )
    kids = " ".join(f"{5 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] >>",
        stream(f"begincmap\n{ranges}endcmap"),
        f"<< /Font << /H {font('H')} /V {font('V')} >> >>",
    ]
    for content in pages:
        links = f"/Parent 2 0 R /Resources 4 0 R /Contents {len(objects) + 2} 0 R"
        objects += [f"<< /Type /Page /MediaBox [0 0 400 600] {links} >>", stream(content)]
    body = "".join(f"{at} 0 obj\n{each}\nendobj\n" for at, each in enumerate(objects, 1))
    return f"%PDF-1.7\n{body}trailer\n<< /Root 1 0 R >>\n%%EOF".encode()
