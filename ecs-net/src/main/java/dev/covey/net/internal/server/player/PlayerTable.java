package dev.covey.net.internal.server.player;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.platform.Log;
import dev.covey.net.Presence;
import dev.covey.net.internal.protocol.Owners;
import dev.covey.net.transfer.PlayerIdentity;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Whom each number stands for in one world, and what that world's systems have been told of each player. It is attached to the
 * world, so a restore or load brings back the table that goes with its {@code Owner}s. An identity has at most one number.
 *
 * <p>A player who came from another server is known by the hash that the first one made, so that fingerprint ends in that server's salt.
 */
final class PlayerTable {
    /** The fingerprint of a number that the world names, and whose player is not known. */
    static final String UNASSIGNED = "";

    private static final String ATTACHMENT = "dev.covey.net.players";
    // The order is part of the format.
    private static final List<Presence> CODES = List.of(Presence.GONE, Presence.AWAY, Presence.PRESENT);
    private static final Log LOG = Log.named("dev.covey.net");

    private static final char SALT_MARK = '@';
    private static final int MAX_FOREIGN_SALTS = 1024;

    private final long salt;
    // They outlast their players' numbers, as a player who has moved on must still be recognised.
    private final Set<Long> foreignSalts = new LinkedHashSet<>();
    // In the order of their last change, so that the player who is longest gone comes first.
    private final Map<Integer, Entry> byNumber = new LinkedHashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private boolean changed = true;

    PlayerTable(long salt) {
        this.salt = salt;
    }

    /** Returns the table that an app's state came with, or null if it has none that can be read. */
    static @Nullable PlayerTable attachedTo(PluginAccess access) {
        try {
            return access.attachment(ATTACHMENT).map(PlayerTable::decode).orElse(null);
        } catch (FormatException e) {
            LOG.warning("The save's table of players is damaged, so its numbers belong to nobody.", e);
            return null;
        }
    }

    void attachTo(PluginAccess access) {
        if (changed) {
            changed = false;
            access.attach(ATTACHMENT, encode());
        }
    }

    byte[] encode() {
        ByteWriter out = new ByteWriter();
        out.writeLong(salt);
        out.writeUnsigned(byNumber.size());
        byNumber.forEach((number, entry) -> {
            out.writeUnsigned(number);
            out.writeString(entry.fingerprint());
            out.writeUnsigned(CODES.indexOf(entry.told()));
        });
        foreignSalts.forEach(out::writeLong);
        return out.toByteArray();
    }

    /** Returns a fingerprint without the salt that it may end in. */
    static String hashIn(String fingerprint) {
        int mark = fingerprint.indexOf(SALT_MARK);
        return mark < 0 ? fingerprint : fingerprint.substring(0, mark);
    }

    /** Returns a login's fingerprint: another server's, if that has a number or its hash passes a test, and otherwise this one's. */
    String fingerprintOf(Login login, Predicate<String> isKnownHash) {
        for (long foreign : foreignSalts) {
            String hash = login.fingerprint(foreign);
            String fingerprint = hash + SALT_MARK + foreign;
            if (numbers.containsKey(fingerprint) || isKnownHash.test(hash)) {
                return fingerprint;
            }
        }
        return login.fingerprint(salt);
    }

    String fingerprintOf(Login login) {
        return fingerprintOf(login, hash -> false);
    }

    String fingerprintOf(PlayerIdentity identity) {
        return identity.salt() == salt ? identity.hash() : identity.hash() + SALT_MARK + identity.salt();
    }

    Optional<PlayerIdentity> identityOf(int number) {
        String fingerprint = fingerprintOf(number);
        String hash = hashIn(fingerprint);
        try {
            return Optional.of(new PlayerIdentity(
                    hash.equals(fingerprint) ? salt : Long.parseLong(fingerprint.substring(hash.length() + 1)), hash));
        } catch (IllegalArgumentException unassigned) {
            return Optional.empty();
        }
    }

