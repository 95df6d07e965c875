import pytest

from authorship.errors import InputError
from authorship.reading import limits
from authorship.reading.layouts import read_documents, read_texts
from authorship.reading.prose import clean_prose
from tests.reading.builders import mail, mailbox, multipart
from tests.reading.inputs import write

OWN = "明日は雨だそうです。\n傘をお持ちください。"
OTHER = "天気はどうでしょうか。"
OUTLOOK = f"差出人: 乙\n送信日時: 2026年5月1日 9:00\n宛先: 甲\n件名: 天気\n\n{OTHER}"
RULE = "━" * 20

REPLIES = {
    "Gmail": f"{OWN}\n\n2026年5月1日(金) 9:00 乙 <otsu@example.org>:\n\n> {OTHER}\n>\n>> 前だ。",
    "wrapped": f"{OWN}\nOn Fri, May 1, 2026 at 9:00 AM Otsu <\notsu@example.org> wrote:\n> Rain?",
    "iPhone": f"{OWN}\n\niPhoneから送信\n\n> 2026/05/01 9:00、乙のメール:\n> \n> {OTHER}",
    "Thunderbird": f"On 2026/05/01 9:00, 乙 wrote:\n> {OTHER}\n\n{OWN}",
    "inline": f"乙さんは書きました：\n＞{OTHER}\n" + OWN.replace("\n", "\n＞持ち物は？\n"),
    "Outlook": f"{OWN}\n\n{'_' * 32}\n{OUTLOOK}",
    "original": f"{OWN}\n-----Original Message-----\n{OTHER}",
    "forwarded": f"{OWN}\n---------- Forwarded message ---------\nFrom: 乙\nTo: 甲\n\n{OTHER}",
    "signature": f"{OWN}\n\n-- \n見本商事　甲\nいつも安全運転。",
    "spaced signature": f"{OWN}\n\n--   \n見本商事　甲\nいつも安全運転。",
    "ruled signature": f"{OWN}\n{RULE}\n見本商事　甲\nTEL 00-0000-0000\n{RULE}\n\n> {OTHER}",
}


@pytest.mark.parametrize("reply", REPLIES)
def test_only_the_senders_words_are_read_in_a_mail_or_pasted(read, reply):
    assert read("a.eml", mail(REPLIES[reply]).replace(b"\n", b"\r\n")) == OWN
    assert read("a.txt", REPLIES[reply]) == OWN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
def test_a_mail_saved_as_text_by_an_editor(read, encoding):
    saved = mail(OWN, kind="text/plain; charset=ISO-2022-JP").decode()
    assert read("a.txt", f"X-Mailer: a\n{saved}".encode(encoding)) == OWN


def test_of_mails_pasted_in_a_row_those_of_the_first_sender_stay(read):
    mails = [("甲", "一通目だ。"), ("乙", OTHER), ("甲", "二通目だ。")]
    pasted = "".join(f"件名：雨\n差出人：{sender}\n\n{body}\n\n" for sender, body in mails)
    assert read("a.txt", pasted).split() == ["一通目だ。", "二通目だ。"]


@pytest.mark.parametrize(
    "text",
    [
        "困った\n＞＜\nどうしよう。",
        "演算子の話だ。\n>>=は左結合である。",
        f"前半だ。\n{RULE}\n後半だ。電話：をかけた。",
        "手紙が届いた。\n差出人：不明\n件名：警告\n\nそれきりだった。",
        "長い話だ。" * 700 + "\nFrom: a@example.org\nTo: b@example.org\n\nそして話は続く。",
        "一つ目だ。\n-- \n" + "話はまだ続く。\n" * 50 + "終わりだ。",
    ],
    ids=range(6),
)
def test_prose_that_only_resembles_mail_stays_whole(text):
    assert clean_prose(text).text.replace(" \n", "\n") == text.replace(" \n", "\n")


@pytest.mark.parametrize(
    ("charset", "body"),
    [
        ("ISO-2022-JP", b"\x1b$B-!$G$9\x1b(B"),
        ("utf-8", b"\x1b$B-!$G$9\x1b(B"),
        ("Shift_JIS", "①です".encode("cp932")),
        ("EUC-JP", "①です".encode("euc_jis_2004")),
        ("iso-2022-jp-nonsense", "①です".encode()),
        ("us-ascii", "①です".encode()),
    ],
)
@pytest.mark.parametrize("packed", [False, True])
def test_charsets_as_mail_programs_use_them(read, charset, body, packed):
    assert (
        read("a.eml", mail(body, kind=f"text/plain; charset={charset}", packed=packed)) == "①です"
    )


