"""A result of every kind that has a page, on the sample with names that look like markup."""

from dataclasses import replace
from functools import cache
from html.parser import HTMLParser

import authorship
from authorship.attribution.opening import open_model
from authorship.attribution.settings import Settings
from authorship.cases.corpus import Corpus
from authorship.reading.document import Document
from authorship.reading.documents import read_disputed

AUTHORS = ("<b>甲</b>", "</style>{{乙}}", "\"丙'&amp;{0}")
MAPS = ("pca", "mds", "dendrogram", "consensus", "kohonen")
MARKUP = "<script>1</script><img src=x>{{7*7}}{%x%}"


@cache
def case(sample):
    """The known and the disputed texts. One known text is filed twice, and one is short."""
    corpus = authorship.read_corpus(sample / "known")
    names = dict(zip(sorted(set(corpus.authors)), AUTHORS, strict=True))
    known = [replace(d, author=names[d.author], name=f"<i>作品{n}") for n, d in enumerate(corpus)]
    known.append(replace(known[0], name="<i>写し"))
    known.append(Document("短い。", AUTHORS[0], "断片", known[0].work))
    texts = [document.text for document in read_disputed(sample / "disputed")]
    texts = [f"{MARKUP}。{texts[0]}", *texts[1:], "短い文章である。", known[1].text]
    return Corpus(known), [Document(text, name=f"<u>問{n}") for n, text in enumerate(texts)]


@cache
def model_of(sample):
    return open_model(case(sample)[0], Settings.from_arguments({}), 1)[0]


@cache
def results(sample):
    known, texts = case(sample)
    model, alone = model_of(sample), {"n_jobs": 1}
    halves = {"前": Corpus(known[:15][::2]), "後": Corpus(known[:15][1::2])}
    spliced = Document("".join(text.text for text in texts[:3]), name="<u>合作")
    serial = authorship.gather_dossier(known, texts, robustness=True, **alone)
    return {
        "attribute": authorship.gather_dossier(known, texts[0], **alone),
        "attribute-model": authorship.gather_dossier(model, texts[3]),
        "attribute-serial": serial,
        "verdict": serial.attributions[0],
        "verdicts": serial.attributions,
        "robustness": serial.robustness,
        "check": authorship.check_corpus(known),
        "evaluate": authorship.evaluate(known, folds=2, length=200, **alone),
        "compare": authorship.compare(halves, "comma,char-1", "delta", **alone),
        "curve": authorship.learning_curve(known, sizes=[1, 2], repeats=2, **alone),
        "explain": authorship.explain(known, texts[0], classifier="cart", **alone),
        "habits": authorship.explain(known, top=3, **alone),
        "rolling": authorship.rolling(model, spliced),
        "cluster": authorship.cluster([*known, *texts], known, **alone),
        "verify": authorship.verify(known, texts, AUTHORS[0], **alone),
        **{kind: authorship.style_map(known, texts[:2], kind=kind, **alone) for kind in MAPS},
    }


class Page(HTMLParser):
    """A page's tags and ids in order, and its visible text."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.ids, self.text = [], [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.ids += [value for name, value in attributes if name == "id"]

    def handle_data(self, data):
        if "body" in self.tags:
            self.text += data
