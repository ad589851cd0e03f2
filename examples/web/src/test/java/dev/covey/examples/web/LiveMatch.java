package dev.covey.examples.web;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Fighter;
import dev.covey.examples.arena.Position;
import dev.covey.examples.arena.Settings;
import dev.covey.examples.arena.online.Guest;
import dev.covey.examples.arena.online.Host;
import dev.covey.examples.arena.online.Pass;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import dev.covey.netty.SocketServer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;

/** An arena server in real time, on a thread of its own. It has two slots and waits for two players, so no bot plays. */
final class LiveMatch implements AutoCloseable {
    private static final long TICK_NANOS = 1_000_000_000 / Arena.TICK_RATE;

    final List<String> log = new CopyOnWriteArrayList<>();
    volatile boolean frozen;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final List<Link> links = new CopyOnWriteArrayList<>();
    private final List<Guest> guests = new CopyOnWriteArrayList<>();
    private final Host host;
    private long ticks;

    LiveMatch(SocketServer socket, Pass pass) {
        Settings longRounds = new Settings(2, 600, 600, true);
        host = call(() -> new Host(Arena.create(1, 2, longRounds).threads(1), new Tap(socket), pass, log::add));
        thread.scheduleAtFixedRate(this::tick, 0, TICK_NANOS, TimeUnit.NANOSECONDS);
    }

    /** Adds a player on this JVM, who stands still. */
    Guest addGuest(Supplier<Guest> guest) {
        guests.add(call(guest));
        return guests.get(guests.size() - 1);
    }

    <T> T ask(Function<Host, T> question) {
        return call(() -> question.apply(host));
    }

    /** Returns where a world has the fighter of the player who came first. */
    static Position firstFighter(World world) {
        Entity fighter = world.entities().stream()
                .filter(each -> world.has(each, Fighter.class)
                        && world.get(each, Fighter.class).slot() == 0)
                .findFirst()
                .orElseThrow();
        return world.get(fighter, Position.class);
    }

    void dropLinks() {
        links.forEach(Link::close);
    }

    @Override
    public void close() {
        call(() -> {
            frozen = true;
            guests.forEach(Guest::close);
            host.close();
            return thread.shutdownNow();
        });
    }

    private void tick() {
        if (!frozen) {
            ticks++;
            host.tick();
            guests.forEach(guest -> guest.app().tick());
        }
    }

    private <T> T call(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, thread).join();
    }

    /** Remembers the links, so that they can be dropped. Its time stops while the match is frozen. */
    private final class Tap implements ServerTransport {
        private final SocketServer socket;

        Tap(SocketServer socket) {
            this.socket = socket;
        }

        @Override
        public Link accept() {
            Link link = socket.accept();
            if (link != null) {
                links.add(link);
            }
            return link;
        }

        @Override
        public long nanoTime() {
            return ticks * TICK_NANOS;
        }

        @Override
        public void flush() {
            socket.flush();
        }

        @Override
        public void close() {
            socket.close();
        }
    }
}
