#!/bin/sh
# Checks what the runtime's archive promises to a program that links it.
set -eu
archive=$1

libc='mem(chr|cmp|cpy|move|set)|str(r?chr|n?cmp|c?spn|len|str)|malloc|free|sqrtf'
# What compilers add on their own, where a distribution hardens them.
toolchain="_GLOBAL_OFFSET_TABLE_|__stack_chk_fail|__($libc)_chk"

sections=$(size -A "$archive")
symbols=$(nm --print-file-name --extern-only --portability "$archive")

faults=$(
    echo "$sections" | awk '
        / \(ex / { object = $1 }
        $1 ~ /^\.t?(data|bss)/ && $1 !~ /^\.data\.rel\.ro/ && $2 > 0 {
            print object ": " $2 " writable bytes in " $1
        }'
    echo "$symbols" | awk -v allowed="^($libc|$toolchain)\$" '
        $3 ~ /^[Uvw]$/ { needed[$2] = $1; next }
        { defined[$2] }
        $3 == "C" { print $1 " " $2 " is writable" }
        $2 !~ /^scape_/ { print $1 " " $2 " lacks the scape_ prefix" }
        END {
            for (name in needed)
                if (!(name in defined) && name !~ allowed)
                    print needed[name] " needs " name ", which the runtime may not use"
        }'
)
if [ -n "$faults" ]; then
    echo "$faults" >&2
    exit 1
fi

# An engine's plugin is a shared object, so all the code must be position-independent.
cc -shared -Wl,-z,text,--whole-archive "$archive" -Wl,--no-whole-archive -o "$archive.plugin"
