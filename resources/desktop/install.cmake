# What is installed beside the program on each system.
include(GNUInstallDirs)
set(desktop ${CMAKE_CURRENT_LIST_DIR})

if(WIN32 OR APPLE)
    include(${desktop}/deploy.cmake)
    return()
endif()

install(TARGETS kinetape)
install(FILES ${desktop}/${application_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/${application_id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/kinetape.svg
    DESTINATION ${icons}/scalable/apps RENAME ${application_id}.svg)
foreach(size 48 128)
    install(FILES ${desktop}/kinetape-${size}.png DESTINATION ${icons}/${size}x${size}/apps RENAME ${application_id}.png)
endforeach()

# The entry gives the program's whole path, which may not be on PATH and is known only when installing.
set(entry ${CMAKE_CURRENT_BINARY_DIR}/${application_id}.desktop)
install(CODE "
    set(program \"${CMAKE_INSTALL_BINDIR}/kinetape\")
    get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}\" ABSOLUTE)
    cmake_path(ABSOLUTE_PATH program BASE_DIRECTORY \"\${prefix}\")
    configure_file(\"${desktop}/${application_id}.desktop.in\" \"${entry}\" @ONLY)")
install(FILES ${entry} DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)

function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    add_custom_command(OUTPUT ${compressed} DEPENDS ${source} COMMAND gzip -9nc ${source} > ${compressed} VERBATIM)
    add_custom_target(compress_${name} DEPENDS ${compressed})
    add_dependencies(kinetape compress_${name})
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()

set(documents ${CMAKE_INSTALL_DATADIR}/doc/kinetape)
install_compressed(${desktop}/kinetape.1 ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${desktop}/copyright ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${documents})

include(${desktop}/debian.cmake)
