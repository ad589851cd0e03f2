package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.save.Saves;
import java.awt.Point;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example of the manual's page on codecs. */
class CodecTest {
    // snippet: UseCodec
    static final class PointCodec implements Codec<Point> {
        @Override
        public void write(Point value, ByteWriter out) {
            out.writeSigned(value.x);
            out.writeSigned(value.y);
        }

        @Override
        public Point read(ByteReader in) {
            return new Point((int) in.readSigned(), (int) in.readSigned());
        }
    }

    @Component
    record Marker(@UseCodec(PointCodec.class) Point cell) {}
    // snippet: end

    // snippet: change
    @GameSystem
    static void mark(CodecTest_MarkerMut marker, Position at) {
        marker.cell().move((int) at.x(), (int) at.y());
    }
    // snippet: end

    @Test
    void aChangeInPlaceIsSaved(@TempDir Path folder) {
        App app = new App().addSystems(Schedules.FIXED_UPDATE, CodecTestSystems.mark());
        Entity hero = app.world().spawn(new Marker(new Point()), new Position(5, 0));
        app.tick();
        Saves.write(app, folder.resolve("game.covey"));

        App later = new App();
        Saves.load(later, folder.resolve("game.covey"));
        assertThat(later.world().get(hero, Marker.class).cell()).isEqualTo(new Point(5, 0));
    }
}
