package dev.covey.ecs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.fixture.Compilation;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compiles two versions of a game, saves with the first and loads with the second. */
class MigrationTest {
    @TempDir
    Path folder;

    @Test
    void reorderedWidenedNewAndRenamedFieldsNeedNoOptions() {
        save(
                "enum Kind { A, B } record In(short n) {} @Component record Unit(int hp, float speed, Kind kind, List<In> ins, Set<Kind> kinds, Entity friend, int zero) {}",
                "world.spawn(new Unit(7, 0.5f, Kind.B, List.of(new In((short) 3)), Set.of(Kind.A, Kind.B), world.spawn(), 0));");
        assertThat(load("""
                enum Kind { C, @StableName("B") BOSS, A } record In(long n) {}
                @Component @StableName("Unit") record Soldier(Kind kind, double speed, @StableName("hp") long health, String title, List<In> ins, Set<Kind> kinds, Entity friend, int zero) {
                  @Default static final Soldier NEW = new Soldier(Kind.C, 0, 0, "recruit", List.of(), Set.of(), Entity.NONE, 99);
                }""", ""))
                .isEqualTo(
                        "[[], [Soldier[kind=BOSS, speed=0.5, health=7, title=recruit, ins=[In[n=3]], kinds=[BOSS, A], friend=0:0, zero=0]]]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "@Component record Unit(int hp, Kind kind, int mana) {} | Unit has the field mana, which the file lacks. Give the record a static final field with @Default",
                "@Component record Unit(Kind kind) {} | LoadOptions.dropField(\"Unit\", \"hp\")",
                "@Component record Unit(short hp, Kind kind) {} | Unit.hp was saved as int and is now short",
                "@Component record Unit(float hp, Kind kind) {} | Unit.hp was saved as int and is now float",
                "@Component record Other() {} | LoadOptions.dropType(\"Unit\")",
                "@Component @Transient record Unit(int hp, Kind kind) {} | Unit, which is not simulated data of this game",
                "@Component record Unit(int hp, Sort kind) {} @StableName(\"Kind\") enum Sort { A } | Unit.kind holds B, which Kind no longer has",
                "@Component record Unit(int hp, Kind kind) { Unit { if (hp < 0) throw new IllegalArgumentException(\"hp < 0\"); } } | the game refused a value: java.lang.IllegalArgumentException: hp < 0"
            })
    void anythingElseIsRefusedWithTheTypeTheFieldAndTheFix(String changed, String message) {
        save("enum Kind { A, B } @Component record Unit(int hp, Kind kind) {}", "world.spawn(new Unit(-7, Kind.B));");
        assertThatThrownBy(() -> load("enum Kind { A, B } " + changed, ""))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void declaredRemovalsMergeTablesAndStorageCanChange() {
        save(
                "@Component record A(int v, int old) {} @Component record Gone() {} @Component(sparse = true) record S(int v) {} @Resource record Lost() {}",
                "world.spawn(new A(1, 0), new Gone()); world.spawn(new A(2, 0), new S(5)); world.spawn(new Gone(), new ChildOf(Entity.fromBits(0))); world.insertResource(new Lost());");
        assertThat(load(
                        "@Component(sparse = true) record A(int v) {} @Component record S(int v) {}",
                        ".dropType(\"Gone\").dropType(\"Lost\").dropField(\"A\", \"old\")"))
                .isEqualTo("[[A[v=1]], [A[v=2], S[v=5]], [ChildOf[parent=0:0]]]");
    }

    @Test
    void hooksConvertWholeTypesAndNestedRecords() {
        save(
                "record Polar(int r) {} sealed interface Shape {} record Dot(Polar at) implements Shape {} @Component record Mark(Map<String, Shape> shapes) {} @Component record Hp(String text) {}",
                "world.spawn(new Mark(Map.of(\"k\", new Dot(new Polar(4)))), new Hp(\"12\"));");
        assertThat(
                        load(
                                "record Point(int x, int y) {} sealed interface Shape {} record Box() implements Shape {} record Dot(Point at) implements Shape {} @Component record Mark(Map<String, Shape> shapes) {} @Component record Vigour(int points) {}",
                                ".migrate(\"Polar\", Point.class, old -> new Point(old.get(\"r\", Integer.class), 0)).migrate(\"Hp\", Vigour.class, old -> new Vigour(Integer.parseInt(old.get(\"text\", String.class))))"))
                .isEqualTo("[[Mark[shapes={k=Dot[at=Point[x=4, y=0]]}], Vigour[points=12]]]");
    }

    @Test
    void aRemovedSystemsLocalIsNotDroppedSilently() {
        save(
                "class Old { @GameSystem static void run(Local<Integer> count) { count.set(1); } }",
                "app.addSystems(Schedules.FIXED_UPDATE, OldSystems.run()).tick();");
        assertThatThrownBy(() -> load("", "")).hasMessageContaining("dropType(\"local FIXED_UPDATE/Old.run#count\")");
        assertThat(load("", ".dropType(\"local FIXED_UPDATE/Old.run#count\")")).isEqualTo("[]");
    }

    @Test
    void aMovedSystemDoesNotSilentlyRepeatItsWork() {
        String bonus =
                "@Component record Hp(int v) {} class Old { @GameSystem @Added(Hp.class) static void run(HpMut hp) { hp.v(hp.v() + 10); } }";
        save(bonus, "world.spawn(new Hp(0)); app.addSystems(Schedules.FIXED_UPDATE, OldSystems.run()).tick();");
        String moved =
                "app.addSystems(Schedules.FIXED_LAST, OldSystems.run()); Saves.load(app, file, LoadOptions.defaults()%s); app.tick(); return world.componentsOf(Entity.fromBits(0)).toString();";
        String fix = ".renameSystemState(\"FIXED_UPDATE/Old.run#rows\", \"FIXED_LAST/Old.run#rows\")";
        assertThatThrownBy(() -> run(bonus, moved.formatted(""))).hasMessageContaining(fix);
        assertThat(run(bonus, moved.formatted(fix))).isEqualTo("[Hp[v=10]]");
    }

    @Test
    void linksThatBecomeARelationshipAreChecked() {
        save(
                "@Component record In(Entity bag) {}",
                "world.spawn(new In(Entity.fromBits(1 << 16))); world.spawn(new In(Entity.fromBits(0)));");
        assertThatThrownBy(
                        () -> load("@Component @Relationship(despawnWithTarget = true) record In(Entity bag) {}", ""))
                .hasMessageContaining("its In links form a loop");
        assertThat(load("@Component @Relationship record In(Entity bag) {}", ""))
                .isEqualTo("[[In[bag=1:0]], [In[bag=0:0]]]");
    }

    private void save(String types, String statements) {
        run(types, statements + " Saves.write(app, file); return \"\";");
    }

    private String load(String types, String options) {
        return run(
                types,
                "Saves.load(app, file, LoadOptions.defaults()" + options
                        + "); return world.entities().stream().sorted().map(world::componentsOf).toList().toString();");
    }

    private String run(String types, String body) {
        return Compilation.of(
                        folder,
                        types
                                + " public class Game { private Game() {} public static String run(java.nio.file.Path file) { App app = new App(); World world = app.world(); "
                                + body + " } }")
                .call("run", folder.resolve("save"));
    }
}
