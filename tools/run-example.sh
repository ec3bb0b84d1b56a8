#!/bin/sh
# run-example.sh PREFIX SCRIPT runs an example's check in an empty folder, with the library
# installed under PREFIX where pkg-config, CMake and the shell look. Both paths are absolute.
set -eu
export PKG_CONFIG_PATH="$1/lib/pkgconfig" CMAKE_PREFIX_PATH="$1"
export PATH="$1/bin:$PATH"
unset MAKEFLAGS CFLAGS LD_LIBRARY_PATH

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
"$2"
