"""Shared fixtures: one PostgreSQL cluster per run, and a database and server per test or module."""

import itertools
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from browser import start_chromium
from console import Console
from instance import Instance
from production import start_deployment
from rig import postgres
from rig.airmail import Airmail


@pytest.fixture(scope="session")
def start_airmail():
    """`with start_airmail(AIRMAIL_TRIAL="0") as airmail:` runs a server with those settings on a new database."""
    if "AIRMAIL_BINARY" not in os.environ:
        pytest.exit("Start these tests with Tests/Interop/run, which builds the binary.", returncode=2)
    numbers = itertools.count()
    with (
        tempfile.TemporaryDirectory(prefix="airmail-interop-") as directory,
        postgres.run_cluster(Path(directory)) as cluster,
    ):

        @contextmanager
        def start(**settings):
            database = cluster.create_database(f"interop_{next(numbers)}")
            settings = {"AIRMAIL_TEST_CLOCK": "true", "AIRMAIL_RATE_LIMITS": "off"} | settings
            installation = Airmail(Path(os.environ["AIRMAIL_BINARY"]), database, **settings)
            with installation.run_server() as server:
                yield Instance(installation, server)

        yield start


@pytest.fixture
def airmail(start_airmail):
    """A server with the default settings. Modules that need other settings override this fixture."""
    with start_airmail() as instance:
        yield instance


@pytest.fixture
def deployment():
    """A dedicated PostgreSQL cluster with the production roles and no Airmail instance yet."""
    with start_deployment() as deployment:
        yield deployment


@pytest.fixture
def browser():
    """Headless Chromium with a new profile, as Selenium's WebDriver."""
    with start_chromium() as browser:
        yield browser


@pytest.fixture
def console(browser, airmail):
    """The web console of `airmail` in `browser`, with no operator signed in."""
    return Console(browser, airmail)
