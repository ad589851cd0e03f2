/**
 * Where data lives. {@code Storage} is the top: a {@code Directory} says in which {@code Table} and row each entity is,
 * and a table has a {@code ColumnData} for each component. A sparse component lives in a {@code SparseSet} instead, and
 * data of no entity in a {@code Cell}. A {@code Store} is all that one world has of one type.
 *
 * <p>Each store has two {@code ChangeClock}s, for additions and for writes. {@code AccessGuard} says who may touch
 * anything right now.
 *
 * <p>Nothing here runs a game's hooks or decides an order by an id that depends on the run. An entity is a {@code
 * long}.
 */
@NullMarked
package dev.covey.ecs.internal.storage;

import org.jspecify.annotations.NullMarked;
