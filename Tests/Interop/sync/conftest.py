"""Starts one Airmail, CouchDB and airmail-sync per module. Each test creates its own accounts."""

import pytest
from rig.couchdb import run_couchdb
from sync_tier import run_sync_server


@pytest.fixture(scope="module")
def tier(start_airmail, tmp_path_factory):
    directory = tmp_path_factory.mktemp("sync")
    with (
        run_couchdb(directory) as couch,
        start_airmail(AIRMAIL_FACT_ROUNDS="1000") as airmail,
        run_sync_server(airmail, couch, directory) as sync_tier,
    ):
        yield sync_tier
