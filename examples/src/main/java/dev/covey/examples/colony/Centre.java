package dev.covey.examples.colony;

import dev.covey.ecs.QueryData;
import dev.covey.ecs.transform.GlobalTransform2;

/** The one entity that has the hearth. */
@QueryData
interface Centre {
    Hearth hearth();

    GlobalTransform2 place();
}
