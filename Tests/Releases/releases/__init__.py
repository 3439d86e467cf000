"""Records a released commit's stored data and public interface, and checks the current build against them."""

from pathlib import Path

RELEASES_DIRECTORY = Path(__file__).resolve().parents[1]
REPOSITORY_ROOT = RELEASES_DIRECTORY.parents[1]
