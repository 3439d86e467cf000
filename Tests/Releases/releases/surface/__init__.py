"""Describes a build's public interface as lines of text. Requires only the Python standard library."""

import re
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from . import commands, declarations, http_api, names

# Patterns for the breaking changes that docs/changelog.md gives an upgrade step for.
INTENDED_BREAKS = [r" POST /admin/v1/imports/(run|dry-run) "]


def describe_interface(checkout: Path, binary: Path, build: Path, internal_url: str, service_key: str) -> set[str]:
    def fetch_text(path: str) -> str:
        request = Request(internal_url + path, headers={"Authorization": f"Bearer {service_key}"})
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return str(response.read().decode())

    return {
        *http_api.describe_routes(fetch_text("/openapi.json")),
        *http_api.describe_metrics(fetch_text("/metrics")),
        *commands.describe_commands(binary),
        *names.describe_names(checkout, binary, internal_url),
        *declarations.describe_declarations(build),
    }


def find_breaking_changes(released: set[str], current: set[str]) -> list[str]:
    """Returns the breaking changes from `released` to `current`.

    Additions are compatible, except for a new required input on an existing request or command.
    """
    removed = [
        line for line in released - current if not line.startswith("required ") and f"{line} always" not in current
    ]
    removed = [line for line in removed if not declarations.has_only_gained_defaults(line, current)]
    # A response field that had no declared type may gain one.
    untyped = {re.sub(r" is \S+( always)?$", r" is any\1", line) for line in current if line.startswith("reply ")}
    removed = [line for line in removed if line not in untyped]
    # A requirement has the form `required NAME in LOCATION`, and LOCATION is also a line of the description.
    requirements = [line for line in current - released if line.startswith("required ")]
    requirements = [line for line in requirements if line.split(" in ", 1)[1] in released]
    changes = [f"gone: {line}" for line in removed] + [f"newly {line}" for line in requirements]
    return sorted(change for change in changes if not any(re.search(pattern, change) for pattern in INTENDED_BREAKS))
