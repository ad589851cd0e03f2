package dev.covey.postgres.internal;

import dev.covey.ecs.error.ConfigurationException;

/**
 * The queue's tables. A ticket is claimed while {@code claimed_until} is ahead of the database's clock. A casual ticket has a
 * <i>route</i> for each of its regions, which is what a search reads. A <i>seating</i> answers a server that asks again because
 * it never heard whether its ticket was consumed.
 */
public final class QueueSchema {
    private static final int VERSION = 1;

    // The lock's number is "covey" in ASCII. IF NOT EXISTS alone fails when two processes create a table at once.
    private static final String CREATE = """
            DO $$ BEGIN
              PERFORM pg_advisory_xact_lock(427071661433);
              IF EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'covey_queue') THEN
                RETURN;
              END IF;
              CREATE TABLE covey_queue (version integer NOT NULL);
              INSERT INTO covey_queue VALUES (1);
              CREATE TABLE covey_tickets (
                id bytea PRIMARY KEY,
                body bytea NOT NULL,
                claim uuid,
                seat bytea,
                claimed_until timestamptz NOT NULL DEFAULT '-infinity');
              CREATE UNIQUE INDEX covey_tickets_by_seat ON covey_tickets (seat) WHERE seat IS NOT NULL;
              CREATE TABLE covey_routes (
                id bytea REFERENCES covey_tickets ON DELETE CASCADE,
                pool bytea,
                queued_at bigint NOT NULL,
                rating float8 NOT NULL,
                round_trip float8 NOT NULL,
                PRIMARY KEY (id, pool));
              CREATE INDEX covey_routes_by_age ON covey_routes (pool, queued_at, id, rating, round_trip);
              CREATE INDEX covey_routes_by_rating ON covey_routes (pool, rating, round_trip);
              CREATE INDEX covey_routes_by_round_trip ON covey_routes (pool, round_trip, rating);
              CREATE TABLE covey_seatings (
                claim uuid PRIMARY KEY,
                id bytea NOT NULL,
                seated_at timestamptz NOT NULL DEFAULT now());
              CREATE INDEX covey_seatings_by_age ON covey_seatings (seated_at);
            END $$""";

    private QueueSchema() {}

    /** Creates the tables unless they exist, and refuses those of another version. */
    public static void require(Database database) {
        database.update(CREATE);
        long found = database.number("SELECT max(version) FROM covey_queue");
        if (found != VERSION) {
            throw new ConfigurationException(
                    "The ticket queue's tables have version=" + found + ", and this Covey knows " + VERSION
                            + ". Upgrade this server, or give it a database schema of its own.");
        }
    }
}
