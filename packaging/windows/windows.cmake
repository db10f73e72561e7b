# A folder that runs by itself: the programs, the libraries that they need, and Qt's plug-ins.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(prefix ${QT6_INSTALL_PREFIX})
set(PARLOUR_LICENCES ${prefix}/share/licenses CACHE PATH "The licences of the libraries, in a folder for each")

foreach(program parlour parlour-cli)
    configure_file(${here}/program.rc.in ${program}.rc @ONLY)
    add_library(${program}_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}_resources>)
endforeach()
# Qt defines a macro for a program without a console, so the precompiled headers do not fit it.
set_target_properties(parlour PROPERTIES WIN32_EXECUTABLE ON DISABLE_PRECOMPILE_HEADERS ON)

# Qt loads these while it runs, so no import table names them.
set(plugins platforms/qwindows imageformats/qjpeg imageformats/qsvg iconengines/qsvgicon tls/qopensslbackend)
list(TRANSFORM plugins REPLACE ".+" ${prefix}/${QT6_INSTALL_PLUGINS}/\\0.dll)
set(own_plugins)
foreach(part sound:multimedia speech:texttospeech)
    string(REPLACE : ";" part ${part})
    list(POP_FRONT part own kind)
    if(TARGET parlour_${own})
        file(GLOB backends ${prefix}/${QT6_INSTALL_PLUGINS}/${kind}/*.dll)
        list(APPEND plugins ${backends})
        list(APPEND own_plugins $<TARGET_FILE:parlour_${own}>)
    endif()
endforeach()
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH folder)
    cmake_path(GET folder FILENAME kind)
    install(FILES ${plugin} DESTINATION plugins/${kind})
endforeach()
# Windows' own TLS has no pre-shared keys, which games with a friend rest on.
set(openssl ${prefix}/bin/libssl-3-x64.dll)
install(FILES ${openssl} DESTINATION .)

# The compiler's own libraries are beside it, or where it links from.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler)
set(folders ${prefix}/bin ${compiler} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
file(READ ${here}/install_libraries.cmake.in script)
string(CONFIGURE "${script}" script @ONLY)
install(CODE "${script}")

file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix=.\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf DESTINATION .)
# When cross-building, Qt's catalogues are usually the host's.
find_path(PARLOUR_QT_CATALOGUES qtbase_de.qm PATHS ${prefix}/${QT6_INSTALL_TRANSLATIONS}
    ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
foreach(language de es fr)
    install(FILES ${PARLOUR_QT_CATALOGUES}/qtbase_${language}.qm DESTINATION translations)
endforeach()
# Windows has no dictionaries of its own for Hangman's guesser.
install(DIRECTORY ${prefix}/share/dict DESTINATION . OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME Parlour.txt)
install(DIRECTORY ${PARLOUR_LICENCES}/ DESTINATION licences)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME parlour-${PROJECT_VERSION}-windows)
set(CPACK_PARLOUR_ICON ${here}/parlour.ico)
# CPack's own template demands an administrator.
set(CMAKE_MODULE_PATH ${here})
