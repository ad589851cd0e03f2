package dev.covey.cluster.internal.world;

import dev.covey.cluster.internal.setup.NodeFolder;
import dev.covey.cluster.internal.setup.NodeSettings;
import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.reflect.GameDescription;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.agrona.CloseHelper;

/**
 * The state that the log replicates: the worlds, and the build that is <em>in force</em>, which is the one that wrote the
 * latest ticks. Under another build, the worlds are loaded but stand still, until the log puts that build in force.
 */
public final class HostedWorlds implements AutoCloseable {
    private static final int FORMAT = 1;
    private static final int KEPT_CHECKS = 32;
    private static final int KEPT_STATES = 3;

    private final List<App> apps = new ArrayList<>();
    private final SortedMap<String, HostedWorld> worlds = new TreeMap<>();
    // Saves that go into snapshots untouched: all of them under another build, and those of worlds that this build
    // lacks.
    private final SortedMap<String, byte[]> dormant = new TreeMap<>();
    private final Build build;
    private String buildInForce = "";
    private volatile List<Check> checks = List.of();

    public HostedWorlds(NodeSettings settings, NodeFolder folder) {
        SortedMap<String, GameDescription> descriptions = new TreeMap<>();
        try {
            settings.worlds().forEach((name, game) -> {
                App app = game.get();
                apps.add(app);
                HostedWorld world = new HostedWorld(name, app, settings, folder);
                worlds.put(name, world);
                descriptions.put(name, world.description());
            });
        } catch (RuntimeException | Error e) {
            CloseHelper.closeAll(e::addSuppressed, apps);
            throw e;
        }
        build = new Build(settings.build(), descriptions);
    }

    /** Moves the worlds to the calling thread. */
    public void adopt() {
        apps.forEach(App::adopt);
    }

    public Collection<HostedWorld> all() {
        return worlds.values();
    }

    /** Any thread may call this. */
    public Build build() {
        return build;
    }

    /** Returns the latest checks, newest first. Any thread may call this. */
    public List<Check> checks() {
        return checks;
    }

    public boolean isInForce() {
        return buildInForce.equals(build.id());
    }

    public boolean areOpen() {
        return isInForce() && worlds.values().stream().allMatch(HostedWorld::isOpen);
    }

    public void putInForce(String id) {
        buildInForce = id;
        requireInForce();
        dormant.keySet().removeAll(worlds.keySet());
    }

    /** Starts a world from the leader's first state, so that members need not agree on seeds. */
    public void open(String name, byte[] state) {
        HostedWorld world = named(name);
        if (!world.isOpen()) {
            world.open(state);
        }
    }

    public void apply(String name, byte[] entry) {
        named(name).apply(entry);
    }

    public void check(long position) {
        requireInForce();
        Map<String, Long> digests = new HashMap<>();
        Map<String, Snapshot> states = new HashMap<>();
        worlds.forEach((name, world) -> {
            digests.put(name, world.digest());
            states.put(name, world.state());
        });
        List<Check> latest = new ArrayList<>(List.of(new Check(position, System.nanoTime(), digests, states)));
        for (Check older : checks.subList(0, Math.min(checks.size(), KEPT_CHECKS - 1))) {
            latest.add(latest.size() < KEPT_STATES ? older : older.withoutStates());
        }
        checks = latest;
    }

    public void update(long elapsedNanos) {
        worlds.values().forEach(world -> world.update(elapsedNanos));
    }

    public void follow() {
        worlds.values().forEach(HostedWorld::follow);
    }

    public List<WorldStatus> status() {
        return worlds.values().stream().map(HostedWorld::status).toList();
    }

    public byte[] snapshot() {
        SortedMap<String, byte[]> saves = new TreeMap<>(dormant);
        worlds.values().stream()
                .filter(HostedWorld::isOpen)
                .forEach(world -> saves.computeIfAbsent(world.name(), name -> world.save()));
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(FORMAT);
        out.writeString(buildInForce);
        out.writeUnsigned(saves.size());
        saves.forEach((name, save) -> {
            out.writeString(name);
            out.writeBytes(save);
        });
        return out.toByteArray();
    }

    /** Loads a snapshot. A migration that fails does so here, before the log has heard of the new build. */
    public void load(ByteReader in) {
        long format = in.readUnsigned();
        if (format != FORMAT) {
            throw new FormatException(
                    "The cluster's snapshot has format " + format + ", and this Covey reads " + FORMAT + ".");
        }
        buildInForce = in.readString();
        for (int left = in.readCount("worlds"); left > 0; left--) {
            String name = in.readString();
            byte[] save = in.readBytes();
            HostedWorld world = worlds.get(name);
            if (world != null) {
                world.open(save);
            }
            if (world == null || !isInForce()) {
                dormant.put(name, save);
            }
        }
        in.requireEnd();
    }

    @Override
    public void close() {
        adopt();
        CloseHelper.closeAll(apps);
    }

    private HostedWorld named(String name) {
        requireInForce();
        HostedWorld world = worlds.get(name);
        if (world == null) {
            throw new FormatException("The log names a world that its build lacks: " + name + ".");
        }
        return world;
    }

    private void requireInForce() {
        if (!isInForce()) {
            throw new OtherBuildException(build.id(), buildInForce);
        }
    }
}
