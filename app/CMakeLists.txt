add_executable(kinetape)
add_sources_below(kinetape)
target_compile_definitions(kinetape PRIVATE KINETAPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(kinetape PRIVATE kinetape_ui)

include(GNUInstallDirs)
install(TARGETS kinetape)
