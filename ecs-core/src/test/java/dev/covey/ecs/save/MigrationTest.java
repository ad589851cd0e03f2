package dev.covey.ecs.save;

import static dev.covey.ecs.save.GameVersions.ALL_COMPONENTS;
import static dev.covey.ecs.save.GameVersions.withVersions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.FormatException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles versions of a game, saves with one and loads with a later one. */
class MigrationTest {
    private GameVersions game;

    @BeforeEach
    void createGame(@TempDir Path folder) {
        game = new GameVersions(folder);
    }

    @Test
    void reorderedWidenedNewAndPinnedFieldsNeedNoStep() {
        game.save(
                "enum Kind { A, B } record In(short n) {} @Component record Unit(int hp, float speed, Kind kind, List<In> ins, Set<Kind> kinds, Entity friend, int zero) {}",
                "world.spawn(new Unit(7, 0.5f, Kind.B, List.of(new In((short) 3)), Set.of(Kind.A, Kind.B), world.spawn(), 0));");
        assertThat(game.load("""
                enum Kind { C, @StableName("B") BOSS, A } record In(long n) {}
                @Component @StableName("Unit") record Soldier(Kind kind, double speed, @StableName("hp") long health, String title, List<In> ins, Set<Kind> kinds, Entity friend, int zero) {
                  @Default static final Soldier NEW = new Soldier(Kind.C, 0, 0, "recruit", List.of(), Set.of(), Entity.NONE, 99);
                }""", ""))
                .isEqualTo(
                        "[[], [Soldier[kind=BOSS, speed=0.5, health=7, title=recruit, ins=[In[n=3]], kinds=[BOSS, A], friend=0:0, zero=0]]]");
    }

    @Test
    void oneRefusalListsEveryProblemWithItsFix() {
        game.save("""
                enum Kind { A, B, C } sealed interface Shape {} record Dot() implements Shape {} record Box() implements Shape {}
                @Component record Unit(int hp, int age, List<Kind> kinds, Shape shape) {} @Component record Gone() {}
                @Component record Sprite() {} @Resource record Purse(int coins) {} @Component record In(Entity bag) {}""", """
                world.spawn(new Unit(7, 1, List.of(Kind.B, Kind.C), new Box()), new Gone(), new Sprite(), new In(Entity.fromBits(1 << 16)));
                world.spawn(new In(Entity.fromBits(0))); world.insertResource(new Purse(-1));""");
        assertThatThrownBy(() -> game.load("""
                enum Kind { A } sealed interface Shape {} record Dot() implements Shape {}
                @Component record Unit(short hp, int mana, List<Kind> kinds, Shape shape) {} @Component @Transient record Sprite() {}
                @Resource record Purse(int coins) { Purse { if (coins < 0) throw new IllegalArgumentException("in debt"); } }
                @Component @Relationship(despawnWithTarget = true) record In(Entity bag) {}""", ""))
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll(
                        "it has 10 problems",
                        "Unit.hp was saved as int and is now short. Convert it with convertField(\"Unit\", \"hp\")",
                        "Unit has the field mana, which the file lacks. Give the record a static final field with @Default",
                        "dropField(\"Unit\", \"age\")",
                        "Unit.kinds holds B, which Kind no longer has",
                        "dropConstant(\"Kind\", \"C\")",
                        "Unit.shape holds a Box, which is no variant of Shape",
                        "dropType(\"Gone\"). If it is of a mod that is switched off, keep it with Migrations.keepMissing",
                        "Sprite, which is not simulated data of this game",
                        "the game refused a value of Purse: java.lang.IllegalArgumentException: in debt",
                        "its In links form a loop");
    }

