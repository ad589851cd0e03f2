package dev.covey.cluster;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.covey.cluster";
    private static final List<String> LAYERS = Stream.concat(
                    Stream.of("setup", "http", "archive", "world", "service", "member", "monitor", "node")
                            .map(name -> ROOT + ".internal." + name),
                    Stream.of(ROOT))
            .toList();

    private final JavaClasses classes = new ClassFileImporter()
            .importUrl(ClusterNode.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        for (JavaClass type : classes) {
            int layer = LAYERS.indexOf(type.getPackageName());
            assertThat(layer).as(type.getName()).isNotNegative();
            assertThat(type.getDirectDependenciesFromSelf())
                    .allMatch(use -> LAYERS.indexOf(use.getTargetClass().getPackageName()) <= layer);
        }
    }

    @Test
    void itUsesOnlyWhatCoreAndNetExport() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.covey.ecs.internal..", "dev.covey.net.internal..")
                .check(classes);
    }
}
