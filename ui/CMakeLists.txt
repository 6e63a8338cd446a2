add_library(kinetape_ui STATIC)
add_sources_below(kinetape_ui)
set_target_properties(kinetape_ui PROPERTIES AUTOMOC ON)
target_link_libraries(kinetape_ui PUBLIC kinetape_core Qt6::Widgets Qt6::Charts PRIVATE Qt6::Concurrent Qt6::Svg)

file(GLOB_RECURSE art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg)
qt_add_resources(kinetape_ui art PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${art})
