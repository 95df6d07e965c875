"""The default method with one part taken out by its constants. The calibrator is not refitted."""

from functools import cache

from authorship.attribution.default.background import load_background
from authorship.attribution.default.blending import Blending
from authorship.attribution.default.constants import VIEWS, Counting, Fitting, Learning
from authorship.attribution.default.learn_background import learn_from_works
from authorship.attribution.default.method import DefaultMethod
from scripts.build_background import RECIPE, background_works

_works = cache(background_works)

# What is taken out → the constants that do so.
ABLATIONS = {
    "nothing": Fitting(),
    "impostors": Fitting(impostor_penalty=1e4),
    "balancing": Fitting(balancing=0.0),
    "finding-marks": Fitting(mark_excess=1e4),
    "typed-score": Fitting(blending=Blending(share=0.0)),
    "equalising": Fitting(equalising=0.0),
    "directions": Learning(directions=1),
    "item-weights": Learning(rarity_power=0.0, fisher_power=0.0),
    "levelling-off": Learning(Counting(ceiling=1e5)),
    "clause-lengths": Learning(Counting(minor_views=())),
    "views-but-characters": Learning(Counting(views=VIEWS[:1], minor_views=())),
}


def ablated(constants, corpus):
    """The method with these `constants`. Other `Learning` learns from the background's `corpus`."""
    if isinstance(constants, Fitting):
        return DefaultMethod(load_background("literature"), constants)
    return DefaultMethod(learn_from_works(_works(corpus), RECIPE, constants))
