package dev.covey.examples.dungeon;

import dev.covey.ecs.Component;
import dev.covey.rng.SecureRng;
import java.util.List;
import java.util.Locale;

/** Something to carry. Of swords and shields, the best in the pack counts. */
@Component
public record Item(Kind kind, int power) {
    /** Rolls an item. The generator is a secure one, so that the loot so far tells nothing of the loot to come. */
    static Item roll(SecureRng luck, Floor floor) {
        Kind kind =
                luck.weightedChoice(List.of(Kind.values()), each -> each.weight).orElseThrow();
        int quality = floor.depth() + luck.intBetween(0, 1);
        return new Item(
                kind,
                switch (kind) {
                    case POTION -> 10 + 4 * quality;
                    case FIRE_SCROLL -> 6 + 3 * quality;
                    case SWORD -> quality;
                    case SHIELD -> (quality + 1) / 2;
                    case MAP, AMULET -> 0;
                });
    }

    /** Returns what it does, in a few words. */
    public String effect() {
        return switch (kind) {
            case POTION -> "heals " + power;
            case FIRE_SCROLL -> "burns all in sight for " + power;
            case MAP -> "shows the whole floor";
            case SWORD -> "attack +" + power + " while carried";
            case SHIELD -> "armour +" + power + " while carried";
            case AMULET -> "what you came for";
        };
    }

    public enum Kind {
        POTION(8),
        FIRE_SCROLL(3),
        MAP(1),
        SWORD(3),
        SHIELD(3),
        AMULET(0);

        private final int weight;

        Kind(int weight) {
            this.weight = weight;
        }

        public boolean isGear() {
            return this == SWORD || this == SHIELD;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}
