"""`robustness`: whether a verdict survives other features and classifiers, masks and less text."""

from authorship.attribution.opening import is_model
from authorship.attribution.settings import (
    BackgroundLike,
    Classifier,
    Features,
    Params,
    Seed,
    Settings,
    Spelling,
)
from authorship.attribution.training import train
from authorship.cases.corpus import CorpusLike, as_corpus
from authorship.errors import OptionError
from authorship.evidence.robustness.checks import Robustness, check_verdicts
from authorship.reading.texts import Texts, as_documents
from authorship.tokens.mecab import DictionaryLike


def robustness(
    corpus: CorpusLike,
    texts: Texts,
    *,
    together: bool = False,
    features: Features = None,
    classifier: Classifier = None,
    params: Params = None,
    background: BackgroundLike = None,
    random_state: Seed = 0,
    spelling: Spelling = None,
    narration_only: bool = False,
    pos_depth: int | None = None,
    min_count: int | None = None,
    max_columns: int | None = None,
    dictionary: DictionaryLike = None,
    encoding: str | None = None,
    n_jobs: int | None = None,
) -> Robustness:
    """Attribute each text, and again with one thing changed at a time.

    The repeats use other features, other classifiers, masked nouns, and all but one known work.

    Parameters
    ----------
    corpus : Corpus, path or DataFrame
        The known texts. A saved model will not do, since it holds no texts to fit on.
    texts : str, Path, Document, or several of them
        The disputed texts. A str is the text itself.
    together : bool, default False
        The texts are one person's, and get one answer.
    features, classifier, params, background, random_state
        As in `Attributor`.
    spelling, narration_only, pos_depth, min_count, max_columns, dictionary
        As in `StyleVectorizer`.
    encoding : str, optional
        The encoding of the files that are read, where it is not detected.
    n_jobs : int, optional
        How many processes to use. The default is all cores.

    Returns
    -------
    Robustness
        `texts`, each with its `attribution`, its `checks`, and a tally of those for the other
        `methods` and for the `works` left out.

    Examples
    --------
    >>> known = authorship.read_corpus("corpora/sample/known")
    >>> text = authorship.read_text("corpora/sample/disputed/祭り1.txt")
    >>> [checked] = authorship.robustness(known[2:8], text).texts
    >>> checked.attribution.best, checked.methods.total, checked.works.total
    ('やさしい敬体', 10, 6)
    """
    settings = Settings.from_arguments(locals())
    refuse_model(corpus)
    documents = as_documents(texts, encoding)
    training = train(as_corpus(corpus, encoding), settings, n_jobs)
    disputed = training.model.prepare(documents, n_jobs, together=together)
    return check_verdicts(training, settings, disputed, training.model.judge(disputed), n_jobs)


def refuse_model(known: object) -> None:
    if is_model(known):
        raise OptionError("robustness.of-model")
