set(app_id org.example.parlour)
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/parlour)

install(FILES ${app_id}.desktop DESTINATION ${data}/applications)
install(FILES ${app_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${app_id}.mime.xml DESTINATION ${data}/mime/packages RENAME ${app_id}.xml)
install(FILES ../resources/common/icons/parlour.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME parlour)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME parlour-cli)
install(FILES ../LICENSE DESTINATION ${docs} RENAME copyright)
install(FILES ../README.md DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})

# Debian wants these compressed, without a time stamp.
function(install_compressed name destination)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    configure_file(${name} ${name} @ONLY)
    execute_process(COMMAND gzip -9nc ${CMAKE_CURRENT_BINARY_DIR}/${name} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${packed} DESTINATION ${destination})
endfunction()
install_compressed(parlour.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(parlour-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(changelog ${docs})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Parlour developers <parlour@parlour.example>")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" demands /usr/games, which is not on every PATH that would run parlour-cli.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins and fonts are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-gtk-platformtheme, shared-mime-info, \
qt6-svg-plugins | libqt6svg6 (<< 6.7), libssl3 | libssl3t64, qt6-translations-l10n, \
qt6-speech-speechd-plugin, speech-dispatcher-espeak-ng, fonts-dejavu-core | fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "wamerican | wordlist")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "kdeedu-kvtml-data, wngerman, wspanish, wfrench")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Three games in one desktop program: Connect Four with an exact solver and
a coach, Hangman with word lists in any language, and the card duel MLStone.
parlour-cli offers the same engines on a terminal.")
