package game;

import dev.covey.definitions.DefinitionSource;
import dev.covey.definitions.Definitions;
import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.ecs.*;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.save.Migrations;
import dev.covey.net.Quantize;
import dev.covey.net.Replicated;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngPlugin;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.EnumSet;
import java.util.List;
import org.eclipse.collections.api.factory.primitive.IntLists;
import org.eclipse.collections.api.list.primitive.ImmutableIntList;

/** A game that has each kind of class whose name or annotations a shrinker could change. */
final class Expedition {
    private Expedition() {}

    @Replicated
    enum Season {
        SUMMER,
        @StableName("COLD")
        WINTER {}
    }

    @StableName("game.Camp")
    enum Shelter {
        TENT,
        CAVE
    }

    @Transient
    enum Menu {
        CLOSED,
        OPEN
    }

    enum Bearing {
        NORTH,
        SOUTH
    }

    record Waypoint(String name, Waypoint next) {}

    record Height(int metres) {
        @Override
        public String toString() {
            return metres + " m";
        }
    }

    record Leg(int number, Bearing bearing, Waypoint start, Height climb, List<Item> gear) implements SystemSet {}

    static final class Rest implements SystemSet {}

    @Retention(RetentionPolicy.RUNTIME)
    @interface Shown {
        int order() default 7;
    }

    @Derived
    static class Cache {
        int twice(int value) {
            return 2 * value;
        }
    }

    static final class RouteCache extends Cache {}

    /** It has no annotation, so nothing is generated for it. */
    static final class Sprites {}

    sealed interface Item {}

    record Rope(int metres) implements Item {}

    enum Food implements Item {
        BREAD
    }

    record Tally(int ticks) {
        @Default
        static final Tally NONE = new Tally(0);
    }

    static final class MottoCodec implements Codec<StringBuilder> {
        @Override
        public void write(StringBuilder motto, ByteWriter out) {
            out.writeString(motto.toString());
        }

        @Override
        public StringBuilder read(ByteReader in) {
            return new StringBuilder(in.readString());
        }
    }

    @Input
    record Orders(@Latched boolean dig) {}

    @Component
    @Replicated
    @Shown(order = 2)
    record Body(
            @Quantize(min = -100, max = 100, step = 0.5) float x,
            @Quantize(min = -100, max = 100, step = 0.5) float y) {}

    @Component
    record Pack(List<Item> items, ImmutableIntList steps, EnumSet<Bearing> seen) {}

    @Component
    record Banner(@UseCodec(MottoCodec.class) StringBuilder motto) {}

    /** Only the first version has it. */
    @Component
    record Purse(int coins) {}

    /** No code but a migration's string names it. */
    @Component
    record Wallet(long cents) {}

    @Resource
    @Replicated
    record Diary(int digs, int rests, int winters) {}

    @QueryData
    interface Walker {
        Body body();
    }

    static final class Calendar implements Plugin {
        @Override
        public void build(App app) {
            app.initState(Season.SUMMER);
        }
    }

    static final class Screens implements Plugin {
        @Override
        public void build(App app) {
            app.initState(Menu.CLOSED);
        }
    }

    /** Returns an app with what a server and its clients both have. */
    static App shared() {
        DefinitionsPlugin units = DefinitionsPlugin.of(DefinitionSource.classPath(Expedition.class, "/units"))
                .allowing(Replicated.class)
                .allowing(Shown.class);
        return new App().addPlugins(new Calendar(), new Screens(), units).insertResource(new Diary(0, 0, 0));
    }

    static App firstVersion() {
        Leg outward = new Leg(
                1, Bearing.NORTH, new Waypoint("ford", new Waypoint("pass", null)), new Height(40), List.of(new Rope(9), Food.BREAD));
        Rest rest = new Rest();
        return shared().addPlugins(RngPlugin.seeded(5))
                .initState(Shelter.TENT)
                .insertResource(new RouteCache())
                .insertResource(new Sprites())
                .addSystems(Schedules.STARTUP, ExpeditionSystems.setOut())
                .addSystems(Schedules.onEnter(Season.WINTER), Systems.exclusive("winter", Expedition::winter))
                .configureSets(
                        Schedules.FIXED_UPDATE,
                        Systems.set(outward).runIf(Conditions.resourceChanged(Diary.class)),
                        Systems.set(rest).runIf(Conditions.runOnce()))
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        ExpeditionSystems.walk().inSet(outward),
                        ExpeditionSystems.dig(),
                        Systems.exclusive("rest", world -> world.spawn(new Purse(3))).inSet(rest));
    }

    static App secondVersion() {
        return firstVersion()
                .addPlugins(Migrations.create()
                        .toVersion(1, step -> step.renameType("game.Expedition.Purse", "game.Expedition.Wallet")
                                .renameField("game.Expedition.Wallet", "coins", "cents")
                                .convertField("game.Expedition.Wallet", "cents", int.class, long.class, n -> n * 100L)));
    }

    @GameSystem
    static void setOut(Res<Definitions> definitions, Commands commands) {
        definitions.get().prefab("scout").spawn(commands);
        definitions.get().prefab("porter").spawn(commands, new Body(4, 5));
        commands.spawn(
                new Body(0, 0),
                new Banner(new StringBuilder("onward")),
                new Pack(List.of(new Rope(30), Food.BREAD), IntLists.immutable.of(1, 2), EnumSet.of(Bearing.SOUTH)));
    }

    @GameSystem
    static void walk(Expedition_BodyMut body, Res<RouteCache> routes) {
        body.x(body.x() + routes.get().twice(1) / 3f);
    }

    @GameSystem
    static void dig(
            Orders orders,
            Expedition_DiaryMut diary,
            Local<Tally> tally,
            Query<Walker> walkers,
            GlobalRng rng,
            NextState<Season> season) {
        tally.set(new Tally(tally.get().ticks() + 1));
        if (orders.dig()) {
            diary.digs(diary.digs() + 1);
            diary.rests(walkers.count() + rng.intBetween(0, 9));
        }
        if (tally.get().ticks() == 12) {
            season.set(Season.WINTER);
        }
    }

    private static void winter(World world) {
        Diary diary = world.resource(Diary.class);
        world.insertResource(new Diary(diary.digs(), diary.rests(), diary.winters() + 1));
        world.spawn(new Name("snow"), DespawnOnExit.of(Season.WINTER));
    }
}
