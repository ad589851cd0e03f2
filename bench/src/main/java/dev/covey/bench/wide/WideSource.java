package dev.covey.bench.wide;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes one seeded game as Java source, for Covey and for Artemis-odb. */
final class WideSource {
    private static final int TYPES = 60;
    private static final int SYSTEMS = 120;
    private static final int KINDS = 80;
    private static final int ENTITIES = 5000;

    /** Every entity has the first types, as it would a position and a velocity. */
    private static final int COMMON = 2;

    private static final int TYPES_PER_KIND = 10;

    private final List<SortedSet<Integer>> kinds = new ArrayList<>();
    private final int[] written = new int[SYSTEMS];
    private final int[] read = new int[SYSTEMS];

    WideSource() {
        Random random = new Random(3);
        for (int kind = 0; kind < KINDS; kind++) {
            SortedSet<Integer> types =
                    new TreeSet<>(IntStream.range(0, COMMON).boxed().toList());
            while (types.size() < TYPES_PER_KIND) {
                types.add(COMMON + random.nextInt(TYPES - COMMON));
            }
            kinds.add(types);
        }
        for (int system = 0; system < SYSTEMS; system++) {
            written[system] = COMMON + random.nextInt(TYPES - COMMON);
            do {
                read[system] = system % 3 == 2 ? COMMON + random.nextInt(TYPES - COMMON) : system % 3;
            } while (read[system] == written[system]);
        }
    }

    String covey() {
        return """
                package wide;
                import dev.covey.ecs.*;
                %s
                public final class Covey implements dev.covey.bench.wide.WideGame {
                  private final App app = new App();
                  private final World world = app.world();
                  private final Entity[] all = new Entity[%d];
                  public Covey() {
                    %s
                    for (int n = 0; n < all.length; n++) {
                      switch (n %% %d) { %s }
                    }
                  }
                  public void tick() { app.tick(); }
                  public long checksum() {
                    long sum = 0;
                    for (Entity e : all) { %s }
                    return sum;
                  }
                  %s
                }
                """.formatted(
                        each(TYPES, "@Component record Part%d(int stock, int price) {}"::formatted),
                        ENTITIES,
                        each(SYSTEMS, "app.addSystems(Schedules.FIXED_UPDATE, CoveySystems.trade%d());"::formatted),
                        KINDS,
                        each(
                                KINDS,
                                kind -> "case %d -> all[n] = world.spawn(%s);"
                                        .formatted(kind, parts(kind, "new Part%1$d(n, %1$d)", ", "))),
                        each(TYPES, """
                                if (world.has(e, Part%1$d.class)) {
                                  Part%1$d part = world.get(e, Part%1$d.class);
                                  sum = (sum * 31 + part.stock()) * 31 + part.price();
                                }"""::formatted),
                        each(SYSTEMS, system -> """
                                @GameSystem static void trade%1$d(Part%2$dMut own, Part%3$dRef other) {
                                  if (own.stock() > other.price()) own.stock(own.stock() - other.stock() - %1$d);
                                  else own.price(own.price() ^ (other.stock() + %1$d));
                                }""".formatted(system, written[system], read[system])));
    }

    String artemis() {
        return """
                package wide;
                import com.artemis.*;
                public final class Artemis implements dev.covey.bench.wide.WideGame {
                  private final World world;
                  private final int[] all = new int[%d];
                  public Artemis() {
                    WorldConfiguration systems = new WorldConfiguration();
                    %s
                    world = new World(systems);
                    for (int n = 0; n < all.length; n++) {
                      all[n] = world.create();
                      EntityEdit edit = world.edit(all[n]);
                      switch (n %% %d) { %s }
                    }
                  }
                  public void tick() { world.process(); }
                  public long checksum() {
                    long sum = 0;
                    for (int e : all) { %s }
                    return sum;
                  }
                  %s
                  %s
                }
                """.formatted(
                ENTITIES,
                each(SYSTEMS, "systems.setSystem(new Trade%d());"::formatted),
                KINDS,
                each(
                        KINDS,
                        kind -> "case %d -> { %s }"
                                .formatted(kind, parts(kind, "edit.create(Part%1$d.class).set(n, %1$d);", " "))),
                each(TYPES, """
                                if (world.getMapper(Part%1$d.class).has(e)) {
                                  Part%1$d part = world.getMapper(Part%1$d.class).get(e);
                                  sum = (sum * 31 + part.stock) * 31 + part.price;
                                }"""::formatted),
                each(TYPES, """
                                public static final class Part%d extends Component {
                                  int stock, price;
                                  void set(int stock, int price) { this.stock = stock; this.price = price; }
                                }"""::formatted),
                each(SYSTEMS, system -> """
                                static final class Trade%1$d extends com.artemis.systems.IteratingSystem {
                                  ComponentMapper<Part%2$d> owns;
                                  ComponentMapper<Part%3$d> others;
                                  Trade%1$d() { super(Aspect.all(Part%2$d.class, Part%3$d.class)); }
                                  protected void process(int e) {
                                    Part%2$d own = owns.get(e);
                                    Part%3$d other = others.get(e);
                                    if (own.stock > other.price) own.stock -= other.stock + %1$d;
                                    else own.price ^= other.stock + %1$d;
                                  }
                                }""".formatted(system, written[system], read[system])));
    }

    private String parts(int kind, String format, String separator) {
        return kinds.get(kind).stream().map(format::formatted).collect(Collectors.joining(separator));
    }

    private static String each(int count, IntFunction<String> code) {
        return IntStream.range(0, count).mapToObj(code).collect(Collectors.joining("\n"));
    }
}
