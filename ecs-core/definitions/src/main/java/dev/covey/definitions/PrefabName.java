package dev.covey.definitions;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field whose strings are names of prefabs or scenes, so that a misspelt one is found when the files are read. An empty
 * string names none.
 *
 * <pre>{@code
 * @Component
 * record Nest(@PrefabName String hatches, @PrefabName List<String> drops) {}
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.PARAMETER})
public @interface PrefabName {}
