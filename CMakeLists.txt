# For add_subdirectory and FetchContent. It defines the targets that find_package(soundscape) does:
#   soundscape::soundscape, soundscape::shared       the runtime, static and shared
#   soundscape::author, soundscape::author-shared    the authoring library, with the runtime
#   soundscape::command                              the `soundscape` program
# In another project, only those that it uses are built. The demo, the tests and installing are the
# Makefile's.
cmake_minimum_required(VERSION 3.16)

file(STRINGS include/soundscape/core.h version REGEX "define SCAPE_VERSION_")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)
project(soundscape VERSION ${version} LANGUAGES C)

set(SOUNDSCAPE_AUTHOR AUTO CACHE STRING
  "The authoring library: ON, OFF, or AUTO for whenever the libraries that it needs are found")
set(SOUNDSCAPE_AUDIO AUTO CACHE STRING "Audio files in the authoring library: ON, OFF or AUTO")
option(SOUNDSCAPE_COMMAND "The command, if there is the authoring library" ON)

include(tools/cmake/helpers.cmake)
soundscape_read_settings(tools/make/project.mk)

list(TRANSFORM LAYERS PREPEND lib/)
soundscape_sources(runtime_sources ${LAYERS} lib/stock)
soundscape_find_xxhash()
soundscape_library(soundscape STATIC soundscape ${runtime_sources})
soundscape_library(shared SHARED soundscape ${runtime_sources})

soundscape_find_packages(author_packages SOUNDSCAPE_AUTHOR ${AUTHOR_NEEDS})
if(NOT author_packages)
  return()
endif()
soundscape_find_packages(audio_packages SOUNDSCAPE_AUDIO ${AUDIO_NEEDS})

# The shared one has its own copy of the runtime, since it calls parts that stay hidden.
soundscape_sources(author_sources ${AUTHOR_FOLDERS})
soundscape_library(author STATIC soundscape-author ${author_sources})
soundscape_library(author-shared SHARED soundscape-author ${author_sources} ${runtime_sources})
target_link_libraries(soundscape-author PUBLIC soundscape::soundscape)
foreach(target soundscape-author soundscape-author-shared)
  target_compile_definitions(${target} PRIVATE ${POSIX})
  if(NOT audio_packages)
    target_compile_definitions(${target} PRIVATE SCAPE_NO_AUDIO)
  endif()
  target_link_libraries(${target} PRIVATE ${author_packages} ${audio_packages})
endforeach()

if(SOUNDSCAPE_COMMAND AND NOT MSVC)
  find_package(Threads REQUIRED)
  soundscape_sources(command_sources ${CLI_FOLDERS})
  soundscape_write_starter(${PROJECT_BINARY_DIR}/starter.c)
  add_executable(soundscape-command ${command_sources} ${PROJECT_BINARY_DIR}/starter.c)
  add_executable(soundscape::command ALIAS soundscape-command)
  soundscape_set_up(soundscape-command soundscape)
  target_include_directories(soundscape-command PRIVATE tools/cli)
  target_compile_definitions(soundscape-command PRIVATE ${POSIX})
  target_link_libraries(soundscape-command PRIVATE soundscape::author ${author_packages} Threads::Threads)
  if(WIN32)
    enable_language(RC)
    target_sources(soundscape-command PRIVATE tools/windows/manifest.rc)
  endif()
  if(MINGW)
    # As much stack as elsewhere.
    target_link_options(soundscape-command PRIVATE LINKER:--stack=8388608)
  endif()
endif()
