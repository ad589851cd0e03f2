plugins {
    kotlin("jvm") version "2.4.21"
    id("com.google.devtools.ksp") version "2.3.14"
    application
}

repositories {
    mavenLocal()
    mavenCentral()
}

dependencies {
    implementation("dev.covey:ecs-core:0.1.0-SNAPSHOT")
    implementation("org.openjdk.jmh:jmh-core:1.37")
    ksp("dev.covey:ecs-ksp:0.1.0-SNAPSHOT")
    annotationProcessor("dev.covey:ecs-processor:0.1.0-SNAPSHOT")
    annotationProcessor("org.openjdk.jmh:jmh-generator-annprocess:1.37")
}

application { mainClass = "org.openjdk.jmh.Main" }
