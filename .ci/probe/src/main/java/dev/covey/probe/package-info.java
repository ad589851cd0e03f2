/**
 * A small game that must give the same bits on every platform. {@link dev.covey.probe.Salvage} is the game, and
 * {@link dev.covey.probe.PlatformProbe} plays it and reports. Only {@link dev.covey.probe.ProbeMain} touches files.
 */
@NullMarked
package dev.covey.probe;

import org.jspecify.annotations.NullMarked;
