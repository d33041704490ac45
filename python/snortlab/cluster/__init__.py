"""A census, the atlas or one hard solve on Dask. It needs the extra: snortlab[dask].

Each function takes any Dask client, or starts one on this machine for the length of the call. With
a `store`, results are kept as they arrive, and the same call resumes.
"""

try:
    import distributed  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "snortlab.cluster needs Dask: install snortlab with its extra 'dask'", name=error.name
    ) from error

from ._atlas import Atlas, AtlasEntry, atlas
from ._census import census
from ._local import local_client
from ._solve import solve

__all__ = ["Atlas", "AtlasEntry", "atlas", "census", "local_client", "solve"]

Atlas.__module__ = AtlasEntry.__module__ = __name__
