package dev.covey.examples.colony;

import dev.covey.definitions.Definitions;
import dev.covey.definitions.Prefab;
import dev.covey.definitions.PrefabName;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Requires;
import dev.covey.ecs.Res;
import dev.covey.ecs.transform.GlobalTransform2;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.Vec2;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngComponent;

/** Lays out the valley, and makes its plants grow. */
final class Land {
    private static final int MAX_SCATTERED = 10_000;

    private Land() {}

    @GameSystem
    static void found(Res<Definitions> definitions, Commands commands) {
        definitions.get().prefab("valley").spawn(commands);
    }

    @GameSystem
    static void scatter(
            Entity self,
            Scatter scatter,
            GlobalTransform2 area,
            GlobalRng dice,
            Res<Definitions> definitions,
            Commands commands) {
        Prefab prefab = definitions.get().prefab(scatter.prefab());
        for (int i = 0; i < scatter.count(); i++) {
            Vec2 place = area.toWorld(new Vec2(dice.nextSignedFloat(), dice.nextSignedFloat()));
            float size = dice.floatBetween(0.85f, 1.2f);
            prefab.spawn(commands, new Transform2(place.x(), place.y(), 0, size, size));
        }
        commands.despawn(self);
    }

    @GameSystem
    static void plant(
            MessageReader<Planting> orders, Res<Definitions> definitions, Commands commands, MessageWriter<News> news) {
        for (Planting order : orders) {
            if (definitions.get().has(order.prefab())) {
                definitions.get().prefab(order.prefab()).spawn(commands, Transform2.at(order.x(), order.y()));
                news.send(new News("You plant a " + order.prefab() + "."));
            }
        }
    }

    @GameSystem
    static void regrow(SourceMut source, Regrowth regrowth, RngComponent dice, FixedTime time) {
        if (source.stock() < source.max() && dice.nextFloat() < regrowth.perMinute() / 60 * time.deltaSeconds()) {
            source.stock(source.stock() + 1);
        }
    }

    /** Turns into copies of a prefab, strewn as far to each side as its transform's scale. */
    @Component
    @Requires(Transform2.class)
    record Scatter(@PrefabName String prefab, int count) {
        Scatter {
            if (count < 0 || count > MAX_SCATTERED) {
                throw new IllegalArgumentException(
                        "The count must be from 0 to " + MAX_SCATTERED + ", but is " + count + ".");
            }
        }
    }

    /** How much stock a source regains, on average. */
    @Component
    record Regrowth(float perMinute) {}
}
