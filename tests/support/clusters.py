"""A Dask cluster on loopback."""

from distributed import LocalCluster


def local_cluster(folder, **options):
    where = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    where |= {"scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}, "protocol": "tcp"}
    return LocalCluster(
        n_workers=2, threads_per_worker=1, local_directory=folder, **where, **options
    )
