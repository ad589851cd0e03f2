package dev.covey.net;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Message;
import dev.covey.ecs.Relationship;
import dev.covey.ecs.Resource;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.collections.api.list.primitive.ImmutableIntList;

/** The replicated types that the tests share. */
final class Things {
    private Things() {}

    @Component
    @Replicated
    @Quantize(min = -256, max = 256, step = 0.002)
    record Spot(float x, float y) {}

    @Component
    @Replicated
    record Health(int points) {}

    @Component
    @Replicated
    record Flag() {}

    @Component
    @Replicated
    record Label(String text, int revision) {}

    @Component
    @Replicated
    record Bag(List<Integer> items) {}

    @Component
    @Replicated
    record Follows(Entity leader) {}

    @Component
    @Replicated(ownerOnly = true)
    record Hand(String cards, long coins) {}

    @Component
    @Replicated(once = true)
    record Skin(int colour, String name) {}

    @Component
    @Replicated(everyTicks = 10)
    record Slow(float level) {}

    @Component
    record Private(int secret) {}

    /** It owns its sources as ChildOf does, and is not replicated. */
    @Component
    @Relationship(despawnWithTarget = true)
    record Inside(Entity holder) {}

    @Resource
    @Replicated
    record Score(int red, int blue) {}

    enum Mood {
        CALM,
        ANGRY,
        ASLEEP
    }

    sealed interface Order {
        record Stay() implements Order {}

        record Go(float x, Entity escort) implements Order {}
    }

    @Quantize.Rotation(bits = 9)
    record Turn(float x, float y, float z, float w) {}

    @Component
    @Replicated
    record Pose(@Quantize.Angle(bits = 8) float heading, Turn turn) {}

    record Inner(double depth, char sign) {}

    @Component
    @Replicated
    record Everything(
            boolean on,
            byte tiny,
            short small,
            int whole,
            long large,
            float real,
            Inner inner,
            Mood mood,
            Entity friend,
            String text,
            Order order,
            Set<Mood> moods,
            Map<String, Inner> named,
            ImmutableIntList numbers) {}

    @Message
    @ToClients
    record News(int number, Entity about) {}

    @Message
    @ToClients(reliable = false)
    record Spark(int number, Entity about) {}

    @Message
    @ToClients
    record Whisper(@Recipients Set<Integer> to, String text) {}

    @Message
    @ToClients
    record Reply(@Recipients int to, String text) {}

    @Message
    @ToServer
    record Request(@Sender int from, int number, Entity target, float force, String text) {}

    @Message
    @ToServer(reliable = false)
    record Ping(@Sender int from, int number) {}
}
