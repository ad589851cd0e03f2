/**
 * The front end for Kotlin. It runs the Java processor's readers, checks and writers on KSP's symbols, for a module's Kotlin and
 * its Java alike, since Kotlin is compiled first and may name the views and systems of both.
 *
 * <p>KSP shows no bodies. So the last file that is written here lists what is left to do, and the Java processor does that from the
 * class files when javac compiles the generated code.
 */
@NullMarked
package dev.covey.ksp;

import org.jspecify.annotations.NullMarked;
