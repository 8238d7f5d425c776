find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every test, so that Qt Test's headers are parsed as seldom as can be.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^(bench|fuzz)/")
add_executable(run_tests ${sources})
set_target_properties(run_tests PROPERTIES AUTOMOC ON)
target_link_libraries(run_tests PRIVATE benchloupe_commands benchloupe_ui Qt6::Test LibArchive::LibArchive)
target_compile_definitions(run_tests PRIVATE BENCHLOUPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(NOT MSVC)
    # Optimizing test code costs far more time than it saves.
    target_compile_options(run_tests PRIVATE -O0)
endif()
if(WIN32)
    # The manifest makes the tests' arguments UTF-8, as it does the program's.
    target_sources(run_tests PRIVATE ${PROJECT_BINARY_DIR}/resources/windows/benchloupe.rc)
    # This includes windows.h, whose macros would take words such as "near" from the files after it.
    set_source_files_properties(support/packed.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(run_tests PRIVATE <QtTest> <QtWidgets>)
endif()

list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
list(TRANSFORM sources REPLACE "\\.cpp$" "")
foreach(name ${sources})
    add_test(NAME ${name} COMMAND run_tests ${name})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()

# These are not built by default, but lint checks them.
add_library(made_files OBJECT EXCLUDE_FROM_ALL
    bench/made_files.cpp bench/made_results.cpp formats/pages/page_writer.cpp
    formats/tables/table_writers.cpp)
target_link_libraries(made_files PUBLIC benchloupe_formats)
add_executable(benchmark EXCLUDE_FROM_ALL bench/bench.cpp bench/timing.cpp bench/window_timings.cpp bench/other_shapes.cpp
    bench/growth.cpp bench/made_shapes.cpp bench/pauses.cpp)
target_link_libraries(benchmark PRIVATE made_files benchloupe_commands benchloupe_ui)
add_executable(write_seeds EXCLUDE_FROM_ALL fuzz/write_seeds.cpp)
target_link_libraries(write_seeds PRIVATE made_files)
add_executable(fuzz_readers EXCLUDE_FROM_ALL fuzz/fuzz_readers.cpp)
target_link_libraries(fuzz_readers PRIVATE benchloupe_formats benchloupe_output)
if(BENCHLOUPE_FUZZER)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()
