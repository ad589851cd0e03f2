/**
 * Read-only views and reports of an app, for tools. Looking must never change a digest, or what a replay lists.
 */
@NullMarked
package dev.covey.ecs.internal.diagnostics;

import org.jspecify.annotations.NullMarked;
