package dev.covey.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Default;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Indexed;
import dev.covey.ecs.LinkType;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.StableName;
import dev.covey.ecs.World;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.runtime.RuntimeType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Each test edits one kind of data while a recorder runs, and then plays the replay in an app with no inspector. */
class PageDataTest extends InBrowser {
    private static final Entity FLAGSHIP = ship(0);
    private static final String ENDS = ".pairs header :is(h3, .direction, .link)";

    @TempDir
    Path folder;

    @Component
    @LinkType
    @StableName("Tows")
    record Tows(Entity ship, int rope) {
        @Default
        static final Tows SLACK = new Tows(Entity.NONE, 5);

        Tows {
            if (rope > 100) {
                throw new IllegalArgumentException("rope=" + rope + " is too long");
            }
        }
    }

    @Component
    @LinkType(symmetric = true)
    @StableName("Allied")
    record Allied(float trust, Entity ship) {}

    @Component
    @StableName("Rig")
    enum Rig {
        SLOOP,
        BRIG
    }

    @Component
    @StableName("Papers")
    record Papers(
            Optional<String> owner,
            Optional<Entity> escort,
            UUID seal,
            BigDecimal toll,
            BigInteger debt,
            Duration leave,
            Instant signed,
            EnumSet<Fleet.Stance> drills,
            EnumMap<Fleet.Stance, Integer> marks,
            BitSet ports) {}

    @Component
    @StableName("Berth")
    record Berth(
            @Indexed Fleet.Place place,
            @Indexed(unique = true) String number) {}

    @Component(sparse = true)
    @Indexed
    @StableName("Pennant")
    record Pennant(int colour) {}

    @Test
    void anIndexedFieldLeadsToTheEntitiesWithItsValueAndTheIndexFollowsAnEdit() {
        Supplier<App> fleet = () -> {
            App app = Fleet.create().startup();
            app.world().insert(FLAGSHIP, new Berth(new Fleet.Place(0, 1), "A"), new Pennant(1));
            app.world().insert(ship(3), new Berth(new Fleet.Place(-0f, 1), "B"), new Pennant(2));
            app.world().insert(ship(4), new Berth(new Fleet.Place(0, 2), "C"), new Pennant(1));
            app.world().index(Berth.class, "number");
            return app;
        };
        App played = editAndReplay(fleet, () -> {
            browser.expect(
                    ".index",
                    "Index: all with this place",
                    "Unique index: all with this number",
                    "Index: all with this value");
            browser.click("[data-type=Pennant] .index");
            browser.expect(".match .name, .row .name", "Pennant is 1", "Flagship", "Sloop 1");
            browser.click("[data-type=Berth] .index");
            browser.expect(".match .name, .row .name", "Berth.place is 0.0, 1.0", "Flagship", "Sloop 0");
            browser.type("[data-field=number] input", "C", Keys.ENTER);
            browser.expect(".editing");
            browser.click(".match button");
            browser.expect(".tree > .pager span", "1–50 of 122");
            browser.click("#tab-panels");
            browser.expect(".grid td", "Berth.number", "3", "2", "2", "1");
        });
        assertThat(played.world().index(Berth.class, "number").all("C")).containsExactly(FLAGSHIP, ship(4));
    }

