/** Turns measurements into the tables and the chart of the manual. */
@NullMarked
package dev.covey.bench.report;

import org.jspecify.annotations.NullMarked;
