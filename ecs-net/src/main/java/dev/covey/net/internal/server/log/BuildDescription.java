package dev.covey.net.internal.server.log;

import dev.covey.ecs.App;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.save.SaveContents;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.server.player.ServerSettings;
import java.util.List;

/** What two nodes must have in common to make the same of one log. It does not depend on what the game has done so far. */
final class BuildDescription {
    private BuildDescription() {}

    static GameDescription of(App app, Schema schema, ServerSettings settings) {
        GameDescription used = app.pluginAccess().describe();
        GameDescription build = new GameDescription()
                .add(
                        "the options",
                        List.of(
                                "gameVersion=" + settings.gameVersion(),
                                "the migrations' version="
                                        + SaveContents.of(app.snapshot()).gameVersion(),
                                "maxClients=" + settings.maxClients(),
                                "firstClient=" + settings.firstClient(),
                                "bytesPerTick=" + settings.bytesPerTick(),
                                "gracePeriod=" + settings.graceNanos() + " ns"))
                .add(GameDescription.SCHEDULES, used.facts(GameDescription.SCHEDULES))
                .add(GameDescription.CONTENT, used.facts(GameDescription.CONTENT));
        for (EventType event : schema.events()) {
            build.add(
                    "the networked messages",
                    List.of(event.type().name() + " " + event.route().name()
                            + (event.reliable() ? "" : ", unreliable")));
        }
        for (TypeHandle<?> handle : app.pluginAccess().knownTypes()) {
            if (!handle.type().is(Trait.TRANSIENT)) {
                build.add("the types", List.of(handle.type().name())).addType(handle.type(), "a type");
            }
        }
        return build;
    }

    static long hashOf(GameDescription build) {
        ByteWriter out = new ByteWriter();
        build.write(out);
        return out.digest();
    }
}
