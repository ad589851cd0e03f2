package dev.covey.web.internal.teavm;

import java.util.List;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM where the classes are that its library lacks. */
public final class MissingClasses implements SubstitutionPolicy {
    private static final String HOME = "dev.covey.web.internal.jdk";
    private static final List<String> SUPPLIED = List.of(
            "java.security.Key",
            "java.security.MessageDigest",
            "java.util.StringJoiner",
            "java.util.concurrent.CompletableFuture",
            "java.util.concurrent.CompletionException",
            "java.util.concurrent.CompletionStage",
            "java.util.concurrent.ConcurrentLinkedQueue",
            "javax.crypto.Mac",
            "javax.crypto.SecretKey",
            "javax.crypto.spec.SecretKeySpec");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : SUPPLIED) {
            sink.selectClasses(name::equals)
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), HOME)
                    .simpleNamePrefix("Web");
        }
    }
}
