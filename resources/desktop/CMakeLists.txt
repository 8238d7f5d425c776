# Installation, desktop integration and the Debian package.
set(data ${CMAKE_INSTALL_DATAROOTDIR})
install(TARGETS benchloupe)
install(FILES ../icons/benchloupe.svg DESTINATION ${data}/icons/hicolor/scalable/apps
    RENAME org.benchloupe.Benchloupe.svg)
install(FILES mime-types.xml DESTINATION ${data}/mime/packages RENAME org.benchloupe.Benchloupe.xml)
install(FILES org.benchloupe.Benchloupe.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${data}/doc/benchloupe)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/benchloupe)
configure_file(install.cmake.in install.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/install.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME benchloupe)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop explorer for benchmark results")
set(CPACK_PACKAGE_DESCRIPTION
    "Opens the results of the Phoronix Test Suite and other benchmark tools, says\nwhich differences are real, and exports charts and reports.")
set(CPACK_PACKAGE_CONTACT "Benchloupe maintainers <maintainers@benchloupe.example>" CACHE STRING
    "The package's maintainer")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees neither plug-ins nor fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), fonts-inter, fonts-dejavu-core, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, desktop-file-utils, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-gtk-platformtheme, qt6-xdgdesktopportal-platformtheme")
include(CPack)
