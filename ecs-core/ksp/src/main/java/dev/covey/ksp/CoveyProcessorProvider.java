package dev.covey.ksp;

import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import dev.covey.ksp.internal.output.KspErrors;
import dev.covey.ksp.internal.output.KspFiles;

/** What KSP finds when {@code ecs-ksp} is in a build's {@code ksp} configuration. */
public final class CoveyProcessorProvider implements SymbolProcessorProvider {
    /** For KSP. */
    public CoveyProcessorProvider() {}

    @Override
    public SymbolProcessor create(SymbolProcessorEnvironment environment) {
        return new KspRounds(new KspFiles(environment.getCodeGenerator()), new KspErrors(environment.getLogger()));
    }
}
