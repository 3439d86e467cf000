"""The examples in the docs."""

import re
from pathlib import Path

DOCS_DIRECTORY = Path(__file__).parents[2] / "docs"


def extract_examples(language: str, page: str = "integrating.md") -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS_DIRECTORY / page).read_text(), re.DOTALL | re.MULTILINE)
