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
import java.nio.file.Path;
import java.util.BitSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example of the manual's page on codecs. */
class CodecTest {
    // snippet: UseCodec
    static final class BitSetCodec implements Codec<BitSet> {
        @Override
        public void write(BitSet value, ByteWriter out) {
            out.writeBytes(value.toByteArray());
        }

        @Override
        public BitSet read(ByteReader in) {
            return BitSet.valueOf(in.readBytes());
        }
    }

    @Component
    record Explored(@UseCodec(BitSetCodec.class) BitSet rooms) {}
    // snippet: end

    // snippet: change
    @GameSystem
    static void explore(CodecTest_ExploredMut explored, Position at) {
        explored.rooms().set((int) at.x());
    }
    // snippet: end

    @Test
    void aChangeInPlaceIsSaved(@TempDir Path folder) {
        App app = new App().addSystems(Schedules.FIXED_UPDATE, CodecTestSystems.explore());
        Entity hero = app.world().spawn(new Explored(new BitSet()), new Position(5, 0));
        app.tick();
        Saves.write(app, folder.resolve("game.covey"));

        App later = new App();
        Saves.load(later, folder.resolve("game.covey"));
        assertThat(later.world().get(hero, Explored.class).rooms().stream()).containsExactly(5);
    }
}
