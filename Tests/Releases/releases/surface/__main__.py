"""Prints this checkout's breaking changes since a release. Arguments: COMMIT BINARY BUILD_DIRECTORY INTERNAL_URL KEY"""

import sys
from pathlib import Path

from .. import RELEASES_DIRECTORY, REPOSITORY_ROOT
from . import describe_interface, find_breaking_changes

commit, binary, build, url, key = sys.argv[1:]
released = set((RELEASES_DIRECTORY / commit / "surface.txt").read_text().splitlines())
breaking_changes = find_breaking_changes(
    released, describe_interface(REPOSITORY_ROOT, Path(binary), Path(build), url, key)
)
print("\n".join(breaking_changes) or f"All {len(released)} released interface entries are compatible.")
sys.exit(bool(breaking_changes))