    @Test
    void pairsAreShownFromBothEndsAndEditedAddedAndRemoved() {
        Supplier<App> fleet = () -> {
            App app = Fleet.create()
                    .addSystems(Schedules.FIXED_UPDATE, PageDataTestSystems.payOut())
                    .startup();
            app.world().link(FLAGSHIP, new Tows(ship(1), 1));
            app.world().link(ship(3), new Tows(FLAGSHIP, 2));
            return app;
        };
        App played = editAndReplay(fleet, () -> {
            browser.expect(ENDS, "Tows", "to", "Boat", "Tows", "from", "Sloop 0");
            browser.type(".pairs .card:last-child input", "101", Keys.ENTER);
            browser.expect(".pairs .error", "Tows refuses that: rope=101 is too long");
            browser.type(".pairs .card:last-child input", "40", Keys.ENTER);
            browser.expect(".pairs .error");
            browser.click(".pairs .remove");
            browser.expect(ENDS, "Tows", "from", "Sloop 0");
            add("Tows", "4:0");
            browser.expect("[data-field=rope] input", "5", "40");
            add("Allied", "Allied(trust=0.5, ship=5:0)");
            browser.expect("[data-field=trust] input", "0.5");
            browser.click("#step");
            browser.expect("[data-field=rope] .was", "", "was 2");
            browser.expect(
                    ":is(.linked, .unlinked) .example", "FlagshiptoSloop 2", "FlagshiptoSloop 1", "FlagshiptoBoat");

            browser.click("[data-type=Allied] .link");
            browser.expect(ENDS, "Allied", "with", "Flagship");
            browser.type("[data-field=trust] input", "0.25", Keys.ENTER);
            browser.expect(".editing");
            add("Allied", "0:0");
            browser.expect(".notices .error", "Entities 5:0 and 0:0 are linked already by Allied. Edit that pair.");
            browser.click("#back");
            browser.expect(ENDS);
            browser.click("#present");
            browser.click("#tab-tables");
            browser.expect(".grid div.wrap .tag", "pairs", "pairs");
        });
        assertThat(played.world().linksOf(FLAGSHIP)).containsExactly(new Allied(0.25f, ship(5)), new Tows(ship(4), 6));
        assertThat(played.world().linksOf(ship(3))).containsExactly(new Tows(FLAGSHIP, 41));
    }

    @Test
    void manyPairsComeInPagesAndAnEditCannotMoveTheirEnds() {
        try (App app = Fleet.create().startup()) {
            for (int i = 3; i < 48; i++) {
                app.world().link(ship(i), new Tows(FLAGSHIP, i));
            }
            Client client = Client.of(app);
            Client.Answer last = client.read("pairs", "id", FLAGSHIP, "offset", 1000);
            assertThat(last.all("pairs.value.fields.text")).containsExactly("43", "44", "45", "46", "47");

            assertThat(client.read("status").all("history.entities")).containsExactly("123");

            long digest = app.digest();
            String pair = last.all("pairs.id").get(0);
            client.edit(pair, "Tows", "ship", "1:0").isRefusal(409, "keeps its two ends");
            client.edit(pair, "dev.covey.ecs.LinkSource", "entity", "1:0").isRefusal(409, "keeps its two ends");
            client.edit("0:0", "Tows", "+", "0:0").isRefusal(409, "to itself");
            client.edit("0:0", "Tows", "+", "999:0").isRefusal(409, "999:0");
            client.edit("none", "Tows", "+", "1:0").isRefusal(409, "none");
            client.edit(pair, "Tows", "+", "1:0").isRefusal(409, pair);
            client.edit("0:0", "Tows", "+", pair).isRefusal(409, pair);
            client.edit("1:0", "dev.covey.ecs.ChildOf", "parent", pair).isRefusal(409, "the id of a pair");
            client.edit("0:0", "Hull", "+", "1:0").isRefusal(409, "no link type Hull");
            client.edit("0:0", "Hull", "-", "").isRefusal(409, "has no field");
            assertThat(app.digest()).isEqualTo(digest);
        }
    }

