package dev.covey.definitions.internal.document;

import dev.covey.definitions.internal.syntax.TextNode;
import dev.covey.definitions.internal.value.ValueLayer;
import dev.covey.ecs.spi.TypeHandle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entity of a definition while parents and patches are laid over it. A scene's own draft only holds its entities. */
final class Draft {
    static final int NO_PLACE = -1;

    final String path;
    final int depth;
    final Map<TypeHandle<?>, List<ValueLayer>> components = Blueprint.byTypeName();
    final Map<String, Draft> children = new LinkedHashMap<>();
    final Map<TypeHandle<?>, TextNode> orders = Blueprint.byTypeName();

    /** The definition that it extends, if it is a child that does. */
    @Nullable
    String base;

    int place = NO_PLACE;

    Draft(String path, int depth) {
        this.path = path;
        this.depth = depth;
    }

    Draft newChild(String name) {
        Draft child = new Draft(path.isEmpty() ? name : path + "/" + name, depth + 1);
        children.put(name, child);
        return child;
    }
}
