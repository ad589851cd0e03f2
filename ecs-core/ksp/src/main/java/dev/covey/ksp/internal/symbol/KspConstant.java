package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.palantir.javapoet.CodeBlock;
import dev.covey.processor.internal.symbol.ConstantSymbol;
import java.util.List;
import javax.lang.model.SourceVersion;

/** An enum's constant, a property of a companion, or a field. */
final class KspConstant extends KspSymbol implements ConstantSymbol {
    private final KSDeclaration declaration;
    private final KspClass owner;
    private final boolean isStatic;

    KspConstant(KSDeclaration declaration, KspClass owner, boolean isStatic) {
        super(declaration, List.of(declaration), owner.scope);
        this.declaration = declaration;
        this.owner = owner;
        this.isStatic = isStatic;
    }

    @Override
    public boolean isStaticFinal() {
        return isStatic && !(declaration instanceof KSPropertyDeclaration property && property.isMutable());
    }

    @Override
    public KspType type() {
        return declaration instanceof KSPropertyDeclaration property ? scope.typeOf(property.getType()) : owner.type();
    }

    @Override
    public CodeBlock value() {
        if (isJava() || (KspDeclarations.isEnumEntry(declaration) && SourceVersion.isName(name()))) {
            return CodeBlock.of("$T.$L", owner.className(), name());
        }
        String constant = Bridge.quote(owner.className().canonicalName() + "." + name());
        return scope.bridge()
                .call("constant", List.of(), type(), none -> constant)
                .of(List.of());
    }
}
