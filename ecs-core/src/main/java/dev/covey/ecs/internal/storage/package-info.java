/** Where data lives: tables of columns, sparse sets, single cells, and the directory of entities. */
@NullMarked
package dev.covey.ecs.internal.storage;

import org.jspecify.annotations.NullMarked;
