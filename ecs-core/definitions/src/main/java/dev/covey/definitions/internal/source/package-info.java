/** Where files come from: folders, jars and memory. */
@NullMarked
package dev.covey.definitions.internal.source;

import org.jspecify.annotations.NullMarked;
