# shellcheck shell=bash disable=SC2154
# The probe as WebAssembly in Chromium. A survey of Java's operators, its library and Covey's other features must also
# print the same there as on the JVM, and the JavaScript back end must refuse what needs agreement.

debian_packages chromium
here=$root/.ci/platforms.d/web
web=${COVEY_WEB_PATH:-$(covey_module ecs-net/web)}
tooling=$(maven_path org.teavm:teavm-tooling:0.16.0)
path=classes:$probe_jar:$covey_path:$web:$tooling
quietly javac -J-XX:TieredStopAtLevel=1 -cp "$path" -processorpath "$processor_path" -d classes "$here"/*/*.java

# Runs what was built into a folder ($1), starting from a script ($2). Each further argument goes to the main method.
in_chromium() {
  printf '%s\n' "${@:3}" >arguments
  brief_java -cp classes InChromium "$1" "$2" arguments
}

save=$(base64 -w0 "$jvm/probe.covey")
replay=$(base64 -w0 "$jvm/probe.replay")

quietly brief_java -cp "$path" BuildPage WEBASSEMBLY_GC dev.covey.probe.page.PageMain wasm
in_chromium wasm classes.wasm-runtime.js probe "$save" "$replay" >output
sed -n 1p output | base64 -d >probe.covey
sed -n 2p output | base64 -d >probe.replay
sed 1,2d output

brief_java -Dfile.encoding=UTF-8 -cp "$path" dev.covey.probe.page.PageMain survey >survey-on-jvm
in_chromium wasm classes.wasm-runtime.js survey >survey

quietly brief_java -cp "$path" BuildPage JAVASCRIPT dev.covey.probe.page.JavaScriptMain javascript
in_chromium javascript classes.js "$replay" >refusals

diff survey-on-jvm survey >&2 || fail "the survey in the browser (>) differs from the JVM's (<)"
