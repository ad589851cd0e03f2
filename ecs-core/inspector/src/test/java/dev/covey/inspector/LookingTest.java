package dev.covey.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.ColumnView;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Figures;
import dev.covey.ecs.Name;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TableView;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Trait;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LookingTest {
    private final App app = Fleet.create();
    private final Client client = Client.of(app);

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void lookingAtEverythingLeavesEveryDigestAlone() {
        try (App unwatched = Fleet.create()) {
            for (int tick = 1; tick <= 3; tick++) {
                for (String read :
                        List.of("status", "entities", "entity", "resources", "tables", "schedule", "panels")) {
                    client.read(read, "id", "0:0", "open", "0:0@0").ok();
                    client.read(read, "id", "0:0", "at", 0, "with", "Ablaze").ok();
                }
                app.tick();
                unwatched.tick();
                client.read("changes").ok();
                assertThat(app.digest()).isEqualTo(unwatched.digest());
            }
        }
    }

    @Test
    void pagesHoldEachRootOnce() {
        List<String> ids = IntStream.of(0, 50, 100, 150)
                .mapToObj(offset -> client.read("entities", "offset", offset).all("rows.entity.id"))
                .flatMap(List::stream)
                .toList();
        assertThat(ids).hasSize(122).doesNotHaveDuplicates().doesNotContain("1:0");
    }

    @Test
    void anOpenBranchShowsItsChildrenNowAndInThePast() {
        client.read("status").ok();
        app.tick();
        app.world().despawn(Entity.fromBits(1 << 16));
        assertThat(client.read("entities", "open", "0:0@0", "at", 0, "offset", offsetOfFlagship())
                        .all("rows.entity.name"))
                .containsSequence("Flagship", "Boat");
        assertThat(client.read("entities", "open", "0:0@0", "offset", offsetOfFlagship())
                        .all("rows.entity.name"))
                .contains("Flagship")
                .doesNotContain("Boat");
    }

    @Test
    void searchesByNameAndIdAndFiltersByComponent() {
        assertThat(names("search", "BOA")).containsExactly("Boat");
        assertThat(names("search", "2:0")).containsExactly(Fleet.HOSTILE_NAME);
        assertThat(names("with", "Orders", "without", "Place")).containsExactly(Fleet.HOSTILE_NAME);
        assertThat(names("with", "Ablaze")).containsExactly("Sloop 0", "Sloop 40", "Sloop 80");
        assertThat(names("search", "sloop 8", "without", "Ablaze")).hasSize(10).doesNotContain("Sloop 80");
        assertThat(names("search", "sloop", "offset", 118)).containsExactly("Sloop 118", "Sloop 119");
        assertThat(names("with", "Unknown")).isEmpty();
    }

    @Test
    void secretStateIsInNoReply() {
        client.read("status").ok();
        app.tick();
        ColumnView luck = app.diagnostics().view().tables().stream()
                .flatMap(table -> table.columns().stream())
                .filter(column -> column.type().is(Trait.SECRET))
                .findFirst()
                .orElseThrow();
        for (Client.Answer answer : List.of(client.read("entity", "id", "0:0"), client.read("resources"))) {
            assertThat(answer.all("values.tags")).contains("secret");
            assertThat(answer.all("values.fields.name"))
                    .doesNotContainAnyElementsOf(
                            luck.type().columns().stream().map(Field::name).toList());
        }
        assertThat(client.read("changes").body())
                .contains("\"type\": \"ChaChaRngComponent\", \"field\": \"\", \"count\": 1")
                .contains("\"was\": \"secret\", \"now\": \"secret\"");
        client.edit("0:0", luck.name(), luck.type().columns().get(0).name(), "1")
                .isRefusal(409, "It is secret");
        client.read(
                        "entities",
                        "of",
                        luck.name(),
                        "field",
                        luck.type().columns().get(0).name(),
                        "is",
                        1)
                .isRefusal(409, "A secret cannot be searched");
    }

    @Test
    void tablesAddUpToTheirMemory() {
        Client.Answer tables = client.read("tables");
        assertThat(tables.all("tables.entities")).containsExactlyInAnyOrder("120", "1", "1", "1", "3");
        long dense = app.diagnostics().view().tables().stream()
                .mapToLong(TableView::bytes)
                .sum();
        long sparse = app.diagnostics().view().sparseSets().get(0).capacity() * 12L;
        assertThat(tables.number("bytes")).isEqualTo(dense + sparse);
    }

    @Test
    void theScheduleHasTimesReasonsAndArrows() {
        client.read("status").ok();
        app.tick();
        app.tick();
        Client.Answer graph = client.read("schedule");
        assertThat(graph.all("systems.label")).containsExactly("Fleet.sail", "Fleet.gust", "Fleet.sink");
        assertThat(graph.all("systems.runs")).containsOnly("2");
        assertThat(graph.number("systems.totalNanos")).isPositive();
        assertThat(graph.all("systems.threading").get(1))
                .startsWith("on one thread because")
                .contains("GlobalRng");

        app.addSystems(Schedules.FIXED_UPDATE, FleetSystems.sail().named("drift"));
        assertThat(client.read("schedule").body())
                .contains("\"arrows\": [{\"from\": 0, \"to\": 3, \"contested\": \"Place\"}]");
    }

    @Test
    void aPanelThatThrowsSpoilsOnlyItself() {
        // snippet: publish
        app.diagnostics()
                .publish(
                        "Harbours",
                        () -> new Figures(
                                "Harbour",
                                List.of("Ships", "Tolls, gold/s"),
                                List.of(Figures.row("Tortuga", 12, 0.5))));
        // snippet: end
        Subscription broken =
                app.diagnostics().publish("Broken", () -> new Figures("Row", List.of(), List.of(Figures.row("a", 1))));
        Client.Answer panels = client.read("panels");
        assertThat(panels.all("panels.figures.rows.label")).containsExactly("Tortuga");
        assertThat(panels.all("panels.failure")).singleElement().asString().contains("values=1 for columns=0");
        broken.close();
        assertThat(client.read("panels").all("panels.title")).containsExactly("Harbours");
    }

    @Test
    void repliesStaySmallInAHugeWorldOfHugeValues() {
        client.read("status").ok();
        Entity parent = app.world()
                .spawn(
                        new Name("é".repeat(1_000_000)),
                        new Fleet.Orders(Fleet.Stance.RAM, true, Collections.nCopies(100_000, "x")));
        app.world().spawnBatch(900_000, new Fleet.Place(0, 0));
        app.world().spawnBatch(100_000, new ChildOf(parent));
        app.tick();
        for (String read : List.of("status", "entities", "entity", "resources", "tables")) {
            assertThat(client.read(read, "id", parent, "open", parent + "@99000", "search", "")
                            .ok()
                            .body()
                            .length())
                    .isLessThan(40_000);
        }
        assertThat(client.read("entities", "offset", 900_100).all("rows.entity.id"))
                .hasSize(23);
        assertThat(client.read("entity", "id", parent).all("values.fields.whole"))
                .containsExactly("true", "true", "false", "false");
        assertThat(client.read("status").all("history.recording")).containsExactly("false");
    }

    private int offsetOfFlagship() {
        return app.world().entities().stream()
                .filter(entity -> !app.world().has(entity, ChildOf.class))
                .toList()
                .indexOf(Entity.fromBits(0));
    }

    private List<String> names(Object... parameters) {
        return client.read("entities", parameters).all("rows.entity.name");
    }
}
