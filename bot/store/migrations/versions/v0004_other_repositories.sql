CREATE TABLE links (
    repository_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    is_followed BOOLEAN NOT NULL,
    target_id BIGINT,
    full_name TEXT,
    CONSTRAINT pk_links PRIMARY KEY (repository_id, name),
    CONSTRAINT fk_links_repository_id FOREIGN KEY (repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);

CREATE INDEX ix_links_target_id ON links (target_id);

ALTER TABLE repositories ADD COLUMN is_public BOOLEAN DEFAULT FALSE NOT NULL;

ALTER TABLE issues ADD COLUMN duplicate_elsewhere TEXT;

ALTER TABLE cases ADD COLUMN judged_neighbours TEXT DEFAULT '' NOT NULL;

-- Until now, an original in another repository was passed over.
UPDATE issues SET mark_unread = TRUE WHERE state_reason = 'duplicate' AND duplicate_of IS NULL;
