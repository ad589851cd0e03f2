package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.covey.net";
    private static final List<String> ORDER = Stream.of(
                    ".internal.base",
                    ".internal.wire",
                    ".patch",
                    ".transport",
                    ".delta",
                    ".internal.simulation",
                    ".internal.connection",
                    ".internal.schema",
                    ".internal.protocol",
                    ".internal.server",
                    ".internal.client",
                    "",
                    ".peer",
                    ".backfill")
            .map(name -> ROOT + name)
            .toList();
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(ServerPlugin.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(ORDER);
        for (int i = 0; i + 1 < ORDER.size(); i++) {
            ArchRuleDefinition.noClasses()
                    .that()
                    .resideInAPackage(ORDER.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(ORDER.subList(i + 1, ORDER.size()).toArray(String[]::new))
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
}
