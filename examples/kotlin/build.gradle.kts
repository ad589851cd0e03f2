// snippet: build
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
    implementation(platform("dev.covey:ecs-bom:0.1.0-SNAPSHOT"))
    implementation("dev.covey:ecs-rng")
    implementation("dev.covey:ecs-net")
    ksp("dev.covey:ecs-ksp:0.1.0-SNAPSHOT")
    annotationProcessor("dev.covey:ecs-processor:0.1.0-SNAPSHOT")
}

application { mainClass = "game.CoinsKt" }
// snippet: end
