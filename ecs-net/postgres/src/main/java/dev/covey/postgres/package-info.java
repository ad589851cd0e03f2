/** One ticket queue for many match servers, on PostgreSQL. */
@NullMarked
package dev.covey.postgres;

import org.jspecify.annotations.NullMarked;