    /** Gives a number to a player from another server, unless that would take more salts than each login can be tried with. */
    boolean assign(int number, PlayerIdentity identity) {
        if (identity.salt() != salt && !foreignSalts.contains(identity.salt())) {
            if (foreignSalts.size() == MAX_FOREIGN_SALTS) {
                return false;
            }
            foreignSalts.add(identity.salt());
        }
        assign(number, fingerprintOf(identity));
        return true;
    }

    long salt() {
        return salt;
    }

    List<Integer> numbers() {
        return List.copyOf(byNumber.keySet());
    }

    boolean has(int number) {
        return byNumber.containsKey(number);
    }

    /** Returns an identity's number, or {@link Owners#NOBODY}. */
    int numberOf(String fingerprint) {
        return numbers.getOrDefault(fingerprint, Owners.NOBODY);
    }

    String fingerprintOf(int number) {
        return byNumber.getOrDefault(number, Entry.VACANT).fingerprint();
    }

    Presence told(int number) {
        return byNumber.getOrDefault(number, Entry.VACANT).told();
    }

    void tell(int number, Presence presence) {
        if (has(number) && told(number) != presence) {
            put(number, new Entry(fingerprintOf(number), presence));
        }
    }

    /** Gives a number to an identity. One that it had before stays in use, for nobody. */
    void assign(int number, String fingerprint) {
        int former = numberOf(fingerprint);
        if (former != Owners.NOBODY) {
            put(former, new Entry(UNASSIGNED, told(former)));
        }
        put(number, new Entry(fingerprint, told(number)));
    }

    /** Takes over the identities that this table lacks, where their numbers are vacant. Ticks that are run again may name them. */
    void complete(PlayerTable later) {
        if (salt == later.salt) {
            foreignSalts.addAll(later.foreignSalts);
        }
        later.byNumber.forEach((number, entry) -> {
            if (salt == later.salt && !has(number) && numberOf(entry.fingerprint()) == Owners.NOBODY) {
                assign(number, entry.fingerprint());
            }
        });
    }

    /**
     * Returns a number for a newcomer, or {@link Owners#NOBODY}. A player who is gone keeps theirs as long as possible, but numbers
     * stay within {@code count} of the first as long as possible too, since games index arrays by them.
     */
    int freeNumber(int first, int count, IntPredicate inUse) {
        int unused = IntStream.range(first, Inputs.MAX_PLAYERS)
                .filter(number -> !has(number))
                .findFirst()
                .orElse(Owners.NOBODY);
        if (unused != Owners.NOBODY && unused < first + count) {
            return unused;
        }
        return byNumber.keySet().stream()
                .filter(number -> number >= first && told(number) == Presence.GONE && !inUse.test(number))
                .findFirst()
                .orElse(unused);
    }

    static PlayerTable decode(byte[] bytes) {
        ByteReader in = new ByteReader(bytes);
        PlayerTable table = new PlayerTable(in.readLong());
        for (int left = in.readBelow(Inputs.MAX_PLAYERS + 1, "a count of players"); left > 0; left--) {
            int number = in.readBelow(Inputs.MAX_PLAYERS, "a player's number");
            table.assign(number, in.readString());
            table.tell(number, CODES.get(in.readBelow(CODES.size(), "a player's presence")));
        }
        while (in.remaining() >= Long.BYTES && table.foreignSalts.size() < MAX_FOREIGN_SALTS) {
            table.foreignSalts.add(in.readLong());
        }
        in.requireEnd();
        return table;
    }

    private void put(int number, Entry entry) {
        numbers.remove(fingerprintOf(number));
        byNumber.remove(number);
        byNumber.put(number, entry);
        if (!entry.fingerprint().equals(UNASSIGNED)) {
            numbers.put(entry.fingerprint(), number);
        }
        changed = true;
    }

    private record Entry(String fingerprint, Presence told) {
        static final Entry VACANT = new Entry(UNASSIGNED, Presence.GONE);
    }
}
