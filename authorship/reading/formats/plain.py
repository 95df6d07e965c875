"""Plain text, perhaps in the notation of Aozora Bunko or of a site."""

from authorship.reading.file import Extract, File
from authorship.reading.prose import clean_prose


def parse(file: File) -> Extract:
    return clean_prose(file.text)
