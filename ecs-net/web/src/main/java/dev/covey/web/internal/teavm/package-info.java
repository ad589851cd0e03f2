/**
 * What runs inside TeaVM's compiler, which finds {@link dev.covey.web.internal.teavm.CoveyExtension} and
 * {@link dev.covey.web.internal.teavm.MissingClasses} as services. None of it is in the page.
 */
@NullMarked
package dev.covey.web.internal.teavm;

import org.jspecify.annotations.NullMarked;
