CREATE TABLE closings (
    repository_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    closed_at TIMESTAMP NOT NULL,
    began_at TIMESTAMP NOT NULL,
    closed_by TEXT,
    "commit" TEXT,
    pull_request BIGINT,
    basis TEXT NOT NULL,
    landing JSON,
    CONSTRAINT pk_closings PRIMARY KEY (repository_id, number),
    CONSTRAINT fk_closings_repository_id FOREIGN KEY (repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);

CREATE TABLE commits (
    repository_id BIGINT NOT NULL,
    oid TEXT NOT NULL,
    at BIGINT NOT NULL,
    is_revert BOOLEAN NOT NULL,
    links JSON NOT NULL,
    CONSTRAINT pk_commits PRIMARY KEY (repository_id, oid),
    CONSTRAINT fk_commits_repository_id FOREIGN KEY (repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);

CREATE INDEX ix_commits_repository_id_at ON commits (repository_id, at);

CREATE INDEX ix_commits_repository_id_is_revert ON commits (repository_id, is_revert);

ALTER TABLE cases ADD COLUMN granted JSON DEFAULT '[]' NOT NULL;
