set(CMAKE_AUTOMOC ON)

add_library(kinetape_test_support OBJECT support/runner.cpp)
target_link_libraries(kinetape_test_support PUBLIC kinetape_ui Qt6::Svg Qt6::Test rapidcheck ${zip_library})
target_include_directories(kinetape_test_support SYSTEM PUBLIC ${zip_include})
target_compile_definitions(kinetape_test_support PUBLIC
    KINETAPE_PROGRAM="$<TARGET_FILE:kinetape>" KINETAPE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
    KINETAPE_TEXTS="${PROJECT_BINARY_DIR}/texts.ts")

# One program holds every suite, and ctest runs each in a process of its own.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
add_executable(kinetape_tests ${suites})
target_link_libraries(kinetape_tests PRIVATE kinetape_test_support)
add_dependencies(kinetape_tests kinetape list_texts)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME ${name} COMMAND kinetape_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 3600)
endforeach()

add_executable(kinetape_benchmarks benchmarks/in_the_window.cpp)
target_link_libraries(kinetape_benchmarks PRIVATE kinetape_ui Qt6::Test)
