"""Builds the static site with MkDocs Material, and serves it on localhost."""

import functools
import http.server
import json
import shutil
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config

from . import live, markup, pages
from .project import LessonError, Project

KATEX = Path("/usr/share/javascript/katex")  # Debian's libjs-katex


def _stage_pages(project: Project, staged: Path) -> None:
    """Writes every page, and everything that a page links to."""
    waiting, done = set(project.pages()), set()
    while waiting:
        file = waiting.pop()
        done.add(file)
        target = staged / pages.site_path(project, file)
        target.parent.mkdir(parents=True, exist_ok=True)
        if file.suffix in pages.PICTURES:
            shutil.copy(file, target)
        else:
            target.write_text(pages.source_page(project, file, waiting), encoding="utf-8")
        waiting -= done


def _stage_assets(project: Project, staged: Path, wasm: Path) -> None:
    source = project.root / "lessons" / "site"
    (staged / "site" / "live").mkdir(parents=True)
    for name in ("lessons.css", "logo.svg", "maths.js"):
        shutil.copy(source / name, staged / "site")
    for file in (wasm, *source.glob("live/*.js")):
        shutil.copy(file, staged / "site" / "live")
    shutil.copytree(KATEX, staged / "katex", ignore=shutil.ignore_patterns("contrib", "*.mjs"))


def _navigation(project: Project) -> list[Any]:
    def path(page: Path) -> str:
        return pages.site_path(project, page).as_posix()

    manual = [path(page) for page in project.pages() if page.parent.name == "docs"]
    return [
        {"Start here": "index.md"},
        {"Lessons": [*map(path, project.lessons()), "errata.md"]},
        {"Manual": [{"Overview": path(project.root / "README.md")}, *manual]},
    ]


def _keep_source_out_of_search(html: Path) -> None:
    file = html / "search" / "search_index.json"
    index = json.loads(file.read_text(encoding="utf-8"))
    index["docs"] = [doc for doc in index["docs"] if not doc["location"].startswith("source/")]
    file.write_text(json.dumps(index), encoding="utf-8")


def build(project: Project, folder: Path) -> Path:
    """Works under `folder`, and returns the folder of the finished site."""
    staged, html = folder / "pages", folder / "html"
    shutil.rmtree(staged, ignore_errors=True)
    _stage_pages(project, staged)
    _stage_assets(project, staged, live.build_wasm(project, folder / "wasm"))

    config = load_config(
        str(project.root / "mkdocs.yml"),
        docs_dir=str(staged),
        site_dir=str(html),
        nav=_navigation(project),
    )
    config["mdx_configs"]["toc"]["slugify"] = markup.anchor
    mkdocs_build(config)
    _keep_source_out_of_search(html)
    return html


class _QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: Any) -> None:
        pass


def server(html: Path, port: int) -> http.server.ThreadingHTTPServer:
    handler = functools.partial(_QuietHandler, directory=str(html))
    try:
        return http.server.ThreadingHTTPServer(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        raise LessonError(f"cannot serve on port {port} ({error}): give another --port") from error


def serve(html: Path, port: int) -> None:
    with server(html, port) as listening:
        print(f"Read it at http://127.0.0.1:{listening.server_port}/  (Ctrl-C stops)", flush=True)
        listening.serve_forever()
