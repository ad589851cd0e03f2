# shellcheck shell=bash disable=SC2154
# Debian's ARM64 build of OpenJDK 17, under QEMU's user-mode emulation.

# Unpacks the JRE and its libraries into a folder ($1), so that the system's own packages stay as they are.
unpack_jre() {
  local options=(-o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o "Dir::Cache=$PWD/apt/cache"
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::State::status=$PWD/apt/status") package link
  rm -rf "$1"
  mkdir -p "$1" apt/lists/partial apt/cache/archives/partial
  touch apt/status
  quietly apt-get "${options[@]}" update
  quietly apt-get "${options[@]}" download openjdk-17-jre-headless libc6 libstdc++6 libgcc-s1 zlib1g
  for package in *_arm64.deb; do
    dpkg --extract "$package" "$1"
  done
  find "$1" -type l -lname '/*' | while read -r link; do
    ln -sfn "$1$(readlink "$link")" "$link"
  done
  touch "$1/.complete"
}

debian_packages qemu-user-static
system=$cache/arm64
[ -f "$system/.complete" ] || unpack_jre "$system"
home=$system/usr/lib/jvm/java-17-openjdk-arm64
# The optimising compiler stays on, as that is what could fuse a multiplication and an addition.
QEMU_SET_ENV=LD_LIBRARY_PATH=$home/lib qemu-aarch64-static -L "$system" "$home/bin/java" -XX:-UsePerfData \
  -cp "$probe_jar:$covey_path" "$probe_main" "$jvm"
