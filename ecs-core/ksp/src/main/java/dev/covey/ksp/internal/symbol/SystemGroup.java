package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import dev.covey.processor.internal.model.SourceClass;
import dev.covey.processor.internal.read.HeaderReader;
import dev.covey.processor.internal.symbol.MethodSymbol;
import java.util.ArrayList;
import java.util.List;

/** The systems that share a generated class: those of a class and its companion, and those at the top level of a file of that name. */
public final class SystemGroup {
    private final List<KSFunctionDeclaration> functions;
    private final Scope scope;

    SystemGroup(List<KSFunctionDeclaration> functions, Scope scope) {
        this.functions = functions;
        this.scope = scope;
    }

    public SourceClass source() {
        KspFunction first = new KspFunction(functions.get(0), scope);
        return first.groupClass()
                .map(HeaderReader::sourceClass)
                .orElseGet(() -> new SourceClass(first.group(), true, List.of(), first.location()));
    }

    /** Returns them, and throws if one is a sort of function that cannot be a system. */
    public List<MethodSymbol> systems(Bridge bridge) {
        List<MethodSymbol> systems = new ArrayList<>();
        for (KSFunctionDeclaration declaration : functions) {
            KspFunction function = new KspFunction(declaration, scope.through(bridge));
            function.requirePlainFunction();
            systems.add(function);
        }
        return systems;
    }
}
