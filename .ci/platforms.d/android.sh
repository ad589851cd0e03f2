# shellcheck shell=bash disable=SC2154
# The probe as Android's tools build it for API 26. No Android runtime is at hand, so D8's and R8's class files run on a
# JVM, under a class loader that hides what Android 8 lacks. A warning from either tool is a failure.

debian_packages unzip zip
here=$scripts/android
r8=$(maven_path com.android.tools:r8:9.5.29)
desugar_version=2.1.5
desugar=$(maven_path com.android.tools:desugar_jdk_libs:$desugar_version \
  com.android.tools:desugar_jdk_libs_configuration:$desugar_version)
conscrypt=org.conscrypt:conscrypt-openjdk-uber:2.5.2
signature=$(maven_path com.toasttab.android:gummy-bears-api-26:0.12.0:signature)
launcher=$PWD/launcher:$(maven_path org.codehaus.mojo:animal-sniffer:1.28 org.ow2.asm:asm-tree:9.9.1 $conscrypt)
jdk=$(dirname "$(dirname "$(readlink -f "$(command -v java)")")")

lines() { tr : '\n' <<<"$1"; }
joined() { (IFS=:; echo "$*"); }

# Runs D8, L8 or R8 ($1).
android_tool() {
  local output
  if ! output=$(brief_java -cp "$r8" "com.android.tools.r8.$1" "${@:2}" 2>&1) || grep -q '^Warning' <<<"$output"; then
    echo "$output" >&2
    fail "$1 has complained"
  fi
}

# Has D8 turn jars ($3...) into dex files ($1.dex.zip) and into class files ($1.jar). They may use those of a class path ($2).
convert() {
  local entry options=(--release --min-api 26 --lib "$jdk" --desugared-lib desugar.json)
  for entry in $(lines "$2"); do options+=(--classpath "$entry"); done
  android_tool D8 "${options[@]}" --output "$1.dex.zip" "${@:3}"
  android_tool D8 "${options[@]}" --classfile --output "$1.draft.jar" "${@:3}"
  mv "$1.draft.jar" "$1.jar"
}

# Runs a class ($1) from android/launcher. Android misses a class when code that uses it runs, and the JVM's verifier would
# miss it when that code loads.
launch() {
  brief_java -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote -XX:-PrintWarnings -Dsignature="$signature" \
    -cp "$launcher" "dev.covey.probe.android.$1" "${@:2}"
}

# Runs AndroidProbe from a class path ($1), against the server.
run_on_android() { launch AndroidLauncher "$1" dev.covey.probe.AndroidProbe "$jvm" "$certificate" "${server[@]}"; }

# The game, with all that docs/android.md has it depend on.
build_module ecs-rng,ecs-core/definitions,ecs-net/netty
modules=$(for module in ecs-rng ecs-core/definitions ecs-net/netty; do lines "$(module_path $module)"; done | sort -u)
mapfile -t own < <(grep "^$root/\|^$work/" <<<"$modules")
mapfile -t libraries < <(grep -v "^$root/\|^$work/\|netty-codec-native-quic" <<<"$modules")
plain=$(joined "${own[@]}" "${libraries[@]}")
quietly javac -J-XX:TieredStopAtLevel=1 --release 17 -cp "$plain" -processorpath "$processor_path" -d game \
  "$probe_sources"/dev/covey/probe/*.java "$here"/game/*.java
jar -J-XX:TieredStopAtLevel=1 --create --file game.jar -C game .
quietly javac -J-XX:TieredStopAtLevel=1 -proc:none -cp "$launcher" -d launcher "$here"/launcher/*.java

# A debug build. The libraries take most of the time and seldom change.
unzip -qj "$(lines "$desugar" | grep _configuration)" META-INF/desugar/d8/desugar.json
converted=$cache/android-$(echo "$r8 $desugar ${libraries[*]}" | sha256sum | cut -c1-16)
if [ ! -f "$converted.jar" ]; then
  # Netty has adapters for these, which Covey never loads. D8 wants to see their supertypes all the same.
  optional=$(maven_path $conscrypt io.netty:netty-tcnative-classes:2.0.74.Final \
    io.projectreactor.tools:blockhound:1.0.14.RELEASE org.apache.logging.log4j:log4j-api:2.25.2)
  convert "$converted" "$optional" "${libraries[@]}"
fi
convert app "$(joined "${libraries[@]}")" game.jar "${own[@]}"
zip -qd app.jar com/android/tools/r8/RecordTag.class # The libraries have it too.
launch DesugaringCheck app.jar "$root/examples/src/test/resources/android-desugared.txt"
# shellcheck disable=SC2046
android_tool L8 --classfile --min-api 26 --lib "$jdk" --desugared-lib desugar.json --output jdk.jar $(lines "$desugar")

# D8 leaves the other files to the packager, which joins lists of services.
for jar in game.jar "${own[@]}" "${libraries[@]}"; do
  unzip -Z1 "$jar" | { grep -E '^(META-INF/(services|proguard)|dev/covey)/.*[^/]$' || true; } | { grep -v '\.class$' || true; } |
    while read -r file; do
      mkdir -p "resources/${file%/*}"
      { unzip -p "$jar" "$file"; echo; } >>"resources/$file"
    done
done
jar -J-XX:TieredStopAtLevel=1 --create --no-manifest --file resources.jar -C resources .

# A release build: once to dex files against only what Android has, and once from D8's class files, to run it.
launch AndroidLibrary android.jar
shrink=(R8 --release --pg-conf "$here/game.pro")
android_tool "${shrink[@]}" --min-api 26 --lib android.jar --desugared-lib desugar.json --no-data-resources \
  --output release.dex.zip game.jar "${own[@]}" "${libraries[@]}"
android_tool "${shrink[@]}" --classfile --lib android.jar --classpath jdk.jar --output release.jar \
  app.jar "$converted.jar" resources.jar

certificate=$PWD/server.pem
keys=(-J-XX:TieredStopAtLevel=1 -keystore server.p12 -storepass loopback -alias server)
quietly keytool "${keys[@]}" -genkeypair -keyalg EC -dname CN=probe -ext san=ip:127.0.0.1
quietly keytool "${keys[@]}" -exportcert -rfc -file "$certificate"
coproc serving { exec java -XX:TieredStopAtLevel=1 -cp "game.jar:$plain" dev.covey.probe.LoopbackServer server.p12 loopback; }
trap 'kill $serving_PID' EXIT
read -r -t 120 -a server <&"${serving[0]}"

run_on_android "app.jar:$converted.jar:jdk.jar:resources.jar" >debug.report
mkdir debug
mv probe.covey probe.replay debug
run_on_android release.jar:jdk.jar | tee release.report
diff debug.report release.report >&2 || fail "R8's output (>) differs from D8's (<)"
cmp debug/probe.covey probe.covey >&2
cmp debug/probe.replay probe.replay >&2
