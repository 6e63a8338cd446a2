# The Debian package. Libraries are found by dpkg-shlibdeps; what is named here is loaded at run time.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kinetape)
set(CPACK_PACKAGE_CONTACT "Kinetape maintainers <maintainers@kinetape.invalid>" CACHE STRING "Who makes the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "learn motion with ticker tape and charts")
set(CPACK_PACKAGE_DESCRIPTION "Pick a model of motion, move the sliders, and watch the body, its ticker tape
and its charts. Every run is solved exactly, and exports as CSV. Teachers get
ready lessons, a view for the projector and printed worksheets.")
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-dejavu-core, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-gtk-platformtheme, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS orca)

configure_file(${desktop}/changelog.in changelog @ONLY)
install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog ${documents})

include(CPack)
