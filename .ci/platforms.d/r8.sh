# shellcheck shell=bash disable=SC2154
# The probe after R8 in full mode and after ProGuard, each with no rule but those in the manual and the jars. Then the
# same for a game that uses every module, which must also play with a plain build over sockets.

debian_packages unzip openssl
r8=$(maven_path com.android.tools:r8:9.5.29)
proguard=$(maven_path com.guardsquare:proguard-base:7.7.0)
jdk=$(dirname "$(dirname "$(readlink -f "$(command -v java)")")")

# Merges a class path ($2) into one jar ($1), as the manual's recipe for the Shade plugin does.
shade() {
  local entry list entries
  mkdir -p "$1.files/META-INF/services"
  mapfile -t entries < <(tr : '\n' <<<"$2" | awk 'NF && !seen[$0]++')
  for entry in "${entries[@]}"; do
    unzip -qn "$entry" -d "$1.files" -x 'META-INF/services/*' '*module-info.class' 'META-INF/*.'{MF,SF,RSA} 2>/dev/null
    for list in $(unzip -Z1 "$entry" | grep '^META-INF/services/.'); do
      { unzip -p "$entry" "$list" && echo; } >>"$1.files/$list"
    done
  done
  jar -J-XX:TieredStopAtLevel=1 --create --no-compress --file "$1" -C "$1.files" .
}

# Runs a shrinker, which must not warn.
without_warnings() {
  java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "$@" >shrinker.log 2>&1 && ! grep -qi '^warning' shrinker.log ||
    { head -50 shrinker.log >&2; fail "${*: -1}"; }
}

# Shrinks NAME.jar ($1) into NAME-r8.jar and NAME-proguard.jar, keeping the main methods of some classes ($2).
shrink() {
  echo "-keep class $2 { public static void main(java.lang.String[]); }" >"$1.pro"
  without_warnings -cp "$r8" com.android.tools.r8.R8 --release --classfile --lib "$jdk" --pg-conf "$1.pro" \
    --output "$1-r8.jar" "$1.jar"
  {
    echo "-injars $1.jar(!META-INF/versions/**)"
    echo "-outjars $1-proguard.jar"
    echo "-libraryjars <java.home>/jmods(!**.jar;!module-info.class)"
    unzip -Z1 "$1.jar" 'META-INF/proguard/*.pro' | sed "s|^|-include jar:file:$1.jar!/|"
    cat "$1.pro"
  } >"$1-proguard.pro"
  without_warnings -cp "$proguard" proguard.ProGuard "@$1-proguard.pro"
  for tool in r8 proguard; do
    ! unzip -Z1 "$1-$tool.jar" | grep '_Type.class\|ecs/App.class' >&2 || fail "$tool has not renamed these"
  done
}

# Runs a class ($2) of the expedition's jar ($1).
expedition() { timeout 120 java -XX:TieredStopAtLevel=1 -cp "$1" "game.$2" "${@:3}"; }

check_expedition() {
  local game=$root/examples/src/test/resources/shrinking path=$covey_path module tool
  for module in ecs-core/definitions ecs-core/inspector ecs-net/netty; do
    path=$path:$(covey_module $module)
  done
  quietly javac -J-XX:TieredStopAtLevel=1 --release 17 -cp "$path" -processorpath "$processor_path" -s . -d classes \
    "$game"/game/*.java "$scripts"/r8/*.java
  jar -J-XX:TieredStopAtLevel=1 --create --file game.jar -C classes . -C "$game" units
  shade expedition.jar "game.jar:$path"
  shrink expedition game.Report,game.Online,game.Extras

  quietly openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=game -keyout key.pem -out chain.pem
  { expedition expedition.jar Report plain plain && expedition expedition.jar Extras; } >plain.txt
  for tool in r8 proguard; do
    { expedition "expedition-$tool.jar" Report $tool plain && expedition "expedition-$tool.jar" Extras; } | diff plain.txt -
    diff -r plain $tool
    play_online expedition.jar "expedition-$tool.jar"
    play_online "expedition-$tool.jar" expedition.jar
  done
}

# Has one jar ($1) serve, and another ($2) join.
play_online() {
  expedition "$1" Online serve | expedition "$2" Online join | sort | diff - <(printf '%s joined\n' QUIC WEBSOCKET)
}

# Has each tool rename a private enum of states and nothing else, which the game must refuse.
check_handwritten_rules() {
  local game=$root/examples/src/test/resources/shrinking/hidden tool
  quietly javac -J-XX:TieredStopAtLevel=1 --release 17 -cp "$covey_path" -processorpath "$processor_path" -s . -d doors \
    "$game/Doors.java"
  jar -J-XX:TieredStopAtLevel=1 --create --file doors.jar -C doors .
  shade covey.jar "$covey_path"
  without_warnings -cp "$r8" com.android.tools.r8.R8 --release --classfile --lib "$jdk" --classpath covey.jar \
    --pg-conf "$game/doors.pro" --output doors-r8.jar doors.jar
  without_warnings -cp "$proguard" proguard.ProGuard -injars doors.jar -outjars doors-proguard.jar -dontoptimize \
    -libraryjars 'covey.jar(dev/covey/**)' -libraryjars '<java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)' \
    -include "$game/doors.pro"
  brief_java -cp "doors.jar:$covey_path" hidden.Doors | grep played=
  for tool in r8 proguard; do
    { brief_java -cp "doors-$tool.jar:$covey_path" hidden.Doors 2>&1 || true; } >doors.log
    grep -q 'Saves and digests need the name' doors.log || fail "$tool renamed an enum unnoticed: $(cat doors.log)"
  done
}

shade probe.jar "$probe_jar:$covey_path"
shrink probe "$probe_main"
mkdir by-proguard
(cd by-proguard && brief_java -cp ../probe-proguard.jar "$probe_main" "$jvm" | diff "$jvm/report" -) >&2
for file in probe.covey probe.replay; do
  cmp "$jvm/$file" "by-proguard/$file" >&2
done
check_expedition >&2
check_handwritten_rules >&2
brief_java -cp probe-r8.jar "$probe_main" "$jvm"
