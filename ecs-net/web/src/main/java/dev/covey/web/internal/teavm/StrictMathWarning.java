package dev.covey.web.internal.teavm;

import java.util.Set;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.CallLocation;
import org.teavm.model.MethodReference;

/** Warns of the functions of {@code StrictMath} that are not strict in a browser. TeaVM adds the calls that lead there. */
final class StrictMathWarning extends AbstractDependencyListener {
    private static final Set<String> INEXACT = Set.of(
            "acos", "asin", "cbrt", "cosh", "exp", "expm1", "hypot", "log10", "log1p", "pow", "sinh", "tan", "tanh");

    @Override
    public void methodReached(DependencyAgent agent, MethodDependency method) {
        MethodReference reached = method.getReference();
        if (reached.getClassName().equals(StrictMath.class.getName()) && INEXACT.contains(reached.getName())) {
            agent.getDiagnostics()
                    .warning(
                            new CallLocation(reached),
                            "StrictMath." + reached.getName() + " differs between a browser and a JVM."
                                    + " In the simulation, use dev.covey.ecs.math.PortableMath.");
        }
    }
}
