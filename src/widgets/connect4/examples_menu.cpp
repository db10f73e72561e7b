#include "widgets/connect4/examples_menu.h"

#include "formats/connect4/board_file.h"
#include "language/common/literals.h"

namespace parlour::connect4 {

ExamplesMenu::ExamplesMenu(QWidget* parent) : QMenu(tr("&Examples"), parent) {
    const std::initializer_list<std::tuple<const char*, QString, QString>> examples{
        {"two-threats", tr("Two Threats at Once"),
         tr("Look for a move that gives Red two ways to make four. Yellow can block only one.")},
        {"only-defence", tr("The Only Defence"),
         tr("Every column but one loses for Red. For each, ask what Yellow would play next.")},
        {"waiting-game", tr("A Waiting Game"),
         tr("Red wins because Yellow runs out of safe moves. Threats, in the Coach menu, shows the cells that decide "
            "it.")},
        {"small-board", tr("A Small Board"),
         tr("With best play this board is a tie. Can you hold it against Perfect? Analysis shows the safe columns.")},
        {"review", tr("A Game to Review"),
         tr("Yellow won, but where did Red go wrong? Choose Review, and go from mistake to mistake.")}};
    for (const auto& [name, title, note] : examples) {
        const QString path = u":/connect4/examples/%1.txt"_s.arg(name);
        QAction* action = addAction(
            title, this, [this, path, words = note] { emit chosen(readTextFile(path, kMaxBoardBytes)->value, words); });
        action->setObjectName(u"example-"_s + name);
    }
}

} // namespace parlour::connect4
