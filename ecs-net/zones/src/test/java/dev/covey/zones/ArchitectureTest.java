package dev.covey.zones;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.covey.zones";
    private static final List<String> INTERNALS = Stream.of("ledger", "travel", "link", "gateway")
            .map(name -> ROOT + ".internal." + name)
            .toList();
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(ZonePlugin.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachPackageUsesOnlyThoseBeforeItAndThePlainValuesOfTheApi() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).filter(name -> !name.equals(ROOT)))
                .hasSameElementsAs(INTERNALS);
        for (int i = 0; i + 1 < INTERNALS.size(); i++) {
            ArchRuleDefinition.noClasses()
                    .that()
                    .resideInAPackage(INTERNALS.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(
                            INTERNALS.subList(i + 1, INTERNALS.size()).toArray(String[]::new))
                    .check(CLASSES);
        }
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage(ROOT + ".internal..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ZonePlugin.class, ZoneGateway.class)
                .check(CLASSES);
    }

    @Test
    void itUsesOnlyWhatCoreAndNetExport() {
        ArchRuleDefinition.noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.net..", "dev.covey.ecs.internal..", "dev.covey.net.internal..")
                .check(CLASSES);
    }
}
