add_library(kinetape_app OBJECT)
add_sources_below(kinetape_app)
target_compile_definitions(kinetape_app PRIVATE KINETAPE_VERSION="${PROJECT_VERSION}" KINETAPE_ID="${application_id}")
target_link_libraries(kinetape_app PRIVATE kinetape_ui)

add_executable(kinetape)
target_link_libraries(kinetape PRIVATE kinetape_app kinetape_ui)

include(${PROJECT_SOURCE_DIR}/resources/desktop/install.cmake)
