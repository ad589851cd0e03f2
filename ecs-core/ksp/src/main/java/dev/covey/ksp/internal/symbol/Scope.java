package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSName;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.palantir.javapoet.ClassName;
import java.util.Map;
import java.util.Objects;

/**
 * What the symbols of one round share while one class is generated.
 *
 * @param bridge takes the calls that the generated class cannot make itself
 */
record Scope(Resolver resolver, SourceTexts texts, Bridge bridge) {
    KspClass classOf(KSClassDeclaration declaration) {
        return new KspClass(declaration, this);
    }

    KspType typeOf(KSTypeReference reference) {
        return KspType.of(reference.resolve(), Map.of(), this);
    }

    Scope through(Bridge other) {
        return new Scope(resolver, texts, other);
    }

    /** Returns a class's name on the JVM, where {@code kotlin.String} is {@code java.lang.String}. */
    ClassName jvmNameOf(KSDeclaration type) {
        ClassName name = KspDeclarations.nameOf(type);
        KSName mapped = name.packageName().startsWith("kotlin")
                ? resolver.mapKotlinNameToJava(resolver.getKSNameFromString(name.canonicalName()))
                : null;
        return mapped == null ? name : ClassName.bestGuess(mapped.asString());
    }

    /** Returns the class that holds the top-level functions and properties of a declaration's file. */
    ClassName facadeOf(KSDeclaration topLevel) {
        String name = Objects.requireNonNull(
                topLevel instanceof KSFunctionDeclaration function
                        ? resolver.getOwnerJvmClassName(function)
                        : resolver.getOwnerJvmClassName((KSPropertyDeclaration) topLevel));
        return ClassName.get(topLevel.getPackageName().asString(), name.substring(name.lastIndexOf('.') + 1));
    }
}
