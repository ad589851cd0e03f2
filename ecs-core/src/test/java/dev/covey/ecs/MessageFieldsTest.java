package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.save.Saves;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A message of immutable fields waits as those fields. Every reader must still get it whole, once and in order. */
class MessageFieldsTest {
    enum Element {
        FIRE,
        ICE
    }

    record Spot(float x, long y) {}

    @Message
    record Blow(int number, Entity whom, Element element, String note, Spot at) {
        static Blow of(int number) {
            return new Blow(
                    number,
                    Entity.fromBits(number),
                    Element.values()[number % 2],
                    "#" + number,
                    new Spot(-number, number));
        }
    }

    private final App app = new App();
    private final Post post = new Post();

    @Test
    void aReaderThatLagsGetsEveryMessageAcrossGrowthCompactionAndALoad(@TempDir Path folder) {
        app.addSystems(
                Schedules.FIXED_UPDATE,
                MessageFieldsTest_PostSystems.send(post),
                MessageFieldsTest_PostSystems.readSome(post));
        int sent = 0;
        for (int tick = 0; tick < 80; tick++) {
            for (int i = tick < 30 ? tick * 7 % 40 : 0; i > 0; i--) {
                post.outgoing.add(Blow.of(sent++));
            }
            app.tick();
            if (tick % 9 == 0) {
                app.world().compact();
            } else if (tick % 7 == 0) {
                Saves.write(app, folder.resolve("game.covey"));
                Saves.load(app, folder.resolve("game.covey"));
            }
        }
        assertThat(post.received)
                .isEqualTo(IntStream.range(0, sent).mapToObj(Blow::of).toList());
    }

    @Test
    void aPresentationReaderThatIsAddedLaterGetsWhatWasSentOutsideATick() {
        app.tick();
        post.outgoing.add(Blow.of(1));
        app.registerSystem(MessageFieldsTest_PostSystems.send(post));
        app.world().runSystem(MessageFieldsTest_PostSystems.send(post));
        app.addSystems(Schedules.UPDATE, MessageFieldsTest_PostSystems.readSome(post));
        app.world().runSchedule(Schedules.UPDATE);
        assertThat(post.received).containsExactly(Blow.of(1));
    }

    @Test
    void aNullFieldIsRefusedByName() {
        app.addSystems(Schedules.FIXED_UPDATE, MessageFieldsTest_PostSystems.send(post));
        post.outgoing.add(new Blow(1, Entity.NONE, null, "", new Spot(0, 0)));
        assertThatThrownBy(app::tick).hasMessageContaining("Blow.element: it is null");
    }

    static final class Post {
        final List<Blow> outgoing = new ArrayList<>();
        final List<Blow> received = new ArrayList<>();

        @GameSystem
        void send(MessageWriter<Blow> blows) {
            outgoing.forEach(blows::send);
            outgoing.clear();
        }

        @GameSystem
        void readSome(MessageReader<Blow> blows) {
            for (Blow blow : blows) {
                received.add(blow);
                if (received.size() % 11 == 0) {
                    break;
                }
            }
        }
    }
}
