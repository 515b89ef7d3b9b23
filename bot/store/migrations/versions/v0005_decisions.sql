ALTER TABLE cases ADD COLUMN claims JSON DEFAULT '[]' NOT NULL;

ALTER TABLE cases ADD COLUMN maintainers_thumb BIGINT DEFAULT '0' NOT NULL;

ALTER TABLE closings ADD COLUMN reopened_at TIMESTAMP;

UPDATE closings SET basis = 'read again';

ALTER TABLE repositories ADD COLUMN default_branch TEXT DEFAULT 'main' NOT NULL;

ALTER TABLE writes ADD COLUMN author TEXT;

ALTER TABLE writes ADD COLUMN is_reaction BOOLEAN DEFAULT FALSE NOT NULL;

ALTER TABLE links ADD COLUMN first_id BIGINT;

UPDATE links SET first_id = target_id;

ALTER TABLE issues ADD COLUMN crash_since TIMESTAMP;

ALTER TABLE issues ADD COLUMN checked_version BIGINT DEFAULT '0' NOT NULL;

ALTER TABLE issues ADD COLUMN shown JSON DEFAULT '{}' NOT NULL;

UPDATE issues SET crash_since = updated_at, version = version + 1 WHERE text_at_close IS NOT NULL;

ALTER TABLE issues DROP COLUMN text_at_close;

CREATE TABLE reviews (
    key TEXT NOT NULL,
    repository_id BIGINT,
    number BIGINT,
    earlier_id BIGINT,
    earlier_number BIGINT,
    asked_at TIMESTAMP NOT NULL,
    verdict TEXT NOT NULL,
    reason TEXT NOT NULL,
    CONSTRAINT pk_reviews PRIMARY KEY (key),
    CONSTRAINT fk_reviews_repository_id FOREIGN KEY (repository_id, number) REFERENCES issues (repository_id, number) ON DELETE CASCADE,
    CONSTRAINT fk_reviews_earlier_id FOREIGN KEY (earlier_id, earlier_number) REFERENCES issues (repository_id, number) ON DELETE CASCADE
);

CREATE INDEX ix_reviews_repository_id_number ON reviews (repository_id, number);

CREATE INDEX ix_reviews_asked_at ON reviews (asked_at);

CREATE INDEX ix_reviews_earlier_id_earlier_number ON reviews (earlier_id, earlier_number);

ALTER TABLE comments ADD COLUMN thumbs_up BIGINT DEFAULT '0' NOT NULL;

-- The rest mends what was stored under revision 0001, whichever revisions it has been through since.

-- Duplicate marks included those that reporters made. The memo is of a repository whose marks were read again.
UPDATE issues SET mark_unread = TRUE WHERE duplicate_of IS NOT NULL
    AND repository_id NOT IN (SELECT repository_id FROM memos WHERE key = 'marks.by_maintainers');

-- Logs were stored whole. One with a try left is cut down, without a new download.
UPDATE attachments SET tries_left = 1 WHERE length(text) > 256000;

-- GitHub lists nothing after a cursor near the epoch.
UPDATE repositories SET issue_cursor = NULL WHERE substr(issue_cursor, 1, 2) = '19';
UPDATE repositories SET comment_cursor = NULL WHERE substr(comment_cursor, 1, 2) = '19';
