"""Builds a package that depends on this one by git URL, and runs the examples in docs/integrating.md."""

import os
import re
import shutil
from pathlib import Path

import manual
from rig.programs import run_command

REPOSITORY_ROOT = Path(__file__).parents[2]
PACKAGE = """// swift-tools-version: 6.0
import PackageDescription
let package = Package(
    name: "Budget",
{}
)
"""
# Declarations that the examples assume.
PRELUDE = """import AirmailClient
let settings = ProcessInfo.processInfo.environment
let (publicURL, internalURL) = (URL(string: settings["PUBLIC"]!)!, URL(string: settings["INTERNAL"]!)!)
let serviceKey = settings["KEY"]!
struct Row: Identifiable {
    let id: AirmailID<Device>
    let subscription: AirmailSubscription
}
let grants: [Event.Kind] = [.grantCreated, .paymentRecorded]
"""


def create_repository(repository):
    """Copies the working tree to a git repository at `repository`, with an #error in every C module header."""
    shutil.copytree(REPOSITORY_ROOT, repository, ignore=shutil.ignore_patterns(".*"))
    headers = list(repository.glob("Sources/C*/*.h"))
    assert len(headers) >= 3
    for header in headers:
        header.write_text("#error The client must not need this library.\n")
    git = ["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in ["init -q -b main", "add .", "commit -q --no-gpg-sign -m Publish"]:
        run_command([*git, *step.split()])


def test_manual_examples_build_without_c_libraries_and_print_expected_output(airmail, tmp_path):
    create_repository(tmp_path / "airmail")
    dependency, *examples = manual.extract_examples("swift")
    package = tmp_path / "Budget"
    (package / "Sources/Budget").mkdir(parents=True)
    dependency = dependency.replace("https://git.example.com/airmail.git", (tmp_path / "airmail").as_uri())
    assert "https:" not in dependency
    (package / "Package.swift").write_text(PACKAGE.format(dependency))
    (package / "Sources/Budget/main.swift").write_text(PRELUDE + "\n".join(examples))

    no_libraries = os.environ | {"PKG_CONFIG_LIBDIR": str(tmp_path / "nothing")}
    run_command(["swift", "build", "--package-path", package, "--cache-path", tmp_path / "cache"], env=no_libraries)
    program = package / ".build/debug/Budget"
    assert not re.findall("libpq|libmicrohttpd|libcrypto|libssl", run_command(["readelf", "--dynamic", program]))

    server = airmail.server
    settings = {"PUBLIC": server.public_url, "INTERNAL": server.internal_url, "KEY": server.service_key}
    output = run_command([program], env=os.environ | settings | {"no_proxy": "*"}, timeout=120)
    expected = re.findall(r"// prints: (.*)", "".join(examples))
    assert expected and output.splitlines() == expected
