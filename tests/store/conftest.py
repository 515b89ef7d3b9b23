from tests.support.fixtures import database_url, opened, repo, service, settings  # noqa: F401
