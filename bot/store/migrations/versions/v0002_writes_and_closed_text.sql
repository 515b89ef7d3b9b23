ALTER TABLE issues ADD COLUMN by_maintainer BOOLEAN DEFAULT FALSE NOT NULL;

ALTER TABLE issues ADD COLUMN text_at_close JSON;

ALTER TABLE cases ADD COLUMN changes BIGINT DEFAULT '0' NOT NULL;

CREATE TABLE writes (
    repository_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    at TIMESTAMP NOT NULL,
    calls BIGINT NOT NULL,
    CONSTRAINT pk_writes PRIMARY KEY (repository_id, number, at),
    CONSTRAINT fk_writes_repository_id FOREIGN KEY (repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