def test_one_form_of_the_body_is_read_and_no_attachment(read):
    kind, forms = multipart(
        "alternative", ("Content-Type: text/plain", OWN), ("Content-Type: text/html", "<p>別だ。")
    )
    kind, body = multipart(
        "mixed",
        (f"Content-Type: {kind}", forms),
        ("Content-Disposition: attachment; filename=a.txt", OTHER),
        ("Content-Type: message/rfc822", mail(OTHER).decode()),
    )
    assert read("a.eml", mail(body, kind=kind)) == read("a.txt", mail(body, kind=kind)) == OWN


@pytest.mark.parametrize(
    "quotation",
    [
        f'<div class="gmail_signature">甲</div><div class="gmail_quote">{OTHER}</div>',
        f"<div>On 2026/05/01, 乙 wrote:</div><blockquote>{OTHER}</blockquote>",
        f'<hr><div id="divRplyFwdMsg">乙</div><div>{OTHER}</div>',
    ],
)
def test_mail_in_html(read, quotation):
    body = OWN.replace("\n", "<br>") + quotation
    assert read("a.eml", mail(body, kind="text/html; charset=utf-8")) == OWN


SENT = [
    mail("一通目だ。", "=?UTF-8?B?55Sy?= <Kou@Example.org>"),
    mail("二通目だ。\n\nFrom here on\n>From there", "otsu@example.org (Otsu)"),
    mail("三通目だ。", '"甲, 総務" <kou@example.org>'),
]
SENDERS = ["kou@example.org", "otsu@example.org", "kou@example.org"]


@pytest.mark.parametrize("name", ["a.mbox", "Inbox"])
def test_a_mailbox_is_a_corpus_of_its_senders(tmp_path, name):
    documents, _ = read_documents(write(tmp_path, {name: mailbox(SENT)}) / name)
    assert [each.author for each in documents] == SENDERS
    assert documents[1].text == "二通目だ。\n\nFrom here on\nFrom there"
    assert documents[0].metadata == {"title": "雨", "sender": "甲"}
    assert len({each.work for each in documents}) == 3


def test_a_mail_without_words_or_in_no_encoding_is_skipped(tmp_path):
    write(tmp_path, {"a.mbox": mailbox([mail(f"> {OTHER}"), mail(b"\x81\xff\x00"), SENT[0]])})
    with pytest.warns(UserWarning):
        documents, skipped = read_documents(tmp_path / "a.mbox")
    assert [each.name for each in documents] == ["a.mbox:3"]
    assert [each.is_damaged for each in skipped] == [False, True]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("names", "authors"),
    [
        (["Re_ 1.eml", "Re_ 2.eml", "Re_ 3.eml"], SENDERS),
        (["Inbox/1.eml", "Inbox/2.eml", "Sent/3.eml"], SENDERS),
        (["a/1.eml", "b/2.eml", "c/3.eml"], ["a", "b", "c"]),
        (["a_1.txt", "b_2.txt", "c_3.txt"], ["a", "b", "c"]),
    ],
)
def test_senders_are_the_authors_unless_the_user_has_sorted_the_mail(tmp_path, names, authors):
    write(tmp_path, dict(zip(names, SENT, strict=True)))
    assert [each.author for each in read_documents(tmp_path)[0]] == authors
    assert [each.author for each in read_texts(tmp_path)] == SENDERS


def test_a_folder_of_several_senders_is_not_one_author(tmp_path):
    with pytest.warns(UserWarning, match="甲 holds messages from 2 senders"):
        documents, _ = read_documents(write(tmp_path, {"甲/all.mbox": mailbox(SENT)}))
    assert [each.author for each in documents] == SENDERS


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.eml", "ただの文だ。", "not a mail"),
        ("a.mbox", "ただの文だ。", "not an mbox"),
        ("a.mbox", mailbox(SENT), "kou@example.org, otsu@example.org"),
        ("a.eml", mail("\nContent-Type: a/b" * limits.MAIL_PARTS), "parts in one mail"),
        (
            "a.eml",
            mail("雨だ。", kind="text/plain" + ";" * limits.MIME_HEADER),
            "bytes in a header",
        ),
    ],
    ids=range(5),
)
def test_refusals(read, name, content, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read(name, content)
