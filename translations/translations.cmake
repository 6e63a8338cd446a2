# Each language is built into the program.
file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/kinetape_*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue}
        COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled} VERBATIM)
    list(APPEND files ${compiled})
endforeach()
qt_add_resources(kinetape_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${files})

set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/app
    ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui ${lesson_texts} -ts)
add_custom_target(update_translations COMMAND ${lupdate} ${catalogues} DEPENDS lesson_texts VERBATIM)
# What there is to translate today, which the tests hold every catalogue against.
add_custom_target(list_texts COMMAND ${lupdate} ${PROJECT_BINARY_DIR}/texts.ts DEPENDS lesson_texts VERBATIM)
