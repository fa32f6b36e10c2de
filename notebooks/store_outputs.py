"""Runs each notebook, and stores it with its outputs. Give some names to run only those."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

FOLDER = Path(__file__).parent


def _is_kept(output: nbformat.NotebookNode) -> bool:
    """Progress, notes and widgets are left out. Progress comes as text that rich has styled."""
    data = output.get("data", {})
    is_widget = "application/vnd.jupyter.widget-view+json" in data
    is_progress = data.get("text/html", "").startswith("<pre ")
    return not (is_widget or is_progress or output.get("name") == "stderr")


def store_outputs(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    metadata = dict(notebook.metadata)
    client = NotebookClient(notebook, timeout=None, record_timing=False, coalesce_streams=True)
    client.execute(cwd=FOLDER)
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        cell.outputs = list(filter(_is_kept, cell.outputs))
    notebook.metadata = metadata
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in [FOLDER / f"{name}.ipynb" for name in sys.argv[1:]] or sorted(
        FOLDER.glob("*.ipynb")
    ):
        print(path.name, flush=True)
        store_outputs(path)
