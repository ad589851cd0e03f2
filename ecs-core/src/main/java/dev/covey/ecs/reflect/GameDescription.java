package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.platform.Lexicographic;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * What two builds of a game must agree on: types, schedules and options. A client and its server, two peers, and a replay and the
 * game that plays it each compare one of these, so they all notice the same differences and name them alike.
 *
 * <p>It is a list of named parts, each a list of facts in words. The facts of a type say all that a save's entry for it does. They
 * are text so that one from outside is only ever compared, and never built into a type.
 */
public final class GameDescription {
    /** The part that lists the simulation's systems. Replays store its facts, so their wording must never change. */
    public static final String SCHEDULES = "the schedules";

    /** The part that lists the data that plugins have declared, such as definitions. Replays store its facts too. */
    public static final String CONTENT = "the content";

    private static final int MAX_QUOTED_CHARS = 200;

    private final Map<String, List<String>> parts = new LinkedHashMap<>();

    /** Creates an empty description. */
    public GameDescription() {}

    /** Reads what {@link #write} wrote. It takes memory in proportion to the bytes. */
    public static GameDescription read(ByteReader in) {
        GameDescription description = new GameDescription();
        for (int partsLeft = in.readCount("parts"); partsLeft > 0; partsLeft--) {
            List<String> facts = description.part(in.readString());
            for (int left = in.readCount("facts"); left > 0; left--) {
                facts.add(in.readString());
            }
        }
        return description;
    }

    /** Returns whether two types have the same names and fields throughout, so that a value of one is a value of the other. */
    public static boolean areAlike(ValueType one, ValueType other) {
        GameDescription first = new GameDescription().addType(new DataType<>("", Object.class, one), "");
        GameDescription second = new GameDescription().addType(new DataType<>("", Object.class, other), "");
        return first.compare(second).isEmpty();
    }

    /** Writes it, for the other side of a connection. */
    public void write(ByteWriter out) {
        out.writeUnsigned(parts.size());
        parts.forEach((part, facts) -> {
            out.writeString(part);
            out.writeUnsigned(facts.size());
            facts.forEach(out::writeString);
        });
    }

    /** Adds facts to the end of a part, which it creates if need be. */
    public GameDescription add(String part, List<String> facts) {
        part(part).addAll(facts);
        return this;
    }

    /** Adds a system to {@link #SCHEDULES}. Those of a schedule must come in their sequential order. */
    public GameDescription addSystem(String schedule, int stage, String system) {
        return add(SCHEDULES, List.of(system + " in stage " + stage + " of " + schedule));
    }

    /** Adds a type as a part of its own, under its stable name. {@code role} says what it is used as, such as "an input". */
    public GameDescription addType(DataType<?> type, String role) {
        return addType(type, role, column -> "");
    }

    /** Adds a type, with a note after each of its {@linkplain DataType#columns columns}, such as how it is quantised. */
    public GameDescription addType(DataType<?> type, String role, IntFunction<String> noteOfColumn) {
        List<String> facts = part(type.name());
        facts.add(role);
        Iterator<String> notes =
                IntStream.range(0, type.columns().size()).mapToObj(noteOfColumn).iterator();
        for (Field field : type.flattened()) {
            String label = field.name().isEmpty() ? "the value" : "field " + field.name();
            if (!(field.type() instanceof RecordType record)) {
                facts.add(label + ": " + TypeText.of(field.type()) + notes.next());
            } else if (!record.name().equals(type.name())) {
                // A nested record has no column, but its name is in saves, and one with no fields still takes a byte.
                facts.add(label + ": record " + TypeText.of(record.name()));
            }
        }
        return this;
    }

    /** Adds the parts of another description that this one lacks, each as one short fact that differs whenever the part does. */
    public GameDescription addHashesOf(GameDescription other) {
        other.parts.forEach((part, facts) -> parts.computeIfAbsent(part, unused -> {
            ByteWriter bytes = new ByteWriter();
            facts.forEach(bytes::writeString);
            return new ArrayList<>(List.of("a declaration with the hash " + Long.toHexString(bytes.digest())));
        }));
        return this;
    }

    /** Returns the facts of a part, or none if there is no such part. */
    public List<String> facts(String part) {
        return List.copyOf(parts.getOrDefault(part, List.of()));
    }

    /** Returns a description with only those of its parts that the other has too. */
    public GameDescription sharedWith(GameDescription other) {
        GameDescription shared = new GameDescription();
        parts.forEach(shared::add);
        shared.parts.keySet().retainAll(other.parts.keySet());
        return shared;
    }

    /** Returns the first fact in this description's parts on which another disagrees. A part that it lacks has no facts. */
    public Optional<Mismatch> compare(GameDescription other) {
        for (String part : parts.keySet()) {
            List<String> ours = facts(part);
            List<String> theirs = other.facts(part);
            int at = Lexicographic.mismatch(ours.toArray(), theirs.toArray());
            if (at >= 0) {
                return Optional.of(mismatch(part, factAt(ours, at), factAt(theirs, at)));
            }
        }
        return Optional.empty();
    }

    private List<String> part(String name) {
        return parts.computeIfAbsent(name, unused -> new ArrayList<>());
    }

    private static String factAt(List<String> facts, int index) {
        return index < facts.size() ? facts.get(index) : "nothing more";
    }

    // A long fact, such as an enum of many constants, is cut so that the place of the difference stays in view.
    private static Mismatch mismatch(String part, String ours, String theirs) {
        int same = Lexicographic.mismatch(ours, theirs);
        int from = same > MAX_QUOTED_CHARS * 3 / 4 ? same - MAX_QUOTED_CHARS / 2 : 0;
        return new Mismatch(part, quote(ours, from), quote(theirs, from));
    }

    private static String quote(String fact, int from) {
        return (from > 0 ? "..." : "") + Text.printable(fact.substring(from), MAX_QUOTED_CHARS);
    }

    /**
     * Where two descriptions differ. Both facts are short, and safe to print whoever sent them.
     *
     * @param part a type's stable name, {@link #SCHEDULES}, or a name that was given to {@link #add}
     * @param ours the fact in the description that was asked
     * @param theirs the fact in the other
     */
    public record Mismatch(String part, String ours, String theirs) {}
}
