#include "widgets/home/home_window.h"

#include "ui_home_window.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/help_dialogs.h"
#include "widgets/common/icons.h"
#include "widgets/common/preferences_dialog.h"
#include "widgets/common/screen_fit.h"

#include <QShortcut>

namespace parlour {

HomeWindow::HomeWindow(const QList<GameCover>& covers) : m_ui(std::make_unique<Ui::HomeWindow>()) {
    m_ui->setupUi(this);
    fitToScreen(*this);
    m_ui->logo->setPixmap(themedIcon("parlour").pixmap(QSize(60, 60), devicePixelRatio()));
    QWidget* previous = m_ui->aboutButton;
    for (const GameCover& cover : covers) {
        auto* tile = new GameTile(cover, m_ui->tiles);
        m_ui->tileRow->addWidget(tile);
        setTabOrder(std::exchange(previous, tile), tile);
        connect(tile, &GameTile::clicked, this, [this, id = cover.id] { emit gameChosen(id); });
    }
    m_ui->tileRow->itemAt(0)->widget()->setFocus();

    m_ui->openButton->setIcon(themedIcon("open"));
    m_ui->openButton->setShortcut(QKeySequence::Open);
    m_ui->preferencesButton->setIcon(themedIcon("settings"));
    m_ui->preferencesButton->setShortcut(Qt::CTRL | Qt::Key_Comma);
    m_ui->aboutButton->setIcon(themedIcon("info"));
    connect(m_ui->openButton, &QToolButton::clicked, this, &HomeWindow::chooseFile);
    connect(m_ui->preferencesButton, &QToolButton::clicked, this, [this] { PreferencesDialog(this).exec(); });
    connect(m_ui->aboutButton, &QToolButton::clicked, this, [this] { HelpDialogs::showAbout(*this); });
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, this, &HomeWindow::quitRequested);
    new QShortcut(Qt::CTRL | Qt::Key_W, this, this, &HomeWindow::close);
}

HomeWindow::~HomeWindow() = default;

NoticeBar& HomeWindow::noticeBar() const {
    return *m_ui->noticeBar;
}

void HomeWindow::chooseFile() {
    const QString path = askFileToOpen(this, {tr("Open a Game or a Word List")});
    if (!path.isEmpty()) {
        emit openRequested(path);
    }
}

} // namespace parlour
