package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.fixture.Log;
import java.util.List;
import org.junit.jupiter.api.Test;

class PluginTest {
    private final Log log = new Log();
    private final App app = new App();

    @Test
    void dependenciesAreBuiltFirstAndClosedLast() {
        app.addPlugins(new Combat(), new Physics("earth")).close();
        assertThat(log.take()).containsExactly("physics earth", "combat", "close combat", "close physics");
    }

    @Test
    void aGroupsMembersCanBeReplacedOrLeftOut() {
        PluginGroup group = PluginGroup.of(new Physics("earth"), new Combat());
        app.addPlugins(group.set(new Physics("moon")).disable(Combat.class));
        assertThat(log.take()).containsExactly("physics moon");
        assertThat(List.of(app.hasPlugin(Physics.class), app.hasPlugin(Combat.class)))
                .containsExactly(true, false);
        assertThatThrownBy(() -> PluginGroup.of().disable(Combat.class))
                .hasMessageContaining("Combat is not in this group");
    }

    @Test
    void aMissingOrRepeatedPluginIsNamedAndLambdasMayRepeat() {
        assertThatThrownBy(() -> app.addPlugins(new Combat())).hasMessageContaining("Combat needs Physics");
        assertThatThrownBy(() -> app.addPlugins(new Physics("a"), new Physics("b")))
                .hasMessageContaining("Physics is added twice");
        Plugin lambda = each -> log.add("lambda");
        app.addPlugins(lambda, lambda);
        assertThat(log.take()).containsExactly("physics a", "lambda", "lambda");
    }

    private final class Physics implements Plugin {
        private final String place;

        Physics(String place) {
            this.place = place;
        }

        @Override
        public void build(App built) {
            log.add("physics " + place);
        }

        @Override
        public void close() {
            log.add("close physics");
        }
    }

    private final class Combat implements Plugin {
        @Override
        public void build(App built) {
            log.add("combat");
        }

        @Override
        public List<Class<? extends Plugin>> dependencies() {
            return List.of(Physics.class);
        }

        @Override
        public void close() {
            log.add("close combat");
        }
    }
}
