package dev.covey.examples.dungeon;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The floors, as a state. Entering one digs it, and leaving it despawns what was left there. */
public enum Floor {
    CELLARS,
    WARRENS,
    CRYPT,
    LAIR;

    public int depth() {
        return ordinal() + 1;
    }

    Optional<Floor> below() {
        return Stream.of(values()).skip(depth()).findFirst();
    }

    List<Species> dwellers() {
        return switch (this) {
            case CELLARS -> List.of(Species.RAT, Species.RAT, Species.BAT, Species.GOBLIN);
            case WARRENS -> List.of(Species.BAT, Species.GOBLIN, Species.GOBLIN, Species.SKELETON);
            case CRYPT -> List.of(Species.BAT, Species.SKELETON, Species.SKELETON, Species.OGRE);
            case LAIR -> List.of(Species.GOBLIN, Species.SKELETON, Species.OGRE);
        };
    }

    @Override
    public String toString() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
