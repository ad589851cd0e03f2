package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.covey.net";
    private static final List<String> ORDER = packages(
            ".internal.wire",
            ".internal.patch",
            ".internal.autosave",
            ".patch",
            ".internal.backfill",
            ".transport",
            ".transfer",
            ".delta",
            ".internal.simulation",
            ".internal.connection",
            ".internal.schema",
            ".internal.protocol",
            ".internal.lag",
            ".internal.diagnostics",
            ".internal.server.capture",
            ".internal.server.interest",
            ".internal.server.encode",
            ".internal.server.receive",
            ".internal.server.player",
            ".internal.server",
            ".internal.server.log",
            ".internal.client.clock",
            ".internal.client.decode",
            ".internal.client.apply",
            ".internal.client.predict",
            ".internal.client.interpolate",
            ".internal.client",
            ".internal.peer.player",
            ".internal.peer.turn",
            ".internal.peer.rollback",
            ".internal.peer.mesh",
            ".internal.peer.join",
            ".internal.peer",
            "",
            ".failover",
            ".peer",
            ".backfill");
    // Immutable classes of the API that would be records if their constructors were public.
    private static final Set<String> VALUE_CLASSES = Set.of("ClientStats", "Fingerprint", "RemoteClient", "Visibility");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(ServerPlugin.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachPackageUsesOnlyThoseBeforeItAndThePlainValuesOfTheApi() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(ORDER);
        for (int i = 0; i + 1 < ORDER.size(); i++) {
            ArchRuleDefinition.noClasses()
                    .that()
                    .resideInAPackage(ORDER.get(i))
                    .should()
                    .dependOnClassesThat(forbidden(i))
                    .check(CLASSES);
        }
    }

    @Test
    void itOpensNoSocketAndUsesOnlyWhatCoreExportsAndNeedsNoJvmFlag() {
        ArchRuleDefinition.noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.net..", "dev.covey.ecs.internal..", "org.agrona", "org.agrona.concurrent..", "sun.misc..")
                .check(CLASSES);
    }

    @Test
    void theServerAndTheClientAndThePeersDoNotUseEachOther() {
        for (String side : List.of("server", "client")) {
            ArchRuleDefinition.noClasses()
                    .that()
                    .resideInAPackage(ROOT + ".internal..")
                    .and()
                    .resideOutsideOfPackage(ROOT + ".internal." + side + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(ROOT + ".internal." + side + "..")
                    .check(CLASSES);
        }
    }

    private static DescribedPredicate<JavaClass> forbidden(int layer) {
        return DescribedPredicate.describe(
                "come later",
                used -> ORDER.indexOf(used.getPackageName()) > layer
                        && !(isInternal(ORDER.get(layer))
                                && !isInternal(used.getPackageName())
                                && isPlainValue(used.getBaseComponentType())));
    }

    private static boolean isInternal(String packageName) {
        return packageName.contains(".internal.");
    }

    private static boolean isPlainValue(JavaClass type) {
        return type.isRecord()
                || type.isEnum()
                || type.isInterface()
                || type.isAssignableTo(Exception.class)
                || VALUE_CLASSES.contains(type.getSimpleName());
    }

    private static List<String> packages(String... names) {
        return Stream.of(names).map(name -> ROOT + name).toList();
    }
}
