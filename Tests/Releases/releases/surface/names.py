"""Extracts settings, error codes and event types from the Swift sources, because no build output lists them."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

PATTERNS = {
    "setting {}": r'"(AIRMAIL_[A-Z_]*[A-Z]|XDG_[A-Z_]+|NO_COLOR)"',
    # Earlier releases name these error types Refusal and Failure.
    "error {}": r'(?:(?:RequestError|Refusal)\(\s*\.\w+(?:\(.*?\))?,|(?:CommandError|Failure)\(|\bcode:)\s*"([a-z_]+)"',
    "event {}": r'rawValue: "([a-z_]+\.[a-z_.]+)"',
}


def describe_names(checkout: Path, binary: Path, internal_url: str) -> Iterator[str]:
    code = "\n".join(file.read_text() for file in checkout.glob("Sources/**/*.swift"))
    code = re.sub(r"^\s*//.*", "", code, flags=re.MULTILINE)
    for line, pattern in PATTERNS.items():
        yield from map(line.format, re.findall(pattern, code))
    yield from (f"setting {name}_FILE" for name in re.findall(r'\b(?:secret|readSecret)\(\s*"(AIRMAIL_\w+)"', code))

    # A command fails if both NAME and NAME_FILE are set, so its errors reveal which settings have a _FILE variant.
    names = re.findall(r'"(AIRMAIL_\w+)"', code)
    conflicting_settings = {name + suffix: "wrong" for name in names for suffix in ("", "_FILE")} | {
        "AIRMAIL_URL": internal_url
    }
    for command in ("serve", "stats"):
        result = subprocess.run(
            [str(binary), command], env=os.environ | conflicting_settings, capture_output=True, text=True
        )
        yield from map("setting {}".format, re.findall(r"(AIRMAIL_\w+_FILE)\s+are\s+both\s+set", result.stderr))
