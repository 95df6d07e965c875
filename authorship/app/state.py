"""What a running app holds besides its cases. All of it may be lost without harm."""

from pathlib import Path

from flask import current_app

from authorship.app.jobs import Jobs
from authorship.app.notices import Notices
from authorship.app.uploads import Upload
from authorship.app.workers import Workers
from authorship.messages import current_language


class State:
    def __init__(self, home: Path, mirror: str | None = None) -> None:
        self.home = home
        self.mirror = mirror  # stands in for Aozora Bunko's archive
        self.language = current_language()  # until the user picks one in the browser
        self.workers, self.notices = Workers(), Notices()
        self.jobs = Jobs(self.workers, self.notices)
        self.uploads: dict[Path, Upload] = {}  # by their drafts


def state() -> State:
    """That of the app which is answering this request."""
    return current_app.extensions["authorship"]
