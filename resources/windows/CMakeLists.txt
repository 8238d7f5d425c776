# The two programs, the installer and the portable zip. Windows decides whether a program gets a console before it
# starts, so benchloupe.exe is for commands, and benchloupew.exe is the same program without one.
configure_file(benchloupe.rc.in benchloupe.rc @ONLY)
add_executable(benchloupew WIN32 ${PROJECT_SOURCE_DIR}/app/main.cpp)
target_link_libraries(benchloupew PRIVATE benchloupe_commands benchloupe_ui)
set_target_properties(benchloupew PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
foreach(program benchloupe benchloupew)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/benchloupe.rc)
endforeach()

install(TARGETS benchloupe benchloupew DESTINATION .)
install(FILES qt.conf ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
if(CMAKE_CROSSCOMPILING)
    install(DIRECTORY /windows/bin/ DESTINATION . FILES_MATCHING PATTERN *.dll REGEX "Qt6(Test|SvgWidgets)" EXCLUDE)
    install(DIRECTORY /windows/fonts /windows/licences /windows/plugins DESTINATION .
        REGEX "q(direct2d|minimal|offscreen|modernwindowsstyle).dll" EXCLUDE)
endif()

set(CPACK_GENERATOR ZIP NSIS)
# CPack's own script for NSIS asks for an administrator, so this folder has one in its place.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR})
set(CPACK_PACKAGE_FILE_NAME benchloupe-${PROJECT_VERSION}-windows-x64)
set(CPACK_STRIP_FILES ON)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_SOURCE_DIR}/benchloupe.ico)
include(CPack)
