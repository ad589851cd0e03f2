package dev.covey.ecs.save;

import dev.covey.ecs.Resource;
import java.util.List;

/**
 * The saved data of types that the game does not have at present, as {@link Migrations#keepMissing} asks for it. It is simulated
 * state like any other, so it is written with each save. Remove the resource to give the data up.
 *
 * @param types the names of what is kept, sorted
 * @param encoded the data, in a form that only Covey reads
 */
@Resource
public record KeptData(List<String> types, String encoded) {
    @Override
    public String toString() {
        return "KeptData" + types;
    }
}
