# shellcheck shell=bash disable=SC2034,SC2154
# What ./platforms and the scripts in platforms.d share. It needs root and work to be set.

cache=$HOME/.cache/covey # Downloads, which later runs reuse.
jvm=$work/jvm # The JVM's report, probe.covey and probe.replay.
probe_sources=$root/.ci/probe/src/main/java
probe_jar=$work/jars/probe.jar
probe_main=dev.covey.probe.ProbeMain
dependency_plugin=org.apache.maven.plugins:maven-dependency-plugin:3.8.1
[ -z "${JAVA_HOME:-}" ] || PATH=$JAVA_HOME/bin:$PATH

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

enter_new() {
  rm -rf "$1"
  mkdir -p "$1"
  cd "$1" || exit
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || { echo "$output" >&2; fail "$*"; }
}

# For a JVM that ends before the optimising compiler pays off.
brief_java() { java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "$@"; }

# Installs those of these Debian packages that are missing.
debian_packages() {
  [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed)" -lt $# ] || return 0
  quietly apt-get update
  DEBIAN_FRONTEND=noninteractive quietly apt-get install -y --no-install-recommends "$@"
}

# Prints the folder of a conda-forge environment ($1), which it first creates from the other arguments if need be.
conda_environment() {
  local folder=$cache/$1
  if [ ! -f "$folder/.complete" ]; then
    rm -rf "$folder"
    quietly micromamba create -y -p "$folder" -c conda-forge "${@:2}"
    touch "$folder/.complete"
  fi
  echo "$folder"
}

# Prints the class path of Maven artifacts and all that they need. Each is group:artifact:version[:type[:classifier]].
maven_path() {
  local folder coordinates group artifact version type classifier
  folder=$cache/maven/$(echo "$*" | sha256sum | cut -c1-16)
  if [ ! -s "$folder/path" ] || ! tr : '\n' <"$folder/path" | xargs -d '\n' ls >/dev/null 2>&1; then
    mkdir -p "$folder"
    {
      echo "<project><modelVersion>4.0.0</modelVersion>"
      echo "<groupId>dev.covey</groupId><artifactId>tools</artifactId><version>0</version><dependencies>"
      for coordinates; do
        IFS=: read -r group artifact version type classifier <<<"$coordinates"
        echo "<dependency><groupId>$group</groupId><artifactId>$artifact</artifactId><version>$version</version>"
        echo "<type>${type:-jar}</type><classifier>$classifier</classifier></dependency>"
      done
      echo "</dependencies></project>"
    } >"$folder/pom.xml"
    quietly mvn -B -ntp -f "$folder/pom.xml" "$dependency_plugin:build-classpath" -Dmdep.outputFile=path
  fi
  cat "$folder/path"
}

# Prints a class path ($2) with each folder packed into a jar, whose name starts with $1.
as_jars() {
  local entry entries jars=()
  IFS=: read -ra entries <<<"$2"
  for entry in "${entries[@]}"; do
    if [ -d "$entry" ]; then
      jars+=("$work/jars/$1-${#jars[@]}.jar")
      jar -J-XX:TieredStopAtLevel=1 --create --no-compress --file "${jars[-1]}" -C "$entry" .
    elif [ -f "$entry" ]; then
      jars+=("$entry")
    fi
  done
  (IFS=:; echo "${jars[*]}")
}

# Builds the module in a folder ($1) and those that it needs. Maven reuses what is up to date.
build_module() {
  quietly mvn -B -ntp -f "$root/pom.xml" -pl "$1" -am -Dquick -Dmaven.test.skip package \
    "$dependency_plugin:build-classpath" -DincludeScope=runtime -Dmdep.outputFile=target/class-path
}

# Prints the jar of a module ($1) that has been built, and what it needs at run time.
module_path() {
  local target=$root/$1/target artifact version
  artifact=$(sed -n 's/^artifactId=//p' "$target/maven-archiver/pom.properties")
  version=$(sed -n 's/^version=//p' "$target/maven-archiver/pom.properties")
  echo "$target/$artifact-$version.jar:$(cat "$target/class-path")"
}

covey_module() {
  build_module "$1"
  module_path "$1"
}

# Builds probe_jar, and sets covey_path and processor_path, which hold only jars.
build_probe() {
  enter_new "$work/jars"
  if [ -n "${COVEY_CLASS_PATH:-}" ]; then
    covey_path=$(as_jars covey "$COVEY_CLASS_PATH")
    processor_path=$(as_jars processor "${COVEY_PROCESSOR_PATH:?must be set with COVEY_CLASS_PATH}")
  else
    build_module .ci/probe
    covey_path=$(cat "$root/.ci/probe/target/class-path")
    processor_path=$(module_path ecs-core/processor)
  fi
  quietly javac -J-XX:TieredStopAtLevel=1 --release 17 -cp "$covey_path" -processorpath "$processor_path" -d classes \
    "$probe_sources"/dev/covey/probe/*.java
  jar -J-XX:TieredStopAtLevel=1 --create --file "$probe_jar" -C classes .
}
