package dev.covey.zones.internal.travel;

import dev.covey.ecs.Disabled;
import dev.covey.ecs.QueryData;
import dev.covey.zones.HandOver;
import org.jspecify.annotations.Nullable;

/** An entity that is to be handed over. */
@QueryData
interface Traveller {
    HandOver request();

    /** Makes the query match disabled entities too. */
    @Nullable
    Disabled disabled();
}
