#include "widgets/common/curtain.h"

#include "ui_curtain.h"
#include "widgets/common/look/plain_text.h"

namespace parlour {

Curtain::Curtain(QWidgetList covered, QBoxLayout& column) : m_covered(std::move(covered)) {
    Ui::Curtain ui;
    ui.setupUi(this);
    m_headline = ui.curtainHeadline;
    m_detail = ui.curtainDetail;
    m_button = ui.curtainButton;
    setFocusProxy(m_button);
    column.addWidget(this, 1);
    hide();
    connect(m_button, &QPushButton::clicked, this, [this] {
        open();
        emit lifted();
    });
}

void Curtain::drawFor(const QString& name, const QString& detail) {
    m_headline->setText(plainSentences(tr("Over to %1").arg(name)));
    m_detail->setText(plainSentences(detail.isEmpty() ? tr("The other player looks away now.") : detail));
    m_button->setAccessibleDescription(words());
    for (QWidget* widget : std::as_const(m_covered)) {
        widget->hide();
    }
    show();
    m_button->setFocus();
}

QString Curtain::words() const {
    return m_headline->text() + ". " + m_detail->text();
}

void Curtain::open() {
    if (isDrawn()) {
        hide();
        for (QWidget* widget : std::as_const(m_covered)) {
            widget->show();
        }
        m_covered.last()->setFocus();
    }
}

} // namespace parlour
