SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA dbos;
CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN
    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;
    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;
    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;
    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;
    RETURN v_workflow_id;
EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;
CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE dbos.application_versions (
    version_id text NOT NULL,
    version_name text NOT NULL,
    version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text
);
CREATE TABLE dbos.dbos_migrations (
    version bigint NOT NULL
);
CREATE TABLE dbos.durable_object_state (
    application_name text NOT NULL,
    object_name text NOT NULL,
    object_id text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.event_dispatch_kv (
    service_name text NOT NULL,
    workflow_fn_name text NOT NULL,
    key text NOT NULL,
    value text,
    update_seq numeric(38,0),
    update_time numeric(38,15)
);
CREATE TABLE dbos.external_objects (
    object_key text NOT NULL,
    store_id text NOT NULL,
    workflow_uuid text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE dbos.notifications (
    message_uuid text DEFAULT gen_random_uuid() NOT NULL,
    destination_uuid text NOT NULL,
    topic text,
    message text NOT NULL,
    created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    serialization text,
    consumed boolean DEFAULT false NOT NULL,
    consumed_by_function_id integer
);
CREATE TABLE dbos.operation_outputs (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    function_name text DEFAULT ''::text NOT NULL,
    output text,
    error text,
    child_workflow_id text,
    started_at_epoch_ms bigint,
    completed_at_epoch_ms bigint,
    serialization text,
    application_name text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.queues (
    queue_id text DEFAULT (gen_random_uuid())::text NOT NULL,
    name text NOT NULL,
    concurrency integer,
    worker_concurrency integer,
    rate_limit_max integer,
    rate_limit_period_sec double precision,
    priority_enabled boolean DEFAULT false NOT NULL,
    partition_queue boolean DEFAULT false NOT NULL,
    polling_interval_sec double precision DEFAULT 1.0 NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text,
    partition_concurrency integer,
    partition_worker_concurrency integer,
    partition_rate_limit_max integer,
    partition_rate_limit_period_sec double precision
);
CREATE TABLE dbos.streams (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    "offset" integer NOT NULL,
    function_id integer DEFAULT 0 NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events_history (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_input (
    workflow_uuid text NOT NULL,
    inputs text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_output (
    workflow_uuid text NOT NULL,
    output text,
    error text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_schedules (
    schedule_id text NOT NULL,
    schedule_name text NOT NULL,
    workflow_name text NOT NULL,
    workflow_class_name text,
    schedule text NOT NULL,
    status text DEFAULT 'ACTIVE'::text NOT NULL,
    context text NOT NULL,
    last_fired_at text,
    automatic_backfill boolean DEFAULT false NOT NULL,
    cron_timezone text,
    queue_name text,
    application_name text,
    object_name text,
    object_id text,
    queue_partition_key text
);
CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    assumed_role text,
    authenticated_roles text,
    request text,
    output text,
    error text,
    executor_id text,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    application_version text,
    application_id text,
    class_name character varying(255) DEFAULT NULL::character varying,
    config_name character varying(255) DEFAULT NULL::character varying,
    recovery_attempts bigint DEFAULT 0,
    queue_name text,
    workflow_timeout_ms bigint,
    workflow_deadline_epoch_ms bigint,
    inputs text,
    started_at_epoch_ms bigint,
    deduplication_id text,
    priority integer DEFAULT 0 NOT NULL,
    queue_partition_key text,
    forked_from text,
    owner_xid text,
    parent_workflow_id text,
    serialization text,
    delay_until_epoch_ms bigint,
    was_forked_from boolean DEFAULT false NOT NULL,
    rate_limited boolean DEFAULT false NOT NULL,
    completed_at bigint,
    attributes jsonb,
    schedule_name text,
    debounce_deadline_epoch_ms bigint,
    is_debounced boolean DEFAULT false NOT NULL,
    application_name text,
    creator_xid text,
    suspend_key text,
    archive_pending boolean,
    result_waiter_ids text[],
    object_name text,
    object_id text
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.attachments (
    repository_id bigint NOT NULL,
    number bigint NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    author text,
    by_maintainer boolean NOT NULL,
    place bigint NOT NULL,
    tries_left bigint NOT NULL,
    text text
);
CREATE TABLE public.cases (
    repository_id bigint NOT NULL,
    number bigint NOT NULL,
    opened_live boolean NOT NULL,
    comment_id bigint,
    comment_node_id text,
    posting_at timestamp without time zone,
    comment_deleted boolean NOT NULL,
    ignored boolean NOT NULL,
    asked_at timestamp without time zone,
    rejected json NOT NULL,
    labels json NOT NULL,
    commands json NOT NULL,
    cited json NOT NULL,
    suggested json NOT NULL,
    requests json NOT NULL,
    judged_version bigint NOT NULL,
    judged_revision bigint NOT NULL,
    judged_setup text NOT NULL,
    thumbs_up bigint NOT NULL,
    thumbs_down bigint NOT NULL
);
CREATE TABLE public.checkpoints (
    name text NOT NULL,
    reached timestamp without time zone NOT NULL
);
CREATE TABLE public.comments (
    repository_id bigint NOT NULL,
    id bigint NOT NULL,
    node_id text NOT NULL,
    number bigint NOT NULL,
    kind text NOT NULL,
    author text,
    by_bot boolean NOT NULL,
    by_maintainer boolean NOT NULL,
    created_at timestamp without time zone NOT NULL,
    updated_at timestamp without time zone NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.entries (
    repository_id bigint NOT NULL,
    number bigint NOT NULL,
    revision bigint NOT NULL,
    version bigint NOT NULL,
    reading text NOT NULL,
    is_crash boolean NOT NULL,
    erased_at timestamp without time zone,
    fingerprint bytea
);
CREATE TABLE public.installations (
    id bigint NOT NULL,
    listed_at timestamp without time zone,
    suspended boolean NOT NULL,
    limited_until timestamp without time zone
);
CREATE TABLE public.issues (
    repository_id bigint NOT NULL,
    number bigint NOT NULL,
    state text NOT NULL,
    state_reason text,
    locked boolean NOT NULL,
    author text,
    by_bot boolean NOT NULL,
    created_at timestamp without time zone NOT NULL,
    updated_at timestamp without time zone NOT NULL,
    closed_at timestamp without time zone,
    comment_count bigint NOT NULL,
    duplicate_of bigint,
    mark_unread boolean NOT NULL,
    looked_at timestamp without time zone,
    version bigint NOT NULL,
    milestone text,
    labels json NOT NULL,
    title text NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.memos (
    repository_id bigint NOT NULL,
    key text NOT NULL,
    value json NOT NULL
);
CREATE TABLE public.repositories (
    id bigint NOT NULL,
    full_name text NOT NULL,
    installation_id bigint NOT NULL,
    installed_at timestamp without time zone NOT NULL,
    stored_at timestamp without time zone NOT NULL,
    writable boolean NOT NULL,
    files json NOT NULL,
    problems json NOT NULL,
    checked_at timestamp without time zone,
    issue_cursor text,
    comment_cursor text,
    listed_through bigint NOT NULL,
    synced_at timestamp without time zone,
    revision bigint NOT NULL
);
CREATE TABLE public.workers (
    id text NOT NULL,
    seen_at double precision NOT NULL
);
COPY dbos.application_versions (version_id, version_name, version_timestamp, created_at, application_name) FROM stdin;
3a564e89-875f-45e8-81e3-987d4dd5f24c	1	1798204511680	1798204511680	crashbot
\.
COPY dbos.dbos_migrations (version) FROM stdin;
142
\.
COPY dbos.durable_object_state (application_name, object_name, object_id, key, value, serialization, updated_at) FROM stdin;
\.
COPY dbos.event_dispatch_kv (service_name, workflow_fn_name, key, value, update_seq, update_time) FROM stdin;
\.
COPY dbos.external_objects (object_key, store_id, workflow_uuid, created_at) FROM stdin;
\.
COPY dbos.notifications (message_uuid, destination_uuid, topic, message, created_at_epoch_ms, serialization, consumed, consumed_by_function_id) FROM stdin;
\.
COPY dbos.operation_outputs (workflow_uuid, function_id, function_name, output, error, child_workflow_id, started_at_epoch_ms, completed_at_epoch_ms, serialization, application_name, retention_timestamp) FROM stdin;
fc30c2f4-8fa8-4dc3-b20c-3ecb6a5e8cca:472d85ddc28458f0	1	run	gAROLg==	\N	\N	1798204512866	1798204512944	py_pickle	crashbot	1798204512948
start:0:17982045118	1	run	gAROLg==	\N	\N	1798204513246	1798204513258	py_pickle	crashbot	1798204513262
b6f6ed98f372dbf43e5b325c463100f0	1	run	gAROLg==	\N	\N	1798204513766	1798204513803	py_pickle	crashbot	1798204513804
sync:3000000001:17982045130	1	run	gAROLg==	\N	\N	1798204513784	1798204514343	py_pickle	crashbot	1798204514344
recheck:3000000001:17982045144	1	run	gAROLg==	\N	\N	1798204514791	1798204514815	py_pickle	crashbot	1798204514816
sync:3000000001:17982045138	1	run	gAROLg==	\N	\N	1798204514823	1798204514882	py_pickle	crashbot	1798204514883
recheck:3000000001:17982045149	1	run	gAROLg==	\N	\N	1798204515853	1798204515908	py_pickle	crashbot	1798204515914
caa7fd58-78e5-499a-98e1-38275195f1e3:85f6ce75026aabf6	1	run	gAROLg==	\N	\N	1798204516368	1798204516553	py_pickle	crashbot	1798204516554
7860a7a2-36c3-4da7-9fcd-36b757c72539:268b5cff5162b898	1	run	gAROLg==	\N	\N	1798204516613	1798204516719	py_pickle	crashbot	1798204516720
b42f87a1-f904-4b04-9314-4c3b87bdb4c4:afe991addaebca2f	1	run	gAROLg==	\N	\N	1798204516843	1798204516983	py_pickle	crashbot	1798204516984
ae0c1bb2-d210-4a6a-8e81-818b7ae6432a:60f7ed6ef58b4f0c	1	run	gAROLg==	\N	\N	1798204517062	1798204517177	py_pickle	crashbot	1798204517178
4f946003-a181-455c-ac46-c1b2633ad3da:1fc56620014f51ef	1	run	gAROLg==	\N	\N	1798204517269	1798204517393	py_pickle	crashbot	1798204517394
fa2289d3-bffb-4b73-b786-b466b541f052:f47eb93c39fd0891	1	run	gAROLg==	\N	\N	1798204517488	1798204517606	py_pickle	crashbot	1798204517607
45aa9297-4793-4f15-a550-93cfba637cc4:dfdfd8d896873157	1	run	gAROLg==	\N	\N	1798204517712	1798204517838	py_pickle	crashbot	1798204517840
af7d3c68-09d1-4e3f-a1b4-08589903269e:d0d48b09ff99f14e	1	run	gAROLg==	\N	\N	1798204517927	1798204518077	py_pickle	crashbot	1798204518078
21e94a86-d2ca-49d8-91ef-7c2af84dbc67:af4b1d53eb5039a0	1	run	gAROLg==	\N	\N	1798204518566	1798204518583	py_pickle	crashbot	1798204518584
597f8333-bafc-4f47-acd0-f517e006612e:646fde14ffd6a5d8	1	run	gAROLg==	\N	\N	1798204518684	1798204518693	py_pickle	crashbot	1798204518694
d311e04c-c2ff-48e9-a949-34a8bc70745b:87e62af98eaf3621	1	run	gAROLg==	\N	\N	1798204518814	1798204518817	py_pickle	crashbot	1798204518818
c71c1217-3c1a-4363-ba29-65793bdef48a:e4116233e22fb225	1	run	gAROLg==	\N	\N	1798204518932	1798204518935	py_pickle	crashbot	1798204518935
56044058-7f85-4b8b-a4b2-f19a60a82d54:e7289a4b1a5e81c7	1	run	gAROLg==	\N	\N	1798204519047	1798204519053	py_pickle	crashbot	1798204519054
43324d18-3d72-4598-ba07-6e0a18610ba6:6beed49b260b8932	1	run	gAROLg==	\N	\N	1798204519160	1798204519163	py_pickle	crashbot	1798204519169
ae7fff2f-d960-48b8-8a41-66fe915a4119:2acc09c2cf718800	1	run	gAROLg==	\N	\N	1798204519277	1798204519279	py_pickle	crashbot	1798204519281
50b3dd53-2b92-42e6-9b99-98297732d3cb:c408267f6ab7576a	1	run	gAROLg==	\N	\N	1798204519388	1798204519390	py_pickle	crashbot	1798204519391
415b26be-6aa5-4ce5-a856-b3b6b76dae5c:73308fd80ae38aae	1	run	gAROLg==	\N	\N	1798204519503	1798204519506	py_pickle	crashbot	1798204519507
a60b4a5f-1df2-4d5b-badc-a222cc3c34e6:9db13ff9e566b869	1	run	gAROLg==	\N	\N	1798204519617	1798204519620	py_pickle	crashbot	1798204519621
adbd882d-c96a-4c6f-9397-11bb8f82b76f:9bb89451389c82b8	1	run	gAROLg==	\N	\N	1798204519734	1798204519738	py_pickle	crashbot	1798204519741
df90f94f-da83-4e7a-9469-1bb7d709297e:00e81a9f4042cf6d	1	run	gAROLg==	\N	\N	1798204519845	1798204519849	py_pickle	crashbot	1798204519850
ba8fca42-577a-475c-97b0-deb076690715:19cc0ce0199d7b32	1	run	gAROLg==	\N	\N	1798204519967	1798204519974	py_pickle	crashbot	1798204519975
597b88e0-65d6-4ee7-8860-bf616a920833:73759896c491874b	1	run	gAROLg==	\N	\N	1798204520084	1798204520087	py_pickle	crashbot	1798204520088
258a0770-b417-4259-8d51-9594c41821f3:ade6c43e30c69ab6	1	run	gAROLg==	\N	\N	1798204520212	1798204520220	py_pickle	crashbot	1798204520222
a6bfb46f-c743-41cb-b3c5-f76b74f41883:dfcc0998d8cde4aa	1	run	gAROLg==	\N	\N	1798204520329	1798204520335	py_pickle	crashbot	1798204520336
4ff1174e-3b5b-4a7e-a7ac-42709a07de50:776968a416ffad7f	1	run	gAROLg==	\N	\N	1798204520676	1798204520873	py_pickle	crashbot	1798204520874
e54b31e2-7415-4ca1-b1d0-52fff035157a:7edfe6e394dd8068	1	run	gAROLg==	\N	\N	1798204520903	1798204521045	py_pickle	crashbot	1798204521046
85259a51-1c30-485f-a6b3-7e0b9224ebc6:73d141715a6f240e	1	run	gAROLg==	\N	\N	1798204521115	1798204521186	py_pickle	crashbot	1798204521187
48e8321d-68ae-461b-848f-f1526fa7de7a:9daa17f950469944	1	run	gAROLg==	\N	\N	1798204521230	1798204521316	py_pickle	crashbot	1798204521321
639bcea7-5285-4e59-b2e9-2a71707ba32d:a45bfbfbde13ba5f	1	run	gAROLg==	\N	\N	1798204521340	1798204521402	py_pickle	crashbot	1798204521403
recheck:3000000001:17982045211	1	run	gAROLg==	\N	\N	1798204521954	1798204522048	py_pickle	crashbot	1798204522049
recheck:3000000001:17982045209	1	run	gAROLg==	\N	\N	1798204521953	1798204522057	py_pickle	crashbot	1798204522058
recheck:3000000001:17982045212	1	run	gAROLg==	\N	\N	1798204522461	1798204522471	py_pickle	crashbot	1798204522472
77e5313a-b29f-44aa-bcc4-334c55f572a2:6d8d28ffa2cba413	1	run	gAROLg==	\N	\N	1798204522802	1798204522806	py_pickle	crashbot	1798204522806
4af85cdb-7ace-47ca-a02f-a47fc7e7f04f:f7a45dfd8b39efb9	1	run	gAROLg==	\N	\N	1798204522921	1798204522929	py_pickle	crashbot	1798204522930
514d5b2a-3779-47e2-a2f1-386e526b5893:6484233a396dc215	1	run	gAROLg==	\N	\N	1798204523349	1798204523444	py_pickle	crashbot	1798204523445
24eb4aa9-39b2-4907-9305-3cd45b0e8d91:60b7897a3bf1597c	1	run	gAROLg==	\N	\N	1798204523461	1798204523548	py_pickle	crashbot	1798204523549
124f1a83-2f2a-4533-a048-36d007897112:180a0791d2111055	1	run	gAROLg==	\N	\N	1798204523573	1798204523642	py_pickle	crashbot	1798204523643
recheck:3000000001:17982045235	1	run	gAROLg==	\N	\N	1798204523966	1798204524106	py_pickle	crashbot	1798204524107
recheck:3000000001:17982045236	1	run	gAROLg==	\N	\N	1798204523966	1798204524109	py_pickle	crashbot	1798204524110
recheck:3000000001:17982045237	1	run	gAROLg==	\N	\N	1798204524468	1798204524476	py_pickle	crashbot	1798204524476
9003f35a-2da1-49b9-8821-b7cf0a10666c:e1a718168654c013	1	run	gAROLg==	\N	\N	1798204528523	1798204528529	py_pickle	crashbot	1798204528530
caa04ad6-45ca-493f-b181-f9ee823ac746:6c47c7940ec80b04	1	run	gAROLg==	\N	\N	1798204529069	1798204529187	py_pickle	crashbot	1798204529188
recheck:3000000001:17982045292	1	run	gAROLg==	\N	\N	1798204529993	1798204530223	py_pickle	crashbot	1798204530224
\.
COPY dbos.queues (queue_id, name, concurrency, worker_concurrency, rate_limit_max, rate_limit_period_sec, priority_enabled, partition_queue, polling_interval_sec, created_at, updated_at, application_name, partition_concurrency, partition_worker_concurrency, partition_rate_limit_max, partition_rate_limit_period_sec) FROM stdin;
911e9a75-68de-443e-afcc-d2d59e3fc4ce	live	\N	1	\N	\N	t	f	0.1	1798204511736	1798204511733	crashbot	\N	\N	\N	\N
46a0d8d8-268a-4cfc-87cb-1a33a5206472	bulk	\N	1	\N	\N	t	f	0.5	1798204511778	1798204511777	crashbot	\N	\N	\N	\N
fe0f18e9-d7a3-417b-a750-2f3255a70ee4	upkeep	\N	2	\N	\N	t	f	0.5	1798204511787	1798204511786	crashbot	\N	\N	\N	\N
\.
COPY dbos.streams (workflow_uuid, key, value, "offset", function_id, serialization) FROM stdin;
\.
COPY dbos.workflow_events (workflow_uuid, key, value, serialization) FROM stdin;
\.
COPY dbos.workflow_events_history (workflow_uuid, function_id, key, value, serialization) FROM stdin;
\.
COPY dbos.workflow_input (workflow_uuid, inputs, retention_timestamp) FROM stdin;
start:0:17982045118	gASVSgAAAAAAAAB9lCiMBGFyZ3OUjC57ImtpbmQiOiJzdGFydCIsImFza2VkX2F0IjoxNzk4MjA0NTExLjgwMDAwMDJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204511804
fc30c2f4-8fa8-4dc3-b20c-3ecb6a5e8cca:472d85ddc28458f0	gASVggAAAAAAAAB9lCiMBGFyZ3OUjGZ7ImtpbmQiOiJpbnN0YWxsYXRpb24iLCJpbnN0YWxsYXRpb25faWQiOjMwMDAwMDAwMTEsImRlbGl2ZXJ5IjoiZmMzMGMyZjQtOGZhOC00ZGMzLWIyMGMtM2VjYjZhNWU4Y2NhIn2UhZSMBmt3YXJnc5R9lHUu	1798204512088
sync:3000000001:17982045130	gASVXgAAAAAAAAB9lCiMBGFyZ3OUjEJ7ImtpbmQiOiJzeW5jIiwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiYXNrZWRfYXQiOjE3OTgyMDQ1MTMuMH2UhZSMBmt3YXJnc5R9lHUu	1798204512944
b6f6ed98f372dbf43e5b325c463100f0	gASVYgAAAAAAAAB9lCiMBGFyZ3OUjEZ7ImtpbmQiOiJpbnN0YWxsYXRpb24iLCJpbnN0YWxsYXRpb25faWQiOjMwMDAwMDAwMTEsImZvcl9lYWNoIjoic3luYyJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204513258
sync:3000000001:17982045138	gASVZAAAAAAAAAB9lCiMBGFyZ3OUjEh7ImtpbmQiOiJzeW5jIiwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiYXNrZWRfYXQiOjE3OTgyMDQ1MTMuODAwMDAwMn2UhZSMBmt3YXJnc5R9lHUu	1798204513802
recheck:3000000001:17982045144	gASVYQAAAAAAAAB9lCiMBGFyZ3OUjEV7ImtpbmQiOiJyZWNoZWNrIiwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiYXNrZWRfYXQiOjE3OTgyMDQ1MTQuNH2UhZSMBmt3YXJnc5R9lHUu	1798204514343
recheck:3000000001:17982045149	gASVYQAAAAAAAAB9lCiMBGFyZ3OUjEV7ImtpbmQiOiJyZWNoZWNrIiwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiYXNrZWRfYXQiOjE3OTgyMDQ1MTQuOX2UhZSMBmt3YXJnc5R9lHUu	1798204514882
caa7fd58-78e5-499a-98e1-38275195f1e3:85f6ce75026aabf6	gASVygAAAAAAAAB9lCiMBGFyZ3OUjK57ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjo5LCJvcGVuZWQiOnRydWUsImRlbGl2ZXJ5IjoiY2FhN2ZkNTgtNzhlNS00OTlhLTk4ZTEtMzgyNzUxOTVmMWUzIn2UhZSMBmt3YXJnc5R9lHUu	1798204516283
7860a7a2-36c3-4da7-9fcd-36b757c72539:268b5cff5162b898	gASVywAAAAAAAAB9lCiMBGFyZ3OUjK97ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMCwib3BlbmVkIjp0cnVlLCJkZWxpdmVyeSI6Ijc4NjBhN2EyLTM2YzMtNGRhNy05ZmNkLTM2Yjc1N2M3MjUzOSJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204516319
b42f87a1-f904-4b04-9314-4c3b87bdb4c4:afe991addaebca2f	gASVywAAAAAAAAB9lCiMBGFyZ3OUjK97ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMSwib3BlbmVkIjp0cnVlLCJkZWxpdmVyeSI6ImI0MmY4N2ExLWY5MDQtNGIwNC05MzE0LTRjM2I4N2JkYjRjNCJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204516344
ae0c1bb2-d210-4a6a-8e81-818b7ae6432a:60f7ed6ef58b4f0c	gASVywAAAAAAAAB9lCiMBGFyZ3OUjK97ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMiwib3BlbmVkIjp0cnVlLCJkZWxpdmVyeSI6ImFlMGMxYmIyLWQyMTAtNGE2YS04ZTgxLTgxOGI3YWU2NDMyYSJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204516361
4f946003-a181-455c-ac46-c1b2633ad3da:1fc56620014f51ef	gASVywAAAAAAAAB9lCiMBGFyZ3OUjK97ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMywib3BlbmVkIjp0cnVlLCJkZWxpdmVyeSI6IjRmOTQ2MDAzLWExODEtNDU1Yy1hYzQ2LWMxYjI2MzNhZDNkYSJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204516369
fa2289d3-bffb-4b73-b786-b466b541f052:f47eb93c39fd0891	gASVywAAAAAAAAB9lCiMBGFyZ3OUjK97ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNCwib3BlbmVkIjp0cnVlLCJkZWxpdmVyeSI6ImZhMjI4OWQzLWJmZmItNGI3My1iNzg2LWI0NjZiNTQxZjA1MiJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204516374
45aa9297-4793-4f15-a550-93cfba637cc4:dfdfd8d896873157	gASVywAAAAAAAAB9lCiMBGFyZ3OUjK97ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNSwib3BlbmVkIjp0cnVlLCJkZWxpdmVyeSI6IjQ1YWE5Mjk3LTQ3OTMtNGYxNS1hNTUwLTkzY2ZiYTYzN2NjNCJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204516389
af7d3c68-09d1-4e3f-a1b4-08589903269e:d0d48b09ff99f14e	gASVywAAAAAAAAB9lCiMBGFyZ3OUjK97ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNiwib3BlbmVkIjp0cnVlLCJkZWxpdmVyeSI6ImFmN2QzYzY4LTA5ZDEtNGUzZi1hMWI0LTA4NTg5OTAzMjY5ZSJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204516397
21e94a86-d2ca-49d8-91ef-7c2af84dbc67:af4b1d53eb5039a0	gASV0gAAAAAAAAB9lCiMBGFyZ3OUjLZ7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjo5LCJib3QiOiJjcmFzaGJvdFtib3RdIiwiZGVsaXZlcnkiOiIyMWU5NGE4Ni1kMmNhLTQ5ZDgtOTFlZi03YzJhZjg0ZGJjNjcifZSFlIwGa3dhcmdzlH2UdS4=	1798204518471
597f8333-bafc-4f47-acd0-f517e006612e:646fde14ffd6a5d8	gASV0gAAAAAAAAB9lCiMBGFyZ3OUjLZ7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjo5LCJib3QiOiJjcmFzaGJvdFtib3RdIiwiZGVsaXZlcnkiOiI1OTdmODMzMy1iYWZjLTRmNDctYWNkMC1mNTE3ZTAwNjYxMmUifZSFlIwGa3dhcmdzlH2UdS4=	1798204518475
d311e04c-c2ff-48e9-a949-34a8bc70745b:87e62af98eaf3621	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMCwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiZDMxMWUwNGMtYzJmZi00OGU5LWE5NDktMzRhOGJjNzA3NDViIn2UhZSMBmt3YXJnc5R9lHUu	1798204518481
c71c1217-3c1a-4363-ba29-65793bdef48a:e4116233e22fb225	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMCwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiYzcxYzEyMTctM2MxYS00MzYzLWJhMjktNjU3OTNiZGVmNDhhIn2UhZSMBmt3YXJnc5R9lHUu	1798204518484
56044058-7f85-4b8b-a4b2-f19a60a82d54:e7289a4b1a5e81c7	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMSwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiNTYwNDQwNTgtN2Y4NS00YjhiLWE0YjItZjE5YTYwYTgyZDU0In2UhZSMBmt3YXJnc5R9lHUu	1798204518489
43324d18-3d72-4598-ba07-6e0a18610ba6:6beed49b260b8932	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMSwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiNDMzMjRkMTgtM2Q3Mi00NTk4LWJhMDctNmUwYTE4NjEwYmE2In2UhZSMBmt3YXJnc5R9lHUu	1798204518493
ae7fff2f-d960-48b8-8a41-66fe915a4119:2acc09c2cf718800	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMiwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiYWU3ZmZmMmYtZDk2MC00OGI4LThhNDEtNjZmZTkxNWE0MTE5In2UhZSMBmt3YXJnc5R9lHUu	1798204518498
50b3dd53-2b92-42e6-9b99-98297732d3cb:c408267f6ab7576a	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMiwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiNTBiM2RkNTMtMmI5Mi00MmU2LTliOTktOTgyOTc3MzJkM2NiIn2UhZSMBmt3YXJnc5R9lHUu	1798204518502
415b26be-6aa5-4ce5-a856-b3b6b76dae5c:73308fd80ae38aae	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMywiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiNDE1YjI2YmUtNmFhNS00Y2U1LWE4NTYtYjNiNmI3NmRhZTVjIn2UhZSMBmt3YXJnc5R9lHUu	1798204518510
ba8fca42-577a-475c-97b0-deb076690715:19cc0ce0199d7b32	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNSwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiYmE4ZmNhNDItNTc3YS00NzVjLTk3YjAtZGViMDc2NjkwNzE1In2UhZSMBmt3YXJnc5R9lHUu	1798204518531
e54b31e2-7415-4ca1-b1d0-52fff035157a:7edfe6e394dd8068	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMiwiZGVsaXZlcnkiOiJlNTRiMzFlMi03NDE1LTRjYTEtYjFkMC01MmZmZjAzNTE1N2EifZSFlIwGa3dhcmdzlH2UdS4=	1798204520625
recheck:3000000001:17982045209	gASVYQAAAAAAAAB9lCiMBGFyZ3OUjEV7ImtpbmQiOiJyZWNoZWNrIiwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiYXNrZWRfYXQiOjE3OTgyMDQ1MjAuOX2UhZSMBmt3YXJnc5R9lHUu	1798204520872
77e5313a-b29f-44aa-bcc4-334c55f572a2:6d8d28ffa2cba413	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMSwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiNzdlNTMxM2EtYjI5Zi00NGFhLWJjYzQtMzM0YzU1ZjU3MmEyIn2UhZSMBmt3YXJnc5R9lHUu	1798204522730
514d5b2a-3779-47e2-a2f1-386e526b5893:6484233a396dc215	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMSwiZGVsaXZlcnkiOiI1MTRkNWIyYS0zNzc5LTQ3ZTItYTJmMS0zODZlNTI2YjU4OTMifZSFlIwGa3dhcmdzlH2UdS4=	1798204523276
recheck:3000000001:17982045235	gASVYQAAAAAAAAB9lCiMBGFyZ3OUjEV7ImtpbmQiOiJyZWNoZWNrIiwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiYXNrZWRfYXQiOjE3OTgyMDQ1MjMuNX2UhZSMBmt3YXJnc5R9lHUu	1798204523444
recheck:3000000001:17982045236	gASVZwAAAAAAAAB9lCiMBGFyZ3OUjEt7ImtpbmQiOiJyZWNoZWNrIiwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiYXNrZWRfYXQiOjE3OTgyMDQ1MjMuNjAwMDAwMX2UhZSMBmt3YXJnc5R9lHUu	1798204523548
9003f35a-2da1-49b9-8821-b7cf0a10666c:e1a718168654c013	gASV4QAAAAAAAAB9lCiMBGFyZ3OUjMV7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNywib3BlbmVkIjp0cnVlLCJib3QiOiJjcmFzaGJvdFtib3RdIiwiZGVsaXZlcnkiOiI5MDAzZjM1YS0yZGExLTQ5YjktODgyMS1iN2NmMGExMDY2NmMifZSFlIwGa3dhcmdzlH2UdS4=	1798204528459
recheck:3000000001:17982045292	gASVYQAAAAAAAAB9lCiMBGFyZ3OUjEV7ImtpbmQiOiJyZWNoZWNrIiwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiYXNrZWRfYXQiOjE3OTgyMDQ1MjkuMn2UhZSMBmt3YXJnc5R9lHUu	1798204529187
8be37c41-c3f4-469c-9dcc-d37c40e85b25:9c4a9cbd6a9bbe53	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMiwiZGVsaXZlcnkiOiI4YmUzN2M0MS1jM2Y0LTQ2OWMtOWRjYy1kMzdjNDBlODViMjUifZSFlIwGa3dhcmdzlH2UdS4=	1798204538622
a60b4a5f-1df2-4d5b-badc-a222cc3c34e6:9db13ff9e566b869	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMywiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiYTYwYjRhNWYtMWRmMi00ZDViLWJhZGMtYTIyMmNjM2MzNGU2In2UhZSMBmt3YXJnc5R9lHUu	1798204518515
597b88e0-65d6-4ee7-8860-bf616a920833:73759896c491874b	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNSwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiNTk3Yjg4ZTAtNjVkNi00ZWU3LTg4NjAtYmY2MTZhOTIwODMzIn2UhZSMBmt3YXJnc5R9lHUu	1798204518539
a6bfb46f-c743-41cb-b3c5-f76b74f41883:dfcc0998d8cde4aa	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNiwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiYTZiZmI0NmYtYzc0My00MWNiLWIzYzUtZjc2Yjc0ZjQxODgzIn2UhZSMBmt3YXJnc5R9lHUu	1798204518554
639bcea7-5285-4e59-b2e9-2a71707ba32d:a45bfbfbde13ba5f	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNSwiZGVsaXZlcnkiOiI2MzliY2VhNy01Mjg1LTRlNTktYjJlOS0yYTcxNzA3YmEzMmQifZSFlIwGa3dhcmdzlH2UdS4=	1798204520668
4af85cdb-7ace-47ca-a02f-a47fc7e7f04f:f7a45dfd8b39efb9	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMiwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiNGFmODVjZGItN2FjZS00N2NhLWEwMmYtYTQ3ZmM3ZTdmMDRmIn2UhZSMBmt3YXJnc5R9lHUu	1798204522739
24eb4aa9-39b2-4907-9305-3cd45b0e8d91:60b7897a3bf1597c	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMiwiZGVsaXZlcnkiOiIyNGViNGFhOS0zOWIyLTQ5MDctOTMwNS0zY2Q0NWIwZThkOTEifZSFlIwGa3dhcmdzlH2UdS4=	1798204523283
caa04ad6-45ca-493f-b181-f9ee823ac746:6c47c7940ec80b04	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMCwiZGVsaXZlcnkiOiJjYWEwNGFkNi00NWNhLTQ5M2YtYjE4MS1mOWVlODIzYWM3NDYifZSFlIwGa3dhcmdzlH2UdS4=	1798204529028
7fcef3bd-83c5-4aea-a77d-e249c8d903fe:7ff72c48846f886f	gASVvAAAAAAAAAB9lCiMBGFyZ3OUjKB7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjo5LCJkZWxpdmVyeSI6IjdmY2VmM2JkLTgzYzUtNGFlYS1hNzdkLWUyNDljOGQ5MDNmZSJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204538605
16802750-60ab-4727-8e0c-a544b4c62bcd:c1664b2a8a835d4c	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMywiZGVsaXZlcnkiOiIxNjgwMjc1MC02MGFiLTQ3MjctOGUwYy1hNTQ0YjRjNjJiY2QifZSFlIwGa3dhcmdzlH2UdS4=	1798204538629
adbd882d-c96a-4c6f-9397-11bb8f82b76f:9bb89451389c82b8	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNCwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiYWRiZDg4MmQtYzk2YS00YzZmLTkzOTctMTFiYjhmODJiNzZmIn2UhZSMBmt3YXJnc5R9lHUu	1798204518521
4ff1174e-3b5b-4a7e-a7ac-42709a07de50:776968a416ffad7f	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMSwiZGVsaXZlcnkiOiI0ZmYxMTc0ZS0zYjViLTRhN2UtYTdhYy00MjcwOWEwN2RlNTAifZSFlIwGa3dhcmdzlH2UdS4=	1798204520620
48e8321d-68ae-461b-848f-f1526fa7de7a:9daa17f950469944	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMywiZGVsaXZlcnkiOiI0OGU4MzIxZC02OGFlLTQ2MWItODQ4Zi1mMTUyNmZhN2RlN2EifZSFlIwGa3dhcmdzlH2UdS4=	1798204520647
recheck:3000000001:17982045212	gASVYQAAAAAAAAB9lCiMBGFyZ3OUjEV7ImtpbmQiOiJyZWNoZWNrIiwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiYXNrZWRfYXQiOjE3OTgyMDQ1MjEuMn2UhZSMBmt3YXJnc5R9lHUu	1798204521187
recheck:3000000001:17982045237	gASVYQAAAAAAAAB9lCiMBGFyZ3OUjEV7ImtpbmQiOiJyZWNoZWNrIiwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiYXNrZWRfYXQiOjE3OTgyMDQ1MjMuN32UhZSMBmt3YXJnc5R9lHUu	1798204523642
a0c4b223-b10a-445e-8588-6bf493f5680a:daeed34fae63ba6c	gASVywAAAAAAAAB9lCiMBGFyZ3OUjK97ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxOSwib3BlbmVkIjp0cnVlLCJkZWxpdmVyeSI6ImEwYzRiMjIzLWIxMGEtNDQ1ZS04NTg4LTZiZjQ5M2Y1NjgwYSJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204538600
cada7c29-4ebd-4c80-ba60-0244a5954334:c7f6295e0b84dbda	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxMSwiZGVsaXZlcnkiOiJjYWRhN2MyOS00ZWJkLTRjODAtYmE2MC0wMjQ0YTU5NTQzMzQifZSFlIwGa3dhcmdzlH2UdS4=	1798204538614
df90f94f-da83-4e7a-9469-1bb7d709297e:00e81a9f4042cf6d	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNCwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiZGY5MGY5NGYtZGE4My00ZTdhLTk0NjktMWJiN2Q3MDkyOTdlIn2UhZSMBmt3YXJnc5R9lHUu	1798204518525
258a0770-b417-4259-8d51-9594c41821f3:ade6c43e30c69ab6	gASV0wAAAAAAAAB9lCiMBGFyZ3OUjLd7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNiwiYm90IjoiY3Jhc2hib3RbYm90XSIsImRlbGl2ZXJ5IjoiMjU4YTA3NzAtYjQxNy00MjU5LThkNTEtOTU5NGM0MTgyMWYzIn2UhZSMBmt3YXJnc5R9lHUu	1798204518547
85259a51-1c30-485f-a6b3-7e0b9224ebc6:73d141715a6f240e	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNCwiZGVsaXZlcnkiOiI4NTI1OWE1MS0xYzMwLTQ4NWYtYTZiMy03ZTBiOTIyNGViYzYifZSFlIwGa3dhcmdzlH2UdS4=	1798204520631
recheck:3000000001:17982045211	gASVZwAAAAAAAAB9lCiMBGFyZ3OUjEt7ImtpbmQiOiJyZWNoZWNrIiwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiYXNrZWRfYXQiOjE3OTgyMDQ1MjEuMTAwMDAwMX2UhZSMBmt3YXJnc5R9lHUu	1798204521045
124f1a83-2f2a-4533-a048-36d007897112:180a0791d2111055	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNCwiZGVsaXZlcnkiOiIxMjRmMWE4My0yZjJhLTQ1MzMtYTA0OC0zNmQwMDc4OTcxMTIifZSFlIwGa3dhcmdzlH2UdS4=	1798204523287
31f3230a-2896-4f66-815b-c7e9f0bf35b1:cb3250c5bfaaff09	gASVywAAAAAAAAB9lCiMBGFyZ3OUjK97ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxOCwib3BlbmVkIjp0cnVlLCJkZWxpdmVyeSI6IjMxZjMyMzBhLTI4OTYtNGY2Ni04MTViLWM3ZTlmMGJmMzViMSJ9lIWUjAZrd2FyZ3OUfZR1Lg==	1798204538591
a3b4cc91-9044-48ef-b169-aebe496bfa28:a2e8cffa4dcc14cf	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNCwiZGVsaXZlcnkiOiJhM2I0Y2M5MS05MDQ0LTQ4ZWYtYjE2OS1hZWJlNDk2YmZhMjgifZSFlIwGa3dhcmdzlH2UdS4=	1798204538611
7df8a09e-2263-48d9-a7c5-b9c89373b1d7:6183810537c2694c	gASVvQAAAAAAAAB9lCiMBGFyZ3OUjKF7ImtpbmQiOiJpc3N1ZSIsImluc3RhbGxhdGlvbl9pZCI6MzAwMDAwMDAxMSwicmVwb3NpdG9yeV9pZCI6MzAwMDAwMDAwMSwiZnVsbF9uYW1lIjoiYWNtZS93aWRnZXRzIiwibnVtYmVyIjoxNSwiZGVsaXZlcnkiOiI3ZGY4YTA5ZS0yMjYzLTQ4ZDktYTdjNS1iOWM4OTM3M2IxZDcifZSFlIwGa3dhcmdzlH2UdS4=	1798204538633
\.
COPY dbos.workflow_output (workflow_uuid, output, error, retention_timestamp) FROM stdin;
fc30c2f4-8fa8-4dc3-b20c-3ecb6a5e8cca:472d85ddc28458f0	gAROLg==	\N	1798204512961
start:0:17982045118	gAROLg==	\N	1798204513264
b6f6ed98f372dbf43e5b325c463100f0	gAROLg==	\N	1798204513805
sync:3000000001:17982045130	gAROLg==	\N	1798204514345
recheck:3000000001:17982045144	gAROLg==	\N	1798204514817
sync:3000000001:17982045138	gAROLg==	\N	1798204514884
recheck:3000000001:17982045149	gAROLg==	\N	1798204515920
caa7fd58-78e5-499a-98e1-38275195f1e3:85f6ce75026aabf6	gAROLg==	\N	1798204516555
7860a7a2-36c3-4da7-9fcd-36b757c72539:268b5cff5162b898	gAROLg==	\N	1798204516721
b42f87a1-f904-4b04-9314-4c3b87bdb4c4:afe991addaebca2f	gAROLg==	\N	1798204516985
ae0c1bb2-d210-4a6a-8e81-818b7ae6432a:60f7ed6ef58b4f0c	gAROLg==	\N	1798204517179
4f946003-a181-455c-ac46-c1b2633ad3da:1fc56620014f51ef	gAROLg==	\N	1798204517395
fa2289d3-bffb-4b73-b786-b466b541f052:f47eb93c39fd0891	gAROLg==	\N	1798204517608
45aa9297-4793-4f15-a550-93cfba637cc4:dfdfd8d896873157	gAROLg==	\N	1798204517841
af7d3c68-09d1-4e3f-a1b4-08589903269e:d0d48b09ff99f14e	gAROLg==	\N	1798204518079
21e94a86-d2ca-49d8-91ef-7c2af84dbc67:af4b1d53eb5039a0	gAROLg==	\N	1798204518586
597f8333-bafc-4f47-acd0-f517e006612e:646fde14ffd6a5d8	gAROLg==	\N	1798204518695
d311e04c-c2ff-48e9-a949-34a8bc70745b:87e62af98eaf3621	gAROLg==	\N	1798204518819
c71c1217-3c1a-4363-ba29-65793bdef48a:e4116233e22fb225	gAROLg==	\N	1798204518936
56044058-7f85-4b8b-a4b2-f19a60a82d54:e7289a4b1a5e81c7	gAROLg==	\N	1798204519055
43324d18-3d72-4598-ba07-6e0a18610ba6:6beed49b260b8932	gAROLg==	\N	1798204519170
ae7fff2f-d960-48b8-8a41-66fe915a4119:2acc09c2cf718800	gAROLg==	\N	1798204519282
50b3dd53-2b92-42e6-9b99-98297732d3cb:c408267f6ab7576a	gAROLg==	\N	1798204519393
415b26be-6aa5-4ce5-a856-b3b6b76dae5c:73308fd80ae38aae	gAROLg==	\N	1798204519508
a60b4a5f-1df2-4d5b-badc-a222cc3c34e6:9db13ff9e566b869	gAROLg==	\N	1798204519622
adbd882d-c96a-4c6f-9397-11bb8f82b76f:9bb89451389c82b8	gAROLg==	\N	1798204519742
df90f94f-da83-4e7a-9469-1bb7d709297e:00e81a9f4042cf6d	gAROLg==	\N	1798204519852
ba8fca42-577a-475c-97b0-deb076690715:19cc0ce0199d7b32	gAROLg==	\N	1798204519976
597b88e0-65d6-4ee7-8860-bf616a920833:73759896c491874b	gAROLg==	\N	1798204520089
258a0770-b417-4259-8d51-9594c41821f3:ade6c43e30c69ab6	gAROLg==	\N	1798204520224
a6bfb46f-c743-41cb-b3c5-f76b74f41883:dfcc0998d8cde4aa	gAROLg==	\N	1798204520338
4ff1174e-3b5b-4a7e-a7ac-42709a07de50:776968a416ffad7f	gAROLg==	\N	1798204520875
e54b31e2-7415-4ca1-b1d0-52fff035157a:7edfe6e394dd8068	gAROLg==	\N	1798204521047
85259a51-1c30-485f-a6b3-7e0b9224ebc6:73d141715a6f240e	gAROLg==	\N	1798204521188
48e8321d-68ae-461b-848f-f1526fa7de7a:9daa17f950469944	gAROLg==	\N	1798204521322
639bcea7-5285-4e59-b2e9-2a71707ba32d:a45bfbfbde13ba5f	gAROLg==	\N	1798204521404
recheck:3000000001:17982045211	gAROLg==	\N	1798204522054
recheck:3000000001:17982045209	gAROLg==	\N	1798204522059
recheck:3000000001:17982045212	gAROLg==	\N	1798204522473
77e5313a-b29f-44aa-bcc4-334c55f572a2:6d8d28ffa2cba413	gAROLg==	\N	1798204522807
4af85cdb-7ace-47ca-a02f-a47fc7e7f04f:f7a45dfd8b39efb9	gAROLg==	\N	1798204522930
514d5b2a-3779-47e2-a2f1-386e526b5893:6484233a396dc215	gAROLg==	\N	1798204523445
24eb4aa9-39b2-4907-9305-3cd45b0e8d91:60b7897a3bf1597c	gAROLg==	\N	1798204523549
124f1a83-2f2a-4533-a048-36d007897112:180a0791d2111055	gAROLg==	\N	1798204523644
recheck:3000000001:17982045235	gAROLg==	\N	1798204524109
recheck:3000000001:17982045236	gAROLg==	\N	1798204524111
recheck:3000000001:17982045237	gAROLg==	\N	1798204524477
9003f35a-2da1-49b9-8821-b7cf0a10666c:e1a718168654c013	gAROLg==	\N	1798204528531
caa04ad6-45ca-493f-b181-f9ee823ac746:6c47c7940ec80b04	gAROLg==	\N	1798204529189
recheck:3000000001:17982045292	gAROLg==	\N	1798204530225
\.
COPY dbos.workflow_schedules (schedule_id, schedule_name, workflow_name, workflow_class_name, schedule, status, context, last_fired_at, automatic_backfill, cron_timezone, queue_name, application_name, object_name, object_id, queue_partition_key) FROM stdin;
\.
COPY dbos.workflow_status (workflow_uuid, status, name, authenticated_user, assumed_role, authenticated_roles, request, output, error, executor_id, created_at, updated_at, application_version, application_id, class_name, config_name, recovery_attempts, queue_name, workflow_timeout_ms, workflow_deadline_epoch_ms, inputs, started_at_epoch_ms, deduplication_id, priority, queue_partition_key, forked_from, owner_xid, parent_workflow_id, serialization, delay_until_epoch_ms, was_forked_from, rate_limited, completed_at, attributes, schedule_name, debounce_deadline_epoch_ms, is_debounced, application_name, creator_xid, suspend_key, archive_pending, result_waiter_ids, object_name, object_id) FROM stdin;
fc30c2f4-8fa8-4dc3-b20c-3ecb6a5e8cca:472d85ddc28458f0	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204512087	1798204512961	1	\N	\N	\N	1	live	\N	\N	\N	1798204512846	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204512961	null	\N	\N	f	crashbot	683d1edc-3847-48aa-a70f-1d10a50e08b2	\N	\N	\N	\N	\N
start:0:17982045118	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204511800	1798204513264	1	\N	\N	\N	1	upkeep	\N	\N	\N	1798204513230	\N	0	\N	\N	\N	\N	py_pickle	1798204511800	f	f	1798204513264	null	\N	\N	f	crashbot	9ba8571c-6f1b-4f94-b23f-efd536e3ee56	\N	\N	\N	\N	\N
b6f6ed98f372dbf43e5b325c463100f0	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204513257	1798204513805	1	\N	\N	\N	1	upkeep	\N	\N	\N	1798204513748	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204513805	null	\N	\N	f	crashbot	03fcecf9-59cb-4af3-aa79-865fa81dfa53	\N	\N	\N	\N	\N
sync:3000000001:17982045130	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204512944	1798204514345	1	\N	\N	\N	1	bulk	\N	\N	\N	1798204513769	\N	0	\N	\N	\N	\N	py_pickle	1798204513000	f	f	1798204514345	null	\N	\N	f	crashbot	d403c324-2046-4297-87f0-26a5472bf9d7	\N	\N	\N	\N	\N
recheck:3000000001:17982045144	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204514342	1798204514817	1	\N	\N	\N	1	upkeep	\N	\N	\N	1798204514784	\N	0	\N	\N	\N	\N	py_pickle	1798204514400	f	f	1798204514817	null	\N	\N	f	crashbot	868747db-ffd1-4b5f-a25b-a547611e4bb7	\N	\N	\N	\N	\N
sync:3000000001:17982045138	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204513802	1798204514884	1	\N	\N	\N	1	bulk	\N	\N	\N	1798204514809	\N	0	\N	\N	\N	\N	py_pickle	1798204513800	f	f	1798204514884	null	\N	\N	f	crashbot	ae4a25ef-7fa0-4265-a69a-4abec73dded0	\N	\N	\N	\N	\N
recheck:3000000001:17982045149	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204514881	1798204515920	1	\N	\N	\N	1	upkeep	\N	\N	\N	1798204515817	\N	0	\N	\N	\N	\N	py_pickle	1798204514900	f	f	1798204515920	null	\N	\N	f	crashbot	a89aef43-d2b8-42c1-a833-9e1da07aea97	\N	\N	\N	\N	\N
caa7fd58-78e5-499a-98e1-38275195f1e3:85f6ce75026aabf6	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204516282	1798204516555	1	\N	\N	\N	1	live	\N	\N	\N	1798204516352	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204516555	null	\N	\N	f	crashbot	953ce6d6-ec01-413d-a413-a95d6e89e8eb	\N	\N	\N	\N	\N
7860a7a2-36c3-4da7-9fcd-36b757c72539:268b5cff5162b898	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204516317	1798204516721	1	\N	\N	\N	1	live	\N	\N	\N	1798204516590	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204516721	null	\N	\N	f	crashbot	6512c21c-72e4-48d5-94bc-034fe6bcad45	\N	\N	\N	\N	\N
b42f87a1-f904-4b04-9314-4c3b87bdb4c4:afe991addaebca2f	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204516339	1798204516985	1	\N	\N	\N	1	live	\N	\N	\N	1798204516827	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204516985	null	\N	\N	f	crashbot	5aaea7b1-e1de-4c00-851f-d14b41d615ad	\N	\N	\N	\N	\N
ae0c1bb2-d210-4a6a-8e81-818b7ae6432a:60f7ed6ef58b4f0c	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204516359	1798204517179	1	\N	\N	\N	1	live	\N	\N	\N	1798204517051	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204517179	null	\N	\N	f	crashbot	4a1747eb-24e0-4095-85ef-a5fd1b31c64a	\N	\N	\N	\N	\N
4f946003-a181-455c-ac46-c1b2633ad3da:1fc56620014f51ef	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204516367	1798204517395	1	\N	\N	\N	1	live	\N	\N	\N	1798204517263	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204517395	null	\N	\N	f	crashbot	3294e9e1-acf2-41b2-abbd-11c98d4251f8	\N	\N	\N	\N	\N
fa2289d3-bffb-4b73-b786-b466b541f052:f47eb93c39fd0891	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204516374	1798204517608	1	\N	\N	\N	1	live	\N	\N	\N	1798204517478	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204517608	null	\N	\N	f	crashbot	2e09c2c9-f969-4afc-9a8c-c4d4ad3dc36c	\N	\N	\N	\N	\N
45aa9297-4793-4f15-a550-93cfba637cc4:dfdfd8d896873157	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204516388	1798204517841	1	\N	\N	\N	1	live	\N	\N	\N	1798204517704	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204517841	null	\N	\N	f	crashbot	01b388dc-8b87-47a5-9e63-e172374ae058	\N	\N	\N	\N	\N
af7d3c68-09d1-4e3f-a1b4-08589903269e:d0d48b09ff99f14e	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204516396	1798204518079	1	\N	\N	\N	1	live	\N	\N	\N	1798204517920	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204518079	null	\N	\N	f	crashbot	5818a9eb-73ab-457b-9513-7689ce74cf60	\N	\N	\N	\N	\N
21e94a86-d2ca-49d8-91ef-7c2af84dbc67:af4b1d53eb5039a0	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518470	1798204518586	1	\N	\N	\N	1	live	\N	\N	\N	1798204518551	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204518586	null	\N	\N	f	crashbot	f33fd9e7-377a-4387-a02e-40b361fc071f	\N	\N	\N	\N	\N
597f8333-bafc-4f47-acd0-f517e006612e:646fde14ffd6a5d8	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518474	1798204518695	1	\N	\N	\N	1	live	\N	\N	\N	1798204518672	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204518695	null	\N	\N	f	crashbot	bb81d4c1-486a-4e08-8fb6-c265b51c6023	\N	\N	\N	\N	\N
d311e04c-c2ff-48e9-a949-34a8bc70745b:87e62af98eaf3621	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518480	1798204518819	1	\N	\N	\N	1	live	\N	\N	\N	1798204518788	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204518819	null	\N	\N	f	crashbot	4e1d2f6a-2d8e-4c73-b885-8a317c9bc1ea	\N	\N	\N	\N	\N
c71c1217-3c1a-4363-ba29-65793bdef48a:e4116233e22fb225	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518484	1798204518936	1	\N	\N	\N	1	live	\N	\N	\N	1798204518926	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204518936	null	\N	\N	f	crashbot	d534c27f-cda2-4604-a44b-dc0bdd3fd30b	\N	\N	\N	\N	\N
56044058-7f85-4b8b-a4b2-f19a60a82d54:e7289a4b1a5e81c7	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518489	1798204519055	1	\N	\N	\N	1	live	\N	\N	\N	1798204519038	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204519055	null	\N	\N	f	crashbot	f60e07f1-a22c-429e-a52c-435c96df4c7f	\N	\N	\N	\N	\N
43324d18-3d72-4598-ba07-6e0a18610ba6:6beed49b260b8932	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518492	1798204519170	1	\N	\N	\N	1	live	\N	\N	\N	1798204519149	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204519170	null	\N	\N	f	crashbot	72ca8432-4edb-4f74-a659-3f2e25d3c25e	\N	\N	\N	\N	\N
ae7fff2f-d960-48b8-8a41-66fe915a4119:2acc09c2cf718800	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518498	1798204519282	1	\N	\N	\N	1	live	\N	\N	\N	1798204519270	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204519282	null	\N	\N	f	crashbot	8c75fd0d-fc55-4020-9332-92f80a88ba1d	\N	\N	\N	\N	\N
50b3dd53-2b92-42e6-9b99-98297732d3cb:c408267f6ab7576a	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518501	1798204519393	1	\N	\N	\N	1	live	\N	\N	\N	1798204519380	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204519393	null	\N	\N	f	crashbot	e5adaac3-ca58-4344-b27d-56c43ddb62de	\N	\N	\N	\N	\N
415b26be-6aa5-4ce5-a856-b3b6b76dae5c:73308fd80ae38aae	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518510	1798204519508	1	\N	\N	\N	1	live	\N	\N	\N	1798204519496	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204519508	null	\N	\N	f	crashbot	4013e663-8f74-4348-b1ca-0477f22d15cf	\N	\N	\N	\N	\N
a60b4a5f-1df2-4d5b-badc-a222cc3c34e6:9db13ff9e566b869	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518514	1798204519622	1	\N	\N	\N	1	live	\N	\N	\N	1798204519611	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204519622	null	\N	\N	f	crashbot	8a6197ff-e1e3-42dd-bcfc-7e79479e7d92	\N	\N	\N	\N	\N
adbd882d-c96a-4c6f-9397-11bb8f82b76f:9bb89451389c82b8	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518521	1798204519742	1	\N	\N	\N	1	live	\N	\N	\N	1798204519724	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204519742	null	\N	\N	f	crashbot	fead69af-6ad6-4489-b6b4-c3f61b3b51a6	\N	\N	\N	\N	\N
df90f94f-da83-4e7a-9469-1bb7d709297e:00e81a9f4042cf6d	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518525	1798204519852	1	\N	\N	\N	1	live	\N	\N	\N	1798204519837	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204519852	null	\N	\N	f	crashbot	ddcbcef3-31b5-44eb-92a6-4ac518f39b34	\N	\N	\N	\N	\N
ba8fca42-577a-475c-97b0-deb076690715:19cc0ce0199d7b32	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518530	1798204519976	1	\N	\N	\N	1	live	\N	\N	\N	1798204519958	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204519976	null	\N	\N	f	crashbot	f72a7189-4ebf-4e21-9829-77a49967c841	\N	\N	\N	\N	\N
258a0770-b417-4259-8d51-9594c41821f3:ade6c43e30c69ab6	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518546	1798204520224	1	\N	\N	\N	1	live	\N	\N	\N	1798204520188	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204520224	null	\N	\N	f	crashbot	f6e78b7d-05e2-4e5b-aee8-a92d1fd37e1b	\N	\N	\N	\N	\N
a6bfb46f-c743-41cb-b3c5-f76b74f41883:dfcc0998d8cde4aa	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518553	1798204520338	1	\N	\N	\N	1	live	\N	\N	\N	1798204520316	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204520338	null	\N	\N	f	crashbot	a0ceb95c-8512-4e9a-8d14-a5cbe87e46ff	\N	\N	\N	\N	\N
597b88e0-65d6-4ee7-8860-bf616a920833:73759896c491874b	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204518538	1798204520089	1	\N	\N	\N	1	live	\N	\N	\N	1798204520073	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204520089	null	\N	\N	f	crashbot	e51cda22-a983-4388-896f-8b9a7fe041ec	\N	\N	\N	\N	\N
639bcea7-5285-4e59-b2e9-2a71707ba32d:a45bfbfbde13ba5f	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204520667	1798204521404	1	\N	\N	\N	1	live	\N	\N	\N	1798204521334	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204521404	null	\N	\N	f	crashbot	176e4d6d-484d-4a89-b90e-888a61384753	\N	\N	\N	\N	\N
4af85cdb-7ace-47ca-a02f-a47fc7e7f04f:f7a45dfd8b39efb9	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204522738	1798204522930	1	\N	\N	\N	1	live	\N	\N	\N	1798204522908	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204522930	null	\N	\N	f	crashbot	5a5d65a1-e3c2-4ced-85e9-60557194a0ae	\N	\N	\N	\N	\N
24eb4aa9-39b2-4907-9305-3cd45b0e8d91:60b7897a3bf1597c	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204523279	1798204523549	1	\N	\N	\N	1	live	\N	\N	\N	1798204523456	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204523549	null	\N	\N	f	crashbot	8a5c808d-ac53-4cf9-b670-675f92644b02	\N	\N	\N	\N	\N
caa04ad6-45ca-493f-b181-f9ee823ac746:6c47c7940ec80b04	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204529028	1798204529189	1	\N	\N	\N	1	live	\N	\N	\N	1798204529050	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204529189	null	\N	\N	f	crashbot	77883484-4c39-4ede-a0bc-14e009c1314f	\N	\N	\N	\N	\N
7fcef3bd-83c5-4aea-a77d-e249c8d903fe:7ff72c48846f886f	ENQUEUED	job	\N	\N	\N	\N	\N	\N	\N	1798204538605	1798204538605	1	\N	\N	\N	0	live	\N	\N	\N	\N	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	\N	null	\N	\N	f	crashbot	7d9ca7cf-7cf5-4b3e-aa15-a57406ca5b78	\N	\N	\N	\N	\N
16802750-60ab-4727-8e0c-a544b4c62bcd:c1664b2a8a835d4c	ENQUEUED	job	\N	\N	\N	\N	\N	\N	\N	1798204538629	1798204538629	1	\N	\N	\N	0	live	\N	\N	\N	\N	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	\N	null	\N	\N	f	crashbot	7ecf25db-3455-4189-8eec-d4f51176c105	\N	\N	\N	\N	\N
e54b31e2-7415-4ca1-b1d0-52fff035157a:7edfe6e394dd8068	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204520624	1798204521047	1	\N	\N	\N	1	live	\N	\N	\N	1798204520895	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204521047	null	\N	\N	f	crashbot	834da800-05c1-4664-933a-46bc6938d553	\N	\N	\N	\N	\N
recheck:3000000001:17982045209	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204520871	1798204522059	1	\N	\N	\N	1	upkeep	\N	\N	\N	1798204521944	\N	0	\N	\N	\N	\N	py_pickle	1798204520900	f	f	1798204522059	null	\N	\N	f	crashbot	cd0dda32-7356-431a-aed7-27afbfdb6998	\N	\N	\N	\N	\N
77e5313a-b29f-44aa-bcc4-334c55f572a2:6d8d28ffa2cba413	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204522730	1798204522807	1	\N	\N	\N	1	live	\N	\N	\N	1798204522784	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204522807	null	\N	\N	f	crashbot	15d38338-c934-4928-8d1e-a98be4190f54	\N	\N	\N	\N	\N
514d5b2a-3779-47e2-a2f1-386e526b5893:6484233a396dc215	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204523275	1798204523445	1	\N	\N	\N	1	live	\N	\N	\N	1798204523341	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204523445	null	\N	\N	f	crashbot	172f0afe-d01a-4498-8bb3-343c9ed0a8ce	\N	\N	\N	\N	\N
recheck:3000000001:17982045235	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204523444	1798204524109	1	\N	\N	\N	1	upkeep	\N	\N	\N	1798204523960	\N	0	\N	\N	\N	\N	py_pickle	1798204523500	f	f	1798204524109	null	\N	\N	f	crashbot	9e59d632-2c72-44eb-8185-3db478d621ad	\N	\N	\N	\N	\N
recheck:3000000001:17982045236	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204523547	1798204524111	1	\N	\N	\N	1	upkeep	\N	\N	\N	1798204523960	\N	0	\N	\N	\N	\N	py_pickle	1798204523600	f	f	1798204524111	null	\N	\N	f	crashbot	759cf018-a33a-4bde-b66c-77f4ef90ae2b	\N	\N	\N	\N	\N
9003f35a-2da1-49b9-8821-b7cf0a10666c:e1a718168654c013	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204528458	1798204528531	1	\N	\N	\N	1	live	\N	\N	\N	1798204528513	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204528531	null	\N	\N	f	crashbot	c0826143-c778-43db-b1dc-78438cb94290	\N	\N	\N	\N	\N
recheck:3000000001:17982045292	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204529187	1798204530225	1	\N	\N	\N	1	upkeep	\N	\N	\N	1798204529988	\N	0	\N	\N	\N	\N	py_pickle	1798204529200	f	f	1798204530225	null	\N	\N	f	crashbot	17005d18-961d-49e0-99c3-e10e2cc78619	\N	\N	\N	\N	\N
8be37c41-c3f4-469c-9dcc-d37c40e85b25:9c4a9cbd6a9bbe53	ENQUEUED	job	\N	\N	\N	\N	\N	\N	\N	1798204538622	1798204538622	1	\N	\N	\N	0	live	\N	\N	\N	\N	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	\N	null	\N	\N	f	crashbot	9abec8d7-3876-4d5b-84bf-1f29725fb9ca	\N	\N	\N	\N	\N
4ff1174e-3b5b-4a7e-a7ac-42709a07de50:776968a416ffad7f	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204520619	1798204520875	1	\N	\N	\N	1	live	\N	\N	\N	1798204520649	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204520875	null	\N	\N	f	crashbot	b231f023-ec13-4cbf-bdb1-c2f6988b8970	\N	\N	\N	\N	\N
85259a51-1c30-485f-a6b3-7e0b9224ebc6:73d141715a6f240e	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204520631	1798204521188	1	\N	\N	\N	1	live	\N	\N	\N	1798204521109	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204521188	null	\N	\N	f	crashbot	c012a7eb-3fc6-46c0-b761-8e8880205508	\N	\N	\N	\N	\N
recheck:3000000001:17982045211	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204521045	1798204522054	1	\N	\N	\N	1	upkeep	\N	\N	\N	1798204521944	\N	0	\N	\N	\N	\N	py_pickle	1798204521100	f	f	1798204522054	null	\N	\N	f	crashbot	055f8b0d-5dd7-488c-beaf-675e0800e153	\N	\N	\N	\N	\N
124f1a83-2f2a-4533-a048-36d007897112:180a0791d2111055	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204523286	1798204523644	1	\N	\N	\N	1	live	\N	\N	\N	1798204523566	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204523644	null	\N	\N	f	crashbot	b79d2e56-331d-4156-83a0-af3036abcb89	\N	\N	\N	\N	\N
a3b4cc91-9044-48ef-b169-aebe496bfa28:a2e8cffa4dcc14cf	ENQUEUED	job	\N	\N	\N	\N	\N	\N	\N	1798204538610	1798204538610	1	\N	\N	\N	0	live	\N	\N	\N	\N	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	\N	null	\N	\N	f	crashbot	4be81b87-8bec-4679-a607-2b9defc68792	\N	\N	\N	\N	\N
7df8a09e-2263-48d9-a7c5-b9c89373b1d7:6183810537c2694c	ENQUEUED	job	\N	\N	\N	\N	\N	\N	\N	1798204538632	1798204538632	1	\N	\N	\N	0	live	\N	\N	\N	\N	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	\N	null	\N	\N	f	crashbot	93441724-65c9-43de-a41a-55f832d74172	\N	\N	\N	\N	\N
31f3230a-2896-4f66-815b-c7e9f0bf35b1:cb3250c5bfaaff09	PENDING	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204538590	1798204538687	1	\N	\N	\N	1	live	\N	\N	\N	1798204538687	\N	0	\N	\N	8d2556e9-5c66-497c-9616-40e4aed34f55	\N	py_pickle	\N	f	f	\N	null	\N	\N	f	crashbot	c9df0c44-2f79-4db7-9479-1557debdd570	\N	\N	\N	\N	\N
48e8321d-68ae-461b-848f-f1526fa7de7a:9daa17f950469944	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204520646	1798204521322	1	\N	\N	\N	1	live	\N	\N	\N	1798204521224	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	1798204521322	null	\N	\N	f	crashbot	ef3e49bf-eee3-4ad0-903a-791952fd8731	\N	\N	\N	\N	\N
recheck:3000000001:17982045212	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204521186	1798204522473	1	\N	\N	\N	1	upkeep	\N	\N	\N	1798204522450	\N	0	\N	\N	\N	\N	py_pickle	1798204521200	f	f	1798204522473	null	\N	\N	f	crashbot	448b29d7-4917-4998-b7c1-12b5c5c419b6	\N	\N	\N	\N	\N
recheck:3000000001:17982045237	SUCCESS	job	\N	\N	\N	\N	\N	\N	host-6025-85f2b8	1798204523641	1798204524477	1	\N	\N	\N	1	upkeep	\N	\N	\N	1798204524462	\N	0	\N	\N	\N	\N	py_pickle	1798204523700	f	f	1798204524477	null	\N	\N	f	crashbot	c7522d2a-2c35-4314-9e13-688b2d1656df	\N	\N	\N	\N	\N
a0c4b223-b10a-445e-8588-6bf493f5680a:daeed34fae63ba6c	ENQUEUED	job	\N	\N	\N	\N	\N	\N	\N	1798204538599	1798204538599	1	\N	\N	\N	0	live	\N	\N	\N	\N	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	\N	null	\N	\N	f	crashbot	52530423-bc04-4f39-85ea-a73f1ee3cc2e	\N	\N	\N	\N	\N
cada7c29-4ebd-4c80-ba60-0244a5954334:c7f6295e0b84dbda	ENQUEUED	job	\N	\N	\N	\N	\N	\N	\N	1798204538613	1798204538613	1	\N	\N	\N	0	live	\N	\N	\N	\N	\N	0	\N	\N	\N	\N	py_pickle	\N	f	f	\N	null	\N	\N	f	crashbot	f0831dee-3fd6-48f0-9943-0da011d23209	\N	\N	\N	\N	\N
\.
COPY public.alembic_version (version_num) FROM stdin;
0001
\.
COPY public.attachments (repository_id, number, key, name, author, by_maintainer, place, tries_left, text) FROM stdin;
3000000001	16	9c03d0c90a4295ade338e3ce474e2806	gdb.log	alice	f	0	0	Program received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in mesh_spool_token (self=0x0) at src/mesh.c:40\n#1  0x000055555551a1c0 in tile_blend_mesh (self=0x0) at src/tile.c:57\n#2  0x000055555552a1c0 in palette_parse_glyph (self=0x0) at src/palette.c:74\n#3  0x000055555553a1c0 in header_clip_ledger (self=0x0) at src/header.c:91\n#4  0x000055555554a1c0 in bucket_pack_frame (self=0x0) at src/bucket.c:108\n#5  0x000055555555a1c0 in layer_merge_mesh (self=0x0) at src/layer.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142
\.
COPY public.cases (repository_id, number, opened_live, comment_id, comment_node_id, posting_at, comment_deleted, ignored, asked_at, rejected, labels, commands, cited, suggested, requests, judged_version, judged_revision, judged_setup, thumbs_up, thumbs_down) FROM stdin;
3000000001	11	t	3000000032	IC_3000000032	2026-12-25 13:15:16.944052	f	f	\N	[2]	{"kind: crash": "ours"}	["3000000062 not 2"]	[]	[2]	[]	3	23	a3c869b73a81c9a9	0	0
3000000001	12	t	3000000033	IC_3000000033	2026-12-25 13:15:17.14574	f	f	\N	[3]	{"kind: crash": "ours"}	["3000000063 not 3"]	[]	[3]	[]	3	23	a3c869b73a81c9a9	0	0
3000000001	13	t	3000000034	IC_3000000034	2026-12-25 13:15:17.353896	f	f	\N	[]	{"kind: crash": "ours", "seen-before": "removed"}	[]	[4]	[4]	[]	2	23	a3c869b73a81c9a9	0	0
3000000001	9	t	3000000030	IC_3000000030	2026-12-25 13:15:16.514016	f	f	\N	[]	{"kind: crash": "ours", "wants-trace": "ours"}	[]	[]	[]	["native-backtrace"]	1	9	a3c869b73a81c9a9	0	0
3000000001	14	t	3000000035	IC_3000000035	2026-12-25 13:15:17.569955	f	t	\N	[]	{"kind: crash": "ours", "seen-before": "ours"}	["3000000064 ignore"]	[5]	[5]	[]	3	23	a3c869b73a81c9a9	0	0
3000000001	15	t	\N	\N	\N	t	f	\N	[]	{"kind: crash": "ours", "seen-before": "ours"}	[]	[]	[5, 14]	[]	2	23	a3c869b73a81c9a9	0	0
3000000001	16	t	3000000037	IC_3000000037	2026-12-25 13:15:18.04868	f	f	\N	[]	{"kind: crash": "ours", "seen-before": "ours"}	[]	[7]	[7]	[]	2	23	a3c869b73a81c9a9	0	0
3000000001	10	t	3000000031	IC_3000000031	2026-12-25 13:15:16.690384	f	f	\N	[]	{"kind: crash": "ours", "wants-trace": "ours"}	[]	[]	[]	["native-backtrace"]	2	23	a3c869b73a81c9a9	0	0
\.
COPY public.checkpoints (name, reached) FROM stdin;
\.
COPY public.comments (repository_id, id, node_id, number, kind, author, by_bot, by_maintainer, created_at, updated_at, body) FROM stdin;
3000000001	3000000008	IC_3000000008	1	plain	maria	f	t	2025-11-20 13:16:07	2025-11-20 13:16:07	Ça plante aussi chez moi.
3000000001	3000000030	IC_3000000030	9	marked	crashbot[bot]	t	f	2026-12-25 13:15:16	2026-12-25 13:15:16	<!-- crashbot:comment v=1 repo=3000000001 text=13e62d477c54 -->\nFrom our own templates. answered=False\n\n- requests.id=native-backtrace;\n- requests.summary=Please send a native backtrace;\n- requests.text=Run this:\n\n```sh\ngdb -q -batch -ex run -ex bt -ex "thread apply all bt" --args widgets --open a.png > backtrace.txt 2>&1\n```\n\nThen attach `backtrace.txt`. Look it over first, since a backtrace can show your data.\n\nInstall `gizmo-dbg`.;\n- requests.start=Run this:\n\n```sh\ngdb -q -batch -ex run -ex bt -ex "thread apply all bt" --args widgets --open a.png > backtrace.txt 2>&1\n```\n\nThen attach `backtrace.txt`. Look it over first, since a backtrace can show your data.;\n- requests.rest=Install `gizmo-dbg`.;\n\n- crash.kind=`SIGSEGV`;\n- crash.message=;\n- crash.format=;\n- crash.count=0;\n- crash.origin=;\n- crash.frames=;\n- crash.versions=;
3000000001	3000000031	IC_3000000031	10	marked	crashbot[bot]	t	f	2026-12-25 13:15:16	2026-12-25 13:15:16	<!-- crashbot:comment v=1 repo=3000000001 text=13e62d477c54 -->\nFrom our own templates. answered=False\n\n- requests.id=native-backtrace;\n- requests.summary=Please send a native backtrace;\n- requests.text=Run this:\n\n```sh\ngdb -q -batch -ex run -ex bt -ex "thread apply all bt" --args widgets --open a.png > backtrace.txt 2>&1\n```\n\nThen attach `backtrace.txt`. Look it over first, since a backtrace can show your data.\n\nInstall `gizmo-dbg`.;\n- requests.start=Run this:\n\n```sh\ngdb -q -batch -ex run -ex bt -ex "thread apply all bt" --args widgets --open a.png > backtrace.txt 2>&1\n```\n\nThen attach `backtrace.txt`. Look it over first, since a backtrace can show your data.;\n- requests.rest=Install `gizmo-dbg`.;\n\n- crash.kind=`SIGSEGV`;\n- crash.message=;\n- crash.format=;\n- crash.count=0;\n- crash.origin=;\n- crash.frames=;\n- crash.versions=;
3000000001	3000000034	IC_3000000034	13	marked	crashbot[bot]	t	f	2026-12-25 13:15:17	2026-12-25 13:15:17	<!-- crashbot:comment v=1 repo=3000000001 text=d489d0dc87e8 same=4 -->\nFrom our own templates. answered=True\n\n- same.number=4;\n- same.title=`Segfault in socket_resize_tile`;\n- same.state=open;\n- same.others=0;\n- same.fixed_in=;\n- same.status=;\n- same.evidence=shared frames `socket_resize_tile`, `frame_scan_bucket`, `header_render_tile` and 3 more;\n\n- crash.kind=`SIGSEGV`;\n- crash.message=;\n- crash.format=`gdb`;\n- crash.count=1;\n- crash.origin=;\n- crash.frames=```text\nsocket_resize_tile  socket.c:40\nframe_scan_bucket   frame.c:57\nheader_render_tile  header.c:74\nglyph_scan_sprite   glyph.c:91\nqueue_resize_mesh   queue.c:108\nmesh_parse_socket   mesh.c:125\n```;\n- crash.versions=;
3000000001	3000000035	IC_3000000035	14	marked	crashbot[bot]	t	f	2026-12-25 13:15:17	2026-12-25 13:15:17	<!-- crashbot:comment v=1 repo=3000000001 text=70ceed4ee131 same=5 -->\nFrom our own templates. answered=True\n\n- same.number=5;\n- same.title=`Segfault in ledger_resize_frame`;\n- same.state=open;\n- same.others=1;\n- same.fixed_in=;\n- same.status=;\n- same.evidence=shared frames `ledger_resize_frame`, `layer_pack_frame`, `token_route_chunk` and 3 more;\n\n- crash.kind=`SIGSEGV`;\n- crash.message=;\n- crash.format=`gdb`;\n- crash.count=1;\n- crash.origin=;\n- crash.frames=```text\nledger_resize_frame  ledger.c:40\nlayer_pack_frame     layer.c:57\ntoken_route_chunk    token.c:74\nqueue_index_glyph    queue.c:91\ntoken_blend_mesh     token.c:108\nsocket_clip_glyph    socket.c:125\n```;\n- crash.versions=;
3000000001	3000000037	IC_3000000037	16	marked	crashbot[bot]	t	f	2026-12-25 13:15:18	2026-12-25 13:15:18	<!-- crashbot:comment v=1 repo=3000000001 text=da8f8347070b same=7 -->\nFrom our own templates. answered=True\n\n- same.number=7;\n- same.title=`Segfault in mesh_spool_token`;\n- same.state=open;\n- same.others=0;\n- same.fixed_in=;\n- same.status=;\n- same.evidence=shared frames `mesh_spool_token`, `tile_blend_mesh`, `palette_parse_glyph` and 3 more;\n\n- crash.kind=`SIGSEGV`;\n- crash.message=;\n- crash.format=`gdb`;\n- crash.count=1;\n- crash.origin=attachment `gdb.log`;\n- crash.frames=```text\nmesh_spool_token     mesh.c:40\ntile_blend_mesh      tile.c:57\npalette_parse_glyph  palette.c:74\nheader_clip_ledger   header.c:91\nbucket_pack_frame    bucket.c:108\nlayer_merge_mesh     layer.c:125\n```;\n- crash.versions=;
3000000001	3000000032	IC_3000000032	11	marked	crashbot[bot]	t	f	2026-12-25 13:15:16	2026-12-25 13:15:20	<!-- crashbot:comment v=1 repo=3000000001 text=9becf78b3514 not=2 -->\nI have nothing more to add on this report.
3000000001	3000000033	IC_3000000033	12	marked	crashbot[bot]	t	f	2026-12-25 13:15:17	2026-12-25 13:15:21	<!-- crashbot:comment v=1 repo=3000000001 text=9becf78b3514 not=3 -->\nI have nothing more to add on this report.
\.
COPY public.entries (repository_id, number, revision, version, reading, is_crash, erased_at, fingerprint) FROM stdin;
3000000001	8	1	1	1febafbb5f92494b	f	\N	\\x7b22666f726d6174223a312c226e756d626572223a382c227469746c65223a22486f7720646f2049206368616e676520746865207468656d653f222c2263726561746564223a313736343432323130372e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a66616c73652c2263726173686573223a5b5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a22486f7720646f2049206368616e676520746865207468656d653f204920776f756c64206c696b652061206461726b207468656d652e20497320746865726520612073657474696e6720666f722069743f222c22776f726473223a22666443426c5a5841525a30672f6c64413532314650416a6e645a6648427a672f7330426a725071396642755834756f386c2b6b7657706934644a2f35435858764e58654f6f673d3d222c227368617065223a22222c22616464726573736573223a22222c22706c61636573223a22222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a22464248364276594433656f5843377346373954373479677242676b54335054442b415143456450474378633346746e4f2f7766564f663856417647394668446a46756b6c354137392f54493050767a704b42376e416b77664179514134514d544d392f4b4552547731764d5748657359525237794850735037774c2f36734d454172774249765770544234522b43634439666b732f77337246506b6b4b67456c524f666436414174414141332b2b45494a656342333634594f66626d48687275352f3034784f623238746e51467a66322b7637334f466b502b5150524654506774516a5a4778593365367a334b5248593876514a39786f544b765569332f66544954554a2b666975373963644a4b6e2f4c5266614174524e3066345033435649434f6a3836516a74417744377a5a73632b6838613979456a5142506e36524c7549332f5536722f683364776238793845353948374438347a2f695867394c763937413839383951302b505074356a652b422b34432f43496e4d553453483858553152446d39786b6241746b4f44685737506943633750554237642f6c2f6577323967544f487973432f7744563031514c436945782f68414248506f384277416b334172393066515845626f614241663944426a314d426d71377748434c2f4c774769624a476251444a4148624353494c47687637356755482f396f503873384b227d
3000000001	7	2	1	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a372c227469746c65223a225365676661756c7420696e206d6573685f73706f6f6c5f746f6b656e222c2263726561746564223a313736343333353730372e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b226d6573685f73706f6f6c5f746f6b656e222c2274696c655f626c656e645f6d657368222c2270616c657474655f70617273655f676c797068222c226865616465725f636c69705f6c6564676572222c226275636b65745f7061636b5f6672616d65222c226c617965725f6d657267655f6d657368222c226d61696e225d2c226e616d6573223a5b226d6573685f73706f6f6c5f746f6b656e222c2274696c655f626c656e645f6d657368222c2270616c657474655f70617273655f676c797068222c226865616465725f636c69705f6c6564676572222c226275636b65745f7061636b5f6672616d65222c226c617965725f6d657267655f6d657368222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e206d6573685f73706f6f6c5f746f6b656e2053494753454756206d6573685f73706f6f6c5f746f6b656e2074696c655f626c656e645f6d6573682070616c657474655f70617273655f676c797068206865616465725f636c69705f6c6564676572206275636b65745f7061636b5f6672616d652049742063726173686573207768656e2049206f70656e206d792066696c652e222c22776f726473223a2242547877306b2b4f37462b756f6c73534e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a455267566a7076345a685354484d45715939323375386c5748366e3563636137634570774b68796273726e2f32436d4e6a2f6e7842515854526f68322b526c7a53692f222c227368617065223a22584354797069496d55354b344737755965696734774152387a726945377549624973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a2250756d49744a62785a416e3267774e5636457666394f614f613265434a734f306c6f694a6c4d545a52786634516f4b706345424d2b6d346c49574c6b726c6853746f516865726169554c493d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224a77634e31762f624a5750364350666b7866556841394d6635792f32473773342f436138424f66384c2b6762464839513838545638506f57337558343269776743514b7747427a694338627846694d647a2f6a304676386647652f784b67447779676b4b4b76626143636f484453665843786b493342587745774164467930474238676f4b2b76305156495946524d62382b45654678304b4b66584f43514e4143504c4d414c63482f774467777873634b4e445a3437344a445a6f595142586e3766726745525041386533594e416a304c43734635686674424f73564b37726633676e714552486d447a6e7148662f362b785153345037644251384a4377375650395952494f6a67327638542f7572584c514c662b2f4c6a47355330356859442b67594f784133317567442b386667532f2b674e4d4e503076786b6b4a5251642b4e6631422f6645494267674e75454847694562522b41544b2b54773665533241533865474434434e547254374c3331494134414855634e714f5870484f377255747255372b4963386944787a746b723276414d4a43495a456a63562f6641702b517a51366970454767442b3963454c4d77766838664d58354f4b3744396e782f42727a32784c2f4a6833793468554841644c6e424176343353514a41527658487849767a4f596d397a45584c4e582f317a66303550514d4e76487837415039227d
3000000001	6	3	2	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a362c227469746c65223a225365676661756c7420696e206c65646765725f726573697a655f6672616d65222c2263726561746564223a313736343037363530372e302c227374617465223a22636c6f736564222c2273746174655f726561736f6e223a226475706c6963617465222c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a352c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b226c65646765725f726573697a655f6672616d65222c226c617965725f7061636b5f6672616d65222c22746f6b656e5f726f7574655f6368756e6b222c2271756575655f696e6465785f676c797068222c22746f6b656e5f626c656e645f6d657368222c22736f636b65745f636c69705f676c797068222c226d61696e225d2c226e616d6573223a5b226c65646765725f726573697a655f6672616d65222c226c617965725f7061636b5f6672616d65222c22746f6b656e5f726f7574655f6368756e6b222c2271756575655f696e6465785f676c797068222c22746f6b656e5f626c656e645f6d657368222c22736f636b65745f636c69705f676c797068222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e206c65646765725f726573697a655f6672616d652053494753454756206c65646765725f726573697a655f6672616d65206c617965725f7061636b5f6672616d6520746f6b656e5f726f7574655f6368756e6b2071756575655f696e6465785f676c79706820746f6b656e5f626c656e645f6d6573682049742063726173686573207768656e2049206f70656e206d792066696c652e222c22776f726473223a2242547877306b2b4f37462f6f4d6a75734e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a455267764b52377742704753526b614964766b476846494a4471684e313877396e7a2f596e2f39663036326a4d357930783031756d6a6c4257584e4b4c383d222c227368617065223a2275744446365a4a69504948456d7a4e30417673324a52726656754b69794832734973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a22446d3275427a436d4c3646754a5346694b7049674b30414942674d715479343242414150454c37726b782b714f5773327a4c413932704a6a4c3232326843463674714a5173673d3d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224c78634b335171764a482f7246504870702b6b582f39737736453041444d34392b774758423958304e2f4c734d48395244712b6e315045693641595130536f58424f69594c686f434a396259447a493432536f504264556c51506a58522f62327751414f4b2b4f3449614143477954412f776b54756a48504f524543397a3762424d59354e6751485933774f4e41644136746b3851686b4c56794378372b35612f64692b414c51624d6744483553556456745865376f4954344a675853796250355254722f5353742f6462584e512f704d6941433178765a4566634d5149323336426a6c34763739484644704642626941774d443769624d38525542322b3765492f634d4b647a7233744d374466376c2b68657236373845444a4332304149434778304f79566a2f6c514475337666322b655175652b2f4b3078417944515142342b634d4a514335494431535676415a4950346f464f67614f647a50372b652b415655474c5577484b7a7a69794d726c4e666e76645649636f755064494f626a6639484d302b454d2b7a546c394e635632656a2f49693335485455504476387a2b536a4136544e4a457744333936414d4d76304738397770344f2b694674484f3851625a7a536e394743502f75544168372b544f45787354305530464b6a6a424245513375774155796a6442532f7a307742767031646f4f4f754d5276434432227d
3000000001	5	4	1	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a352c227469746c65223a225365676661756c7420696e206c65646765725f726573697a655f6672616d65222c2263726561746564223a313736333939303130372e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b226c65646765725f726573697a655f6672616d65222c226c617965725f7061636b5f6672616d65222c22746f6b656e5f726f7574655f6368756e6b222c2271756575655f696e6465785f676c797068222c22746f6b656e5f626c656e645f6d657368222c22736f636b65745f636c69705f676c797068222c226d61696e225d2c226e616d6573223a5b226c65646765725f726573697a655f6672616d65222c226c617965725f7061636b5f6672616d65222c22746f6b656e5f726f7574655f6368756e6b222c2271756575655f696e6465785f676c797068222c22746f6b656e5f626c656e645f6d657368222c22736f636b65745f636c69705f676c797068222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e206c65646765725f726573697a655f6672616d652053494753454756206c65646765725f726573697a655f6672616d65206c617965725f7061636b5f6672616d6520746f6b656e5f726f7574655f6368756e6b2071756575655f696e6465785f676c79706820746f6b656e5f626c656e645f6d6573682049742063726173686573207768656e2049206f70656e206d792066696c652e222c22776f726473223a2242547877306b2b4f37462f6f4d6a75734e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a455267764b52377742704753526b614964766b476846494a4471684e313877396e7a2f596e2f39663036326a4d357930783031756d6a6c4257584e4b4c383d222c227368617065223a2275744446365a4a69504948456d7a4e30417673324a52726656754b69794832734973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a22446d3275427a436d4c3646754a5346694b7049674b30414942674d715479343242414150454c37726b782b714f5773327a4c413932704a6a4c3232326843463674714a5173673d3d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224c78634b335171764a482f7246504870702b6b582f39737736453041444d34392b774758423958304e2f4c734d48395244712b6e315045693641595130536f58424f69594c686f434a396259447a493432536f504264556c51506a58522f62327751414f4b2b4f3449614143477954412f776b54756a48504f524543397a3762424d59354e6751485933774f4e41644136746b3851686b4c56794378372b35612f64692b414c51624d6744483553556456745865376f4954344a675853796250355254722f5353742f6462584e512f704d6941433178765a4566634d5149323336426a6c34763739484644704642626941774d443769624d38525542322b3765492f634d4b647a7233744d374466376c2b68657236373845444a4332304149434778304f79566a2f6c514475337666322b655175652b2f4b3078417944515142342b634d4a514335494431535676415a4950346f464f67614f647a50372b652b415655474c5577484b7a7a69794d726c4e666e76645649636f755064494f626a6639484d302b454d2b7a546c394e635632656a2f49693335485455504476387a2b536a4136544e4a457744333936414d4d76304738397770344f2b694674484f3851625a7a536e394743502f75544168372b544f45787354305530464b6a6a424245513375774155796a6442532f7a307742767031646f4f4f754d5276434432227d
3000000001	4	5	1	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a342c227469746c65223a225365676661756c7420696e20736f636b65745f726573697a655f74696c65222c2263726561746564223a313736333930333730372e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b22736f636b65745f726573697a655f74696c65222c226672616d655f7363616e5f6275636b6574222c226865616465725f72656e6465725f74696c65222c22676c7970685f7363616e5f737072697465222c2271756575655f726573697a655f6d657368222c226d6573685f70617273655f736f636b6574222c226d61696e225d2c226e616d6573223a5b22736f636b65745f726573697a655f74696c65222c226672616d655f7363616e5f6275636b6574222c226865616465725f72656e6465725f74696c65222c22676c7970685f7363616e5f737072697465222c2271756575655f726573697a655f6d657368222c226d6573685f70617273655f736f636b6574222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e20736f636b65745f726573697a655f74696c65205349475345475620736f636b65745f726573697a655f74696c65206672616d655f7363616e5f6275636b6574206865616465725f72656e6465725f74696c6520676c7970685f7363616e5f7370726974652071756575655f726573697a655f6d6573682049742063726173686573207768656e2049206f70656e206d792066696c652e222c22776f726473223a2242547877306b2b4f37462f32566134724e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a455267756d6a6c42547a6f49496a4d5050693143504c30384d436f636d37794c593447754e653271366a63787a4269662f312f6e677241476c5936622b466c7a53692f222c227368617065223a2243707853376a442b6a484e6f6a4d51314949336731487a39465566754d626d684973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a227a4c4139326d36646c47354d533137506a436f744b356149695a5445414b3735514f504f716962323876414541413851696a724f77543770694c524732536d70746f516865726169554c493d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224c52674c412b7261486c4b334a2f415776506e70414f556c37527a672b386b4c4942484249756a314d6677704a58396233592b6e48684d73312f2f2b33444835346436714b536a2f4b5a58394943773730517278412b7378494d37564b416a3831784c30462b664b356666322f766e5a455237363068626e4445506e4d6b542f4138455147663331506c51672f5139413975634b465355324b4f4c644a52342b4a742b6d344d6a393977446d396645654d65625242716e2f44386759546845444743726e44784b39377772414c77586f465167494253514936394d504d3550522b68722b476966643641443741682f79446a416b352f2f2f396733723669586a544d662b416348353852492b44733372477853783739625a4f35544176685963446967457869546d75514453394c38633564734350635454744f6b392f50774543623738452f50375251314a5069594f3943516f507459784f777a323076336d49795555464473454f53766f384d414c4768594e4b30595077387770336433704c2b37797a2f3946444437382f634d333352454a4d7577753854303638396732364e33633178736243414146385a386a53756a72437635483438376a46686e644751336c79525945376a3353305359693139666e397a4d4f375338664944484744776b6c344d515546456b5052525079324249513451306a47782f5738644430227d
3000000001	3	6	1	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a332c227469746c65223a225365676661756c7420696e20736f636b65745f73706f6f6c5f737072697465222c2263726561746564223a313736333831373330372e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b22736f636b65745f73706f6f6c5f737072697465222c226865616465725f6d657267655f7175657565222c226c65646765725f626c656e645f6368756e6b222c226c65646765725f72656e6465725f6c6564676572222c22676c7970685f7365616c5f746f6b656e222c226275636b65745f726573697a655f737072697465222c226d61696e225d2c226e616d6573223a5b22736f636b65745f73706f6f6c5f737072697465222c226865616465725f6d657267655f7175657565222c226c65646765725f626c656e645f6368756e6b222c226c65646765725f72656e6465725f6c6564676572222c22676c7970685f7365616c5f746f6b656e222c226275636b65745f726573697a655f737072697465222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e20736f636b65745f73706f6f6c5f737072697465205349475345475620736f636b65745f73706f6f6c5f737072697465206865616465725f6d657267655f7175657565206c65646765725f626c656e645f6368756e6b206c65646765725f72656e6465725f6c656467657220676c7970685f7365616c5f746f6b656e2049742063726173686573207768656e2049206f70656e206d792066696c652e222c22776f726473223a2242547877306b2b4f37462f694834636e4e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a455267756d6a6c42526245354f624171484a754745726e6372796b6538434d4e5070703945454e4b376a5874717671626e4656706a592f3532584e4b4c383d222c227368617065223a22754e3775543334424a4465554a377936374234334156597176736173566936354973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a227a4c4139326d36646c47365769496d552f444f5255673574726766714d572b4e367569475930446a7a7172675150552f2b454b4371553565793761326843463674714a5173673d3d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a2245667346366571394d30336b2b775435742b41643939332b4443586d2b744d3037512f4639394c30482f55414a58396b447233423967306f30416e7a41537678352b36304b535146524e4c6a48435a4735426a79427634674f656a624c676e71744158714f4f79312f732f7642776e68456a494b78772f78457a514842425142497277644d6577474f5551304476304f2b50516344786b574741664147675a43474f366344617a76435144787967775a4873726839615961465a4561557737642f51494a46414737364f664e4f417a6f58785566374450312b6455644571376f37424870475177422b426b5849506a764268372b372f6a333967454f4542334b552f6f42494f6255332b636c2b397353464157783773337348715058336766382b537a3233554c366d77447036756352377555414b732f7276436b6d43514d4f392f38474650506a4f54517a53773041435077364a74304a472b4942342f48454643554849545875475372302f645833462f77424f557367763838524275767754657a6b307577462f555074367451393474373953503071374573673739344e374f7a4e35546f6d386741693137774d4f41486d332b38513374572f4351666646675057797854334243764e3055346c33746e683768384744533442466934444251677735754d52363045675675722f78437343336734514777623434687347227d
3000000001	2	7	1	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a322c227469746c65223a225365676661756c7420696e20746f6b656e5f74726163655f676c797068222c2263726561746564223a313736333733303930372e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b22746f6b656e5f74726163655f676c797068222c2274696c655f72656e6465725f6c61796572222c22746f6b656e5f666c7573685f6672616d65222c226d6573685f636c69705f746f6b656e222c2270616c657474655f726573697a655f6c6564676572222c22736f636b65745f73706f6f6c5f676c797068222c226d61696e225d2c226e616d6573223a5b22746f6b656e5f74726163655f676c797068222c2274696c655f72656e6465725f6c61796572222c22746f6b656e5f666c7573685f6672616d65222c226d6573685f636c69705f746f6b656e222c2270616c657474655f726573697a655f6c6564676572222c22736f636b65745f73706f6f6c5f676c797068222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e20746f6b656e5f74726163655f676c797068205349475345475620746f6b656e5f74726163655f676c7970682074696c655f72656e6465725f6c6179657220746f6b656e5f666c7573685f6672616d65206d6573685f636c69705f746f6b656e2070616c657474655f726573697a655f6c65646765722049742063726173686573207768656e2049206f70656e206d792066696c652e222c22776f726473223a2242547877306b2b4f37462f5958452b6e4e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a4552674f714533583979327141414571593932616a69386d6d3638505752574f6d2f686b6e66617a6e366e356366672b382b47756d6a6c4257584e4b4c383d222c227368617065223a2249704353686562494f726971784c345a467267486c33696e75434e53437154444973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a2251416747412f44596268723267774e5636457666394370504c6a592b36596930544c2f4e792b614f6132654f7a2b4f5a7a4c413932704a6a4c3232326843463674714a5173673d3d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224f503466397761744a482f6343506e7a70654c2b424e59367a306754387273384478576e2b657677485073594a48566b4362664c3750415579762f3778556f62347636324e4250384371726b475377317a68774b442f55714d392f324d41507a7941583451757139466138684754372b4543442b797972684b41384f47433751494c4162492f516463476f564b42386839636f314a4251714f516e4c2b666c71434f4f6c3937346c484144513866735750394c5533496b4249613843556937794241336336524f38354e486c4c6751534b78635030433842382b59544972725731784d4f2f7772653954377449412f783576384a336747372f526f41414154714a2b4945474e546e7a667449464f6668475075332b2b5462474961713551547837524d6a7953446f68514434342f595a3675373856746a62746963704a78495a422f774c3976327a4b444d7151516a394379457851646f664e39625a3165613346434568444472374f7a667578754873497866395a5645686e4e447945397a56614e3370352b347242544471337455357a4e7231477a41414b6a59702b4e70633878505134695532476741443772634c4c774839384e552f784f5375442b4c5436686a653078514c2f68337a3069737a374e414445686e377a796f6b4479625344796c41307537362b54306e50765477766a4878766549784b2f6b4730667633227d
3000000001	1	8	2	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a312c227469746c65223a225365676661756c7420696e206865616465725f73706f6f6c5f746f6b656e222c2263726561746564223a313736333634343530372e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b226865616465725f73706f6f6c5f746f6b656e222c226d6573685f7061636b5f74696c65222c2270616c657474655f72656e6465725f6275636b6574222c226d6573685f626c656e645f6275636b6574222c226368756e6b5f7363616e5f6d657368222c22736f636b65745f72656e6465725f6275636b6574222c226d61696e225d2c226e616d6573223a5b226865616465725f73706f6f6c5f746f6b656e222c226d6573685f7061636b5f74696c65222c2270616c657474655f72656e6465725f6275636b6574222c226d6573685f626c656e645f6275636b6574222c226368756e6b5f7363616e5f6d657368222c22736f636b65745f72656e6465725f6275636b6574222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e206865616465725f73706f6f6c5f746f6b656e2053494753454756206865616465725f73706f6f6c5f746f6b656e206d6573685f7061636b5f74696c652070616c657474655f72656e6465725f6275636b6574206d6573685f626c656e645f6275636b6574206368756e6b5f7363616e5f6d6573682049742063726173686573207768656e2049206f70656e206d792066696c652e205c75303063376120706c616e7465206175737369206368657a206d6f692e222c22776f726473223a2242547877306b2b4f37463975524e76674e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a455267774b6879626c62796d3946574f6d2f685a6c49466648366e3563664f566671484f4d31626c4335784270556730443735756d6a6c4257584e4b4c2f71696c7533526d6c3655593763576c696f476b6e6d3943394661513d3d222c227368617065223a22336b5a684a4a7a733577685935577759354c335734456a432f30587361766d394973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a226c6f694a6c4236583774552b36596930644655626a75614f613265434a734f30544c2f4e79374432594c4b4957536f347a4c413932704a6a4c3232326843463674714a5173673d3d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a2246696b4b3467446e49576b44492b764a327641663837495431782f794c3751312f412f4d4776666e49776f4a4358394b3661334f3967676f32743441385345534476327246436e68454d55414868306f7a7648692f784d64366572364850723130536638482f546f444d2f3244525057447838463743543443684d63475273584938346f4b504c394b46542f2f5255712b74306841675478426672734376596b422b433635383367396744507a4251774b734467333737394261734150772f313875753145695444395033595442376b477830642f663779444f4d614c377676377863474977627a38684d4d48774d5442797371372f54624251453142762f7a4b396f664c666e7a3177453441742f6e4e774c64412f44624b705042325159592b784546767876316f4141432b2f6b4c374e6f4b4a4f542f7652303849785577446354754139584c467767674b2f6348425238644c64595245744838356558622f78676d4a797a71497a62514365487a47674947413149536a4f674b45747230502f5053387749612f68623330396f703267416a4c5234652b7a516a424e41592b6650583369732f41774143314c6b4d4f2b7a614576775a35745446462b4c6b427a376c7865385246682f32394359522f622f6b415158693653734f4252546351435974317541762f6a73654c39554c3354506a3876332f4e77594337776236227d
3000000001	9	9	1	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a392c227469746c65223a225365676661756c74206f6e207374617274222c2263726561746564223a313739383230343531362e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a225365676d656e746174696f6e206661756c742028636f72652064756d70656429222c227072696e746564223a747275652c226b6579776f726473223a5b5d2c226672616d6573223a5b5d2c226e616d6573223a5b5d2c226f776e657273223a22222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c74206f6e2073746172742053494753454756205365676d656e746174696f6e206661756c742028636f72652064756d706564292049742064696573206174206f6e6365206f6e205562756e74752032322e30343a222c22776f726473223a224254787730736b7074676d5056586d664e58654f6f6f4c7767414d392f56647130584e41637a6d5753337a413546696470494e77704a4144474950316f73494c6f3937516e302b466a5774392f6e3363222c227368617065223a22222c22616464726573736573223a22222c22706c61636573223a22222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224e4f676543534330435744343465666d7651503734364d424f2f7651576341324450713736665031592f77644a484669354d4b512b525542427973432f676f673868374f454177474f6441624769524136774d467a51516f622b7a6e4e68727a795366344950793548394c54472f624f39524c383778507a2b2b2f2b4655454a444c457239747235546d4d4849774d36774f49344f44774e61662f7747684d6e78766a4647736f673751414133412f3135665858412b594f2b704d39487a5338397861724251767379375551422b514f49516a5242686f5742616f614c4c58344544634833526633377a372f3253774843756a6e43514b384167636543694c50504e4c734975547374785967352b2f6e3379487a39686367505a416b46766e6d796c547a785441466e41446b44414e494264337a4f4c7a4237526b6b45764c304675344e4742587449736f6148505164436a74415376514348517a553742616f497a73324e42486a61697a4f306162332b424c4a49682f79734c6a6944657a6e662f506b2b4d2f3146536a737a73676971666b4e484e3337426b5962384d4d74432b757432546f69465141554b7049794d382f4d422b3431725047714865376e2f423776367848614668627338446b44542f48704565774842426350434647344a783870373938763330667a41666677325430347a6433345168384377675944227d
3000000001	16	16	2	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a31362c227469746c65223a225365676661756c7420696e206d6573685f73706f6f6c5f746f6b656e222c2263726561746564223a313739383230343531362e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b226d6573685f73706f6f6c5f746f6b656e222c2274696c655f626c656e645f6d657368222c2270616c657474655f70617273655f676c797068222c226865616465725f636c69705f6c6564676572222c226275636b65745f7061636b5f6672616d65222c226c617965725f6d657267655f6d657368222c226d61696e225d2c226e616d6573223a5b226d6573685f73706f6f6c5f746f6b656e222c2274696c655f626c656e645f6d657368222c2270616c657474655f70617273655f676c797068222c226865616465725f636c69705f6c6564676572222c226275636b65745f7061636b5f6672616d65222c226c617965725f6d657267655f6d657368222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e206d6573685f73706f6f6c5f746f6b656e2053494753454756206d6573685f73706f6f6c5f746f6b656e2074696c655f626c656e645f6d6573682070616c657474655f70617273655f676c797068206865616465725f636c69705f6c6564676572206275636b65745f7061636b5f6672616d6520497420637261736865733a206764622e6c6f67222c22776f726473223a2242547877306b2b4f37462b756f6c73534e58654f6f72395251697467717651517857672f6a345633375a4c484f577a4a395a554d644e6650536544316f73494c6f3937516e324d35533373392f5664716a43524559465936622b4759556b787a424b6d50647437764a56682b702b5848477533424b63436f636d374b352f3967706a592f35385155463030614964766b5a63306f76773d3d222c227368617065223a22584354797069496d55354b344737755965696734774152387a726945377549624973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a2250756d49744a62785a416e3267774e5636457666394f614f613265434a734f306c6f694a6c4d545a52786634516f4b706345424d2b6d346c49574c6b726c6853746f516865726169554c493d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224a2b3455322f6e564f456266417666567977515643504951357972384b62464b412f57733576384c4a4f4d474b58382f414d4c622b67305334504547375263713641624241674c6a464f5876497a736231765433422f77554d4f6e3753515072752f54314f5150694439586f464458302f6650323868377547506f6e47695944427259724874304e566b55494c415162324f345a527941484a51446b3967512b45666e664462387241414143796a304c4b412f5a38393857417263564678546f3677376c4c51624a382b586a4b666e714a6a62323267494143754c344563766a326858704241762b45536e33484133713451594738684c684878494e48424c464f642f374b2b506b3451734a2f2f50564a50544d41505479425a62423653494b344159517868767872514479376759614673634e456433737951384b4e51735a36736a7745676a44446941444b4f554249435955554e34704e655079424f366c427a41564b45415a4f7a66592b4c727246795463457a6b467366586c49665862547572712b63674e395176773163637078746b4d4a41736a4755597934504643416754463552564d4c4144314163414251507a57472f6f6a334f7936476554333366663532676e3447676a5630413066424e554d4867503532776f68427a44614141302f7a50677539554d554e397a783031583330397a395176447731773373227d
3000000001	15	15	2	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a31352c227469746c65223a225365676661756c7420696e206c65646765725f726573697a655f6672616d65222c2263726561746564223a313739383230343531362e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b226c65646765725f726573697a655f6672616d65222c226c617965725f7061636b5f6672616d65222c22746f6b656e5f726f7574655f6368756e6b222c2271756575655f696e6465785f676c797068222c22746f6b656e5f626c656e645f6d657368222c22736f636b65745f636c69705f676c797068222c226d61696e225d2c226e616d6573223a5b226c65646765725f726573697a655f6672616d65222c226c617965725f7061636b5f6672616d65222c22746f6b656e5f726f7574655f6368756e6b222c2271756575655f696e6465785f676c797068222c22746f6b656e5f626c656e645f6d657368222c22736f636b65745f636c69705f676c797068222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e206c65646765725f726573697a655f6672616d652053494753454756206c65646765725f726573697a655f6672616d65206c617965725f7061636b5f6672616d6520746f6b656e5f726f7574655f6368756e6b2071756575655f696e6465785f676c79706820746f6b656e5f626c656e645f6d6573682049742063726173686573207768656e2049206f70656e206d792066696c652e222c22776f726473223a2242547877306b2b4f37462f6f4d6a75734e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a455267764b52377742704753526b614964766b476846494a4471684e313877396e7a2f596e2f39663036326a4d357930783031756d6a6c4257584e4b4c383d222c227368617065223a2275744446365a4a69504948456d7a4e30417673324a52726656754b69794832734973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a22446d3275427a436d4c3646754a5346694b7049674b30414942674d715479343242414150454c37726b782b714f5773327a4c413932704a6a4c3232326843463674714a5173673d3d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224c78634b335171764a482f7246504870702b6b582f39737736453041444d34392b774758423958304e2f4c734d48395244712b6e315045693641595130536f58424f69594c686f434a396259447a493432536f504264556c51506a58522f62327751414f4b2b4f3449614143477954412f776b54756a48504f524543397a3762424d59354e6751485933774f4e41644136746b3851686b4c56794378372b35612f64692b414c51624d6744483553556456745865376f4954344a675853796250355254722f5353742f6462584e512f704d6941433178765a4566634d5149323336426a6c34763739484644704642626941774d443769624d38525542322b3765492f634d4b647a7233744d374466376c2b68657236373845444a4332304149434778304f79566a2f6c514475337666322b655175652b2f4b3078417944515142342b634d4a514335494431535676415a4950346f464f67614f647a50372b652b415655474c5577484b7a7a69794d726c4e666e76645649636f755064494f626a6639484d302b454d2b7a546c394e635632656a2f49693335485455504476387a2b536a4136544e4a457744333936414d4d76304738397770344f2b694674484f3851625a7a536e394743502f75544168372b544f45787354305530464b6a6a424245513375774155796a6442532f7a307742767031646f4f4f754d5276434432227d
3000000001	11	20	3	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a31312c227469746c65223a225365676661756c7420696e20746f6b656e5f74726163655f676c797068222c2263726561746564223a313739383230343531362e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b22746f6b656e5f74726163655f676c797068222c2274696c655f72656e6465725f6c61796572222c22746f6b656e5f666c7573685f6672616d65222c226d6573685f636c69705f746f6b656e222c2270616c657474655f726573697a655f6c6564676572222c22736f636b65745f73706f6f6c5f676c797068222c226d61696e225d2c226e616d6573223a5b22746f6b656e5f74726163655f676c797068222c2274696c655f72656e6465725f6c61796572222c22746f6b656e5f666c7573685f6672616d65222c226d6573685f636c69705f746f6b656e222c2270616c657474655f726573697a655f6c6564676572222c22736f636b65745f73706f6f6c5f676c797068222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e20746f6b656e5f74726163655f676c797068205349475345475620746f6b656e5f74726163655f676c7970682074696c655f72656e6465725f6c6179657220746f6b656e5f666c7573685f6672616d65206d6573685f636c69705f746f6b656e2070616c657474655f726573697a655f6c65646765722049742063726173686573207768656e2049206f70656e206d792066696c652e222c22776f726473223a2242547877306b2b4f37462f5958452b6e4e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a4552674f714533583979327141414571593932616a69386d6d3638505752574f6d2f686b6e66617a6e366e356366672b382b47756d6a6c4257584e4b4c383d222c227368617065223a2249704353686562494f726971784c345a467267486c33696e75434e53437154444973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a2251416747412f44596268723267774e5636457666394370504c6a592b36596930544c2f4e792b614f6132654f7a2b4f5a7a4c413932704a6a4c3232326843463674714a5173673d3d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224f503466397761744a482f6343506e7a70654c2b424e59367a306754387273384478576e2b657677485073594a48566b4362664c3750415579762f3778556f62347636324e4250384371726b475377317a68774b442f55714d392f324d41507a7941583451757139466138684754372b4543442b797972684b41384f47433751494c4162492f516463476f564b42386839636f314a4251714f516e4c2b666c71434f4f6c3937346c484144513866735750394c5533496b4249613843556937794241336336524f38354e486c4c6751534b78635030433842382b59544972725731784d4f2f7772653954377449412f783576384a336747372f526f41414154714a2b4945474e546e7a667449464f6668475075332b2b5462474961713551547837524d6a7953446f68514434342f595a3675373856746a62746963704a78495a422f774c3976327a4b444d7151516a394379457851646f664e39625a3165613346434568444472374f7a667578754873497866395a5645686e4e447945397a56614e3370352b347242544471337455357a4e7231477a41414b6a59702b4e70633878505134695532476741443772634c4c774839384e552f784f5375442b4c5436686a653078514c2f68337a3069737a374e414445686e377a796f6b4479625344796c41307537362b54306e50765477766a4878766549784b2f6b4730667633227d
3000000001	13	13	2	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a31332c227469746c65223a225365676661756c7420696e20736f636b65745f726573697a655f74696c65222c2263726561746564223a313739383230343531362e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b22736f636b65745f726573697a655f74696c65222c226672616d655f7363616e5f6275636b6574222c226865616465725f72656e6465725f74696c65222c22676c7970685f7363616e5f737072697465222c2271756575655f726573697a655f6d657368222c226d6573685f70617273655f736f636b6574222c226d61696e225d2c226e616d6573223a5b22736f636b65745f726573697a655f74696c65222c226672616d655f7363616e5f6275636b6574222c226865616465725f72656e6465725f74696c65222c22676c7970685f7363616e5f737072697465222c2271756575655f726573697a655f6d657368222c226d6573685f70617273655f736f636b6574222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e20736f636b65745f726573697a655f74696c65205349475345475620736f636b65745f726573697a655f74696c65206672616d655f7363616e5f6275636b6574206865616465725f72656e6465725f74696c6520676c7970685f7363616e5f7370726974652071756575655f726573697a655f6d6573682049742063726173686573207768656e2049206f70656e206d792066696c652e222c22776f726473223a2242547877306b2b4f37462f32566134724e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a455267756d6a6c42547a6f49496a4d5050693143504c30384d436f636d37794c593447754e653271366a63787a4269662f312f6e677241476c5936622b466c7a53692f222c227368617065223a2243707853376a442b6a484e6f6a4d51314949336731487a39465566754d626d684973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a227a4c4139326d36646c47354d533137506a436f744b356149695a5445414b3735514f504f716962323876414541413851696a724f77543770694c524732536d70746f516865726169554c493d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224c52674c412b7261486c4b334a2f415776506e70414f556c37527a672b386b4c4942484249756a314d6677704a58396233592b6e48684d73312f2f2b33444835346436714b536a2f4b5a58394943773730517278412b7378494d37564b416a3831784c30462b664b356666322f766e5a455237363068626e4445506e4d6b542f4138455147663331506c51672f5139413975634b465355324b4f4c644a52342b4a742b6d344d6a393977446d396645654d65625242716e2f44386759546845444743726e44784b39377772414c77586f465167494253514936394d504d3550522b68722b476966643641443741682f79446a416b352f2f2f396733723669586a544d662b416348353852492b44733372477853783739625a4f35544176685963446967457869546d75514453394c38633564734350635454744f6b392f50774543623738452f50375251314a5069594f3943516f507459784f777a323076336d49795555464473454f53766f384d414c4768594e4b30595077387770336433704c2b37797a2f3946444437382f634d333352454a4d7577753854303638396732364e33633178736243414146385a386a53756a72437635483438376a46686e644751336c79525945376a3353305359693139666e397a4d4f375338664944484744776b6c344d515546456b5052525079324249513451306a47782f5738644430227d
3000000001	12	21	3	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a31322c227469746c65223a225365676661756c7420696e20736f636b65745f73706f6f6c5f737072697465222c2263726561746564223a313739383230343531362e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b22736f636b65745f73706f6f6c5f737072697465222c226865616465725f6d657267655f7175657565222c226c65646765725f626c656e645f6368756e6b222c226c65646765725f72656e6465725f6c6564676572222c22676c7970685f7365616c5f746f6b656e222c226275636b65745f726573697a655f737072697465222c226d61696e225d2c226e616d6573223a5b22736f636b65745f73706f6f6c5f737072697465222c226865616465725f6d657267655f7175657565222c226c65646765725f626c656e645f6368756e6b222c226c65646765725f72656e6465725f6c6564676572222c22676c7970685f7365616c5f746f6b656e222c226275636b65745f726573697a655f737072697465222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e20736f636b65745f73706f6f6c5f737072697465205349475345475620736f636b65745f73706f6f6c5f737072697465206865616465725f6d657267655f7175657565206c65646765725f626c656e645f6368756e6b206c65646765725f72656e6465725f6c656467657220676c7970685f7365616c5f746f6b656e2049742063726173686573207768656e2049206f70656e206d792066696c652e222c22776f726473223a2242547877306b2b4f37462f694834636e4e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a455267756d6a6c42526245354f624171484a754745726e6372796b6538434d4e5070703945454e4b376a5874717671626e4656706a592f3532584e4b4c383d222c227368617065223a22754e3775543334424a4465554a377936374234334156597176736173566936354973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a227a4c4139326d36646c47365769496d552f444f5255673574726766714d572b4e367569475930446a7a7172675150552f2b454b4371553565793761326843463674714a5173673d3d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a2245667346366571394d30336b2b775435742b41643939332b4443586d2b744d3037512f4639394c30482f55414a58396b447233423967306f30416e7a41537678352b36304b535146524e4c6a48435a4735426a79427634674f656a624c676e71744158714f4f79312f732f7642776e68456a494b78772f78457a514842425142497277644d6577474f5551304476304f2b50516344786b574741664147675a43474f366344617a76435144787967775a4873726839615961465a4561557737642f51494a46414737364f664e4f417a6f58785566374450312b6455644571376f37424870475177422b426b5849506a764268372b372f6a333967454f4542334b552f6f42494f6255332b636c2b397353464157783773337348715058336766382b537a3233554c366d77447036756352377555414b732f7276436b6d43514d4f392f38474650506a4f54517a53773041435077364a74304a472b4942342f48454643554849545875475372302f645833462f77424f557367763838524275767754657a6b307577462f555074367451393474373953503071374573673739344e374f7a4e35546f6d386741693137774d4f41486d332b38513374572f4351666646675057797854334243764e3055346c33746e683768384744533442466934444251677735754d52363045675675722f78437343336734514777623434687347227d
3000000001	14	22	3	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a31342c227469746c65223a225365676661756c7420696e206c65646765725f726573697a655f6672616d65222c2263726561746564223a313739383230343531362e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a22222c227072696e746564223a66616c73652c226b6579776f726473223a5b5d2c226672616d6573223a5b226c65646765725f726573697a655f6672616d65222c226c617965725f7061636b5f6672616d65222c22746f6b656e5f726f7574655f6368756e6b222c2271756575655f696e6465785f676c797068222c22746f6b656e5f626c656e645f6d657368222c22736f636b65745f636c69705f676c797068222c226d61696e225d2c226e616d6573223a5b226c65646765725f726573697a655f6672616d65222c226c617965725f7061636b5f6672616d65222c22746f6b656e5f726f7574655f6368756e6b222c2271756575655f696e6465785f676c797068222c22746f6b656e5f626c656e645f6d657368222c22736f636b65745f636c69705f676c797068222c226d61696e225d2c226f776e657273223a226f6f6f6f6f6f2d222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420696e206c65646765725f726573697a655f6672616d652053494753454756206c65646765725f726573697a655f6672616d65206c617965725f7061636b5f6672616d6520746f6b656e5f726f7574655f6368756e6b2071756575655f696e6465785f676c79706820746f6b656e5f626c656e645f6d6573682049742063726173686573207768656e2049206f70656e206d792066696c652e222c22776f726473223a2242547877306b2b4f37462f6f4d6a75734e58654f6f723952516973644475676a70494e777049334f553767524e702b4d685866746b736335624d6e316c5178303138394a345057697767756a33744366597a6c4c657a33395632714d4a455267764b52377742704753526b614964766b476846494a4471684e313877396e7a2f596e2f39663036326a4d357930783031756d6a6c4257584e4b4c383d222c227368617065223a2275744446365a4a69504948456d7a4e30417673324a52726656754b69794832734973727153673d3d222c22616464726573736573223a226646376873673d3d222c22706c61636573223a22446d3275427a436d4c3646754a5346694b7049674b30414942674d715479343242414150454c37726b782b714f5773327a4c413932704a6a4c3232326843463674714a5173673d3d222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224c78634b335171764a482f7246504870702b6b582f39737736453041444d34392b774758423958304e2f4c734d48395244712b6e315045693641595130536f58424f69594c686f434a396259447a493432536f504264556c51506a58522f62327751414f4b2b4f3449614143477954412f776b54756a48504f524543397a3762424d59354e6751485933774f4e41644136746b3851686b4c56794378372b35612f64692b414c51624d6744483553556456745865376f4954344a675853796250355254722f5353742f6462584e512f704d6941433178765a4566634d5149323336426a6c34763739484644704642626941774d443769624d38525542322b3765492f634d4b647a7233744d374466376c2b68657236373845444a4332304149434778304f79566a2f6c514475337666322b655175652b2f4b3078417944515142342b634d4a514335494431535676415a4950346f464f67614f647a50372b652b415655474c5577484b7a7a69794d726c4e666e76645649636f755064494f626a6639484d302b454d2b7a546c394e635632656a2f49693335485455504476387a2b536a4136544e4a457744333936414d4d76304738397770344f2b694674484f3851625a7a536e394743502f75544168372b544f45787354305530464b6a6a424245513375774155796a6442532f7a307742767031646f4f4f754d5276434432227d
3000000001	10	23	2	1febafbb5f92494b	t	\N	\\x7b22666f726d6174223a312c226e756d626572223a31302c227469746c65223a225365676661756c742061742065616368207374617274222c2263726561746564223a313739383230343531362e302c227374617465223a226f70656e222c2273746174655f726561736f6e223a6e756c6c2c226d696c6573746f6e65223a6e756c6c2c226475706c69636174655f6f66223a6e756c6c2c2269735f6372617368223a747275652c2263726173686573223a5b7b226b696e64223a2253494753454756222c226d657373616765223a225365676d656e746174696f6e206661756c742028636f72652064756d70656429222c227072696e746564223a747275652c226b6579776f726473223a5b5d2c226672616d6573223a5b5d2c226e616d6573223a5b5d2c226f776e657273223a22222c226f726967696e223a227072696d617279227d5d2c226b6e6f776e223a7b7d2c2273796d70746f6d223a66616c73652c2268616e67223a66616c73652c2270617373616765223a225365676661756c7420617420656163682073746172742053494753454756205365676d656e746174696f6e206661756c742028636f72652064756d706564292049742064696573206174206f6e6365206f6e205562756e74752032322e30343a222c22776f726473223a2242547877306a333956326f31714242706a3156356e7a56336a714b433849414430584e4163386b7074676b356c6b7438774f52596e615344634b53514178694439614c4343365065304a3950685931726666353933413d3d222c227368617065223a22222c22616464726573736573223a22222c22706c61636573223a22222c226d6f64656c223a2258656e6f76612f616c6c2d4d696e694c4d2d4c362d7632403735316266663337222c22766563746f72223a224b74386d46427576413244333375666677774437374a6b494e50765056726c4544674779342f6679594151684b4852663272364d3778554143696a38394159663953445343516f465263776149795643355144387a416b306465336851427a2f78686a314b506d31474d3757472f664541425438355172382b7663444555454643374932393966345532344a4877497973655641516a384b5767447a4852597676506a46464d636b384141513442503232762f5042755147393574414769713438784f7943416a73794b344e41756f5146776e54435263622f3763624d4c48344554554732694435376a67423353734843754c734276367441525168424262494c754c794a2b58757652596634653367355344303952456b5070736e467576737a474435775555466e4144634541524e2f646a7a507233443868386e444f7676472b775245786e364873675a472b6b5a467a6c485476414b4767625436794375477a6b374f42767059696a4c795a6e7435524c4c48682f7472372f78432b7a74662f6a77393837324569336e7a636b6871663851484e723542456b523863737943504b6831546376475141664c6f6f764c63545944664d77712f5778462f6e6638787a7235686a614a526e70385541455650546d454f304139787349444650434942496a384f67743545587941665433334573347a642f345552734375774d43227d
3000000001	17	24	1	1febafbb5f92494b	f	\N	\N
\.
COPY public.installations (id, listed_at, suspended, limited_until) FROM stdin;
3000000011	2026-12-25 13:15:32.819426	f	\N
\.
COPY public.issues (repository_id, number, state, state_reason, locked, author, by_bot, created_at, updated_at, closed_at, comment_count, duplicate_of, mark_unread, looked_at, version, milestone, labels, title, body) FROM stdin;
3000000001	2	open	\N	f	olga	f	2025-11-21 13:15:07	2025-11-21 13:15:07	\N	0	\N	f	\N	1	\N	[]	Segfault in token_trace_glyph	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in token_trace_glyph (self=0x0) at src/token.c:40\n#1  0x000055555551a1c0 in tile_render_layer (self=0x0) at src/tile.c:57\n#2  0x000055555552a1c0 in token_flush_frame (self=0x0) at src/token.c:74\n#3  0x000055555553a1c0 in mesh_clip_token (self=0x0) at src/mesh.c:91\n#4  0x000055555554a1c0 in palette_resize_ledger (self=0x0) at src/palette.c:108\n#5  0x000055555555a1c0 in socket_spool_glyph (self=0x0) at src/socket.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
3000000001	3	open	\N	f	olga	f	2025-11-22 13:15:07	2025-11-22 13:15:07	\N	0	\N	f	\N	1	\N	[]	Segfault in socket_spool_sprite	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in socket_spool_sprite (self=0x0) at src/socket.c:40\n#1  0x000055555551a1c0 in header_merge_queue (self=0x0) at src/header.c:57\n#2  0x000055555552a1c0 in ledger_blend_chunk (self=0x0) at src/ledger.c:74\n#3  0x000055555553a1c0 in ledger_render_ledger (self=0x0) at src/ledger.c:91\n#4  0x000055555554a1c0 in glyph_seal_token (self=0x0) at src/glyph.c:108\n#5  0x000055555555a1c0 in bucket_resize_sprite (self=0x0) at src/bucket.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
3000000001	4	open	\N	f	olga	f	2025-11-23 13:15:07	2025-11-23 13:15:07	\N	0	\N	f	\N	1	\N	[]	Segfault in socket_resize_tile	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in socket_resize_tile (self=0x0) at src/socket.c:40\n#1  0x000055555551a1c0 in frame_scan_bucket (self=0x0) at src/frame.c:57\n#2  0x000055555552a1c0 in header_render_tile (self=0x0) at src/header.c:74\n#3  0x000055555553a1c0 in glyph_scan_sprite (self=0x0) at src/glyph.c:91\n#4  0x000055555554a1c0 in queue_resize_mesh (self=0x0) at src/queue.c:108\n#5  0x000055555555a1c0 in mesh_parse_socket (self=0x0) at src/mesh.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
3000000001	5	open	\N	f	olga	f	2025-11-24 13:15:07	2025-11-24 13:15:07	\N	0	\N	f	\N	1	\N	[]	Segfault in ledger_resize_frame	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in ledger_resize_frame (self=0x0) at src/ledger.c:40\n#1  0x000055555551a1c0 in layer_pack_frame (self=0x0) at src/layer.c:57\n#2  0x000055555552a1c0 in token_route_chunk (self=0x0) at src/token.c:74\n#3  0x000055555553a1c0 in queue_index_glyph (self=0x0) at src/queue.c:91\n#4  0x000055555554a1c0 in token_blend_mesh (self=0x0) at src/token.c:108\n#5  0x000055555555a1c0 in socket_clip_glyph (self=0x0) at src/socket.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
3000000001	7	open	\N	f	alice	f	2025-11-28 13:15:07	2025-11-28 13:15:07	\N	0	\N	f	\N	1	\N	[]	Segfault in mesh_spool_token	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in mesh_spool_token (self=0x0) at src/mesh.c:40\n#1  0x000055555551a1c0 in tile_blend_mesh (self=0x0) at src/tile.c:57\n#2  0x000055555552a1c0 in palette_parse_glyph (self=0x0) at src/palette.c:74\n#3  0x000055555553a1c0 in header_clip_ledger (self=0x0) at src/header.c:91\n#4  0x000055555554a1c0 in bucket_pack_frame (self=0x0) at src/bucket.c:108\n#5  0x000055555555a1c0 in layer_merge_mesh (self=0x0) at src/layer.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
3000000001	8	open	\N	f	alice	f	2025-11-29 13:15:07	2025-11-29 13:15:07	\N	0	\N	f	\N	1	\N	[]	How do I change the theme?	I would like a dark theme. Is there a setting for it?
3000000001	1	open	\N	f	olga	f	2025-11-20 13:15:07	2025-11-20 13:16:07	\N	1	\N	f	\N	2	\N	[]	Segfault in header_spool_token	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in header_spool_token (self=0x0) at src/header.c:40\n#1  0x000055555551a1c0 in mesh_pack_tile (self=0x0) at src/mesh.c:57\n#2  0x000055555552a1c0 in palette_render_bucket (self=0x0) at src/palette.c:74\n#3  0x000055555553a1c0 in mesh_blend_bucket (self=0x0) at src/mesh.c:91\n#4  0x000055555554a1c0 in chunk_scan_mesh (self=0x0) at src/chunk.c:108\n#5  0x000055555555a1c0 in socket_render_bucket (self=0x0) at src/socket.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
3000000001	6	closed	duplicate	f	olga	f	2025-11-25 13:15:07	2025-11-27 13:15:07	2025-11-27 13:15:07	0	5	f	\N	2	\N	[]	Segfault in ledger_resize_frame	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in ledger_resize_frame (self=0x0) at src/ledger.c:40\n#1  0x000055555551a1c0 in layer_pack_frame (self=0x0) at src/layer.c:57\n#2  0x000055555552a1c0 in token_route_chunk (self=0x0) at src/token.c:74\n#3  0x000055555553a1c0 in queue_index_glyph (self=0x0) at src/queue.c:91\n#4  0x000055555554a1c0 in token_blend_mesh (self=0x0) at src/token.c:108\n#5  0x000055555555a1c0 in socket_clip_glyph (self=0x0) at src/socket.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
3000000001	9	open	\N	f	alice	f	2026-12-25 13:15:16	2026-12-25 13:15:16	\N	1	\N	f	2026-12-25 13:15:16.425773	1	\N	["kind: crash", "wants-trace"]	Segfault on start	It dies at once on Ubuntu 22.04:\n\n```\n$ widgets --open a.png\nSegmentation fault (core dumped)\n```
3000000001	16	open	\N	f	alice	f	2026-12-25 13:15:16	2026-12-25 13:15:18	\N	1	\N	f	2026-12-25 13:15:17.948738	2	\N	["kind: crash", "seen-before"]	Segfault in mesh_spool_token	It crashes: [gdb.log](http://127.0.0.1:40801/user-attachments/files/3000000013/gdb.log)
3000000001	10	open	\N	f	alice	f	2026-12-25 13:15:16	2026-12-25 13:15:29	\N	1	\N	f	2026-12-25 13:15:29.122477	2	\N	["kind: crash", "wants-trace"]	Segfault at each start	It dies at once on Ubuntu 22.04:\n\n```\n$ widgets --open a.png\nSegmentation fault (core dumped)\n```
3000000001	14	open	\N	f	alice	f	2026-12-25 13:15:16	2026-12-25 13:15:23	\N	1	\N	f	2026-12-25 13:15:23.592255	3	\N	["kind: crash", "seen-before"]	Segfault in ledger_resize_frame	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in ledger_resize_frame (self=0x0) at src/ledger.c:40\n#1  0x000055555551a1c0 in layer_pack_frame (self=0x0) at src/layer.c:57\n#2  0x000055555552a1c0 in token_route_chunk (self=0x0) at src/token.c:74\n#3  0x000055555553a1c0 in queue_index_glyph (self=0x0) at src/queue.c:91\n#4  0x000055555554a1c0 in token_blend_mesh (self=0x0) at src/token.c:108\n#5  0x000055555555a1c0 in socket_clip_glyph (self=0x0) at src/socket.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
3000000001	11	open	\N	f	alice	f	2026-12-25 13:15:16	2026-12-25 13:15:23	\N	1	\N	f	2026-12-25 13:15:23.381113	3	\N	["kind: crash"]	Segfault in token_trace_glyph	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in token_trace_glyph (self=0x0) at src/token.c:40\n#1  0x000055555551a1c0 in tile_render_layer (self=0x0) at src/tile.c:57\n#2  0x000055555552a1c0 in token_flush_frame (self=0x0) at src/token.c:74\n#3  0x000055555553a1c0 in mesh_clip_token (self=0x0) at src/mesh.c:91\n#4  0x000055555554a1c0 in palette_resize_ledger (self=0x0) at src/palette.c:108\n#5  0x000055555555a1c0 in socket_spool_glyph (self=0x0) at src/socket.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
3000000001	17	open	\N	f	crashbot[bot]	t	2026-12-25 13:15:27	2026-12-25 13:15:27	\N	0	\N	f	\N	1	\N	[]	Crash digest	<!-- crashbot:digest v=1 -->\n# Crashes in `acme/widgets`\n\nAs of 2026-12-25: 15 crash reports among 16 issues, 14 of them open. 8 came in the last 30 days, after 0 in the 30 before.\n\n## Fix first\n\n1. [#5](http://127.0.0.1:40801/acme/widgets/issues/5) `Segfault in ledger_resize_frame`: **4 reports, 3 open, 2 in the last 30 days**\n   `SIGSEGV` in `ledger_resize_frame`\n2. [#7](http://127.0.0.1:40801/acme/widgets/issues/7) `Segfault in mesh_spool_token`: **2 reports, 2 open, 1 in the last 30 days**\n   `SIGSEGV` in `mesh_spool_token`\n3. [#4](http://127.0.0.1:40801/acme/widgets/issues/4) `Segfault in socket_resize_tile`: **2 reports, 2 open, 1 in the last 30 days**\n   `SIGSEGV` in `socket_resize_tile`\n\n_Open crashes, ranked by their reports. A report's weight halves every 30 days, and a regression counts double._\n\n## Growing fastest (1)\n\n| Crash | Last 30 days | 30 before | Versions |\n| --- | --- | --- | --- |\n| [#5](http://127.0.0.1:40801/acme/widgets/issues/5) `Segfault in ledger_resize_frame` | 2 | 0 |  |\n\n## Largest groups (3)\n\n| Crash | Reports | Open | Versions |\n| --- | --- | --- | --- |\n| [#5](http://127.0.0.1:40801/acme/widgets/issues/5) `Segfault in ledger_resize_frame` | 4 | 3 |  |\n| [#4](http://127.0.0.1:40801/acme/widgets/issues/4) `Segfault in socket_resize_tile` | 2 | 2 |  |\n| [#7](http://127.0.0.1:40801/acme/widgets/issues/7) `Segfault in mesh_spool_token` | 2 | 2 |  |\n\n## Waiting for a backtrace (2)\n\n| Issue | Asked for | Days |\n| --- | --- | --- |\n| [#9](http://127.0.0.1:40801/acme/widgets/issues/9) `Segfault on start` | `native-backtrace` | 0 |\n| [#10](http://127.0.0.1:40801/acme/widgets/issues/10) `Segfault on start` | `native-backtrace` | 0 |\n\n## Worth a signature (1)\n\nAdd the cause and the fix to a draft and save it in `.github/crashbot/signatures/`.\n\n[#5](http://127.0.0.1:40801/acme/widgets/issues/5) `Segfault in ledger_resize_frame`: 4 reports\n\n<details><summary>Draft</summary>\n\n```yaml\nid: sigsegv-ledger-resize-frame\ntitle: '`SIGSEGV` in `ledger_resize_frame`'\n# Fill in what you know, and delete the rest.\n# cause: why it happens, in one sentence.\n# fixed_in: gizmo 1.2.3\n# workaround: what to do until then.\nmatch:\n  kind: SIGSEGV\n  innermost: ledger_resize_frame\n  frames:\n  - layer_pack_frame\n  - token_route_chunk\nexamples:\n  match:\n    - |\n      Program received signal SIGSEGV, Segmentation fault.\n      #0  0x000055555550a1c0 in ledger_resize_frame (self=0x0) at src/ledger.c:40\n      #1  0x000055555551a1c0 in layer_pack_frame (self=0x0) at src/layer.c:57\n      #2  0x000055555552a1c0 in token_route_chunk (self=0x0) at src/token.c:74\n      #3  0x000055555553a1c0 in queue_index_glyph (self=0x0) at src/queue.c:91\n      #4  0x000055555554a1c0 in token_blend_mesh (self=0x0) at src/token.c:108\n      #5  0x000055555555a1c0 in socket_clip_glyph (self=0x0) at src/socket.c:125\n      #6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n  # no_match:\n  #   - a crash that looks like this one and is another\n```\n\n</details>\n\n## The bot's record\n\nIt named the same crash on 6 reports: maintainers confirmed 0 and rejected 3. It missed 0 that they marked. Its recent comments have 0 👍 and 0 👎.
3000000001	12	open	\N	f	alice	f	2026-12-25 13:15:16	2026-12-25 13:15:23	\N	1	\N	f	2026-12-25 13:15:23.483776	3	\N	["kind: crash"]	Segfault in socket_spool_sprite	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in socket_spool_sprite (self=0x0) at src/socket.c:40\n#1  0x000055555551a1c0 in header_merge_queue (self=0x0) at src/header.c:57\n#2  0x000055555552a1c0 in ledger_blend_chunk (self=0x0) at src/ledger.c:74\n#3  0x000055555553a1c0 in ledger_render_ledger (self=0x0) at src/ledger.c:91\n#4  0x000055555554a1c0 in glyph_seal_token (self=0x0) at src/glyph.c:108\n#5  0x000055555555a1c0 in bucket_resize_sprite (self=0x0) at src/bucket.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
3000000001	13	open	\N	f	alice	f	2026-12-25 13:15:16	2026-12-25 13:15:20	\N	1	\N	f	2026-12-25 13:15:21.251137	2	\N	["kind: crash"]	Segfault in socket_resize_tile	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in socket_resize_tile (self=0x0) at src/socket.c:40\n#1  0x000055555551a1c0 in frame_scan_bucket (self=0x0) at src/frame.c:57\n#2  0x000055555552a1c0 in header_render_tile (self=0x0) at src/header.c:74\n#3  0x000055555553a1c0 in glyph_scan_sprite (self=0x0) at src/glyph.c:91\n#4  0x000055555554a1c0 in queue_resize_mesh (self=0x0) at src/queue.c:108\n#5  0x000055555555a1c0 in mesh_parse_socket (self=0x0) at src/mesh.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
3000000001	15	open	\N	f	alice	f	2026-12-25 13:15:16	2026-12-25 13:15:20	\N	0	\N	f	2026-12-25 13:15:21.35752	2	\N	["kind: crash", "seen-before"]	Segfault in ledger_resize_frame	It crashes when I open my file.\n\n```\nProgram received signal SIGSEGV, Segmentation fault.\n#0  0x000055555550a1c0 in ledger_resize_frame (self=0x0) at src/ledger.c:40\n#1  0x000055555551a1c0 in layer_pack_frame (self=0x0) at src/layer.c:57\n#2  0x000055555552a1c0 in token_route_chunk (self=0x0) at src/token.c:74\n#3  0x000055555553a1c0 in queue_index_glyph (self=0x0) at src/queue.c:91\n#4  0x000055555554a1c0 in token_blend_mesh (self=0x0) at src/token.c:108\n#5  0x000055555555a1c0 in socket_clip_glyph (self=0x0) at src/socket.c:125\n#6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\n```
\.
COPY public.memos (repository_id, key, value) FROM stdin;
3000000001	rechecked	1798204530.0086193
3000000001	derived.digest	{"key": "a1548c3f570796334300edfaf519514e1f121b810f243d7bc33b156a0a0fa39c", "survey": [{"repository": "acme/widgets", "as_of": "2026-12-25T13:15:36.588432Z", "url": "http://127.0.0.1:9/acme/widgets", "issues": 16, "crash_dates": ["2025-11-20T13:15:07Z", "2025-11-21T13:15:07Z", "2025-11-22T13:15:07Z", "2025-11-23T13:15:07Z", "2025-11-24T13:15:07Z", "2025-11-25T13:15:07Z", "2025-11-28T13:15:07Z", "2026-12-25T13:15:16Z", "2026-12-25T13:15:16Z", "2026-12-25T13:15:16Z", "2026-12-25T13:15:16Z", "2026-12-25T13:15:16Z", "2026-12-25T13:15:16Z", "2026-12-25T13:15:16Z", "2026-12-25T13:15:16Z"], "open_crashes": 14, "groups": [{"issues": [{"number": 5, "title": "Segfault in ledger_resize_frame", "state": "open", "created_at": "2025-11-24T13:15:07Z"}, {"number": 6, "title": "Segfault in ledger_resize_frame", "state": "closed", "created_at": "2025-11-25T13:15:07Z"}, {"number": 14, "title": "Segfault in ledger_resize_frame", "state": "open", "created_at": "2026-12-25T13:15:16Z"}, {"number": 15, "title": "Segfault in ledger_resize_frame", "state": "open", "created_at": "2026-12-25T13:15:16Z"}], "kind": "SIGSEGV", "message": null, "frames": ["ledger_resize_frame", "layer_pack_frame", "token_route_chunk", "queue_index_glyph", "token_blend_mesh"], "versions": {}, "signature": null, "draft": "id: sigsegv-ledger-resize-frame\\ntitle: '`SIGSEGV` in `ledger_resize_frame`'\\n# Fill in what you know, and delete the rest.\\n# cause: why it happens, in one sentence.\\n# fixed_in: gizmo 1.2.3\\n# workaround: what to do until then.\\nmatch:\\n  kind: SIGSEGV\\n  innermost: ledger_resize_frame\\n  frames:\\n  - layer_pack_frame\\n  - token_route_chunk\\nexamples:\\n  match:\\n    - |\\n      Program received signal SIGSEGV, Segmentation fault.\\n      #0  0x000055555550a1c0 in ledger_resize_frame (self=0x0) at src/ledger.c:40\\n      #1  0x000055555551a1c0 in layer_pack_frame (self=0x0) at src/layer.c:57\\n      #2  0x000055555552a1c0 in token_route_chunk (self=0x0) at src/token.c:74\\n      #3  0x000055555553a1c0 in queue_index_glyph (self=0x0) at src/queue.c:91\\n      #4  0x000055555554a1c0 in token_blend_mesh (self=0x0) at src/token.c:108\\n      #5  0x000055555555a1c0 in socket_clip_glyph (self=0x0) at src/socket.c:125\\n      #6  0x000055555556a1c0 in main (self=0x0) at src/main.c:142\\n  # no_match:\\n  #   - a crash that looks like this one and is another\\n"}, {"issues": [{"number": 4, "title": "Segfault in socket_resize_tile", "state": "open", "created_at": "2025-11-23T13:15:07Z"}, {"number": 13, "title": "Segfault in socket_resize_tile", "state": "open", "created_at": "2026-12-25T13:15:16Z"}], "kind": "SIGSEGV", "message": null, "frames": ["socket_resize_tile", "frame_scan_bucket", "header_render_tile", "glyph_scan_sprite", "queue_resize_mesh"], "versions": {}, "signature": null, "draft": null}, {"issues": [{"number": 7, "title": "Segfault in mesh_spool_token", "state": "open", "created_at": "2025-11-28T13:15:07Z"}, {"number": 16, "title": "Segfault in mesh_spool_token", "state": "open", "created_at": "2026-12-25T13:15:16Z"}], "kind": "SIGSEGV", "message": null, "frames": ["mesh_spool_token", "tile_blend_mesh", "palette_parse_glyph", "header_clip_ledger", "bucket_pack_frame"], "versions": {}, "signature": null, "draft": null}], "came_back": [], "covered": [], "waiting": [], "record": {"matches": 0, "confirmed": 0, "rejected": 0, "missed": 0, "thumbs_up": 0, "thumbs_down": 0}}, [[6, 5]], [9, 10, 11, 12, 13, 14, 15, 16]]}
\.
COPY public.repositories (id, full_name, installation_id, installed_at, stored_at, writable, files, problems, checked_at, issue_cursor, comment_cursor, listed_through, synced_at, revision) FROM stdin;
3000000001	acme/widgets	3000000011	2026-12-25 13:15:12	2026-12-25 13:15:12.923091	t	{".github/crashbot.yml": "dry_run: false\\nproject:\\n  name: gizmo\\n  packages: [gizmo_core]\\n  version_pattern: 'gizmo build (\\\\d+\\\\.\\\\d+\\\\.\\\\d+)'\\n  oldest_supported: \\"1.0\\"\\n  symbols: Install `gizmo-dbg`.\\nsignatures:\\n  disable: [cuda-out-of-memory]\\nlabels:\\n  crash: \\"kind: crash\\"\\n  needs_backtrace: wants-trace\\n  possible_duplicate: seen-before\\nignore:\\n  bots: true\\n  authors: [mallory]\\n  labels: [no-bot]\\n  titles: ['^\\\\[fuzz\\\\]']\\ncomments:\\n  first_per_hour: 50\\nretriage:\\n  comment_on_old_issues: false\\n  max_writes: 60\\n  digest_issue: true\\n", ".github/crashbot/signatures/archive.yml": "format: 1\\nid: empty-archive\\ntitle: Reading an empty archive crashes\\ntype: bug\\nmatch:\\n  - kind: SIGSEGV\\n    innermost: {function: archive_read_header, file: src/archive.c}\\n    frames: [archive_read_header, {function: \\"archive_open_*\\"}]\\n    without: [this is a drill, {regex: '^drill \\\\d+$'}]\\n  - message: [archive header is empty ... giving up, {phrase: archive has no header}]\\n    text: {regex: 'empty\\\\.(zip|tar)'}\\n    versions: {gizmo: \\"<2\\"}\\n    os: [linux, macos, windows]\\n    confidence: likely\\n  - warning: archive looks empty\\n    frames: {module: gizmo_core, source: \\"read_header(\\"}\\n    confidence: related\\nunless:\\n  - text: the archive is encrypted\\nleads_to: [SIGSEGV]\\ncause: The header is read unchecked.\\ninferred: true\\naffected: {gizmo: \\">=1.0\\"}\\nfixed_in: gizmo 1.4.0\\npast_fix: The fix left nested archives out.\\nworkaround: Skip empty archives.\\nrequest: archive-listing\\nvariants:\\n  - when: {text: on a network share}\\n    confidence: likely\\n    cause: The share cuts the file short.\\n    inferred: false\\n    workaround: Copy the archive first.\\nsources: [https://example.org/gizmo/advisory]\\nexamples:\\n  match:\\n    - report: |\\n        gizmo build 1.2.0\\n\\n        Program received signal SIGSEGV, Segmentation fault.\\n        #0  0x0000555555550a10 in archive_read_header (a=0x0) at src/archive.c:40\\n        #1  0x0000555555551a10 in archive_open_path (a=0x0) at src/archive.c:90\\n        #2  0x0000555555552a10 in main () at src/main.c:12\\n      status: affected\\n      says: Skip empty archives\\n    - report: |\\n        It is on a network share.\\n\\n        Program received signal SIGSEGV, Segmentation fault.\\n        #0  0x0000555555550a10 in archive_read_header (a=0x0) at src/archive.c:40\\n        #1  0x0000555555551a10 in archive_open_path (a=0x0) at src/archive.c:90\\n      says: [Copy the archive first]\\n  related:\\n    - |\\n      gizmo build 0.9.0\\n\\n      Program received signal SIGSEGV, Segmentation fault.\\n      #0  0x0000555555550a10 in archive_read_header (a=0x0) at src/archive.c:40\\n      #1  0x0000555555551a10 in archive_open_path (a=0x0) at src/archive.c:90\\n  no_match:\\n    - How do I open an archive?\\n", ".github/crashbot/signatures/compatibility/sprocket.yml": "format: 1\\nnames: {sprocket: Sprocket}\\nrules:\\n  - id: gizmo-needs-sprocket\\n    table:\\n      package: gizmo\\n      needs: sprocket\\n      rows: {\\">=1.0,<2\\": \\">=3\\"}\\n    unless: {text: patched sprocket}\\n    use_bundles: true\\n    note: gizmo {gizmo} needs Sprocket {needed}, and this is {sprocket}.\\n    covered_by: broken-sprocket\\n    sources: https://example.org/gizmo/requirements\\n    examples:\\n      match:\\n        - report: \\"gizmo build 1.2.0\\\\n\\\\nsprocket==2.1.0\\"\\n          says: needs Sprocket\\n        - \\"gizmo build 1.2.0\\\\n\\\\ngizmo-box==24.1\\"\\n      no_match: [\\"gizmo build 1.2.0\\\\n\\\\nsprocket==3.1.0\\"]\\n  - id: broken-sprocket\\n    when:\\n      versions: {sprocket: \\"==2.0.1\\"}\\n    note: Sprocket {sprocket} was withdrawn.\\n    sources: [https://example.org/sprocket/news]\\n    examples:\\n      match: [\\"sprocket==2.0.1\\"]\\nbundles:\\n  - id: gizmo-box\\n    package: gizmo-box\\n    name: the gizmo box\\n    holds:\\n      \\"24.1\\": {sprocket: \\"2.2.0\\"}\\n    sources: https://example.org/gizmo/box\\n", ".github/crashbot/signatures/facts/spooler-gave-up.yaml": "# Any subfolder without a meaning of its own holds signatures. The id is the file's name.\\ntitle: The spooler gave up\\ntype: symptom\\nmatch:\\n  message: spooler gave up after ... tries\\nworkaround: Send the spooler's log.\\nexamples:\\n  match:\\n    - |\\n      Traceback (most recent call last):\\n        File \\"/srv/gizmo/spool.py\\", line 8, in drain\\n          raise RuntimeError(reason)\\n      RuntimeError: spooler gave up after 3 tries\\n", ".github/crashbot/signatures/frames/gizmo.yml": "language: native\\nnoise:\\n  functions: [\\"trampoline_*\\"]\\n  modules: [\\"libtrampoline.so*\\"]\\n  files: [\\"*/trampoline/*\\"]\\n  identities: [trampoline_enter]\\nhandlers:\\n  functions: [report_fatal_signal]\\nruntime:\\n  functions: [\\"tinyrt_*\\"]\\nidle:\\n  functions: [park_worker]\\nkeep:\\n  functions: [trampoline_patch]\\nlibraries:\\n  Sprocket:\\n    modules: [\\"libsprocket.so*\\"]\\n", ".github/crashbot/signatures/requests/archive.yml": "format: 1\\nfacts:\\n  has-listing: {text: '^Archive listing:'}\\n  tried-listing: {message: cannot list}\\n  uses-sprocket: {version: sprocket}\\n  mentions-vault: {text: gizmo vault}\\nsnippets:\\n  listing-flags:\\n    - {when: uses-sprocket, text: --sprocket}\\n    - {text: --plain}\\nrequests:\\n  - id: archive-listing\\n    summary: Send the archive's listing\\n    when: [mentions-vault, not hang]\\n    unless: has-listing\\n    corrections:\\n      - {when: tried-listing, text: The listing failed.}\\n    recipes:\\n      - when: windows or macos\\n        summary: Send the listing from the file manager\\n        text: Open the archive in the file manager.\\n      - text: \\"List the archive:\\"\\n        command: gizmo list {listing-flags}\\n        then: Paste what it prints.\\n    hints:\\n      - {when: symbols-help, text: \\"{symbols}\\"}\\n  # It never applies, and names every built-in fact and value.\\n  - id: built-in-names\\n    summary: Send everything\\n    when: [needs-native-backtrace, native-fault, hang, picture, explained, trace, native-trace, stack-dump, no-symbols,\\n           cut-off, linux, macos, windows, python, torchrun, torchrun-died, mpirun, srun, other-launcher, own-command,\\n           own-program, symbols-help]\\n    recipes:\\n      - text: \\"{prefix} {command} {launcher} {executable} {arguments} {symbols}\\"\\n", ".github/crashbot/templates/comment.md": "From our own templates. answered={{ answered }}\\n\\n{{ sections.known }}\\n\\n{{ sections.duplicates }}\\n\\n{{ sections.notes }}\\n\\n{{ sections.requests }}\\n\\n{{ sections.details }}\\n", ".github/crashbot/templates/details.md": "{% if library %}\\n- library.name={{ library.name }};\\n- library.file={{ library.file }};\\n- library.function={{ library.function }};\\n- library.caller={{ library.caller }};\\n- library.fatal={{ library.fatal }};\\n{% endif %}\\n- crash.kind={{ crash.kind }};\\n- crash.message={{ crash.message }};\\n- crash.format={{ crash.format }};\\n- crash.count={{ crash.count }};\\n- crash.origin={{ crash.origin }};\\n- crash.frames={{ crash.frames }};\\n- crash.versions={{ crash.versions | join(\\", \\") }};\\n", ".github/crashbot/templates/duplicates.md": "{% for it in same %}\\n- same.number={{ it.number }};\\n- same.title={{ it.title }};\\n- same.state={{ it.state }};\\n- same.others={{ it.others }};\\n- same.fixed_in={{ it.fixed_in }};\\n- same.status={{ it.status }};\\n- same.evidence={{ it.evidence | join(\\", \\") }};\\n{% endfor %}\\n{% for it in related %}\\n- related.number={{ it.number }};\\n- related.title={{ it.title }};\\n- related.state={{ it.state }};\\n- related.others={{ it.others }};\\n- related.fixed_in={{ it.fixed_in }};\\n- related.status={{ it.status }};\\n- related.evidence={{ it.evidence | join(\\", \\") }};\\n{% endfor %}\\n", ".github/crashbot/templates/known.md": "{% for it in known %}\\n- known.id={{ it.id }};\\n- known.title={{ it.title }};\\n- known.status={{ it.status }};\\n- known.specific={{ it.specific }};\\n- known.symptom={{ it.symptom }};\\n- known.cause={{ it.cause }};\\n- known.inferred={{ it.inferred }};\\n- known.fixed_in={{ it.fixed_in }};\\n- known.workaround={{ it.workaround }};\\n- known.notes={{ it.notes | join(\\", \\") }};\\n- known.links={{ it.links | join(\\", \\") }};\\n- known.evidence={{ it.evidence | join(\\", \\") }};\\n{% endfor %}\\n{% for it in more_known %}\\n- more_known.id={{ it.id }};\\n- more_known.title={{ it.title }};\\n- more_known.status={{ it.status }};\\n- more_known.specific={{ it.specific }};\\n- more_known.symptom={{ it.symptom }};\\n- more_known.cause={{ it.cause }};\\n- more_known.inferred={{ it.inferred }};\\n- more_known.fixed_in={{ it.fixed_in }};\\n- more_known.workaround={{ it.workaround }};\\n- more_known.notes={{ it.notes | join(\\", \\") }};\\n- more_known.links={{ it.links | join(\\", \\") }};\\n- more_known.evidence={{ it.evidence | join(\\", \\") }};\\n{% endfor %}\\n{% for it in related_known %}\\n- related_known.id={{ it.id }};\\n- related_known.title={{ it.title }};\\n- related_known.status={{ it.status }};\\n- related_known.specific={{ it.specific }};\\n- related_known.symptom={{ it.symptom }};\\n- related_known.cause={{ it.cause }};\\n- related_known.inferred={{ it.inferred }};\\n- related_known.fixed_in={{ it.fixed_in }};\\n- related_known.workaround={{ it.workaround }};\\n- related_known.notes={{ it.notes | join(\\", \\") }};\\n- related_known.links={{ it.links | join(\\", \\") }};\\n- related_known.evidence={{ it.evidence | join(\\", \\") }};\\n{% endfor %}\\n", ".github/crashbot/templates/notes.md": "{% for it in notes %}\\n- notes[{{ loop.index }}]={{ it | trim }};\\n{% endfor %}\\n{% for it in more_notes %}\\n- more_notes[{{ loop.index }}]={{ it | trim }};\\n{% endfor %}\\n", ".github/crashbot/templates/requests.md": "{% for it in requests %}\\n- requests.id={{ it.id }};\\n- requests.summary={{ it.summary }};\\n- requests.text={{ it.text }};\\n- requests.start={{ it.start }};\\n- requests.rest={{ it.rest }};\\n{% endfor %}\\n"}	[]	2026-12-25 13:15:32.840046	2026-12-25T13:15:28Z	2026-12-25T13:15:20Z	17	2026-12-25 13:15:33.667839	24
\.
COPY public.workers (id, seen_at) FROM stdin;
host-6025-85f2b8	1798204538.687673
\.
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);
ALTER TABLE ONLY dbos.dbos_migrations
    ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY dbos.durable_object_state
    ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);
ALTER TABLE ONLY dbos.event_dispatch_kv
    ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);
ALTER TABLE ONLY dbos.external_objects
    ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);
ALTER TABLE ONLY dbos.operation_outputs
    ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_name_key UNIQUE (name);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);
ALTER TABLE ONLY dbos.workflow_input
    ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_output
    ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);
ALTER TABLE ONLY dbos.workflow_status
    ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT pk_attachments PRIMARY KEY (repository_id, number, key);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT pk_cases PRIMARY KEY (repository_id, number);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT pk_checkpoints PRIMARY KEY (name);
ALTER TABLE ONLY public.comments
    ADD CONSTRAINT pk_comments PRIMARY KEY (repository_id, id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT pk_entries PRIMARY KEY (repository_id, number);
ALTER TABLE ONLY public.installations
    ADD CONSTRAINT pk_installations PRIMARY KEY (id);
ALTER TABLE ONLY public.issues
    ADD CONSTRAINT pk_issues PRIMARY KEY (repository_id, number);
ALTER TABLE ONLY public.memos
    ADD CONSTRAINT pk_memos PRIMARY KEY (repository_id, key);
ALTER TABLE ONLY public.repositories
    ADD CONSTRAINT pk_repositories PRIMARY KEY (id);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT pk_workers PRIMARY KEY (id);
CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);
CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);
CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);
CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);
CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);
CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);
CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);
CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);
CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);
CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);
CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));
CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);
CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));
CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);
CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));
CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);
CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);
CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);
CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));
CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);
CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);
CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);
CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);
CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);
CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);
CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);
CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);
CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);
CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);
CREATE INDEX ix_cases_repository_id_posting_at ON public.cases USING btree (repository_id, posting_at);
CREATE INDEX ix_comments_repository_id_kind ON public.comments USING btree (repository_id, kind);
CREATE INDEX ix_comments_repository_id_number ON public.comments USING btree (repository_id, number);
CREATE INDEX ix_entries_repository_id_revision ON public.entries USING btree (repository_id, revision);
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT fk_attachments_repository_id FOREIGN KEY (repository_id) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT fk_cases_repository_id FOREIGN KEY (repository_id) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.comments
    ADD CONSTRAINT fk_comments_repository_id FOREIGN KEY (repository_id) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT fk_entries_repository_id FOREIGN KEY (repository_id) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.issues
    ADD CONSTRAINT fk_issues_repository_id FOREIGN KEY (repository_id) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memos
    ADD CONSTRAINT fk_memos_repository_id FOREIGN KEY (repository_id) REFERENCES public.repositories(id) ON DELETE CASCADE;
