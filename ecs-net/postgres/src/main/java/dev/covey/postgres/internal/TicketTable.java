package dev.covey.postgres.internal;

import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue.Seat;
import dev.covey.net.backfill.TicketSearch;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** The queue's statements. Each that names a claim can be repeated, for a caller who never heard its answer. */
public final class TicketTable {
    private static final String INSERT = """
            added AS (
              INSERT INTO covey_tickets (id, body) SELECT ?, ? FROM wanted ON CONFLICT DO NOTHING RETURNING id),
            routed AS (
              INSERT INTO covey_routes (id, pool, queued_at, rating, round_trip)
              SELECT id, pool, ?, ?, round_trip FROM added, unnest(?, ?) AS trip (pool, round_trip))
            SELECT count(*) FROM added""";
    private static final String ADD = "WITH wanted AS (SELECT), " + INSERT;
    private static final String UNSEAT =
            "WITH wanted AS (DELETE FROM covey_seatings WHERE claim = ? RETURNING id), " + INSERT;
    // Which index is best depends on the values, so a plan that was kept for all searches would read most of one.
    private static final String BEST = """
            SELECT set_config('plan_cache_mode', 'force_custom_plan', true);
            SELECT body FROM covey_routes JOIN covey_tickets USING (id)
            WHERE pool = ? AND rating BETWEEN ? AND ? AND round_trip <= ? AND covey_routes.id <> ALL (?)
              AND claimed_until <= now()
            ORDER BY queued_at, id LIMIT 1""";
    private static final String FREE =
            "UPDATE covey_tickets SET claim = NULL, seat = NULL, claimed_until = '-infinity' ";
    private static final String CLAIM = """
            UPDATE covey_tickets SET claim = ?, seat = ?, claimed_until = clock_timestamp() + ? * interval '1 ms'
            WHERE id = ? AND body = ? AND (claimed_until <= clock_timestamp() OR claim = ?)
              AND NOT EXISTS (SELECT FROM covey_tickets other WHERE other.seat = ? AND other.claim <> ?)""";
    private static final String RENEW = """
            UPDATE covey_tickets SET claimed_until = clock_timestamp() + ? * interval '1 ms'
            WHERE id = ANY (?) AND claim = ANY (?::uuid[]) AND claimed_until > clock_timestamp()""";
    private static final String CONSUME = """
            WITH gone AS (
              DELETE FROM covey_tickets WHERE id = ? AND claim = ? AND claimed_until > clock_timestamp() RETURNING claim, id)
            INSERT INTO covey_seatings (claim, id) SELECT claim, id FROM gone""";
    private static final String FORGET = """
            DELETE FROM covey_seatings WHERE claim = ANY (ARRAY(
              SELECT claim FROM covey_seatings WHERE seated_at < now() - interval '1 day'
              ORDER BY seated_at LIMIT 10000 FOR UPDATE SKIP LOCKED))""";

    private final Database database;
    private final long leaseMillis;

    public TicketTable(Database database, long leaseMillis) {
        this.database = database;
        this.leaseMillis = leaseMillis;
    }

    public boolean add(Ticket ticket) {
        return database.number(ADD, columns(ticket).toArray()) > 0;
    }

    public boolean cancel(String ticketId) {
        return database.update("DELETE FROM covey_tickets WHERE id = ?", TicketBytes.key(ticketId)) > 0;
    }

    public long size() {
        return database.number("SELECT count(*) FROM covey_tickets");
    }

    public List<Ticket> waiting() {
        return tickets("SELECT body FROM covey_tickets WHERE claimed_until <= now()");
    }

    public List<Ticket> best(TicketSearch search) {
        RatingRange ratings = RatingRange.around(search.rating(), search.tolerance());
        return tickets(
                BEST,
                TicketBytes.pool(search.version(), search.region()),
                ratings.min(),
                ratings.max(),
                search.maxRoundTripMillis(),
                search.passedOver().stream().map(TicketBytes::key).toArray(byte[][]::new));
    }

    boolean claim(Claim claim, Seat seat) {
        byte[] key = TicketBytes.seat(seat);
        byte[] body = TicketBytes.body(claim.ticket());
        UUID token = claim.token();
        database.update(FREE + "WHERE seat = ? AND claimed_until <= clock_timestamp()", key);
        return database.updateIfUnique(CLAIM, token, key, leaseMillis, claim.id(), body, token, key, token) > 0;
    }

    void renew(Collection<Claim> claims) {
        database.update(
                RENEW,
                leaseMillis,
                claims.stream().map(Claim::id).toArray(byte[][]::new),
                claims.stream().map(claim -> claim.token().toString()).toArray(String[]::new));
    }

    boolean release(Claim claim) {
        String held = "WHERE id = ? AND claim = ? AND claimed_until > clock_timestamp()";
        return database.update(FREE + held, claim.id(), claim.token()) > 0;
    }

    boolean consume(Claim claim) {
        // The second statement has a later snapshot, so it sees an earlier attempt for which the first had to wait.
        return database.update(CONSUME, claim.id(), claim.token()) > 0
                || database.number("SELECT count(*) FROM covey_seatings WHERE claim = ?", claim.token()) > 0;
    }

    /** Puts a ticket back in its old place, if this claim has consumed it. */
    public boolean unseat(Claim claim) {
        Object[] values =
                Stream.concat(Stream.of(claim.token()), columns(claim.ticket())).toArray();
        return database.number(UNSEAT, values) > 0;
    }

    void forgetOldSeatings() {
        database.update(FORGET);
    }

    private List<Ticket> tickets(String sql, Object... values) {
        return database.rows(sql, row -> TicketBytes.ticket(row.getBytes(1)), values);
    }

    private static Stream<Object> columns(Ticket ticket) {
        List<Map.Entry<String, Double>> trips = ticket.kind() == Ticket.Kind.CASUAL
                ? List.copyOf(ticket.roundTripMillis().entrySet())
                : List.of();
        return Stream.of(
                TicketBytes.id(ticket),
                TicketBytes.body(ticket),
                ticket.queuedAtMillis(),
                ticket.rating(),
                trips.stream()
                        .map(trip -> TicketBytes.pool(ticket.version(), trip.getKey()))
                        .toArray(byte[][]::new),
                trips.stream().mapToDouble(Map.Entry::getValue).toArray());
    }
}
