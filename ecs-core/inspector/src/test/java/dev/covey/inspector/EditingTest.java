package dev.covey.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.ExternalControl;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class EditingTest {
    private static final Entity FLAGSHIP = Entity.fromBits(0);

    private final App app = Fleet.create().startup();
    private final Client client = Client.of(app);

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void aReplayOfEditsAndRewindsVerifiesWithNoInspector(@TempDir Path folder) {
        Path file = folder.resolve("edited.replay");
        try (Recorder recorder = Recorder.start(app, file)) {
            client.edit("0:0", "Place", "y", "7.5").ok();
            app.tick();
            client.edit("none", "Wind", "knots", "3").ok();
            client.edit("1:0", "Hull", "planks", "0").ok();
            app.tick();
            client.edit("0:0", "Place", "y", "99").ok();
            app.tick();
            client.post("rewind", "at", 2).ok();
        }
        try (App plain = Fleet.create();
                Playback playback = Replay.read(file).play(plain)) {
            assertThat(playback.verify()).isEmpty();
            assertThat(plain.digest()).isEqualTo(app.digest());
            assertThat(plain.world().get(FLAGSHIP, Fleet.Place.class)).isEqualTo(new Fleet.Place(4, 7.5f));
            assertThat(plain.world().children(FLAGSHIP)).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0:0  | Hull   | planks | many        | Expected a whole number
        0:0  | Hull   | planks | 99999999999 | to 2147483647
        0:0  | Hull   | planks | -1          | planks=-1 is negative
        0:0  | Place  | x      | 1e60        | fits a float
        0:0  | Place  | x      | 1,5         | Expected a number with no comma, such as 1.5 or 1500, but found "1,5".
        0:0  | Hull   | planks | 12,500      | a number with no comma
        0:0  | Place  | x      | 1]          | Expected the end of the value, but found "]".
        0:0  | Place  | z      | 1           | has no field "z"
        0:0  | Orders | stance | FLEE        | Expected HOLD or RAM
        0:0  | Orders | cargo  | ["rum"      | Expected ']'
        1:0  | Place  | x      | 1           | has no Place
        0:1  | Place  | x      | 1           | it is dead
        ship | Place  | x      | 1           | an entity such as
        none | Tide   | height | 1           | no resource Tide
        1:0  | dev.covey.ecs.ChildOf   | parent     | 1:0   | would make a loop
        1:0  | dev.covey.ecs.ChildOf   | parent     | 999:0 | it is dead
        none | dev.covey.ecs.FixedTime | deltaNanos | 0     | The engine keeps it
        """)
    void aBadEditSaysWhyAndChangesNothing(String id, String type, String field, String value, String reason) {
        long before = app.digest();
        client.edit(id, type, field, value).isRefusal(409, reason);
        assertThat(app.digest()).isEqualTo(before);
    }

    @Test
    void aReplicaCanBeLookedAtAndScrubbedButNotSteered() {
        String reason = "This app is a replica: its server decides its state.";
        // snippet: dictate
        app.diagnostics().declareControl(ExternalControl.live("This app is a replica: its server decides its state."));
        // snippet: end
        assertThat(client.read("status").all("dictated")).containsExactly(reason);
        app.tick();
        long before = app.digest();
        client.edit("0:0", "Hull", "planks", "1").isRefusal(409, reason);
        client.post("pause").isRefusal(409, reason);
        client.post("step", "ticks", 1).isRefusal(409, reason);
        client.post("rewind", "at", 0).isRefusal(409, reason);
        assertThat(client.read("entity", "id", "0:0", "at", 0).number("tick")).isZero();
        assertThat(app.digest()).isEqualTo(before);
    }

    @Test
    void aRecordingThatDictatesCanStillBePaused() {
        Subscription playing = app.diagnostics().declareControl(ExternalControl.recorded("A replay is playing."));
        client.post("pause").ok();
        client.edit("0:0", "Hull", "planks", "1").isRefusal(409, "A replay is playing.");
        playing.close();
        client.edit("0:0", "Hull", "planks", "1").ok();
    }

    @Test
    void anEditThatTimesOutNeverApplies() {
        InspectorPlugin inspector = InspectorPlugin.onPort(0).announcingTo(address -> {});
        try (App stalled = Fleet.create().addPlugins(inspector).startup()) {
            new Client(inspector.address(), () -> {})
                    .edit("0:0", "Hull", "planks", "1")
                    .isRefusal(503, "has not called tick");
            stalled.tick();
            assertThat(stalled.world().get(FLAGSHIP, Fleet.Hull.class).planks()).isEqualTo(100);
        }
    }
}
