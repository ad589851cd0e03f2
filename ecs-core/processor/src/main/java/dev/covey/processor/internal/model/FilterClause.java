package dev.covey.processor.internal.model;

import java.util.List;

/** Tests of which an entity must pass at least one. {@code @AnyOf} gives one clause, and other filters one for each class. */
public record FilterClause(List<ComponentTest> tests) {
    /** One test, such as {@code @With(Enemy.class)}. */
    public record ComponentTest(TestKind kind, GameClass component) {}

    /** The names are also those of core's {@code QuerySpec.Check}s and, in lower case, of the members of {@code @AnyOf}. */
    public enum TestKind {
        WITH("With"),
        WITHOUT("Without"),
        ADDED("Added"),
        CHANGED("Changed");

        private final String annotation;

        TestKind(String annotation) {
            this.annotation = annotation;
        }

        /** Returns the annotation's simple name. */
        public String annotation() {
            return annotation;
        }
    }
}
