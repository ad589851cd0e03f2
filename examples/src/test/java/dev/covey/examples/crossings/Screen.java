package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Added;
import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.RemovedComponents;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Transient;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.World;
import dev.covey.examples.crossings.Colony.Life;
import dev.covey.examples.crossings.Colony.News;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A presentation that knows the colony only from what it is told: additions, changes, removals and messages. */
final class Screen implements Plugin {
    /** The news that it has heard, less those that were taken back. */
    final List<Integer> news = new ArrayList<>();

    final List<Integer> confirmedNews = new ArrayList<>();

    private final Map<Entity, Integer> bars = new HashMap<>();
    private int sprites;

    @Override
    public void build(App app) {
        app.onDiscard(Sprite.class, sprite -> sprites--)
                .addSystems(
                        Schedules.UPDATE,
                        ScreenSystems.dress(this),
                        ScreenSystems.draw(this),
                        ScreenSystems.erase(this),
                        ScreenSystems.listen(this),
                        ScreenSystems.archive(this));
    }

    /** Holds what it shows against the world, at the end of a frame. */
    void audit(World world) {
        Fleet.auditFrame(world);
        List<Entity> alive = world.entities().stream()
                .filter(entity -> world.has(entity, Life.class))
                .toList();
        assertThat(alive).as("those with a bar").containsAll(bars.keySet());
        for (Entity entity : alive) {
            if (!world.has(entity, Disabled.class)) {
                assertThat(bars.get(entity))
                        .as("the bar of %s", entity)
                        .isEqualTo(world.get(entity, Life.class).points());
                assertThat(world.has(entity, Sprite.class))
                        .as("the sprite of %s", entity)
                        .isTrue();
            }
        }
        assertThat(world.entities().stream().filter(entity -> world.has(entity, Sprite.class)))
                .as("sprites that were not discarded")
                .hasSize(sprites);
    }

    @GameSystem
    @Added(Life.class)
    void dress(Entity self, Commands commands) {
        bars.put(self, 0);
        sprites += 2;
        commands.insert(self, new Sprite());
        commands.spawn(new TransientEntity(), new Sprite(), new ChildOf(self));
    }

    @GameSystem
    @Changed(Life.class)
    void draw(Entity self, Life life) {
        bars.replace(self, life.points());
    }

    @GameSystem
    void erase(RemovedComponents<Life> dead) {
        dead.forEach(bars::remove);
    }

    @GameSystem
    void listen(MessageReader<News> reader) {
        reader.forEach(item -> news.add(item.number()));
        reader.retracted()
                .forEach(item ->
                        assertThat(news.remove(Integer.valueOf(item.number()))).isTrue());
    }

    @GameSystem
    void archive(MessageReader<News> reader) {
        reader.confirmed().forEach(item -> confirmedNews.add(item.number()));
    }

    @Component
    @Transient
    static final class Sprite {}
}
