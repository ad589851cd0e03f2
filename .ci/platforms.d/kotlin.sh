# shellcheck shell=bash disable=SC2154
# The probe with its game in Kotlin, and the rest in Java. These are the three steps that Gradle would take.

ksp=$(maven_path com.google.devtools.ksp:symbol-processing-{aa-embeddable,api,common-deps}:2.3.14)
kotlinc=$(maven_path org.jetbrains.kotlin:kotlin-compiler-embeddable:2.4.21)
libraries=$covey_path:$(maven_path org.jetbrains.kotlin:kotlin-stdlib:2.4.21)
front_end=$(covey_module ecs-core/ksp)
jdk=$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")

mkdir sources classes
cp "$probe_sources"/dev/covey/probe/*.java "$root"/.ci/probe/src/kotlin/*.kt sources
rm sources/Salvage.java
quietly brief_java -cp "$ksp" com.google.devtools.ksp.cmdline.KSPJvmMain -module-name probe -jvm-target 17 \
  -language-version 2.2 -api-version 2.2 -jdk-home "$jdk" -libraries "$libraries" -source-roots sources \
  -java-source-roots sources -project-base-dir . -output-base-dir . -caches-dir caches -class-output-dir classes \
  -resource-output-dir classes -kotlin-output-dir generated -java-output-dir generated "$front_end"
quietly brief_java -cp "$kotlinc" org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -module-name probe -jvm-target 17 -Werror \
  -no-stdlib -no-reflect -cp "$libraries" -d classes sources generated
mapfile -t java_files < <(find sources generated -name '*.java')
quietly javac -J-XX:TieredStopAtLevel=1 --release 17 -cp "classes:$libraries" -processorpath "$processor_path" \
  -d classes "${java_files[@]}"
brief_java -cp "classes:$libraries" "$probe_main" "$jvm"
