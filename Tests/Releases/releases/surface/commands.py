"""Extracts commands, arguments and options from the binary's help output."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path


def describe_commands(binary: Path) -> Iterator[str]:
    def capture_output(*arguments: str) -> str:
        return subprocess.run([str(binary), *arguments], capture_output=True, text=True, check=True).stdout

    # Only the completion script lists the full name of every command.
    for command in sorted(set(re.findall(r"'airmail ([a-z][a-z -]*)'", capture_output("completions", "bash")))):
        yield from describe_command(f"command {command}", capture_output("help", *command.split()))


def describe_command(location: str, help_text: str) -> Iterator[str]:
    yield location
    sections = dict(re.findall(r"^(\w+):\n((?:  .*\n)+)", help_text, re.MULTILINE))
    for option, value in re.findall(r"^  (--[\w-]+)( \S+)?", sections.get("Options", ""), re.MULTILINE):
        yield f"{location} {option}" + (" VALUE" if value else "")
    arguments = re.findall(r"^  \S", sections.get("Arguments", ""), re.MULTILINE)
    yield from (f"{location} argument {number + 1}" for number in range(len(arguments)))

    if "Verbs" not in sections:
        # In the usage line, square brackets mark optional arguments and parentheses mark alternatives.
        required_usage = re.sub(r"\[[^]]*\]|\([^)]*\)", "", sections["Usage"])
        yield from (f"required {option} in {location}" for option in re.findall(r"--[\w-]+", required_usage))
        count = len(re.findall(r"\b[A-Z]\S*", re.sub(r"--[\w-]+\s+[A-Z]\S*", "", required_usage)))
        yield from (f"required argument {number + 1} in {location}" for number in range(count))
