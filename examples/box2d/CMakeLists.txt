# cmake -S examples/box2d -B /tmp/box2d -DCMAKE_PREFIX_PATH=PREFIX && cmake --build /tmp/box2d
cmake_minimum_required(VERSION 3.16)
project(arena CXX)

find_package(soundscape 0.1 REQUIRED)
find_package(box2d 2.4 REQUIRED)

add_executable(arena arena.cpp)
target_compile_features(arena PRIVATE cxx_std_17)
target_link_libraries(arena PRIVATE soundscape::soundscape box2d::box2d)
