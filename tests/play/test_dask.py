"""A playtest on a Dask cluster on this machine."""

import pytest

import playproof
from playproof.games import KINDS


def test_a_local_cluster_gives_the_same_report_as_one_process(tmp_path):
    distributed = pytest.importorskip("distributed")
    pack, settings = KINDS["book"].starter, {"games": 200, "players": 2}
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # The scheduler serves its health pages even so, on port 8787 unless it is told otherwise.
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    )
    with cluster, distributed.Client(cluster) as client:
        report = playproof.playtest(pack, executor=client.get_executor(pure=False), **settings)
        assert any(client.run(lambda dask_worker: dask_worker.state.executed_count).values())
    assert report.to_json() == playproof.playtest(pack, **settings).to_json()
