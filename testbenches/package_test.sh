#!/usr/bin/env bash
# Uses linkwave as another project would: package_test.sh installed|fetched|debian BUILD_FOLDER
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

runs_its_main_job() {
  # Its C++ runtime is the system's or its own, and never one in a compiler's folder.
  ldd "$1/bin/linkwave" | grep -E 'libstdc\+\+.* => ((/usr)?/lib|.*/bin/\.\./lib)'
  "$1/bin/linkwave" run netcache --set workload.n=32 | grep read_miss_cycles
}

completes() {
  local -a COMP_WORDS=("${@:2}") COMPREPLY=()
  local COMP_CWORD=$(($# - 2))
  _linkwave "$2" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  [[ ${COMPREPLY[*]} == "$1" ]] || { echo "${*:2} gave ${COMPREPLY[*]}" && false; }
}

installed() {
  cmake --install "$build" --prefix "$scratch/first" >/dev/null
  mv first "moved away"
  local prefix="$scratch/moved away"
  PATH=$prefix/bin:$PATH
  runs_its_main_job "$prefix"
  if grep -rlF "$root" "$prefix/lib"*/cmake; then false; fi
  linkwave check "$prefix/share/linkwave/platforms/netcache.yaml"
  linkwave schema study | cmp - "$prefix/share/linkwave/study.schema.json"

  MANWIDTH=100 man --warnings -l "$prefix/share/man/man1/linkwave.1" >page 2>warnings
  grep -e '--warmup N|TIME' page
  grep 'linkwave trace convert' page
  [[ ! -s warnings ]] || { cat warnings && false; }

  set +u
  source "$prefix/share/bash-completion/completions/linkwave"
  completes sweep linkwave sw
  completes netcache linkwave run netc
  completes --warmup linkwave run netcache --war
  completes raytrace linkwave run netcache -w ray
  completes convert linkwave trace con
  set -u

  cmake -S "$prefix/share/linkwave/examples" -B examples -G Ninja -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_CXX_FLAGS="${CXXFLAGS:-} -Wall -Werror"
  cmake --build examples -j "$(nproc)"
  ctest --test-dir examples --output-on-failure --no-tests=error
  grep -q 'b1011010 ' examples/link_chips.vcd
}

# Of the files as they stand, committed or not.
fetched() {
  mkdir source
  cp -r "$root"/{CMakeLists.txt,cli,cmake,models,platforms,waves,workloads} source
  git -C source init -q
  git -C source add .
  git -C source -c user.name=test -c user.email=test@localhost commit -qm source
  cmake -S "$root/testbenches/examples/fetched" -B fetched -G Ninja \
    -DLINKWAVE_GIT="file://$scratch/source"
  cmake --build fetched -j "$(nproc)" --target delay_line
  fetched/delay_line | grep 'every 220 ns'
}

debian() {
  cpack --config "$build/CPackConfig.cmake" -B "$scratch"
  dpkg-deb --field linkwave_*.deb Depends | grep libyaml-cpp
  dpkg-deb --extract linkwave_*.deb unpacked
  runs_its_main_job unpacked/usr
  [[ -f unpacked/usr/include/linkwave/models/optical/fiber_ring.hpp ]]
}

"$1"
