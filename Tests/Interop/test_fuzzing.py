"""Builds the fuzz targets. They are outside the Swift package, so no other build detects their breakage."""

from production import REPOSITORY_ROOT
from rig.programs import run_command


def test_fuzz_targets_build_and_run(tmp_path):
    run_command([REPOSITORY_ROOT / "Tests/Fuzzing/run", "0"])
    (tmp_path / "input").write_text("0000-0000-0000-0000")
    targets = [
        REPOSITORY_ROOT / ".build/fuzzing" / source.stem
        for source in (REPOSITORY_ROOT / "Tests/Fuzzing").glob("*.swift")
    ]
    assert targets
    for target in targets:
        run_command([target, tmp_path / "input"])
