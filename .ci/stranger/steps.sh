# shellcheck shell=bash disable=SC2154
# The steps of ./run, which sets here, work and gradle_command.

readme=$work/covey/README.md
setup=$work/covey/docs/setup.md
index=build/classes/java/main/META-INF/services/dev.covey.ecs.spi.registry.RegistryEntry

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

step() { echo "[$SECONDS s] $*"; }

use_jdk() { export JAVA_HOME=$1 PATH=$1/bin:$PATH; }

mvn() { command mvn -B -ntp "$@"; }

gradle() { "$gradle_command" -Dmaven.repo.local="$work/repository" --console=plain "$@"; }

# Prints the first fenced block that follows a line ($2) of a page ($1).
block_after() {
  awk -v mark="$2" '$0 == mark { found = 1 } found && /^```/ { if (++fences == 2) exit; next } fences
    END { exit !found }' "$1" || fail "$1 has no line $2"
}

snippet() { block_after "$setup" "<!-- stranger: $1 -->"; }

# Runs a build, which must succeed with no warning. A warning that the JVM gives about Maven itself has no brackets.
build() {
  if ! eval "$1" >"$work/log" 2>&1 || grep -qE '^\[WARNING\]|warning:|Deprecated Gradle' "$work/log"; then
    cat "$work/log" >&2
    fail "$1"
  fi
}

# Runs a command, which must print this and nothing else.
expect() {
  local printed
  printed=$(eval "$1" 2>&1) || fail "$1 printed: $printed"
  [ "$printed" = "$2" ] || fail "$1 printed: $printed"$'\n'"Expected: $2"
}