    @Test
    void theJdksTypesAndAnEnumComponentAreShownAsTheyAreTyped() {
        Map<String, String> typed = new LinkedHashMap<>();
        typed.put("owner", "\"Ada\"");
        typed.put("escort", "1:0");
        typed.put("seal", "00000000-0000-0001-0000-000000000002");
        typed.put("toll", "1.50");
        typed.put("debt", "123456789012345678901234567890");
        typed.put("leave", "PT1M30S");
        typed.put("signed", "1715-03-01T12:00:00Z");
        typed.put("drills", "[HOLD, RAM]");
        typed.put("marks", "[RAM=3]");
        typed.put("ports", "\"0-3, 7\"");
        Supplier<App> fleet = () -> {
            App app = Fleet.create().startup();
            app.world()
                    .insert(
                            FLAGSHIP,
                            Rig.SLOOP,
                            World.typeOf(Papers.class).valueType().initialValue());
            return app;
        };
        App played = editAndReplay(fleet, () -> {
            browser.expect("[data-field=owner] input", "null");
            browser.click("[data-type=Rig] option[value=BRIG]");
            typed.forEach((field, text) -> {
                browser.type("[data-field=" + field + "] input", text, Keys.ENTER);
                browser.expect("[data-field=" + field + "] :is(input:not(.held), .error)", text);
            });
            browser.click("[data-field=escort] .link");
            browser.expect(".details > .heading h2", "Boat");
        });
        assertThat(played.world().get(FLAGSHIP, Rig.class)).isEqualTo(Rig.BRIG);
        assertThat(played.world().get(FLAGSHIP, Papers.class))
                .isEqualTo(new Papers(
                        Optional.of("Ada"),
                        Optional.of(ship(1)),
                        new UUID(1, 2),
                        new BigDecimal("1.50"),
                        new BigInteger("123456789012345678901234567890"),
                        Duration.ofSeconds(90),
                        Instant.parse("1715-03-01T12:00:00Z"),
                        EnumSet.allOf(Fleet.Stance.class),
                        new EnumMap<>(Map.of(Fleet.Stance.RAM, 3)),
                        BitSet.valueOf(new long[] {0b1000_1111})));
    }

    @Test
    void runTimeTypesAreFilteredShownAndEditedLikeCompiledOnes() {
        RuntimeType curse = RuntimeType.builder("mod.Curse")
                .field("years", 7)
                .choice("kind", "FOG", "CALM")
                .build();
        RuntimeType rot =
                RuntimeType.builder("mod.Rot").field("note", "wet").sparse().build();
        Supplier<App> fleet = () -> {
            App app = Fleet.create().addComponentTypes(curse, rot).startup();
            app.world().insert(FLAGSHIP, curse.defaults(), rot.defaults());
            return app;
        };
        App played = editAndReplay(fleet, () -> {
            browser.expect(":is([data-type=Curse], [data-type=Rot]) .tag", "run-time", "sparse", "run-time");
            browser.type("#search", Keys.DELETE);
            browser.click("#filter option[value='mod.Curse']");
            browser.expect(".row .name", "Flagship");
            browser.type("[data-field=years] input", "100", Keys.ENTER);
            browser.click("[data-field=kind] option[value=CALM]");
            browser.type("[data-field=note] input", "dry", Keys.ENTER);
            browser.expect(".editing");
            browser.click("#step");
            browser.expect(".field.changed:not([data-field=x]) .was", "was 7", "was FOG", "was \"wet\"");
            browser.click("#back");
            browser.expect("[data-field=years] input", "7");
        });
        assertThat(played.world().get(FLAGSHIP, curse)).isEqualTo(curse.value(Map.of("years", 100, "kind", "CALM")));
        assertThat(played.world().get(FLAGSHIP, rot).getString("note")).isEqualTo("dry");
    }

    @GameSystem
    static void payOut(PageDataTest_TowsMut tows) {
        tows.rope(tows.rope() + 1);
    }

    /** Opens the flagship, does the edits, and returns a second app that has replayed them. */
    private App editAndReplay(Supplier<App> fleet, Runnable edits) {
        Path file = folder.resolve("edits.replay");
        App app = fleet.get();
        long digest;
        try (Recorder recorder = Recorder.start(app, file)) {
            open(app, RunningGame::frame);
            try {
                find("flag", "Flagship");
                edits.run();
            } finally {
                game.stop();
            }
            digest = app.digest();
        }
        App plain = fleet.get();
        try (Playback playback = Replay.read(file).play(plain)) {
            assertThat(playback.verify()).isEmpty();
        }
        assertThat(plain.digest()).isEqualTo(digest);
        return plain;
    }

    private static void add(String type, String target) {
        browser.click("#link-type option[value=" + type + "]");
        browser.type("#link-target", target, Keys.ENTER);
    }

    private static Entity ship(long index) {
        return Entity.fromBits(index << 16);
    }
}