    @Test
    void eachSaveGetsTheStepsAfterItsVersionInOrderAndOnce() {
        String first =
                ".toVersion(1, step -> step.convertField(\"Purse\", \"coins\", int.class, coins -> coins * 100))";
        String second = first + """
                .toVersion(2, step -> step.renameField("Purse", "coins", "cents")
                        .convertField("Purse", "cents", long.class, cents -> cents + 1)
                        .changeWorld(w -> w.spawn(new Name("gift"))))""";
        String types =
                "@Component record Purse(long cents, int gems) { @Default static final Purse NEW = new Purse(0, 3); }";
        game.save("@Component record Purse(short coins) {}", "world.spawn(new Purse((short) 400));");
        assertThat(game.load(types, second)).isEqualTo("[[Purse[cents=40001, gems=3]], [Name[value=gift]]]");

        game.save("@Component record Purse(int coins) {}", withVersions(first) + "world.spawn(new Purse(250));");
        assertThat(game.run(
                        types,
                        withVersions(second) + "Saves.load(app, file); Saves.write(app, file); Saves.load(app, file);"
                                + ALL_COMPONENTS))
                .isEqualTo("[[Purse[cents=251, gems=3]], [Name[value=gift]]]");
        assertThat(SaveContents.read(game.folder().resolve("save")).gameVersion())
                .isEqualTo(2);
        assertThatThrownBy(() -> game.load(types, first))
                .hasMessageContaining("it was written by version 2 of the game, and this is version 1");
    }

    @Test
    void droppingMergesTablesAndStorageCanChange() {
        game.save(
                "@Component record A(int v, int old) {} @Component record Gone() {} @Component(sparse = true) record S(int v) {} @Resource record Lost() {}",
                "world.spawn(new A(1, 0), new Gone()); world.spawn(new A(2, 0), new S(5)); world.spawn(new Gone(), new ChildOf(Entity.fromBits(0))); world.insertResource(new Lost());");
        assertThat(game.load(
                        "@Component(sparse = true) record A(int v) {} @Component record S(int v) {}",
                        ".toVersion(1, step -> step.dropType(\"Gone\").dropType(\"Lost\").dropField(\"A\", \"old\"))"))
                .isEqualTo("[[A[v=1]], [A[v=2], S[v=5]], [ChildOf[parent=0:0]]]");
    }

    @Test
    void stepsReachNestedAndRecursiveRecordsAndCanMakeAnyType() {
        game.save("""
                record Polar(int r) {} sealed interface Shape {} record Dot(Polar at) implements Shape {} record Pair(Shape one, Shape other) implements Shape {}
                @Component record Mark(Map<String, Shape> shapes) {} @Component record Hp(String text, boolean big, int x, Polar home) {}""", """
                world.spawn(new Mark(Map.of("k", new Pair(new Dot(new Polar(4)), new Dot(new Polar(5))))), new Hp("12", true, 3, new Polar(6)));""");
        assertThat(game.load("""
                        record Point(int x) {} enum Size { SMALL, BIG } sealed interface Shape {} record Dot(Point at) implements Shape {} record Pair(Shape one, Shape other) implements Shape {}
                        @Component record Mark(Map<String, Shape> shapes) {} @Component record Vigour(int points, Size big, List<Point> x, Point home) {}
                        class Old { static final List<String> SIZES = List.of("BIG", "SMALL"); static final RecordType POINT = RecordType.dynamic("Point").define(new Field("x", ScalarType.INT)); }""", """
                        .toVersion(1, step -> step
                            .addField("Polar", "x", int.class, polar -> -polar.get("r", int.class)).dropField("Polar", "r").renameType("Polar", "Point")
                            .convertField("Hp", "text", String.class, int.class, Integer::parseInt).renameField("Hp", "text", "points")
                            .convertField("Hp", "big", boolean.class, new EnumType("Size", Old.SIZES, Old.SIZES), big -> big ? "BIG" : "SMALL")
                            .convertField("Hp", "x", int.class, CollectionType.list(Old.POINT), x -> List.of(Old.POINT.construct(new Object[] {x})))
                            .convertField("Hp", "home", DynamicRecord.class, home -> home.with("x", 1))
                            .renameType("Hp", "Vigour"))
                        .toVersion(2, step -> step.convertField("Point", "x", int.class, x -> x * 10))"""))
                .isEqualTo("[[Mark[shapes={k=Pair[one=Dot[at=Point[x=-40]], other=Dot[at=Point[x=-50]]]}], "
                        + "Vigour[points=12, big=BIG, x=[Point[x=30]], home=Point[x=10]]]]");
    }

