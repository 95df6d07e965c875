"""Photographs the app in headless Chromium, as it goes through the sample case.

    python scripts/screenshots.py              # the pictures of README.ja.md, in docs/app/
    python scripts/screenshots.py --all DIR    # every screen, in both languages, wide and narrow

Chromium must be on PATH. The pictures in the repository were taken with Noto's CJK fonts installed.
"""

import argparse
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright
from running_app import running_app

from authorship.messages import LANGUAGES, say, speaking

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "corpora" / "sample"
WIDTHS = {"wide": 1180, "narrow": 390}
IN_THE_GUIDE = {"home": 675, "texts": 760, "question": 830, "attribute": 800}  # their heights


def press(page, key):
    """Press the button or link that has this phrase of the catalogue."""
    words = say(f"app.{key}")
    page.locator("button:visible, a:visible").filter(has_text=words).first.click()


def screens(page, address):
    """Goes through the app, and yields the name of each screen while it is showing."""
    page.goto(address)
    yield "home"
    yield from adding_screens(page)
    page.goto(address)
    press(page, "sample.open")
    page.wait_for_selector(".length:not(:empty)")
    page.goto(page.url.partition("?")[0])
    page.wait_for_selector("#known .length:not(:empty)")
    yield "texts"
    yield from answering_screens(page)
    yield from managing_screens(page, address)


def adding_screens(page):
    press(page, "attribute.title")
    yield "new"
    press(page, "new.start")
    yield "empty"
    press(page, "add.paste")
    yield "paste"
    page.keyboard.press("Escape")
    with page.expect_file_chooser() as chooser:
        page.locator("#known [data-picks=files]").click()
    text = (SAMPLE / "disputed" / "祭り1.txt").read_bytes()
    files = {"山田_祭り.txt": text, "メモ.txt": text, "壊れた.docx": b"?", "写真.jpg": b"?"}
    chooser.value.set_files(
        [{"name": n, "mimeType": "text/plain", "buffer": b} for n, b in files.items()]
    )
    page.wait_for_selector(".length:not(:empty)")
    page.locator(".rows input").first.check()
    yield "added"
    press(page, "correct.work")
    yield "correct"
    page.keyboard.press("Escape")
    press(page, "aozora.title")
    page.fill("[name=name]", "太")
    press(page, "aozora.search")
    yield "aozora"
    page.click(".links a")
    page.locator(".rows input").nth(1).check()
    yield "works"


def answering_screens(page):
    page.locator(".rows a").first.click()
    yield "text"
    press(page, "step.check")
    page.wait_for_selector("iframe")
    yield "check"
    press(page, "check.onward")
    yield "question"
    for question in ("attribute", "verify", "rolling", "cluster", "compare"):
        page.locator(".steps a").nth(2).click()
        page.click(f"button[value={question}]")
        if question == "verify":
            page.select_option("[name=author]", index=2)
        yield f"ask-{question}"
        page.click("button.large")
        if question == "compare":
            yield "working"
        page.wait_for_selector("iframe, .notice.error")
        yield question


def managing_screens(page, address):
    page.click(".case-name")
    yield "settings"
    press(page, "delete.case-button")
    yield "confirm"
    page.goto(f"{address}cases/gone/")
    yield "failed"
    page.goto(address)
    yield "cases"


def tour(browser, language):
    """Yields each screen's name with the page that shows it."""
    with (
        TemporaryDirectory() as home,
        running_app(home, "--lang", language) as app,
        browser.new_context() as context,
        speaking(language),
    ):
        page = context.new_page()
        page.set_default_timeout(300_000)
        for name in screens(page, app.address):
            yield name, page


def photograph(page, width, height):
    page.wait_for_load_state()
    page.set_viewport_size({"width": width, "height": height})
    page.mouse.move(0, 0)
    page.evaluate("scrollTo(0, 0)")
    page.wait_for_timeout(300)  # for the rows that have come into view
    return Image.open(BytesIO(page.screenshot()))


def for_the_guide(browser):
    (folder := ROOT / "docs" / "app").mkdir(exist_ok=True)
    wanted = dict(IN_THE_GUIDE)
    for name, page in tour(browser, "ja"):
        if name in wanted:
            picture = photograph(page, WIDTHS["wide"], wanted.pop(name)).convert("RGB")
            small = picture.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
            small.save(folder / f"{name}.png", optimize=True)
        if not wanted:
            return


def for_review(browser, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for language in LANGUAGES:
        for name, page in tour(browser, language):
            for size, width in WIDTHS.items():
                photograph(page, width, 1000).save(folder / f"{name}-{language}-{size}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--all", type=Path, metavar="DIR")
    folder = parser.parse_args().all
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-background-networking", "--disable-component-update"],
        )
        if folder:
            for_review(browser, folder)
        else:
            for_the_guide(browser)


if __name__ == "__main__":
    main()
