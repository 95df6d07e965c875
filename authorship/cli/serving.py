"""`app`: the local app."""

from pathlib import Path
from threading import Thread
from typing import Annotated

from authorship.cli.console import tell, write
from authorship.cli.parameters import Option
from authorship.files import expand_home
from authorship.messages import say


def app(
    port: Annotated[
        int | None, Option(metavar="N", min=0, max=65535, help="Default: a free one.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    home: Annotated[
        str | None,
        Option(metavar="DIR", help="Where cases are kept. Default: authorship in your documents."),
    ] = None,
    mirror: Annotated[
        str | None, Option(metavar="URL", help="Another server to ask for Aozora Bunko's files.")
    ] = None,
) -> None:
    """Open the app in your browser."""
    from authorship.app.server import default_home, serve

    def announce(address: str) -> None:
        write(f"{address}\n".encode())
        tell(say("app.started"))
        if not no_browser:
            import webbrowser

            Thread(target=webbrowser.open, args=(address,), daemon=True).start()  # it may block

    serve(Path(expand_home(home)) if home else default_home(), port or 0, mirror, announce)
