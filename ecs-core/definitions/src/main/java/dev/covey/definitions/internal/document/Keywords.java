package dev.covey.definitions.internal.document;

import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextLimits;
import dev.covey.definitions.internal.syntax.TextPlace;
import java.util.List;

/** The keys of a file, and the rules for names. */
final class Keywords {
    static final String SCHEMA = "$schema";
    static final String ANCHORS = "anchors";
    static final String PREFABS = "prefabs";
    static final String SCENES = "scenes";
    static final String WITHOUT = "without";
    static final String EXTENDS = "extends";
    static final String ABSTRACT = "abstract";
    static final String COMPONENTS = "components";
    static final String CHILDREN = "children";
    static final String WITHOUT_CHILDREN = "withoutChildren";
    static final String ENTITIES = "entities";
    static final String ORDER = "order";
    static final String TYPES = "types";
    static final String FIELDS = "fields";
    static final String SPARSE = "sparse";
    static final String IMMUTABLE = "immutable";
    static final String ANNOTATIONS = "annotations";
    static final String TYPE = "type";
    static final String CHOICES = "choices";
    static final String DEFAULT = "default";

    static final List<String> OF_FILE = List.of(PREFABS, SCENES, TYPES, WITHOUT, ANCHORS, SCHEMA);
    static final List<String> OF_TYPE = List.of(FIELDS, SPARSE, IMMUTABLE, ANNOTATIONS);
    static final List<String> OF_FIELD = List.of(TYPE, CHOICES, DEFAULT, ANNOTATIONS);
    static final List<String> OF_CHILD = List.of(EXTENDS, COMPONENTS, CHILDREN, WITHOUT, WITHOUT_CHILDREN);
    static final List<String> OF_PREFAB =
            List.of(EXTENDS, COMPONENTS, CHILDREN, WITHOUT, WITHOUT_CHILDREN, ABSTRACT, ORDER);
    static final List<String> OF_SCENE = List.of(EXTENDS, ENTITIES, WITHOUT, ABSTRACT, ORDER);

    /** The root of the prefab in which it is written. */
    static final String ROOT = ".";
    /** Starts the name of an entity that the game supplies. */
    static final String OUTSIDE = "@";
    /** Starts the name of a handle that is dead. */
    static final String DEAD = "@dead/";

    private Keywords() {}

    static boolean isName(String name) {
        return !name.isEmpty()
                && name.length() <= TextLimits.MAX_NAME
                && name.indexOf('/') < 0
                && !name.equals(ROOT)
                && !name.startsWith(OUTSIDE);
    }

    static boolean requireName(String name, TextPlace place, ProblemList problems) {
        if (!isName(name)) {
            problems.add(
                    place,
                    "A name has 1 to " + TextLimits.MAX_NAME
                            + " characters and no /, does not start with @, and is not a dot. Choose another.");
        }
        return isName(name);
    }
}