    @Test
    void constantsAreMappedOrDroppedWithTheNearestThingThatHoldsThem() {
        String holders = """
                record Stack(Item item, int count) {} @Component record Bag(List<Stack> stacks, Set<Item> known, Map<Item, Integer> prices, List<Effect> effects) {}
                @Component record Held(Item item) {} record Glow() implements Effect {} sealed interface Effect {}""";
        game.save("enum Item { CANDLE, TORCH, LAMP } record Smoke() implements Effect {}" + holders, """
                world.spawn(new Held(Item.CANDLE), new Bag(List.of(new Stack(Item.CANDLE, 1), new Stack(Item.TORCH, 2)), Set.of(Item.values()), Map.of(Item.CANDLE, 1, Item.TORCH, 2), List.of(new Smoke(), new Glow())));
                world.spawn(new Held(Item.TORCH));""");
        assertThat(
                        game.load(
                                "enum Item { LAMP }" + holders,
                                ".toVersion(1, step -> step.dropConstant(\"Item\", \"CANDLE\").mapConstant(\"Item\", \"TORCH\", \"LAMP\").dropType(\"Smoke\"))"))
                .isEqualTo(
                        "[[Bag[stacks=[Stack[item=LAMP, count=2]], known=[LAMP], prices={LAMP=2}, effects=[Glow[]]]], [Held[item=LAMP]]]");
        assertThatThrownBy(() -> game.load(
                        "enum Item { TORCH, LAMP } record Smoke() implements Effect {}" + holders,
                        ".toVersion(1, step -> step.mapConstant(\"Item\", \"CANDLE\", \"TORCH\"))"))
                .hasMessageContaining("makes two keys of a Map<Item, int> equal");
    }

