# A game that fetches the library, from the git repository REPOSITORY or else from TARBALL.
cmake_minimum_required(VERSION 3.16...3.25)
project(game C)

# As games often have. The library must compute the same all the same.
add_compile_options(-ffast-math)

# Nor may a game's own variables change how the library is built.
option(SHARED "The game's" ON)

include(FetchContent)
if(REPOSITORY)
  FetchContent_Declare(soundscape GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
else()
  FetchContent_Declare(soundscape URL ${TARBALL})
endif()
FetchContent_MakeAvailable(soundscape)

get_target_property(abi_version soundscape::shared SOVERSION)
if(NOT abi_version)
  message(FATAL_ERROR "soundscape::shared was not set up as a shared library")
endif()

add_executable(game ${soundscape_SOURCE_DIR}/examples/minimal.c)
target_link_libraries(game PRIVATE soundscape::soundscape)

if(TARGET soundscape::command)
  add_custom_target(mod ALL
    COMMAND soundscape::command init mod
    COMMAND soundscape::command pack mod -o mod.pack)
endif()
