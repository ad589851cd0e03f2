# shellcheck shell=bash disable=SC2154
# The steps of ./run for Kotlin. They use those in steps.sh.

# With no daemon of Kotlin's own, stopping Gradle leaves nothing running.
kotlin_gradle() {
  gradle -Pkotlin.compiler.execution.strategy=in-process -Dorg.gradle.jvmargs="-Xmx1g -XX:MaxMetaspaceSize=1g" "$@"
}

build_kotlin() {
  build "kotlin_gradle --warning-mode=all $*"
  ! grep '^w: ' "$work/log" >&2 || fail "Kotlin's compiler warned."
}

coins() { java -cp "$(echo build/install/*/lib)/*" "$@"; }

check_kotlin() {
  step "Kotlin, $JAVA_HOME"
  cd "$(mktemp -d -p "$work")" || exit
  cp -r "$work"/covey/examples/kotlin/. .
  build_kotlin installDist
  # A data class prints itself with round brackets.
  expect "coins game.CoinsKt" "$(awk '/^```/ { shown = $0 == "```text"; next } shown' "$work/covey/docs/tutorial.md" | tr '[]' '()')"
}

# Changes the sources and rebuilds.
edit_kotlin() {
  (cd src/main && eval "$1")
  build_kotlin installDist
}

# Prints a hash of each generated source and each file in the game's jar.
kotlin_outputs() {
  rm -rf unpacked
  mkdir unpacked
  (cd unpacked && jar xf ../build/libs/coins.jar)
  find unpacked build/generated -type f -print0 | sort -z | xargs -0 sha256sum
}

check_kotlin_edits() {
  step "Kotlin, editing one file at a time"
  local reason="grep -rho 'mutable static [A-Za-z.]*' build/generated || true"
  mkdir -p src/main/java/game
  edit_kotlin "echo 'package game; val lines = ArrayList<Int>(); fun log() {}' >kotlin/game/Log.kt
    echo 'package game; @dev.covey.ecs.GameSystem fun keep(mast: MastMut) { mast.height++; log() }' >kotlin/game/Watch.kt
    echo 'package game; enum class Tide { LOW }; data class Sail(val area: Int)' >kotlin/game/Sail.kt
    echo 'package game; @dev.covey.ecs.Component public record Mast(int height, Sail sail) {}' >java/game/Mast.java"
  expect "$reason" ""
  edit_kotlin "sed -i 's/log() {}/log() { lines += 1 }/' kotlin/game/Log.kt"
  expect "$reason" "mutable static LogKt.lines"
  edit_kotlin "sed -i 's/val area: Int)/val area: Int, val torn: Boolean? = null) { init { require(area > 0) } }/' kotlin/game/Sail.kt"
  expect "grep -rl '\"torn\"' build/generated | xargs basename" Mast_Type.java
  edit_kotlin "sed -i 's/Tide/Wind/' kotlin/game/Sail.kt; mv kotlin/game/Watch.kt kotlin/game/Bell.kt"

  local incremental
  incremental=$(kotlin_outputs)
  build_kotlin clean installDist
  diff <(echo "$incremental") <(kotlin_outputs) >&2 || fail "An incremental build (<) differs from a clean one (>)."
}

check_kotlin_benchmark() {
  step "Kotlin's benchmark"
  cd "$(mktemp -d -p "$work")" || exit
  cp -r "$work"/covey/bench/kotlin/. .
  build_kotlin classes
}
