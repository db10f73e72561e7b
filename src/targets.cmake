# The functions that every folder uses to declare its targets.

add_compile_options(-Wall -Wextra -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It takes every reference that a function returns for one into any temporary argument, such as a label.
    add_compile_options(-Wno-dangling-reference)
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR}/src)

# What differs between systems is in NAME_unix.cpp and NAME_windows.cpp. PARLOUR_PLUGINS is relative to the programs.
if(WIN32)
    set(PARLOUR_OTHER_SYSTEM unix)
    set(PARLOUR_PLUGINS plugins/parlour)
    set(CMAKE_INSTALL_BINDIR .)
    # A target in one file has more sections than a plain object file can hold.
    add_compile_options(-Wa,-mbig-obj)
    # Unix gives every thread this much, and Windows a quarter.
    add_link_options(-Wl,--stack,8388608)
else()
    set(PARLOUR_OTHER_SYSTEM windows)
    set(PARLOUR_PLUGINS ../lib/parlour)
endif()

# A unity build compiles each target as one file, so names in anonymous namespaces are unique within a target.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(PARLOUR_CCACHE ccache)
if(PARLOUR_CCACHE AND CMAKE_HOST_UNIX)
    # These settings let checkouts in different folders share results, precompiled headers included.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros ${PARLOUR_CCACHE})
    if(CMAKE_UNITY_BUILD)
        # Otherwise each miss runs the preprocessor a second time, over all of Qt's headers.
        list(INSERT CMAKE_CXX_COMPILER_LAUNCHER 1 CCACHE_DEPEND=1)
    endif()
endif()

# Not mold: its version 1.10 hangs on some of the tests, and writes others so that they do not load.
if(LINUX)
    find_program(PARLOUR_LLD ld.lld)
endif()
if(PARLOUR_LLD)
    add_link_options($<$<CONFIG:Debug>:-fuse-ld=lld>)
endif()

# Adds every subfolder that has a CMakeLists.txt.
function(parlour_add_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# A target without SOURCES is made of its folder's files, and of those in subfolders that are no target of their own.
macro(parlour_choose_sources)
    if(NOT arg_SOURCES)
        file(GLOB arg_SOURCES CONFIGURE_DEPENDS *.cpp *.h)
        file(GLOB parts CONFIGURE_DEPENDS */*.cpp */*.h)
        foreach(part IN LISTS parts)
            get_filename_component(folder ${part} DIRECTORY)
            if(NOT EXISTS ${folder}/CMakeLists.txt)
                list(APPEND arg_SOURCES ${part})
            endif()
        endforeach()
    endif()
    list(FILTER arg_SOURCES EXCLUDE REGEX "_${PARLOUR_OTHER_SYSTEM}\\.cpp$")
    # The macros of <windows.h> must not reach other files.
    set(native ${arg_SOURCES})
    list(FILTER native INCLUDE REGEX "_windows\\.cpp$")
    set_source_files_properties(${native} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endmacro()

# parlour_add_engine(NAME [SOURCES ...] [LINK ...]): a library without Qt. Searches are optimised in every build type.
function(parlour_add_engine name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    parlour_choose_sources()
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC Threads::Threads ${arg_LINK})
    target_compile_options(${name} PRIVATE $<$<NOT:$<CONFIG:Release>>:-O2>)
endfunction()

# CMake keeps moc's output out of a unity build, which would read every header of the target twice.
function(parlour_unite_moc name)
    set(output ${name}_autogen/mocs_compilation.cpp)
    set(includer ${CMAKE_CURRENT_BINARY_DIR}/${name}_moc.cpp)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${output} PROPERTIES HEADER_FILE_ONLY ON)
    file(CONFIGURE OUTPUT ${includer} CONTENT "#ifndef __clang_analyzer__\n#include \"${output}\"\n#endif\n")
    set_source_files_properties(${includer} PROPERTIES SKIP_AUTOGEN ON)
    target_sources(${name} PRIVATE ${includer})
endfunction()

function(parlour_use_qt name widgets)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    if(CMAKE_UNITY_BUILD)
        parlour_unite_moc(${name})
    endif()
    if(PARLOUR_FUZZ AND NOT widgets)
        target_compile_options(${name} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endif()
    if(widgets)
        get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
        set_target_properties(${name} PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/forms/${folder})
        target_link_libraries(${name} PUBLIC Qt6::Widgets)
        target_precompile_headers(${name} REUSE_FROM parlour_widgets_headers)
    else()
        target_link_libraries(${name} PUBLIC Qt6::Core)
        target_precompile_headers(${name} REUSE_FROM parlour_core_headers)
    endif()
endfunction()

# parlour_add_library(NAME [WIDGETS] [SOURCES ...] [LINK ...]): a library on Qt Core, or on Qt Widgets with the forms
# of forms/<this folder's name>.
function(parlour_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "SOURCES;LINK")
    parlour_choose_sources()
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${arg_LINK})
    parlour_use_qt(${name} ${arg_WIDGETS})
endfunction()

if(MINGW)
    add_library(parlour_exit OBJECT ${PROJECT_SOURCE_DIR}/src/exit_windows.cpp)
    target_link_options(parlour_exit INTERFACE -Wl,--wrap=exit)
endif()

# parlour_add_program(NAME [WIDGETS] SOURCES ... [LINK ...])
function(parlour_add_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "SOURCES;LINK")
    parlour_choose_sources()
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LINK} $<TARGET_NAME_IF_EXISTS:parlour_exit>)
    parlour_use_qt(${name} ${arg_WIDGETS})
endfunction()

# parlour_add_plugin(NAME SOURCES ... LINK ...): the target parlour_NAME, which PluginThread loads.
function(parlour_add_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    add_library(parlour_${name} MODULE ${arg_SOURCES})
    target_link_libraries(parlour_${name} PRIVATE ${arg_LINK})
    set_target_properties(parlour_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name} CXX_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${PARLOUR_PLUGINS})
    add_dependencies(parlour parlour_${name})
    cmake_path(SET folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/${PARLOUR_PLUGINS})
    install(TARGETS parlour_${name} LIBRARY DESTINATION ${folder})
endfunction()

# Parsing Qt's headers is most of a file's compile time, so all targets share two precompiled sets.
set(core_headers <algorithm> <array> <functional> <memory> <optional> <span> <stop_token> <string> <variant> <vector>
    <deque> <set> <QCoreApplication> <QDebug> <QDir> <QFile> <QLocale> <QObject> <QRegularExpression> <QStringList>
    <QTimer> <QVariant> <QAbstractItemModel> <QDateTime> <QFileInfo> <QJsonArray> <QJsonObject> <QMutex> <QThread>
    <QRandomGenerator> <QJsonDocument> <QPointer> <QSet> <map> <ranges>)
set(widgets_headers <QAbstractButton> <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QHeaderView>
    <QLabel> <QMainWindow> <QMenu> <QMouseEvent> <QPainter> <QPainterPath> <QPushButton> <QVariantAnimation>
    <QDialogButtonBox> <QLineEdit> <QListView> <QMessageBox> <QToolButton>)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "// Carries the precompiled headers.\n")
add_library(parlour_core_headers OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(parlour_core_headers PRIVATE Qt6::Core)
target_precompile_headers(parlour_core_headers PRIVATE ${core_headers})
add_library(parlour_widgets_headers OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(parlour_widgets_headers PRIVATE Qt6::Widgets)
target_precompile_headers(parlour_widgets_headers PRIVATE ${core_headers} ${widgets_headers})
