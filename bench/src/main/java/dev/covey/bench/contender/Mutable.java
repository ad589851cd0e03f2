package dev.covey.bench.contender;

import com.badlogic.ashley.core.Component;
import java.util.List;
import java.util.function.Supplier;

/** Components as mutable objects, for Dominion, which takes any class, and for Ashley, which wants its marker. */
final class Mutable {
    static final List<Supplier<Component>> TAGS =
            List.of(Tag0::new, Tag1::new, Tag2::new, Tag3::new, Tag4::new, Tag5::new);

    private Mutable() {}

    static final class Position implements Component {
        float x;
        float y;
        float z;

        void advance(Velocity velocity) {
            x += velocity.x * Contender.DELTA;
            y += velocity.y * Contender.DELTA;
            z += velocity.z * Contender.DELTA;
        }
    }

    static final class Velocity implements Component {
        float x = 1;
        float y = 2;
        float z = 3;
    }

    static final class Health implements Component {
        int points = 100;
    }

    static final class Tag0 implements Component {}

    static final class Tag1 implements Component {}

    static final class Tag2 implements Component {}

    static final class Tag3 implements Component {}

    static final class Tag4 implements Component {}

    static final class Tag5 implements Component {}
}
