# shellcheck shell=bash
# What the other scripts share: installing Debian packages, and building in build/.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Beside GCC 16 and CMake 4.4, which are newer than Debian's.
build_packages=(
  ninja-build pkg-config libsystemc-dev libyaml-cpp-dev libboost-context-dev
  libboost-test-dev libcli11-dev libfmt-dev nlohmann-json3-dev libarchive-dev zlib1g-dev
  libboost-math-dev libxxhash-dev libzstd-dev robin-map-dev libmimalloc-dev python3-plotly
  libsqlite3-dev libbz2-dev liblzma-dev graphviz
)
test_packages=(gtkwave python3-jsonschema xz-utils zstd chromium python3-pandas python3-yaml
               libsimgrid-dev bzip2 valgrind git man-db dpkg-dev file)
# Only root can start the one-node cluster of the Slurm tests.
((EUID != 0)) || test_packages+=(munge slurmctld slurmd slurm-client)

# Installs those of the packages that are missing.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so have the equivalents of these installed: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Builds one target. Standard input and output are left to the program that runs next.
build() {
  install_packages "${build_packages[@]}"
  [[ -f $root/build/build.ninja ]] || cmake -S "$root" -B "$root/build" -G Ninja >&2 </dev/null
  cmake --build "$root/build" --target "$1" -j "$(nproc)" >&2 </dev/null
}
