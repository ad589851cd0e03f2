package dev.covey.examples.arena.online;

import dev.covey.net.ClientStats;
import dev.covey.rng.Rng;
import dev.covey.rng.WyRand;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Bots that come and go, and what they have counted between them. */
public final class Crowd implements AutoCloseable {
    private final Supplier<Guest> guests;
    private final Rng dice;
    private final List<Bot> bots = new ArrayList<>();
    private Totals departed = Totals.NONE;

    /** Creates an empty crowd, whose bots each get a client of their own. */
    public Crowd(Supplier<Guest> guests, long seed) {
        this.guests = guests;
        dice = new WyRand(seed);
    }

    public void add(int count) {
        for (int i = 0; i < count; i++) {
            bots.add(new Bot(guests.get(), dice.nextLong()));
        }
    }

    /** Makes one of the bots that play leave, and returns whether there was one. */
    public boolean dropPlayer() {
        Optional<Bot> leaver = dice.sample(
                bots.stream().filter(bot -> bot.guest().fighter().isPresent()).toList());
        leaver.ifPresent(bot -> {
            bots.remove(bot);
            departed = departed.plus(bot.guest().client().stats());
            bot.close();
        });
        return leaver.isPresent();
    }

    public void tick() {
        bots.forEach(Bot::tick);
    }

    public List<Guest> guests() {
        return bots.stream().map(Bot::guest).toList();
    }

    public long connected() {
        return guests().stream().filter(Guest::isConnected).count();
    }

    public long playing() {
        return guests().stream().filter(guest -> guest.fighter().isPresent()).count();
    }

    /** Returns the sums over each bot's latest connection, those who have left included. */
    public Totals totals() {
        Totals sum = departed;
        for (Guest guest : guests()) {
            sum = sum.plus(guest.client().stats());
        }
        return sum;
    }

    @Override
    public void close() {
        bots.forEach(Bot::close);
        bots.clear();
    }

    /** Some of {@link ClientStats}, added up. */
    public record Totals(long bytesReceived, long bytesSent, long corrections, long rerunTicks) {
        static final Totals NONE = new Totals(0, 0, 0, 0);

        Totals plus(ClientStats more) {
            return new Totals(
                    bytesReceived + more.bytesReceived(),
                    bytesSent + more.bytesSent(),
                    corrections + more.corrections(),
                    rerunTicks + more.rerunTicks());
        }
    }
}
