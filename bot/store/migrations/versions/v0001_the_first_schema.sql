CREATE TABLE checkpoints (
    name TEXT NOT NULL,
    reached TIMESTAMP NOT NULL,
    CONSTRAINT pk_checkpoints PRIMARY KEY (name)
);

CREATE TABLE installations (
    id BIGINT NOT NULL,
    listed_at TIMESTAMP,
    suspended BOOLEAN NOT NULL,
    limited_until TIMESTAMP,
    CONSTRAINT pk_installations PRIMARY KEY (id)
);

CREATE TABLE repositories (
    id BIGINT NOT NULL,
    full_name TEXT NOT NULL,
    installation_id BIGINT NOT NULL,
    installed_at TIMESTAMP NOT NULL,
    stored_at TIMESTAMP NOT NULL,
    writable BOOLEAN NOT NULL,
    files JSON NOT NULL,
    problems JSON NOT NULL,
    checked_at TIMESTAMP,
    issue_cursor TEXT,
    comment_cursor TEXT,
    listed_through BIGINT NOT NULL,
    synced_at TIMESTAMP,
    revision BIGINT NOT NULL,
    CONSTRAINT pk_repositories PRIMARY KEY (id)
);

CREATE TABLE workers (
    id TEXT NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    CONSTRAINT pk_workers PRIMARY KEY (id)
);

CREATE TABLE attachments (
    repository_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    author TEXT,
    by_maintainer BOOLEAN NOT NULL,
    place BIGINT NOT NULL,
    tries_left BIGINT NOT NULL,
    text TEXT,
    CONSTRAINT pk_attachments PRIMARY KEY (repository_id, number, key),
    CONSTRAINT fk_attachments_repository_id FOREIGN KEY (repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);

CREATE TABLE cases (
    repository_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    opened_live BOOLEAN NOT NULL,
    comment_id BIGINT,
    comment_node_id TEXT,
    posting_at TIMESTAMP,
    comment_deleted BOOLEAN NOT NULL,
    ignored BOOLEAN NOT NULL,
    asked_at TIMESTAMP,
    rejected JSON NOT NULL,
    labels JSON NOT NULL,
    commands JSON NOT NULL,
    cited JSON NOT NULL,
    suggested JSON NOT NULL,
    requests JSON NOT NULL,
    judged_version BIGINT NOT NULL,
    judged_revision BIGINT NOT NULL,
    judged_setup TEXT NOT NULL,
    thumbs_up BIGINT NOT NULL,
    thumbs_down BIGINT NOT NULL,
    CONSTRAINT pk_cases PRIMARY KEY (repository_id, number),
    CONSTRAINT fk_cases_repository_id FOREIGN KEY (repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);

CREATE INDEX ix_cases_repository_id_posting_at ON cases (repository_id, posting_at);

CREATE TABLE comments (
    repository_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    node_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    kind TEXT NOT NULL,
    author TEXT,
    by_bot BOOLEAN NOT NULL,
    by_maintainer BOOLEAN NOT NULL,
    created_at TIMESTAMP NOT NULL,
    updated_at TIMESTAMP NOT NULL,
    body TEXT NOT NULL,
    CONSTRAINT pk_comments PRIMARY KEY (repository_id, id),
    CONSTRAINT fk_comments_repository_id FOREIGN KEY (repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);

CREATE INDEX ix_comments_repository_id_kind ON comments (repository_id, kind);

CREATE INDEX ix_comments_repository_id_number ON comments (repository_id, number);

CREATE TABLE entries (
    repository_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    version BIGINT NOT NULL,
    reading TEXT NOT NULL,
    is_crash BOOLEAN NOT NULL,
    erased_at TIMESTAMP,
    fingerprint BYTEA,
    CONSTRAINT pk_entries PRIMARY KEY (repository_id, number),
    CONSTRAINT fk_entries_repository_id FOREIGN KEY (repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);

CREATE INDEX ix_entries_repository_id_revision ON entries (repository_id, revision);

CREATE TABLE issues (
    repository_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    state TEXT NOT NULL,
    state_reason TEXT,
    locked BOOLEAN NOT NULL,
    author TEXT,
    by_bot BOOLEAN NOT NULL,
    created_at TIMESTAMP NOT NULL,
    updated_at TIMESTAMP NOT NULL,
    closed_at TIMESTAMP,
    comment_count BIGINT NOT NULL,
    duplicate_of BIGINT,
    mark_unread BOOLEAN NOT NULL,
    looked_at TIMESTAMP,
    version BIGINT NOT NULL,
    milestone TEXT,
    labels JSON NOT NULL,
    title TEXT NOT NULL,
    body TEXT NOT NULL,
    CONSTRAINT pk_issues PRIMARY KEY (repository_id, number),
    CONSTRAINT fk_issues_repository_id FOREIGN KEY (repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);

CREATE TABLE memos (
    repository_id BIGINT NOT NULL,
    key TEXT NOT NULL,
    value JSON NOT NULL,
    CONSTRAINT pk_memos PRIMARY KEY (repository_id, key),
    CONSTRAINT fk_memos_repository_id FOREIGN KEY (repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
