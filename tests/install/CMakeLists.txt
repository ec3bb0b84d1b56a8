cmake_minimum_required(VERSION 3.16)
project(load_mod C)

find_package(soundscape 99 QUIET)
if(soundscape_FOUND)
  message(FATAL_ERROR "a request for a later version was accepted")
endif()

find_package(soundscape REQUIRED)
add_executable(load_mod load_mod.c)
target_link_libraries(load_mod PRIVATE soundscape::author)
