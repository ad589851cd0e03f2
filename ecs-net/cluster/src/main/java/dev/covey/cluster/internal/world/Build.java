package dev.covey.cluster.internal.world;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.GameDescription;
import java.util.HexFormat;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** What two nodes must share to compute the same worlds: the code, and how each world is set up. */
public final class Build {
    private final String code;
    private final SortedMap<String, GameDescription> worlds;
    private final String id;

    Build(String code, SortedMap<String, GameDescription> worlds) {
        this.code = code;
        this.worlds = worlds;
        ByteWriter all = new ByteWriter();
        write(all);
        id = code + "/" + HexFormat.of().toHexDigits((int) all.digest());
    }

    public static Build read(ByteReader in) {
        String code = in.readString();
        SortedMap<String, GameDescription> worlds = new TreeMap<>();
        for (int left = in.readCount("worlds"); left > 0; left--) {
            worlds.put(in.readString(), GameDescription.read(in));
        }
        return new Build(code, worlds);
    }

    public void write(ByteWriter out) {
        out.writeString(code);
        out.writeUnsigned(worlds.size());
        worlds.forEach((name, world) -> {
            out.writeString(name);
            world.write(out);
        });
    }

    /** Returns the short name by which the log and the members know this build. */
    public String id() {
        return id;
    }

    /** Returns a sentence on the first thing that the others' build has differently. */
    public String differenceFrom(Build theirs) {
        if (!worlds.keySet().equals(theirs.worlds.keySet())) {
            return "It has the worlds " + worlds.keySet() + " where they have " + theirs.worlds.keySet() + ".";
        }
        return worlds.entrySet().stream()
                .flatMap(world -> Optional.ofNullable(theirs.worlds.get(world.getKey()))
                        .flatMap(world.getValue()::compare)
                        .map(found -> "In " + found.part() + " of the world " + world.getKey() + ", it has "
                                + found.ours() + " where they have " + found.theirs() + ".")
                        .stream())
                .findFirst()
                .orElse(code.equals(theirs.code) ? "Its worlds are set up differently." : "Its code differs.");
    }
}
