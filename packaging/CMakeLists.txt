# What an installed copy has beside its programs, and the Debian package.

# The last commit says when this version was made, and by whom unless DEBFULLNAME and DEBEMAIL do.
execute_process(COMMAND git log -1 "--format=%at;%an <%ae>" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                OUTPUT_VARIABLE last_commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
set(maintainer "Local build <root@localhost>")
if(last_commit)
  list(POP_FRONT last_commit commit_time maintainer)
  if(NOT DEFINED ENV{SOURCE_DATE_EPOCH})
    set(ENV{SOURCE_DATE_EPOCH} ${commit_time})
  endif()
endif()
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
  set(maintainer "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
endif()
string(TIMESTAMP release_day "%Y-%m-%d" UTC)
string(TIMESTAMP release_time "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(READ description.txt description)
string(STRIP "${description}" description)

set(made ${CMAKE_CURRENT_BINARY_DIR})
configure_file(desktop/local.culprit.Culprit.metainfo.xml.in local.culprit.Culprit.metainfo.xml @ONLY)
configure_file(debian/changelog.in changelog @ONLY)

file(GLOB reference_sources CONFIGURE_DEPENDS reference/*)
set(reference ${made}/culprit.1.gz ${made}/culprit-gui.1.gz ${made}/culprit.bash ${made}/_culprit)
add_custom_command(
  OUTPUT ${reference}
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/reference/generate.sh $<TARGET_FILE_DIR:culprit> ${release_day}
  DEPENDS culprit culprit-gui ${reference_sources} description.txt
  COMMENT "Generating the man pages and completions"
  VERBATIM)
add_custom_command(OUTPUT changelog.gz COMMAND gzip -9nkf changelog DEPENDS ${made}/changelog)
add_custom_target(installable ALL DEPENDS ${reference} changelog.gz)

install(FILES ${made}/culprit.1.gz ${made}/culprit-gui.1.gz DESTINATION share/man/man1)
install(FILES ${made}/culprit.bash DESTINATION share/bash-completion/completions RENAME culprit)
install(FILES ${made}/_culprit DESTINATION share/zsh/vendor-completions)
install(FILES desktop/culprit-gui.desktop DESTINATION share/applications)
install(FILES desktop/culprit.xml DESTINATION share/mime/packages)
install(FILES ${made}/local.culprit.Culprit.metainfo.xml DESTINATION share/metainfo)
install(FILES ../resources/icons/culprit.png DESTINATION share/icons/hicolor/128x128/apps)
install(FILES ../resources/icons/culprit.svg DESTINATION share/icons/hicolor/scalable/apps)
# Laid out as in the checkout, so that the manual's links work.
install(FILES ../README.md ../CHANGELOG.md ../LICENSE debian/copyright ${made}/changelog.gz
        DESTINATION share/doc/culprit)
install(DIRECTORY ../docs DESTINATION share/doc/culprit FILES_MATCHING PATTERN *.md PATTERN *.png)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS run-packages.txt description.txt)
file(STRINGS run-packages.txt run_packages REGEX "^[a-z]")
list(JOIN run_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME culprit)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "finds where in LLVM an optimizer bug lives")
set(CPACK_PACKAGE_DESCRIPTION "${description}")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, qt6-wayland")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
