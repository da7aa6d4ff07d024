"""The notebooks run, at a small fraction of their size, and are saved with their outputs."""

from pathlib import Path

import pytest

nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))
parametrize_notebooks = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def get_code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def get_outputs(notebook):
    return [output for cell in get_code_cells(notebook) for output in cell.outputs]


def count_images(notebook):
    return sum("image/png" in output.get("data", {}) for output in get_outputs(notebook))


@pytest.mark.slow
@parametrize_notebooks
def test_notebook_runs_and_renders_every_saved_image(path, tmp_path, monkeypatch):
    monkeypatch.setenv("WIXOSS_NOTEBOOK_SCALE", "0.004")
    notebook = nbformat.read(path, as_version=4)
    expected_count = count_images(notebook)
    nbclient.execute(notebook, cwd=str(tmp_path), timeout=None)
    assert count_images(notebook) == expected_count > 0
    assert not list(tmp_path.iterdir())


@parametrize_notebooks
def test_notebook_was_saved_after_one_sequential_run_without_errors(path):
    notebook = nbformat.read(path, as_version=4)
    counts = [cell.execution_count for cell in get_code_cells(notebook)]
    assert counts == list(range(1, len(counts) + 1))
    assert not [output for output in get_outputs(notebook) if output.output_type == "error"]
