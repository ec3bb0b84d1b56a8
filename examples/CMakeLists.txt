# cmake -S examples -B /tmp/minimal -DCMAKE_PREFIX_PATH=PREFIX && cmake --build /tmp/minimal
cmake_minimum_required(VERSION 3.16)
project(minimal C)

find_package(soundscape 0.1 REQUIRED)

add_executable(minimal minimal.c)
target_link_libraries(minimal PRIVATE soundscape::soundscape)

add_executable(minimal-shared minimal.c)
target_link_libraries(minimal-shared PRIVATE soundscape::shared)
