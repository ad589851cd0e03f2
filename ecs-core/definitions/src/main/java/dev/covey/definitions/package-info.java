/**
 * Prefabs and scenes as text. A {@link dev.covey.definitions.DefinitionsPlugin} reads folders of JSON and YAML files, and systems
 * spawn from the {@link dev.covey.definitions.Definitions} resource. {@link dev.covey.definitions.SceneText} writes entities as
 * such text, and gives the schema.
 */
@NullMarked
package dev.covey.definitions;

import org.jspecify.annotations.NullMarked;
