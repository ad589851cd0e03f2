package dev.covey.bench.net;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.covey.bench.net.KryoServer.Mob;
import dev.covey.ecs.World;
import dev.covey.examples.netsim.Horde;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The clients that are timed do the work: after a played match, each holds what its player sees. */
class ViewerTest {
    private static final int TICKS = 200;

    @Test
    void coveyHoldsWhatIsInView() {
        Viewer viewer = played("covey");
        Map<Integer, Horde.Position> held = positions(viewer.world());
        assertInView(viewer.truth, held, Horde.MARGIN, 0.006);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kryo", "kryoByHand"})
    void kryoHoldsWhatIsInView(String contender) {
        Viewer viewer = played(contender);
        Map<Integer, Horde.Position> held = new HashMap<>();
        for (Mob mob : viewer.reader().mobs()) {
            held.put(mob.id, new Horde.Position(mob.x, mob.y));
        }
        assertInView(viewer.truth, held, 0, 0);
    }

    private static Viewer played(String contender) {
        Viewer viewer = new Viewer(contender, TICKS);
        viewer.restart();
        for (int i = 0; i < TICKS; i++) {
            viewer.tick();
        }
        return viewer;
    }

    private static void assertInView(World truth, Map<Integer, Horde.Position> held, float margin, double tolerance) {
        Map<Integer, Horde.Position> all = positions(truth);
        Horde.Position player = all.getOrDefault(0, new Horde.Position(0, 0));
        assertTrue(held.size() > 20, "held=" + held.size());
        all.forEach((id, position) -> {
            double distance = Math.hypot(position.x() - player.x(), position.y() - player.y());
            Horde.Position copy = held.get(id);
            assertTrue(copy == null ? distance > Horde.SIGHT : distance <= Horde.SIGHT + margin, "id=" + id);
            if (copy != null) {
                assertEquals(position.x(), copy.x(), tolerance);
                assertEquals(position.y(), copy.y(), tolerance);
            }
        });
    }

    private static Map<Integer, Horde.Position> positions(World world) {
        Map<Integer, Horde.Position> byIndex = new HashMap<>();
        world.query(KryoServer.Walker.class)
                .forEach(walker -> byIndex.put(
                        walker.entity().key().index(),
                        new Horde.Position(
                                walker.position().x(), walker.position().y())));
        return byIndex;
    }
}
