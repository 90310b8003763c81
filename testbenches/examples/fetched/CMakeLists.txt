# A project that builds linkwave itself, from git, and only the part that it links.
#
#   cmake -B build -DLINKWAVE_GIT=URL && cmake --build build --target delay_line
cmake_minimum_required(VERSION 4.4)
project(fetched LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(FetchContent)
FetchContent_Declare(linkwave GIT_REPOSITORY ${LINKWAVE_GIT} GIT_TAG HEAD)
FetchContent_MakeAvailable(linkwave)

add_executable(delay_line ../delay_line.cpp)
target_link_libraries(delay_line PRIVATE linkwave::optical)
