"""Fail if a page of the built site has a dead link, an error output or an outside resource."""

import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.ids: set[str | None] = set()
        self.classes: set[str] = set()
        self.addresses: list[tuple[str, str]] = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = dict(attrs)
        self.ids.add(found.get("id"))
        self.classes.update((found.get("class") or "").split())
        if address := found.get("href") or found.get("src"):
            self.addresses.append((tag, address))


def faults(path: Path, pages: dict[Path, Page]) -> Iterator[str]:
    if "cell-output-error" in pages[path].classes:
        yield "shows an error"
    for tag, address in pages[path].addresses:
        parts = urlsplit(address)
        target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
        if parts.scheme or parts.netloc:
            if parts.netloc and tag != "a":
                yield f"loads {address} from outside"
        elif parts.path.startswith("/"):
            yield f"uses {address}, which fails under a sub-path"
        elif not target.exists() or target.suffix == ".ipynb":
            yield f"links to {address}, which is not a page"
        elif parts.fragment and target in pages and parts.fragment not in pages[target].ids:
            yield f"links to {address}, which has no such anchor"


def main(site: Path) -> None:
    pages = {path: Page(path) for path in sorted(site.rglob("*.html"))}
    found = [f"{path.relative_to(site)} {fault}" for path in pages for fault in faults(path, pages)]
    if found or not pages:
        sys.exit("\n".join(found) or f"{site} has no pages")
    print(f"{len(pages)} pages, with no dead link and no outside request")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
