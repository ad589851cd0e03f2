package dev.covey.examples.dungeon.view;

import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.RealTime;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.examples.dungeon.Health;
import dev.covey.examples.dungeon.Place;
import dev.covey.examples.dungeon.Wound;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What moves between turns. It is all transient, so it is in no digest, save or replay. */
final class Effects {
    static final float NUMBER_SECONDS = 0.8f;

    private static final float FLASH_SECONDS = 0.06f;

    private Effects() {}

    // snippet: sprites
    @GameSystem // Asking for what is missing also dresses the monsters that an undo brings back.
    @With(Health.class)
    @Without(Sprite.class)
    static void dress(Entity creature, Place place, Commands commands) {
        commands.insert(creature, new Sprite(place));
    }

    @GameSystem
    static void glide(Sprite sprite, Place place, RealTime time) {
        sprite.follow(place, time.deltaSeconds());
    }
    // snippet: end

    @GameSystem
    static void showWounds(MessageReader<Wound> wounds, Query<Dressed> creatures, Commands commands) {
        List<Entity> victims = new ArrayList<>();
        for (Wound wound : wounds) {
            // One victim's numbers take turns, or they would cover each other.
            float delay = Collections.frequency(victims, wound.victim()) * NUMBER_SECONDS / 2;
            victims.add(wound.victim());
            commands.spawn(new TransientEntity(), new Rising(wound, -delay));
            if (wound.points() > 0 && creatures.contains(wound.victim())) {
                creatures.get(wound.victim()).sprite().flashSeconds = FLASH_SECONDS;
            }
        }
    }

    @GameSystem
    @With(TransientEntity.class)
    static void rise(Entity self, Effects_RisingMut number, RealTime time, Commands commands) {
        number.seconds(number.seconds() + time.deltaSeconds());
        if (number.seconds() >= NUMBER_SECONDS) {
            commands.despawn(self);
        }
    }

    /** A number that floats up from a wound, once its seconds have reached 0. */
    @Component
    record Rising(Wound wound, float seconds) {}

    @QueryData
    interface Dressed {
        Sprite sprite();
    }
}
