add_library(kinetape_core STATIC)
add_sources_below(kinetape_core)
target_link_libraries(kinetape_core PUBLIC Qt6::Core PRIVATE Boost::headers box2d::box2d Eigen3::Eigen EXPAT::EXPAT
    muparser::muparser ${csv_library} ${zip_library})
target_include_directories(kinetape_core SYSTEM PRIVATE ${csv_include} ${zip_include})

set(lesson_folder ${PROJECT_SOURCE_DIR}/resources/lessons)
file(GLOB lessons CONFIGURE_DEPENDS ${lesson_folder}/*.kinetape)
qt_add_resources(kinetape_core lessons PREFIX /lessons BASE ${lesson_folder} FILES ${lessons})

set(lesson_texts ${PROJECT_BINARY_DIR}/lesson_texts.cpp)
set(extractor ${CMAKE_CURRENT_SOURCE_DIR}/extract_lesson_texts.cmake)
add_custom_command(OUTPUT ${lesson_texts} DEPENDS ${lessons} ${extractor}
    COMMAND ${CMAKE_COMMAND} -DLESSONS=${lesson_folder} -DOUTPUT=${lesson_texts} -P ${extractor} VERBATIM)
add_custom_target(lesson_texts DEPENDS ${lesson_texts})
add_dependencies(kinetape_core lesson_texts)

include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)
