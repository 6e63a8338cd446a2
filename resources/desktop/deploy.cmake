# Windows and macOS, where Qt and the other libraries travel with the program. Neither has been tried.
if(WIN32)
    enable_language(RC)
    # A program there has either a console or none, so there are two. A terminal prefers the .com.
    add_executable(kinetape_console)
    target_link_libraries(kinetape_console PRIVATE kinetape_app kinetape_ui)
    set_target_properties(kinetape_console PROPERTIES OUTPUT_NAME kinetape SUFFIX .com PDB_NAME kinetape_console)
    set_target_properties(kinetape PROPERTIES WIN32_EXECUTABLE ON)
    target_sources(kinetape PRIVATE ${desktop}/kinetape.rc)
    install(TARGETS kinetape_console)
    install(TARGETS kinetape RUNTIME_DEPENDENCIES PRE_INCLUDE_REGEXES box2d csv expat muparser zip zlib bz2
        PRE_EXCLUDE_REGEXES ".*" DIRECTORIES $<TARGET_FILE_DIR:kinetape>)
    set(qt_prefix .)
else()
    set_target_properties(kinetape PROPERTIES
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST ${desktop}/Info.plist.in
        MACOSX_BUNDLE_GUI_IDENTIFIER ${application_id}
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
        RESOURCE ${desktop}/kinetape.icns)
    target_sources(kinetape PRIVATE ${desktop}/kinetape.icns)
    install(TARGETS kinetape BUNDLE DESTINATION .)
    set(qt_prefix kinetape.app/Contents)
endif()

install(DIRECTORY ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/ DESTINATION ${qt_prefix}/translations
    FILES_MATCHING PATTERN qtbase_*.qm)

if(Qt6_VERSION VERSION_LESS 6.5)
    qt_generate_deploy_app_script(TARGET kinetape FILENAME_VARIABLE deployment)
else()
    qt_generate_deploy_app_script(TARGET kinetape OUTPUT_SCRIPT deployment)
endif()
install(SCRIPT ${deployment})
