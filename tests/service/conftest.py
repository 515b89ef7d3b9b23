from tests.store.databases import database_url  # noqa: F401
from tests.support.fixtures import opened, repo, service, settings  # noqa: F401
