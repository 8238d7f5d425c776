# Each layer embeds the files that it reads, as :/FOLDER/NAME.
function(benchloupe_embed layer folder)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
    qt_add_resources(benchloupe_${layer} ${folder} PREFIX / FILES ${files})
endfunction()

benchloupe_embed(analysis suites)
benchloupe_embed(formats examples)
benchloupe_embed(formats recipes)
benchloupe_embed(formats titles)
benchloupe_embed(ui icons)
# The manual's glossary is also the one that Help opens.
qt_add_resources(benchloupe_ui help PREFIX /help BASE ${PROJECT_SOURCE_DIR}/docs FILES ${PROJECT_SOURCE_DIR}/docs/glossary.md)
