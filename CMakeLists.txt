cmake_minimum_required(VERSION 3.25)
project(Kinetape VERSION 0.2.0 LANGUAGES CXX)

set(application_id org.kinetape.Kinetape)

option(BUILD_TESTING "Build the tests" ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(CMAKE_UNITY_BUILD "Compile in batches, which makes a first build much quicker" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "Sources in a batch")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Everything that is missing is named in one message.
macro(require package purpose)
    find_package(${package} ${ARGN} QUIET)
    if(NOT ${package}_FOUND)
        list(APPEND missing "${purpose}")
    endif()
endmacro()

require(Qt6 "Qt 6.4 or later, with Widgets" 6.4 COMPONENTS Widgets)
require(Qt6Svg "Qt SVG")
require(Qt6Charts "Qt Charts, which also needs Qt's OpenGL development files")
require(Qt6LinguistTools "Qt's Linguist tools")
require(Boost "Boost's headers" 1.74 CONFIG)
require(box2d "Box2D 2.4")
require(Eigen3 "Eigen 3.4" 3.4 CONFIG)
require(EXPAT "Expat")
require(muparser "muParser" CONFIG)
foreach(name csv zip) # libcsv has no CMake package, and Debian's for libzip needs its programs too
    find_library(${name}_library ${name})
    find_path(${name}_include ${name}.h)
    if(NOT ${name}_library OR NOT ${name}_include)
        list(APPEND missing "lib${name}")
    endif()
endforeach()
find_package(Qt6Sensors QUIET) # for tilting in FallDown
if(BUILD_TESTING)
    require(Qt6Test "Qt Test (for the tests)")
    require(rapidcheck "RapidCheck (for the tests)")
endif()
if(missing)
    list(JOIN missing "\n  " lines)
    message(FATAL_ERROR "Kinetape needs development files that were not found:\n  ${lines}")
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive-)
else()
    # Without contraction, every processor rounds alike and a run gives the same bytes everywhere.
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
        -Wold-style-cast -Woverloaded-virtual -Wnon-virtual-dtor -Wno-missing-field-initializers)
endif()

# Every source file in and below the current folder belongs to the target.
function(add_sources_below target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
