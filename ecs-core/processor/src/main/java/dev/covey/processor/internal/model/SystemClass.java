package dev.covey.processor.internal.model;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.ValueShape.RecordShape;
import java.util.List;
import java.util.Map;

/**
 * A class that declares systems.
 *
 * @param records every record within its systems' locals, in the order in which they were met
 */
public record SystemClass(
        SourceClass source, List<SystemDeclaration> systems, List<RecordShape> records, ThreadReasons threads) {
    /**
     * Why systems of a class must stay on the caller's thread.
     *
     * @param bySystem by method name; a system that may run on any thread is absent
     * @param helpers the classes that the reasons rest on, although the systems' class does not name them
     * @param isDeferred whether they are yet unknown, and will be written once the systems have been compiled
     */
    public record ThreadReasons(
            SourceClass source, Map<String, String> bySystem, List<ClassName> helpers, boolean isDeferred) {
        public static ThreadReasons deferred(SourceClass source) {
            return new ThreadReasons(source, Map.of(), List.of(), true);
        }
    }
}