# Runs the README's game, which must have the README's survivors, and one digest however it is built and run.
expect_herd() {
  [ -n "${digest:-}" ] || digest=$(eval "$1" | awk 'END { print $NF }')
  expect "$1" "$(block_after "$readme" "\`tour herd\` prints:" | sed "s/[0-9a-f]*$/$digest/")"
}

# Makes a repository that holds nothing of Covey's, and shares the user's other downloads.
new_repository() {
  mkdir -p "$1/dev"
  for group in "$HOME"/.m2/repository/* "$HOME"/.m2/repository/dev/*; do
    case ${group#"$HOME"/.m2/repository/} in
      dev | dev/covey | *\*) ;;
      *) ln -s "$group" "$1/${group#"$HOME"/.m2/repository/}" ;;
    esac
  done
}

install_covey() {
  step "Installing from a clone"
  git -c advice.detachedHead=false clone -q "file://$(git -C "$here" rev-parse --show-toplevel)" "$work/covey"
  new_repository "$work/repository"
  cd "$work/covey" || exit
  build "$(snippet install)"
  cd "$work/repository/dev/covey" || exit
  local published=(ecs-{core,definitions,inspector,ksp,net,net-cluster,net-contract,net-netty,net-postgres,net-zones,processor,rng,web})
  expect 'echo *' "covey-parent ecs-bom ${published[*]}"
  for artifact in "${published[@]}"; do
    grep -q "<artifactId>$artifact<" ecs-bom/*/*.pom || fail "The BOM lacks $artifact."
    jar tf "$artifact"/*/*-sources.jar | grep -c 'dev/covey/.*\.java$' >/dev/null || fail "$artifact has no sources."
    jar tf "$artifact"/*/*-javadoc.jar | grep -c 'dev/covey/.*\.html$' >/dev/null || fail "$artifact has no Javadoc."
  done
  ! grep -E '<(parent|scope)>' ecs-bom/*/*.pom || fail "The BOM manages more than Covey's versions."
}

check_reproducible() {
  step "Building again in another folder, time zone, language and umask"
  new_repository "$work/again"
  (
    umask 002
    git -c advice.detachedHead=false clone -q "file://$work/covey" "$work/elsewhere"
    cd "$work/elsewhere" || exit
    export TZ=Asia/Tokyo MAVEN_OPTS="$MAVEN_OPTS -Duser.language=de -Dmaven.repo.local=$work/again"
    build "$(snippet install)"
  )
  diff -rq -x 'maven-metadata*' -x _remote.repositories "$work"/{repository,again}/dev/covey || fail "The builds differ."
}

# Enters a new project that holds the README's game, and a second game that saves and loads.
new_game() {
  cd "$(mktemp -d -p "$work")" || exit
  mkdir -p src/main/java/game
  block_after "$readme" '<!-- tour: herd -->' >members
  snippet Herd.java | sed '/code goes here/r members' >src/main/java/game/Herd.java
  cp "$here"/voyage/*.java src/main/java/game
}

check_maven() {
  step "Maven, $1, $JAVA_HOME"
  new_game
  snippet pom.xml >pom.xml
  case $1 in
    module-path) snippet module-info.java >src/main/java/module-info.java ;;
    shaded) snippet shade >shade && sed -i '/<build><plugins>/r shade' pom.xml ;;
  esac
  local run voyage
  build "$(snippet "$1" | head -1)"
  run=$(snippet "$1" | tail -1)
  expect_herd "$run"
  voyage=${run/game.Herd/game.Voyage}
  voyage=${voyage/-jar target\/herd-1.jar/-cp target/herd-1.jar game.Voyage}
  expect "$voyage | tail -1" "Place[x=1, bearing=Bearing[degrees=90]] Hull[planks=8, leaks=[4]]"
}

check_gradle() {
  step "Gradle, $JAVA_HOME"
  [ ! -d "$GRADLE_USER_HOME" ] || gradle --stop >/dev/null
  new_game
  snippet build.gradle >build.gradle
  build "gradle --warning-mode=all installDist"
  expect_herd "$(snippet gradle)"
}

voyage() { java -cp "$(echo build/install/*/lib)/*" game.Voyage; }

# Changes a source file and rebuilds, which must leave the code of the systems in Wear alone.
edit() {
  local untouched=build/generated/sources/annotationProcessor/java/main/game/WearSystems.java before
  before=$(stat -c %y $untouched)
  (cd src/main/java/game && eval "$1")
  build "gradle --info installDist"
  grep -q '^Incremental compilation of' "$work/log" || fail "$1: $(grep -i 'recompilation' "$work/log")"
  [ "$(stat -c %y $untouched)" = "$before" ] || fail "$1 wrote WearSystems anew."
}

check_gradle_edits() {
  step "Gradle, editing one file at a time"
  edit "sed -i 's/+ 1/+ 5/' Sailing.java"
  expect "voyage | grep -o 'x=[0-9]*'" x=5
  edit "sed -i 's/int degrees) {}/int degrees, int minutes) { Bearing(int d) { this(d, 30); } }/' Bearing.java"
  expect "voyage | grep -o 'minutes=[0-9]*'" minutes=30
  edit "sed -i 's/^@Component/& @dev.covey.ecs.StableName(\"Berth\")/' Place.java"
  edit "sed 's/Sheltered/Moored/' Sheltered.java >Moored.java"
  expect "grep -c '^#.*\(Moored\|Hull\)' $index" 2
  edit "rm Moored.java"
  expect "find build/{classes,generated} -name 'Moored*'; grep -c '^#.*\(Moored\|Hull\)' $index" 1

  edit "echo 'package game; class Deck { enum Tide { LOW } }' >Deck.java"

  edit "echo 'package game; class Log { static int lines; static void add() {} }' >Log.java
    echo 'package game; class Mate { static void call() { Log.add(); } }' >Mate.java
    echo 'package game; class Watch { @dev.covey.ecs.GameSystem static void keep() { Mate.call(); } }' >Watch.java"
  edit "sed -i 's/add() {}/add() { lines++; }/' Log.java"
  expect "grep -rho 'mutable static Log.lines' build/generated" "mutable static Log.lines"
  edit "rm Log.java Mate.java Watch.java"

  sed 's/Place/Twin/' src/main/java/game/Place.java >src/main/java/game/Twin.java
  expect "{ gradle installDist 2>&1 || true; } | grep -o 'both have the stable name of type Berth' | uniq" \
    "both have the stable name of type Berth"
  edit "rm Twin.java && sed -i 's/+ 5/+ 6/' Sailing.java"

  local incremental
  incremental=$(voyage && cat $index)
  build "gradle clean installDist"
  expect "voyage && cat $index" "$incremental"
}

check_other_modules() {
  step "The inspector, patches and sockets"
  use_jdk "$1"
  new_game
  cp "$here/extras/Extras.java" src/main/java/game
  cp "$here/extras/module-info.java" src/main/java
  snippet pom.xml | sed '/>ecs-rng</{p; s/ecs-rng/ecs-inspector/p; s/ecs-inspector/ecs-net-netty/}' >pom.xml
  build "$(snippet module-path | head -1)"
  local class_path="-cp 'target/herd-1.jar:target/dependency/*' game.Extras"
  local module_path="-p target/herd-1.jar:target/dependency -m game/game.Extras"
  for jdk; do
    expect_extras "$jdk/bin/java $class_path WEBSOCKET"
    expect_extras "$jdk/bin/java $module_path WEBSOCKET"
    # From JDK 24 on, loading any native library warns unless it is allowed.
    expect_extras "$jdk/bin/java --enable-native-access=ALL-UNNAMED $class_path QUIC"
    expect_extras "$jdk/bin/java --enable-native-access=io.netty.common $module_path QUIC"
  done
}

# A server logs its development certificate, in two lines.
expect_extras() { expect "timeout 120 $1 2>&1 | grep -v 'Protocol listen$\|^INFO: '" $'page=true\npatched=7\nconnected'; }
