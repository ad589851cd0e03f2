# shellcheck shell=bash disable=SC2154
# conda-forge's Windows build of OpenJDK 17, under Wine.

debian_packages wine wine64
jdk=$(conda_environment windows-jdk-17.0.18 --platform win-64 openjdk=17.0.18)

# Without the overrides, Wine offers to download Mono and Gecko, and adds entries to the desktop's menu.
export WINEPREFIX=$PWD/wine TMPDIR=$PWD WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY
trap 'wineserver --kill || true; wineserver --wait' EXIT # Ends only what runs in this prefix.
quietly wine wineboot --init

class_path=$probe_jar:$covey_path
wine "$jdk/Library/lib/jvm/bin/java.exe" -cp "${class_path//:/;}" "$probe_main" "Z:$jvm" </dev/null >output 2>errors ||
  fail "$(cat errors)"
cat output
