package dev.covey.definitions;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Default;
import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkType;
import dev.covey.ecs.Relationship;
import dev.covey.ecs.Transient;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.UUID;

/** The types of the tests' game, and ways to start it. */
final class Bestiary {
    private Bestiary() {}

    @Component
    record Health(int points, int max) {
        @Default
        static final Health FULL = new Health(10, 10);

        Health {
            if (points > max) {
                throw new IllegalArgumentException("points are above max");
            }
        }
    }

    @Component
    record Position(float x, float y) {}

    @Component
    record Hostile() {}

    enum Mood {
        CALM,
        ANGRY
    }

    record Range(int low, int high) {}

    @Component
    record Attack(Range damage, Mood mood, List<String> cries) {
        @Default
        static final Attack FIST = new Attack(new Range(1, 2), Mood.CALM, List.of());
    }

    @Component
    record Holds(Entity item) {}

    @Component
    @Relationship
    record Follows(Entity leader) {}

    @Component
    @LinkType
    record Likes(Entity whom, float strength, int years) {
        @Default
        static final Likes A_LITTLE = new Likes(Entity.NONE, 0.5f, 0);
    }

    @Component
    @LinkType(symmetric = true, oneToOne = true)
    record Married(Entity spouse) {}

    @Component
    enum Season {
        SUMMER,
        WINTER
    }

    record Both<A, B>(A first, B second) {}

    @Component
    record Standard(UUID id, BigDecimal price, BigInteger count, Duration time, Instant when, BitSet bits) {}

    @Component
    record Ordered(
            Optional<Range> range,
            Optional<Entity> friend,
            Optional<Optional<String>> nested,
            OptionalInt number,
            EnumSet<Mood> moods,
            EnumMap<Mood, Integer> counts,
            LinkedHashSet<String> visited,
            LinkedHashMap<String, Integer> scores,
            SortedMap<Integer, String> ranks,
            Both<Integer, String> one,
            Both<Mood, Range> other) {}

    @Component
    record Nest(@PrefabName String hatches) {}

    @Component
    @Transient
    static final class Sprite {}

    sealed interface Shape {}

    record Dot() implements Shape {}

    record Box(double width, double height) implements Shape {}

    record Group(List<Shape> parts) implements Shape {}

    enum Arrow implements Shape {
        UP,
        DOWN
    }

    static final class BuilderCodec implements Codec<StringBuilder> {
        @Override
        public void write(StringBuilder value, ByteWriter out) {
            out.writeString(value.toString());
        }

        @Override
        public StringBuilder read(ByteReader in) {
            return new StringBuilder(in.readString());
        }
    }

    @Component
    record Primitives(
            boolean on,
            byte small,
            short medium,
            char letter,
            int whole,
            long large,
            float single,
            double wide,
            String text) {}

    @Component
    record Containers(
            Shape shape,
            Map<String, Float> weights,
            Map<Range, Mood> moods,
            Map<Entity, Integer> grudges,
            Set<Entity> seen,
            @UseCodec(BuilderCodec.class) StringBuilder diary) {}

    static DefinitionSource yaml(String name, String text) {
        return DefinitionSource.texts(name, Map.of("a.yaml", text));
    }

    /** Starts a game with one source for each text. */
    static App game(String... layers) {
        List<DefinitionSource> sources = new ArrayList<>();
        for (String layer : layers) {
            sources.add(yaml("mod" + sources.size(), layer));
        }
        return new App().addPlugins(DefinitionsPlugin.of(sources));
    }

    static Definitions definitions(App app) {
        return app.world().resource(Definitions.class);
    }

    static Entity spawn(App app, String name, Object... overrides) {
        return definitions(app).prefab(name).spawn(app.world(), overrides);
    }

    static List<String> problemsOf(String... layers) {
        return catchThrowableOfType(DefinitionException.class, () -> game(layers)).problems().stream()
                .map(Object::toString)
                .toList();
    }
}
