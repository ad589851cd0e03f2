package dev.covey.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.DisabledTree;
import dev.covey.ecs.Entity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DisabledReloadTest {
    private static final String AWAKE = "prefabs: {room: {children: {trap: }}}";
    private static final String ASLEEP = "prefabs: {room: {children: {trap: {components: {Disabled: {}}}}}}";

    @TempDir
    Path folder;

    @Test
    void aReloadDecidesHowAnEntityComesOutOfADisabledTree() throws IOException {
        assertThat(staysDisabled(AWAKE, ASLEEP)).isTrue();
        assertThat(staysDisabled(ASLEEP, AWAKE)).isFalse();
    }

    private boolean staysDisabled(String before, String after) throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), before);
        try (App app = new App().addPlugins(DefinitionsPlugin.of(DefinitionSource.folder(folder)))) {
            Entity room = Bestiary.spawn(app, "room");
            Entity trap = app.world().children(room).get(0);
            app.world().insert(room, new DisabledTree());
            Files.writeString(file, after);
            Bestiary.definitions(app).reload();
            app.tick();
            assertThat(app.world().has(trap, Disabled.class)).isTrue();
            app.world().remove(room, DisabledTree.class);
            return app.world().has(trap, Disabled.class);
        }
    }
}
