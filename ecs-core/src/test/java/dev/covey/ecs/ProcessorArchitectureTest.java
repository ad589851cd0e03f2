package dev.covey.ecs;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;

/** Keeps the processor's model, checks and writers fit for a front end that is not javac. */
class ProcessorArchitectureTest {
    private static final String INTERNAL = "dev.covey.processor.internal.";
    private static final JavaClasses PROCESSOR = new ClassFileImporter().importPackages("dev.covey.processor");

    @Test
    void theModelTheChecksAndTheWritersKnowNoCompiler() {
        noClasses()
                .that()
                .resideInAnyPackage(INTERNAL + "model", INTERNAL + "check", INTERNAL + "write")
                .should()
                // JavaPoet takes its modifiers as this plain enum.
                .dependOnClassesThat(resideInAnyPackage(
                                "javax..",
                                "com.sun..",
                                INTERNAL + "element",
                                INTERNAL + "read",
                                INTERNAL + "lint",
                                INTERNAL + "statics")
                        .and(not(equivalentTo(Modifier.class))))
                .check(PROCESSOR);
    }

    @Test
    void theStagesMeetOnlyInTheModel() {
        slices().matching(INTERNAL + "(*)").should().beFreeOfCycles().check(PROCESSOR);
        for (String stage : new String[] {"read", "check", "write"}) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages("dev.covey.processor", INTERNAL + stage)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(INTERNAL + stage)
                    .check(PROCESSOR);
        }
    }
}
