package dev.covey.postgres;

import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue.Seat;
import dev.covey.net.backfill.TicketSearch;
import java.io.IOException;
import java.time.Duration;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;

/** A process that seats tickets and prints each. It opens the queue at a first byte of input, and ends with its input. */
final class MatchServer {
    private MatchServer() {}

    public static void main(String[] args) throws Exception {
        DataSource pool = PostgresServer.pool(args[0]);
        pool.getConnection().close();
        System.out.println("ready");
        System.in.read();
        PostgresTicketQueue queue = PostgresTicketQueue.open(pool, Duration.ofSeconds(1));
        System.out.println("open");
        new Thread(MatchServer::endWithInput).start();
        Random random = new Random(args[1].hashCode());
        Seat seat = new Seat(args[1], 0);
        while (true) {
            // Ranges overlap, so that servers often want the same ticket.
            TicketSearch search = new TicketSearch(Queues.VERSION, "eu", 100, random.nextInt(10), 2, Set.of());
            for (Ticket ticket : queue.candidates(search)) {
                if (queue.claim(ticket, seat)) {
                    System.out.println("claimed " + ticket.id());
                    LockSupport.parkNanos(random.nextInt(10_000_000)); // The player connects.
                    if (random.nextInt(5) == 0) {
                        queue.release(ticket, seat);
                    } else if (queue.consume(ticket, seat)) {
                        System.out.println("seated " + ticket.id());
                    }
                }
            }
            LockSupport.parkNanos(5_000_000);
        }
    }

    private static void endWithInput() {
        try {
            System.in.readAllBytes();
        } catch (IOException e) {
            System.out.println(e);
        }
        Runtime.getRuntime().halt(0);
    }
}
