cmake_minimum_required(VERSION 3.22)
project(Benchloupe VERSION 0.1.0 DESCRIPTION "Desktop explorer for benchmark results" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Qt asks for position-independent code, in which the compiler inlines no function that stays visible.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# moc needs no library built first, so layers compile side by side, and lint compiles nothing.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_GLOBAL_AUTOGEN_TARGET_NAME generated_sources)

option(BENCHLOUPE_TESTS "Build the tests" ON)
option(BENCHLOUPE_WERROR "Treat compiler warnings as errors" OFF)
option(BENCHLOUPE_FUZZER "Link the fuzz target with libFuzzer (needs Clang)" OFF)

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(muparser REQUIRED)
find_package(FastFloat REQUIRED)
find_package(LibArchive REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(QCustomPlotQt6 QUIET)
if(NOT TARGET QCustomPlotQt6::QCustomPlotQt6)
    # Fedora has only this.
    pkg_check_modules(QCustomPlot REQUIRED IMPORTED_TARGET GLOBAL qcustomplot-qt6)
    add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS PkgConfig::QCustomPlot)
endif()
pkg_check_modules(Png REQUIRED IMPORTED_TARGET libpng libisal)
find_package(Boost 1.74 REQUIRED CONFIG)

add_library(benchloupe_options INTERFACE)
target_include_directories(benchloupe_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(benchloupe_options INTERFACE BENCHLOUPE_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
    # Designated initializers leave out the fields that keep their defaults.
    target_compile_options(benchloupe_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
        $<$<BOOL:${BENCHLOUPE_WERROR}>:-Werror>)
endif()

if(WIN32)
    enable_language(RC)
    target_compile_definitions(benchloupe_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES)
    # A unity build's files have more sections than Windows' usual object format holds.
    target_compile_options(benchloupe_options INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:$<IF:$<BOOL:${MSVC}>,/bigobj;/utf-8,-Wa$<COMMA>-mbig-obj>>")
    # Windows gives a thread 1 MB of stack, and the limits on nesting in files allow for Linux's 8.
    target_link_options(benchloupe_options INTERFACE
        "$<IF:$<BOOL:${MSVC}>,/STACK:8388608;/MANIFEST:NO,-Wl$<COMMA>--stack$<COMMA>8388608>")
    # These include windows.h, whose macros would take words such as "near" from the files after them.
    set_source_files_properties(models/system/windows.cpp models/formats/io/archives.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# A static library of every source file below some folders. tests/app/layers_test.cpp has their order.
function(benchloupe_layer name)
    cmake_parse_arguments(layer "MOC" "" "FOLDERS;PUBLIC;PRIVATE;PRECOMPILE" ${ARGN})
    list(TRANSFORM layer_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    list(TRANSFORM layer_FOLDERS APPEND /*.h)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns} ${layer_FOLDERS})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(benchloupe_${name} STATIC ${sources})
    set_target_properties(benchloupe_${name} PROPERTIES AUTOMOC ${layer_MOC})
    target_link_libraries(benchloupe_${name} PUBLIC benchloupe_options ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    # A unity build already parses the heavy headers once per batch.
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(benchloupe_${name} PRIVATE ${layer_PRECOMPILE})
    endif()
endfunction()

benchloupe_layer(results
    FOLDERS models/system models/threads models/statistics models/text models/files models/units models/results
        models/combining
    PUBLIC Qt6::Core PRIVATE Boost::headers FastFloat::fast_float PRECOMPILE <QtCore>)
benchloupe_layer(formats FOLDERS models/formats PUBLIC benchloupe_results nlohmann_json::nlohmann_json
    PRIVATE pugixml::pugixml LibArchive::LibArchive LibXml2::LibXml2
    PRECOMPILE <QtCore> <nlohmann/json.hpp>)
benchloupe_layer(analysis FOLDERS models/analysis models/wording PUBLIC benchloupe_results
    PRIVATE muparser::muparser PRECOMPILE <QtCore>)
# On Windows Qt defines _UNICODE, with which muParser's header would declare wide strings.
qt_disable_unicode_defines(benchloupe_analysis)
benchloupe_layer(output FOLDERS models/output PUBLIC benchloupe_analysis
    PRIVATE nlohmann_json::nlohmann_json Boost::headers PRECOMPILE <QtCore>)
benchloupe_layer(document MOC FOLDERS models/document models/items
    PUBLIC benchloupe_formats benchloupe_output Qt6::Gui PRECOMPILE <QtGui>)
benchloupe_layer(charts FOLDERS charts PUBLIC benchloupe_output Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport Qt6::Svg PkgConfig::Png
    PRECOMPILE <QtGui>)
benchloupe_layer(ui MOC FOLDERS ui PUBLIC benchloupe_document benchloupe_charts Qt6::Widgets Qt6::PrintSupport
    PRECOMPILE <QtWidgets>)
benchloupe_layer(commands FOLDERS app PUBLIC benchloupe_formats benchloupe_charts PRECOMPILE <QtGui>)

add_subdirectory(resources)

add_executable(benchloupe app/main.cpp)
target_link_libraries(benchloupe PRIVATE benchloupe_commands benchloupe_ui)
if(WIN32)
    add_subdirectory(resources/windows)
else()
    add_subdirectory(resources/desktop)
endif()

if(BENCHLOUPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
