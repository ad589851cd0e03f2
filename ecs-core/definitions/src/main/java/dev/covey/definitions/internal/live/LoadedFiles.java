package dev.covey.definitions.internal.live;

import dev.covey.definitions.internal.value.TypeCatalog;
import dev.covey.ecs.runtime.RuntimeType;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One reading of all sources that found no problem.
 *
 * @param files each file that was read, by name
 * @param newTypes the declared types that the app did not have yet
 * @param spawners by the name of the definition
 */
record LoadedFiles(
        Map<String, File> files,
        List<RuntimeType> newTypes,
        TypeCatalog catalog,
        ActiveDefinitions definitions,
        Map<String, Spawner> spawners) {

    /** @param editable where to save an edit, if anywhere */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record File(byte[] bytes, @Nullable Path editable) {}
}