    @Test
    void oneLineMovesAPackageWithEveryNameThatItsTypesAndSystemsLeftElsewhere() {
        String source = """
                @StableName("P.Mode") enum Mode { PLAYING, OVER }
                @StableName("P.Hp") @Component record Hp(int v) {}
                @StableName("P.In") @Component @Relationship record In(Entity bag) {}
                @StableName("P.Tag") @Component(sparse = true) record Tag() {}
                @StableName("P.Hit") @Message record Hit(int v) {}
                @StableName("P.Stick") @Input record Stick(int v) {}
                @StableName("P.Purse") @Resource record Purse(int v) {}
                @StableName("P.Gone") @Resource record Gone() {}
                @StableName("P.Blob") @Resource @UseCodec(BlobCodec.class) final class Blob { int v; }
                final class BlobCodec implements Codec<Blob> { public void write(Blob blob, ByteWriter out) { out.writeInt(blob.v); } public Blob read(ByteReader in) { Blob blob = new Blob(); blob.v = in.readInt(); return blob; } }
                @StableName("P.Rules") class Rules {
                  @GameSystem @Added(Hp.class) static void bonus(HpMut hp) { hp.v(hp.v() + 10); }
                  @GameSystem static void read(MessageReader<Hit> hits, RemovedComponents<Tag> untagged, Inputs<Stick> sticks, Local<Integer> count) { count.set(count.get() + hits.count() + untagged.count()); hits.clear(); untagged.clear(); }
                  @GameSystem static void enter(Local<Integer> count) { count.set(7); }
                  @GameSystem static boolean ready(Local<Integer> asked) { asked.set(asked.get() + 1); return true; }
                  @GameSystem static void audit() {}
                  static void play(App app) {
                    World world = app.world();
                    Entity bag = world.spawn(new Hp(1), DespawnOnExit.of(Mode.PLAYING));
                    world.spawn(new In(bag), new Tag());
                    world.reorder(world.spawn(new In(bag), new Tag()), In.class, 0);
                    world.removeResource(Gone.class);
                    app.tick();
                    world.spawn(new Hp(2));
                    world.remove(world.relations(In.class).sources(bag).get(0), Tag.class);
                    world.nextState(Mode.class).set(Mode.OVER);
                    app.send(new Hit(3));
                    app.input(2, new Stick(4));
                  }
                  static App setUp(App app) {
                    return app.initState(Mode.PLAYING).insertResource(new Purse(1)).insertResource(new Gone()).insertResource(new Blob())
                      .addSystems(Schedules.onEnter(Mode.PLAYING), RulesSystems.enter())
                      .addSystems(Schedules.FIXED_UPDATE, RulesSystems.bonus(), RulesSystems.read().runIf(RulesSystems.ready()),
                          RulesSystems.audit().runIf(Conditions.resourceChanged(Purse.class).and(Conditions.runOnce())));
                  }
                }""";
        game.save(source.replace("\"P.", "\"demo.").replace("PLAYING", "PLAY"), "Rules.play(Rules.setUp(app));");
        assertThat(game.run(source.replace("\"P.", "\"com.example."), """
                Migrations steps = Migrations.create().toVersion(1, step -> step.renamePackage("demo", "com.example").mapConstant("com.example.Mode", "PLAY", "PLAYING"));
                Saves.load(Rules.setUp(app.addPlugins(steps)), file);
                App twin = Rules.setUp(new App());
                Rules.play(twin);
                String loaded = SaveContents.of(app.snapshot()).differences(SaveContents.of(twin.snapshot()), 9) + " " + (app.digest() == twin.digest());
                app.tick();
                twin.tick();
                return loaded + " " + (app.digest() == twin.digest()) + " " + world.entityCount();""")).isEqualTo("[] true true 3");
    }

    @Test
    void aClassWithACodecIsConvertedByItsBytes() {
        String blob = """
                @Resource @UseCodec(BlobCodec.class) final class Blob { long v = 5; }
                final class BlobCodec implements Codec<Blob> { public void write(Blob blob, ByteWriter out) { out.%s; } public Blob read(ByteReader in) { Blob blob = new Blob(); blob.v = in.%s; return blob; } }""";
        game.save(blob.formatted("writeByte((int) blob.v)", "readByte()"), "world.insertResource(new Blob());");
        assertThatThrownBy(() -> game.load(blob.formatted("writeLong(blob.v)", "readLong()"), ""))
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll("the codec of Blob", "convertBytes(\"Blob\")");
        assertThat(game.run(
                        blob.formatted("writeLong(blob.v)", "readLong()"),
                        withVersions(
                                        ".toVersion(1, step -> step.convertBytes(\"Blob\", old -> Arrays.copyOf(new byte[] {0, old[0]}, 8)))")
                                + "Saves.load(app, file); return \"\" + world.resource(Blob.class).v;"))
                .isEqualTo("1280");
    }

    @Test
    void aStepThatLosesAChangeIsRefused() {
        assertThatThrownBy(() -> Migrations.create().toVersion(1, step -> {
                    step.dropType("Purse");
                    return step;
                }))
                .hasMessageContainingAll("version=1", "chain the calls");
        assertThatThrownBy(() -> Migrations.create().toVersion(2, step -> {
                    step.changeWorld(world -> {});
                    return step.dropType("Purse");
                }))
                .hasMessageContainingAll("version=2", "chain the calls");
    }

    @Test
    void linksCanBecomeARelationship() {
        game.save(
                "@Component record In(Entity bag) {}",
                "world.spawn(new In(Entity.fromBits(1 << 16))); world.spawn(new In(Entity.fromBits(0)));");
        assertThat(game.load("@Component @Relationship record In(Entity bag) {}", ""))
                .isEqualTo("[[In[bag=1:0]], [In[bag=0:0]]]");
    }
}
