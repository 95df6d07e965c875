from .attribution.attributor import Attributor as Attributor
from .attribution.default.learn_background import learn_background as learn_background
from .attribution.model import load_model as load_model
from .attribution.verdicts import Attribution as Attribution
from .cases.corpus import Corpus as Corpus
from .cases.corpus import read_corpus as read_corpus
from .classifiers.catalogue import make_classifier as make_classifier
from .errors import AuthorshipError as AuthorshipError
from .evaluation.compare import compare as compare
from .evaluation.evaluate import evaluate as evaluate
from .evaluation.learning_curve import learning_curve as learning_curve
from .evidence.check.check_corpus import check_corpus as check_corpus
from .evidence.cluster.cluster import cluster as cluster
from .evidence.dossier import gather_dossier as gather_dossier
from .evidence.explain.explain import explain as explain
from .evidence.maps.style_map import style_map as style_map
from .evidence.robustness.robustness import robustness as robustness
from .evidence.rolling.rolling import rolling as rolling
from .evidence.verify.verify import verify as verify
from .features.vectorizer import StyleVectorizer as StyleVectorizer
from .reading.document import Document as Document
from .reading.documents import read_text as read_text
from .reading.layouts import read_texts as read_texts
from .report.page.write_report import write_report as write_report
from .report.plot import plot as plot
from .tokens.sequence import tokenize as tokenize

__version__: str
