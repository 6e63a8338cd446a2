add_library(kinetape_core STATIC)
add_sources_below(kinetape_core)
target_link_libraries(kinetape_core PUBLIC Qt6::Core PRIVATE Boost::headers)
