"""Opens pages in headless Chromium, as on a machine that has no Japanese font."""

import os
import shutil
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import matplotlib
import pytest
from playwright.sync_api import sync_playwright

PHONE = 375
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

# Draws each character in its element's font. A missing one looks like U+3040, which no font has.
_MISSING_GLYPHS = """() => {
  const canvas = new OffscreenCanvas(32, 32).getContext("2d", {willReadFrequently: true});
  const drawn = (character, family) => {
    canvas.clearRect(0, 0, 32, 32);
    canvas.font = `20px ${family}`;
    canvas.fillText(character, 4, 24);
    return new Uint32Array(canvas.getImageData(0, 0, 32, 32).data.buffer).join();
  };
  const used = new Map(), walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const family = getComputedStyle(walker.currentNode.parentElement).fontFamily;
    if (!used.has(family)) used.set(family, new Set());
    for (const character of walker.currentNode.data.replace(/\\s/g, "")) {
      used.get(family).add(character);
    }
  }
  return [...used].flatMap(([family, characters]) => {
    const box = drawn("\\u3040", family);
    return [...characters].filter(character => drawn(character, family) === box);
  });
}"""
# Text that was laid out before its font had loaded stays boxes, and so is narrower than a copy.
_LAID_OUT_TOO_SOON = """() => [...document.querySelectorAll("h1, p, td, th")].filter(element => {
  const range = new Range(), width = () => {
    range.selectNodeContents(element);
    return [...range.getClientRects()].reduce((sum, box) => sum + box.width, 0);
  };
  const before = width();
  element.replaceChildren(...element.cloneNode(true).childNodes);
  return Math.abs(width() - before) > 5;
}).map(element => element.textContent)"""
_OVERFLOW = """() => Math.max(...[document.documentElement, ...document.querySelectorAll(".scroll")]
  .map(each => each.scrollWidth - each.clientWidth))"""
_BROKEN_IMAGES = "() => [...document.images].filter(image => !image.naturalWidth).length"


class Faults(NamedTuple):
    messages: tuple = ()
    requests: tuple = ()
    missing_glyphs: tuple = ()
    overflow: int = 0
    broken_images: int = 0


@contextmanager
def chromium(folder):
    """The browser, which knows of matplotlib's Latin fonts and no others."""
    program = shutil.which("chromium")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    fonts = Path(matplotlib.get_data_path(), "fonts", "ttf")
    settings = folder / "fonts.conf"
    settings.write_text(f"<fontconfig><dir>{fonts}</dir><cachedir>{folder}</cachedir></fontconfig>")
    environment = os.environ | {"FONTCONFIG_FILE": str(settings)}
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS, env=environment)


@contextmanager
def opened(browser, path, **listeners):
    """The page on a phone that is offline."""
    with browser.new_context(viewport={"width": PHONE, "height": 700}, offline=True) as context:
        page = context.new_page()
        for event, listener in listeners.items():
            page.on(event, partial(listener))  # older Playwright takes no built-in method
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        page.evaluate("Promise.all([...document.fonts].map(font => font.load())).then(() => {})")
        yield page


def faults(browser, path):
    messages, requests = [], []
    listeners = {"console": messages.append, "pageerror": messages.append}
    with opened(browser, path, request=requests.append, **listeners) as page:
        missing = tuple(page.evaluate(_MISSING_GLYPHS) + page.evaluate(_LAID_OUT_TOO_SOON))
        sizes = page.evaluate(_OVERFLOW), page.evaluate(_BROKEN_IMAGES)
        asked = (each.url for each in requests if each.url != page.url)
        outside = tuple(address for address in asked if not address.startswith("data:"))
        return Faults(tuple(map(str, messages)), outside, missing, *sizes)
